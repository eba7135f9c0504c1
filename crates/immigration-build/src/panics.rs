//! Removes what a panic would have said. A release build traps without reading any of it, but
//! stable Rust still emits it. Every check stays, and still traps.

use walrus::ir::{Instr, Unreachable};
use walrus::{FunctionKind, Module};

/// Functions that only ever panic.
const PANICS: [&str; 9] = [
    "::panicking::",
    "::slice_index_fail",
    "::len_mismatch_fail",
    "::slice_error_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::handle_error",
    "::handle_alloc_error",
    "::capacity_overflow",
];

pub fn strip(module: &mut Module) {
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
