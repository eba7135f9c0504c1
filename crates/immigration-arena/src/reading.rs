//! Entries from whatever people send: chats and mails with links in them, pattern files, and files of entries.

use crate::colony::Colony;
use crate::entry::Entry;
use crate::fault::Fault;
use crate::links::{files_in_links, fragment};
use crate::rle_blocks::{has_final_mark, rle_blocks};
use immigration_patterns::MAX_BYTES;
use std::fmt;
use std::iter::once;

/// Starts a file of entries, before the number of its version.
const HEADING: &str = "Immigration arena entries, version ";
const VERSION: u32 = 1;

/// A file, or some pasted text.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// A file's name, which an entry with none of its own takes. Pasted text has an empty one.
    pub name: &'a str,
    /// Its content.
    pub bytes: &'a [u8],
}

/// Something that could not be entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The entry's name, or else where it came from.
    pub name: String,
    /// The cause.
    pub fault: Fault,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.name, self.fault)
    }
}

/// Some entries as one file, with a link to each on the page at `address`.
pub fn write_entries<'a>(entries: impl IntoIterator<Item = &'a Entry>, address: &str) -> String {
    let links = entries.into_iter().map(|entry| format!("{address}#{}\n", fragment([entry])));
    format!("{HEADING}{VERSION}\n{}", links.collect::<String>())
}

/// Each entry in a source, or why it cannot be read. Their numbers of cells are not checked. Reading
/// cells is the costly part, so that waits until the entry is asked for.
pub fn entries_in(source: Source<'_>) -> Box<dyn Iterator<Item = Result<Entry, Refusal>>> {
    // Past the limit it is left to the pattern reader, which refuses it.
    let bytes = if source.bytes.len() > MAX_BYTES { &[] } else { source.bytes };
    // UTF-16 with no byte order mark has a zero beside each letter.
    let text = encoding_rs::UTF_8.decode(bytes).0.replace('\0', "");
    let origin = if source.name.is_empty() { "Pasted text" } else { source.name };
    if version_of(&text) > Some(VERSION) {
        return Box::new(once(Err(Refusal { name: origin.into(), fault: Fault::TooNew })));
    }
    // A name is only text, even if it looks like a link.
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("#N "));
    let (links, blocks) = (files_in_links(&lines.collect::<String>()), rle_blocks(&text));
    if links.is_empty() && blocks.len() < 2 {
        let entry = read_file(source.bytes, &text, stem_of(source.name));
        return Box::new(once(entry.map_err(|fault| refusal(&text, origin, fault))));
    }
    Box::new(links.into_iter().chain(blocks).zip(1..).map(|(rle, number)| read_part(&rle, number)))
}

/// One of several entries in a text, which must have its end.
fn read_part(rle: &str, number: usize) -> Result<Entry, Refusal> {
    let entry =
        if has_final_mark(rle) { read_file(rle.as_bytes(), rle, "") } else { Err(Fault::CutShort) };
    entry.map_err(|fault| refusal(rle, &format!("Entry {number}, with no name"), fault))
}

fn stem_of(file_name: &str) -> &str {
    let name = file_name.strip_suffix(".gz").unwrap_or(file_name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn version_of(text: &str) -> Option<u32> {
    text.trim_start().strip_prefix(HEADING)?.split_whitespace().next()?.parse().ok()
}

fn read_file(bytes: &[u8], text: &str, fallback_name: &str) -> Result<Entry, Fault> {
    let pattern = immigration_patterns::read(bytes).map_err(Fault::Unreadable)?;
    if pattern.looks_cut_short() {
        return Err(Fault::CutShort);
    }
    let name = name_in(text).unwrap_or(if pattern.name.is_empty() {
        fallback_name
    } else {
        &pattern.name
    });
    Ok(Entry::new(name, Colony::of(&pattern)?))
}

fn refusal(text: &str, origin: &str, fault: Fault) -> Refusal {
    let name = Entry::new(name_in(text).unwrap_or(origin), Colony::default()).name().into();
    Refusal { name, fault }
}

/// The `#N` line as it was written. The pattern reader tidies all text, which drops the joiners that
/// Persian, the scripts of India and emoji need.
fn name_in(text: &str) -> Option<&str> {
    let name = text.split(['\n', '\r']).find_map(|line| line.trim_start().strip_prefix("#N "))?;
    Some(name).filter(|name| !name.trim().is_empty())
}
