//! The boundary between Rust and the browser. Values cross it named and typed, and their TypeScript
//! types are generated from the declarations here.
//!
//! `SaverEngine` and `LabEngine` each fulfil the frame loop's `Engine` (`www/frame-loop/frame-loop.ts`) and
//! the tag's `ScriptedEngine` (`www/element/engine.ts`), which document those methods. An engine
//! shares no state with another and holds no JavaScript object, so an instance can have any number.

#[cfg(feature = "lab")]
mod arena;
#[cfg(any(feature = "saver", feature = "lab"))]
mod engine;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "lab")]
mod lab;
#[cfg(any(feature = "saver", feature = "files"))]
mod pattern_data;
#[cfg(feature = "saver")]
mod saver;

/// A panic reaches the page as a trap, which has no message of its own.
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn print_panics() {
    console_error_panic_hook::set_once();
}
