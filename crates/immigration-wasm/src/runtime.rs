//! What `std` would supply, at a fraction of its size.

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic is a trap, which the element reports. Leaving out the message leaves out all formatting.
#[cfg(not(feature = "debug"))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

#[cfg(feature = "debug")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn explain_panics() {
    console_error_panic_hook::set_once();
}
