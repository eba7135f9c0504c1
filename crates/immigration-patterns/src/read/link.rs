//! A link to a board, which carries a file after `#board=`.

use super::text::lines;

/// The file in a text whose only line is such a link.
pub(super) fn file_in(text: &str) -> Option<Vec<u8>> {
    let mut written = lines(text).filter(|(_, line)| !line.is_empty());
    let (_, line) = written.next().filter(|_| written.next().is_none())?;
    let (address, encoded) = line.split_once("#board=")?;
    // Mail programs put a link in angle brackets, and words may follow it.
    let encoded = encoded.split([' ', '>', '&']).next().filter(|_| address.contains("://"))?;
    // A link that was cut short may end in part of an escape.
    let whole = encoded.rsplit_once('%').filter(|(_, digits)| digits.len() < 2);
    Some(percent_encoding::percent_decode_str(whole.map_or(encoded, |(whole, _)| whole)).collect())
}
