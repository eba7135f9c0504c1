//! RLE that people have pasted into a chat or a mail, in place of a link.

use std::mem::take;

/// Whether RLE has the `!` that ends its cells.
pub(crate) fn has_final_mark(rle: &str) -> bool {
    rle.lines().any(|line| !line.starts_with('#') && line.contains('!'))
}

/// Each piece of RLE that has a name or a header.
pub(crate) fn rle_blocks(text: &str) -> Vec<String> {
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    for line in text.lines().map(|line| line.trim_start_matches([' ', '\t', '>'])) {
        let header = header_in(line);
        let opens = header.is_some() || line.starts_with("#N ");
        if opens && block.has_body {
            blocks.push(take(&mut block).rle);
        }
        if opens || !block.rle.is_empty() {
            block.rle.extend([header.unwrap_or(line), "\n"]);
            block.has_body |= !line.is_empty() && !line.starts_with('#');
        }
        if block.has_body && has_final_mark(header.unwrap_or(line)) {
            blocks.push(take(&mut block).rle);
        }
    }
    blocks.extend(block.has_body.then_some(block.rle));
    blocks
}

#[derive(Default)]
struct Block {
    rle: String,
    /// Whether it has more than comments.
    has_body: bool,
}

/// A chat puts the time and the sender before a message's first line.
fn header_in(line: &str) -> Option<&str> {
    let is_header = |rest: &&str| {
        let width = rest[1..].trim_start().strip_prefix('=').map(str::trim_start);
        let after =
            width.map(|width| width.trim_start_matches(|letter: char| letter.is_ascii_digit()));
        after.is_some_and(|after| after.trim_start_matches([',', ' ']).starts_with('y'))
    };
    line.match_indices('x')
        .map(|(start, _)| &line[start..])
        .find(is_header)
        .filter(|_| !line.starts_with('#'))
}
