//! The arena, as its page and its workers call it. A colony crosses as its text, such as `bo$2bo$3o!`.

mod design;
mod entries;
mod tournament;

use immigration_arena::Fault;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// A colony with a name.
#[derive(Tsify, Serialize, Deserialize)]
pub struct Entry {
    name: String,
    colony: String,
}

impl From<&immigration_arena::Entry> for Entry {
    fn from(entry: &immigration_arena::Entry) -> Self {
        Self { name: entry.name().into(), colony: entry.colony.to_string() }
    }
}

impl TryFrom<Entry> for immigration_arena::Entry {
    type Error = Fault;

    fn try_from(Entry { name, colony }: Entry) -> Result<Self, Fault> {
        Ok(Self::new(&name, colony.parse()?))
    }
}

fn entries_to_ts<'a>(
    entries: impl IntoIterator<Item = &'a immigration_arena::Entry>,
) -> Result<Vec<Ts<Entry>>, JsError> {
    entries.into_iter().map(|entry| Ok(Entry::from(entry).into_ts()?)).collect()
}
