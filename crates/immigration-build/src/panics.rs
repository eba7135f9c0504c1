//! Removes what a panic would have said. A release build traps without reading any of it, but
//! stable Rust still emits it. Every check stays, and still traps.

use walrus::ir::{Instr, Unreachable, Value};
use walrus::{ConstExpr, Data, DataKind, FunctionKind, Module};

/// Functions that only ever panic. The last reports a misused object, which is as much a bug.
const PANICS: &[&str] = &[
    "::panicking::",
    "::slice_index_fail",
    "::len_mismatch_fail",
    "::slice_error_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::handle_error",
    "::handle_alloc_error",
    "::capacity_overflow",
    "wasm_bindgen::throw_str",
];

/// Texts that only those functions are given.
const MESSAGES: &[&str] = &[
    "slice index starts at ",
    " but ends at ",
    "index out of bounds: the len is ",
    " but the index is ",
    "range start index ",
    "range end index ",
    " out of range for slice of length ",
    "copy_from_slice: source slice length (",
    ") does not match destination slice length (",
    "chunk size must be non-zero",
    "attempt to divide by zero",
    "attempt to calculate the remainder with a divisor of zero",
    "dest is out of bounds",
    "capacity overflow",
    "mid > len",
    "the cell is off the board",
    "a board has at most 8 colours",
    "attempted to take ownership of Rust value while it was borrowed",
    "Tried to shrink to a larger capacity",
    "assertion failed: ",
    "recursive use of an object detected which would lead to unsafe aliasing in rust",
    "null pointer passed to rust",
    "closure invoked recursively or after being dropped",
];

pub fn strip(module: &mut Module) {
    empty_panic_functions(module);
    for id in module.data.iter().map(Data::id).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind {
            blank_locations(&mut data.value, address as usize);
            blank_messages(&mut data.value);
        }
    }
}

/// A `core::panic::Location` is a source file's address and length, a line and a column.
fn blank_locations(bytes: &mut [u8], address: usize) {
    let original = bytes.to_vec();
    for (place, location) in original.windows(16).enumerate().step_by(4) {
        let word = |index: usize| u32::from_le_bytes(location.as_chunks().0[index]) as usize;
        let Some(start) = word(0).checked_sub(address) else { continue };
        if original.get(start..=start + word(1)).is_some_and(|file| file.ends_with(b".rs\0")) {
            bytes[start..][..word(1)].fill(0);
            bytes[place..][..16].fill(0);
        }
    }
}

/// In a formatted message, a text has its length before it and an argument's mark after it.
fn blank_messages(bytes: &mut [u8]) {
    const ARGUMENT: u8 = 0xc0;
    for message in MESSAGES.iter().map(|message| message.as_bytes()) {
        blank(bytes, &[&[message.len() as u8], message, &[ARGUMENT]].concat());
        blank(bytes, message);
    }
}

fn blank(bytes: &mut [u8], unwanted: &[u8]) {
    while let Some(place) = bytes.windows(unwanted.len()).position(|text| text == unwanted) {
        bytes[place..][..unwanted.len()].fill(0);
    }
}

/// With their bodies gone, wasm-opt drops the work of preparing their arguments.
fn empty_panic_functions(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(body) = &mut function.kind
            && PANICS.iter().any(|panic| name.contains(panic))
        {
            let mut builder = body.builder_mut().func_body();
            *builder.instrs_mut() = vec![(Instr::from(Unreachable {}), Default::default())];
        }
    }
}
