//! What `std` would supply, at a fraction of its size.

/// The smallest allocator, a plain free list, suits a saver that holds a few large buffers.
#[cfg(not(feature = "files"))]
#[expect(unsafe_code)]
#[global_allocator]
// SAFETY: the module is built without atomics, so its memory cannot be shared between threads.
static ALLOCATOR: lol_alloc::AssumeSingleThreaded<lol_alloc::FreeListAllocator> =
    unsafe { lol_alloc::AssumeSingleThreaded::new(lol_alloc::FreeListAllocator::new()) };

/// Files and the lab make many small things, which a free list would be slow with.
#[cfg(feature = "files")]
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
