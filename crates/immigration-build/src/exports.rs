//! Removes exports and table entries that the pages never call, so that the code behind them goes too.

use walrus::{ElementItems, Module};

/// An engine is dropped with its whole instance, and strings are passed without growing a buffer.
const UNUSED: [&str; 4] =
    ["__wbg_engine_free", "__wbindgen_realloc", "__abort_handler", "__instance_terminated"];

pub fn remove_unused(module: &mut Module) {
    let unused = module.exports.iter().filter(|export| UNUSED.contains(&export.name.as_str()));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    remove_closure_adapters(module);
}

/// js-sys leaves an adapter in the function table for each kind of closure that it could take, and
/// no page passes one. Another function holds their places.
fn remove_closure_adapters(module: &mut Module) {
    let name = |id| module.funcs.get(id).name.as_deref().unwrap_or_default();
    for element in module.elements.iter_mut() {
        if let ElementItems::Functions(table) = &mut element.items
            && let Some(&filler) = table.last()
        {
            let adapters =
                table.iter_mut().filter(|id| name(**id).contains("::closures::_::invoke"));
            adapters.for_each(|id| *id = filler);
        }
    }
}
