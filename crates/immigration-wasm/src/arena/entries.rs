//! Entries on their way in.

use super::{Entry, entries_to_ts};
use immigration_arena::{self as arena, entries_in};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A file, or with an empty name some text.
#[derive(Tsify, Deserialize)]
pub struct Source {
    name: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    bytes: Vec<u8>,
}

impl Source {
    fn borrowed(&self) -> arena::Source<'_> {
        arena::Source { name: &self.name, bytes: &self.bytes }
    }
}

/// What could not be entered, and why.
#[derive(Tsify, Serialize)]
pub struct Refusal {
    name: String,
    cause: String,
}

impl From<arena::Refusal> for Refusal {
    fn from(arena::Refusal { name, fault }: arena::Refusal) -> Self {
        Self { name, cause: fault.to_string() }
    }
}

/// What came of adding some sources.
#[derive(Tsify, Serialize)]
pub struct Added {
    new: usize,
    repeated: usize,
    /// Those that had been removed or renamed.
    dismissed: usize,
    refused: Vec<Refusal>,
}

/// An entry as the list shows it.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    /// With a name that no other has.
    entry: Entry,
    shares_name: bool,
    /// The index of an earlier entry.
    same_colony_as: Option<usize>,
}

/// The designs in a source, whatever their numbers of cells.
#[derive(Default, Tsify, Serialize)]
pub struct Designs {
    entries: Vec<Entry>,
    refused: Vec<Refusal>,
}

/// Reads a source for the design page.
#[wasm_bindgen(js_name = readDesigns)]
pub fn read_designs(source: Ts<Source>) -> Result<Ts<Designs>, JsError> {
    let mut designs = Designs::default();
    for found in entries_in(source.to_rust()?.borrowed()) {
        match found {
            Ok(entry) => designs.entries.push((&entry).into()),
            Err(refusal) => designs.refused.push(refusal.into()),
        }
    }
    Ok(designs.into_ts()?)
}

/// The entries of a tournament, as its host gathers them. An entry goes by its index.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct EntryList(pub(super) arena::EntryList);

#[wasm_bindgen]
impl EntryList {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The list as it is now, to return to.
    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// Adds every entry that may play. Past the limit it throws, and adds none.
    pub fn add(&mut self, sources: Vec<Ts<Source>>) -> Result<Ts<Added>, JsError> {
        let sources = sources.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        let arena::Added { new, repeated, dismissed, refused } =
            self.0.add(&sources.iter().map(Source::borrowed).collect::<Vec<_>>())?;
        Ok(Added {
            new,
            repeated,
            dismissed,
            refused: refused.into_iter().map(Refusal::from).collect(),
        }
        .into_ts()?)
    }

    /// Renames an entry, or throws if it would then be the same as another.
    pub fn rename(&mut self, index: usize, name: &str) -> Result<(), JsError> {
        Ok(self.0.rename(index, name)?)
    }

    /// Takes an entry out.
    pub fn remove(&mut self, index: usize) {
        self.0.remove(index);
    }

    /// The entries, with the names that they were given.
    pub fn entries(&self) -> Result<Vec<Ts<Entry>>, JsError> {
        entries_to_ts(self.0.entries())
    }

    /// Those that were removed or renamed, as they came.
    pub fn dismissed(&self) -> Result<Vec<Ts<Entry>>, JsError> {
        entries_to_ts(&self.0.dismissed)
    }

    /// Takes back what `dismissed` gave in an earlier visit, from a link to those entries.
    #[wasm_bindgen(js_name = setDismissed)]
    pub fn set_dismissed(&mut self, link: Ts<Source>) -> Result<(), JsError> {
        self.0.dismissed = entries_in(link.to_rust()?.borrowed()).flatten().collect();
        Ok(())
    }

    /// The entries, with names that all differ.
    pub fn listed(&self) -> Result<Vec<Ts<Listed>>, JsError> {
        let listed = self.0.listed().into_iter().map(
            |arena::Listed { entry, shares_name, same_colony_as }| {
                Ok(Listed { entry: (&entry).into(), shares_name, same_colony_as }.into_ts()?)
            },
        );
        listed.collect()
    }
}
