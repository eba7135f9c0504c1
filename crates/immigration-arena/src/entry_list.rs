//! The entries of a tournament, as its host gathers them.

use crate::entry::Entry;
use crate::fault::{Fault, MOST_ENTRIES};
use crate::reading::{Refusal, Source, entries_in};
use std::collections::BTreeSet;

/// Entries that may play, in the order in which they came. No two have both the same name and the same colony.
#[derive(Clone, Default)]
pub struct EntryList {
    rows: Vec<Row>,
}

#[derive(Clone)]
struct Row {
    entry: Entry,
    /// It is known by this too, so that pasting a chat again does not bring back a renamed entry.
    as_sent: Entry,
}

/// What came of adding some sources.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// How many entries went in.
    pub new: usize,
    /// How many were in the list already.
    pub repeated: usize,
    /// The rest, each once.
    pub refused: Vec<Refusal>,
}

/// An entry as the list shows it.
#[derive(Debug, PartialEq, Eq)]
pub struct Listed {
    /// Its name has a number after it if an earlier entry has the same.
    pub entry: Entry,
    /// Whether any other has its name.
    pub shares_name: bool,
    /// The index of the first entry with its colony, if that is an earlier one.
    pub same_colony_as: Option<usize>,
}

impl EntryList {
    /// Adds every entry that may play. Past the limit, it stops reading and adds none.
    pub fn add(&mut self, sources: &[Source]) -> Result<Added, Fault> {
        let (mut rows, mut added) = (self.rows.clone(), Added::default());
        for found in sources.iter().copied().flat_map(entries_in) {
            match found.and_then(checked) {
                Ok(entry) if rows.iter().any(|row| row.entry == entry || row.as_sent == entry) => {
                    added.repeated += 1;
                }
                Ok(entry) => {
                    rows.push(Row { as_sent: entry.clone(), entry });
                    added.new += 1;
                }
                Err(refusal) if added.refused.contains(&refusal) => {}
                Err(refusal) => added.refused.push(refusal),
            }
            if rows.len().max(added.refused.len()) > MOST_ENTRIES {
                return Err(Fault::TooManyEntries);
            }
        }
        self.rows = rows;
        Ok(added)
    }

    /// Renames an entry, unless it would then be the same as another.
    pub fn rename(&mut self, index: usize, name: &str) -> Result<(), Fault> {
        let renamed = Entry::new(name, self.rows[index].entry.colony);
        if self.entries().enumerate().any(|(other, entry)| other != index && *entry == renamed) {
            return Err(Fault::Repeated);
        }
        self.rows[index].entry = renamed;
        Ok(())
    }

    /// Takes an entry out.
    pub fn remove(&mut self, index: usize) {
        self.rows.remove(index);
    }

    /// The entries, with the names that they were given.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.rows.iter().map(|row| &row.entry)
    }

    /// The entries, with names that all differ.
    pub fn listed(&self) -> Vec<Listed> {
        let names: Vec<_> = self.entries().map(|entry| entry.name().to_lowercase()).collect();
        let mut taken: BTreeSet<_> = names.iter().cloned().collect();
        let listed = self.entries().zip(&names).enumerate().map(|(index, (entry, name))| {
            let mut numbered = (2..).map(|number| entry.numbered(number));
            let is_free = |other: &Entry| taken.insert(other.name().to_lowercase());
            let told_apart =
                names[..index].contains(name).then(|| numbered.find(is_free)).flatten();
            Listed {
                entry: told_apart.unwrap_or_else(|| entry.clone()),
                shares_name: names.iter().filter(|other| *other == name).count() > 1,
                same_colony_as: self
                    .entries()
                    .take(index)
                    .position(|other| other.colony == entry.colony),
            }
        });
        listed.collect()
    }
}

fn checked(entry: Entry) -> Result<Entry, Refusal> {
    entry.colony.check().map_err(|fault| Refusal { name: entry.name().into(), fault })?;
    Ok(entry)
}
