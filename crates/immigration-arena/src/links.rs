//! Entries in links: writing them, and finding them again among other text.

use crate::entry::Entry;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What stands before a pattern file in a link, in HTML too, and in a link from the lab.
const MARKS: [&str; 4] = ["#entry=", "&entry=", "&amp;entry=", "#board="];
/// The first of those in a link that a mail filter has put inside its own.
const NESTED_MARK: &str = "%23entry%3D";
/// A mail program breaks a link over at most so many lines.
const MOST_LINES: usize = 64;

/// What follows the `#` in a link to some entries. All punctuation is encoded, since chat programs
/// would take it for formatting or for the end of a sentence.
pub fn fragment<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let parameter = |entry: &Entry| {
        let rle = format!("#N {}\n{}", entry.name(), entry.colony);
        format!("entry={}", utf8_percent_encode(&rle, NON_ALPHANUMERIC))
    };
    entries.into_iter().map(parameter).collect::<Vec<_>>().join("&")
}

/// The file in each link of a text. Punctuation that touches a link comes along, after the file's end.
pub(crate) fn files_in_links(mut text: &str) -> Vec<String> {
    let mut files = Vec::new();
    while let Some(start) = text.find(['#', '&', '%']) {
        text = &text[start..];
        if let Some(after) = after_mark(text) {
            let (encoded, rest) = split_after_file(after);
            files.push(decoded(&joined_if_broken(encoded, rest)));
            text = rest;
        } else if text.starts_with(NESTED_MARK) {
            let (nested, rest) = split_after_file(text);
            files.extend(files_in_links(&decoded(nested)));
            text = rest;
        } else {
            text = &text[1..];
        }
    }
    files
}

fn after_mark(text: &str) -> Option<&str> {
    MARKS.iter().find_map(|mark| text.strip_prefix(mark))
}

/// An encoded file ends at a space, at markup, or where the next one starts.
fn split_after_file(text: &str) -> (&str, &str) {
    let is_end = |&(index, letter): &(usize, char)| {
        letter.is_whitespace() || "&<>\"|]".contains(letter) || after_mark(&text[index..]).is_some()
    };
    text.split_at(text.char_indices().find(is_end).map_or(text.len(), |(index, _)| index))
}

/// An encoded file, with its remainder from the lines that follow if it was broken over them.
fn joined_if_broken(encoded: &str, mut rest: &str) -> String {
    let mut joined = encoded.to_owned();
    for _ in 0..MOST_LINES {
        if has_end(&joined) {
            return joined;
        }
        let Some(line) = rest.trim_start_matches([' ', '\r']).strip_prefix('\n') else { break };
        let line = line.trim_start_matches([' ', '>']);
        rest =
            line.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '%');
        joined += &line[..line.len() - rest.len()];
    }
    // Without that end, the lines that follow are someone's words.
    encoded.into()
}

/// Whether a `!` follows the name's line, as [`fragment`] encodes them.
fn has_end(encoded: &str) -> bool {
    encoded.split_once("%0A").is_some_and(|(_, cells)| cells.contains("%21"))
}

fn decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into()
}
