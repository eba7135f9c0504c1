//! Entries from whatever people send: chats and mails with links in them, pattern files, and files of entries.

use crate::colony::Colony;
use crate::entry::Entry;
use crate::fault::Fault;
use crate::links::{files_in_links, fragment};
use immigration_patterns::MAX_BYTES;
use std::fmt;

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

/// Each entry in a source, or why it cannot be read. One is read only when it is asked for. Their
/// numbers of cells are not checked.
pub fn entries_in(source: Source<'_>) -> impl Iterator<Item = Result<Entry, Refusal>> {
    // Past the limit it is left to the pattern reader, which refuses it.
    let bytes = if source.bytes.len() > MAX_BYTES { &[] } else { source.bytes };
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no byte order mark has a zero beside each letter.
    let text = text.replace('\0', "");
    let origin = if source.name.is_empty() { "Pasted text" } else { source.name };
    let is_too_new = version_of(&text) > Some(VERSION);
    // A name is only text, even if it looks like a link.
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("#N "));
    let links = files_in_links(&lines.collect::<String>());
    let blocks = rle_blocks(&text);
    let whole = if is_too_new {
        Some(Err(Refusal { name: origin.into(), fault: Fault::TooNew }))
    } else if links.is_empty() && blocks.len() < 2 {
        Some(
            read_file(source.bytes, &text, stem_of(source.name))
                .map_err(|fault| refusal(&text, origin, fault)),
        )
    } else {
        None
    };
    let files = if whole.is_some() { Vec::new() } else { [links, blocks].concat() };
    let parts = (1..).zip(files).map(|(number, rle)| {
        let entry = if has_final_mark(&rle) {
            read_file(rle.as_bytes(), &rle, "")
        } else {
            Err(Fault::CutShort)
        };
        entry.map_err(|fault| refusal(&rle, &format!("Entry {number}, with no name"), fault))
    });
    whole.into_iter().chain(parts)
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

fn has_final_mark(rle: &str) -> bool {
    rle.lines().any(|line| !line.starts_with('#') && line.contains('!'))
}

/// Each piece of RLE that has a header, with the comments above it.
fn rle_blocks(text: &str) -> Vec<String> {
    let is_header = |line: &str| {
        line.strip_prefix('x')
            .is_some_and(|rest| rest.trim_start().starts_with('=') && rest.contains('y'))
    };
    let (mut blocks, mut block, mut has_header) = (Vec::new(), String::new(), false);
    for line in text.lines().map(|line| line.trim_start_matches([' ', '\t', '>'])) {
        if has_header && (is_header(line) || line.starts_with("#N")) {
            blocks.push(std::mem::take(&mut block));
            has_header = false;
        }
        has_header |= is_header(line);
        if has_header || line.starts_with('#') {
            block += line;
            block.push('\n');
        } else {
            block.clear();
        }
        if has_header && has_final_mark(line) {
            blocks.push(std::mem::take(&mut block));
            has_header = false;
        }
    }
    blocks.extend(has_header.then_some(block));
    blocks
}
