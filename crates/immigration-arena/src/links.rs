//! Entries in links: writing them, and finding them again among other text.

use crate::entry::Entry;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::mem::{replace, take};

/// What stands before a pattern file in a link, in HTML too, and in a link from the lab.
const MARKS: [&str; 4] = ["#entry=", "&entry=", "&amp;entry=", "#board="];
/// The first of those in a link that a mail filter has put inside its own.
const NESTED_MARK: &str = "%23entry%3D";
/// The `!` at the end of an entry, as [`fragment`] writes it. Nobody types this.
const END: &str = "%21";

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
pub(crate) fn files_in_links(text: &str) -> Vec<String> {
    let whole = with_links_unbroken(text);
    let (mut text, mut files) = (whole.as_str(), Vec::new());
    while let Some(start) = text.find(['#', '&', '%']) {
        text = &text[start..];
        if let Some(after) = after_mark(text) {
            let (encoded, rest) = split_after_file(after);
            files.push(decoded(encoded));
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

/// Joins the lines that a mail program has broken a link over, and drops its marks of quoting.
fn with_links_unbroken(text: &str) -> String {
    let is_in_link =
        |letter: char| letter.is_ascii_alphanumeric() || "%&=#./:-_~?".contains(letter);
    // The end of one line, and the lines after it for as long as a link could go on over them.
    let (mut whole, mut pieces) = (String::new(), Vec::new());
    for line in text.lines().map(|line| line.trim_start_matches([' ', '>']).trim_end()) {
        let (start, rest) =
            line.split_at(line.find(|letter| !is_in_link(letter)).unwrap_or(line.len()));
        if start.is_empty() || start.contains("://") {
            whole += &joined(&take(&mut pieces));
            whole.push('\n');
        }
        pieces.push(start);
        if !rest.is_empty() {
            whole += &joined(&replace(&mut pieces, vec![rest]));
        }
    }
    whole + &joined(&pieces)
}

/// Pieces of lines, joined up to the last end of an entry. Any after that are someone's words.
fn joined(pieces: &[&str]) -> String {
    let end = pieces.concat().rfind(END).map_or(0, |start| start + END.len());
    let mut text = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 && text.len() >= end {
            text.push('\n');
        }
        text += piece;
    }
    text
}

fn decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into()
}
