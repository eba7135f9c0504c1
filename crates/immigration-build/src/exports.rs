//! Removes exports that the pages never call, so that the code behind them goes too.

use walrus::Module;

/// An engine is dropped with its whole instance, and strings are passed without growing a buffer.
const UNUSED: [&str; 4] =
    ["__wbg_engine_free", "__wbindgen_realloc", "__abort_handler", "__instance_terminated"];

pub fn remove_unused(module: &mut Module) {
    let unused = module.exports.iter().filter(|export| UNUSED.contains(&export.name.as_str()));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
}
