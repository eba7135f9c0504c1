//! The entries of a tournament, as its host gathers them.

use crate::entry::Entry;
use crate::fault::{Fault, MOST_ENTRIES};
use crate::reading::{Refusal, Source, entries_in};
use std::collections::BTreeSet;

/// Entries that may play, in the order in which they came. No two have both the same name and the same colony.
#[derive(Clone, Default)]
pub struct EntryList {
    entries: Vec<Entry>,
    /// Those that were removed or renamed, as they came. Pasting a chat again must not bring them back.
    pub dismissed: Vec<Entry>,
}

/// What came of adding some sources.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// How many entries went in.
    pub new: usize,
    /// How many were in the list already.
    pub repeated: usize,
    /// How many were left out because they had been removed or renamed.
    pub dismissed: usize,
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
    /// Adds every entry that may play. Past the limit, it stops reading and adds none. One that was
    /// dismissed goes in again only if it comes alone.
    pub fn add(&mut self, sources: &[Source]) -> Result<Added, Fault> {
        let (mut entries, mut added) = (self.entries.clone(), Added::default());
        let mut all = sources.iter().copied().flat_map(entries_in).enumerate().peekable();
        while let Some((index, found)) = all.next() {
            let is_alone = index == 0 && all.peek().is_none();
            match found.and_then(checked) {
                Ok(entry) if entries.contains(&entry) => added.repeated += 1,
                Ok(entry) if self.dismissed.contains(&entry) && !is_alone => added.dismissed += 1,
                Ok(entry) => entries.push(entry),
                Err(refusal) if added.refused.contains(&refusal) => {}
                Err(refusal) => added.refused.push(refusal),
            }
            if entries.len().max(added.refused.len()) > MOST_ENTRIES {
                return Err(Fault::TooManyEntries);
            }
        }
        added.new = entries.len() - self.entries.len();
        self.entries = entries;
        Ok(added)
    }

    /// Renames an entry, unless it would then be the same as another.
    pub fn rename(&mut self, index: usize, name: &str) -> Result<(), Fault> {
        let renamed = Entry::new(name, self.entries[index].colony);
        if renamed != self.entries[index] && self.entries.contains(&renamed) {
            return Err(Fault::Repeated);
        }
        self.dismissed.push(std::mem::replace(&mut self.entries[index], renamed));
        Ok(())
    }

    /// Takes an entry out. Once the last has gone, the list is as new.
    pub fn remove(&mut self, index: usize) {
        self.dismissed.push(self.entries.remove(index));
        if self.entries.is_empty() {
            self.dismissed.clear();
        }
    }

    /// The entries, with the names that they were given.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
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
