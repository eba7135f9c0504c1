//! Entries in links: writing them, and finding them again among other text.

use crate::entry::Entry;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What stands before a pattern file in a link, and whether the link is itself encoded in another. Mail
/// filters do that, and HTML escapes the `&`.
const MARKS: [(&str, bool); 6] = [
    ("#entry=", false),
    ("&entry=", false),
    ("&amp;entry=", false),
    ("#board=", false),
    ("%23entry%3D", true),
    ("%26entry%3D", true),
];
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
pub(crate) fn files_in_links(text: &str) -> impl Iterator<Item = String> {
    text.match_indices(['#', '&', '%']).filter_map(|(start, _)| {
        let (rest, is_nested) = after_mark(&text[start..])?;
        let encoded = unbroken(rest);
        Some(if is_nested { decoded(&decoded(&encoded)) } else { decoded(&encoded) })
    })
}

fn after_mark(text: &str) -> Option<(&str, bool)> {
    MARKS.iter().find_map(|&(mark, is_nested)| Some((text.strip_prefix(mark)?, is_nested)))
}

/// The encoded file at the start of a text, joined again if it was broken over lines.
fn unbroken(text: &str) -> String {
    let (first, mut rest) = split_at_link_end(text);
    let mut joined = first.to_owned();
    for _ in 0..MOST_LINES {
        let next_line = rest.trim_start_matches([' ', '\r']).strip_prefix('\n');
        let Some(next_line) = next_line.filter(|_| !has_end(&joined)) else { break };
        let next_line = next_line.trim_start_matches([' ', '>']);
        let more;
        (more, rest) = next_line
            .split_at(next_line.find(|letter| !is_encoded(letter)).unwrap_or(next_line.len()));
        joined += more;
    }
    // Without that end, the lines that follow are someone's words, and the link was cut short.
    if has_end(&joined) { joined } else { first.into() }
}

/// Whether a `!` follows the name's line, as [`fragment`] encodes them.
fn has_end(encoded: &str) -> bool {
    encoded.split_once("%0A").is_some_and(|(_, cells)| cells.contains("%21"))
}

fn is_encoded(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '%'
}

/// A file ends at a space, at markup, or where the next one starts.
fn split_at_link_end(text: &str) -> (&str, &str) {
    let is_end = |&(index, letter): &(usize, char)| {
        letter.is_whitespace() || "&<>\"|]".contains(letter) || after_mark(&text[index..]).is_some()
    };
    text.split_at(text.char_indices().find(is_end).map_or(text.len(), |(index, _)| index))
}

fn decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into()
}
