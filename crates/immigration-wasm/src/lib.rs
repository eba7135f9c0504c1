//! The boundary between the engine and the browser. It converts values and holds no rules.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "debug", not(target_arch = "wasm32")))]
extern crate std;

#[cfg(feature = "bench")]
mod bench;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "lab")]
mod lab;
#[cfg(target_arch = "wasm32")]
mod runtime;
