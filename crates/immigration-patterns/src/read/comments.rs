//! A file's credits, from the comments of any format.

use super::rle::{is_header, without_scripts};
use super::text::{lines, strip_prefix};
use crate::pattern::{OWN_COMMENT, Pattern};

/// Lines past these are left out, so that a file of nothing but comments cannot fill the memory.
const MOST_LINES: usize = 1000;
/// These give the pattern's name, place or rule, which the readers have taken.
const NO_CREDITS: [&str; 4] = ["#CXRLE", OWN_COMMENT, "!Name:", "!Rule:"];

pub(super) fn add_credits(pattern: &mut Pattern, text: &str) {
    let text = without_scripts(text);
    let mut headers = 0;
    // What follows a rule table or a second header is about something else.
    let own_lines = lines(&text).map(|(_, line)| line).take_while(|line| {
        headers += usize::from(is_header(line));
        headers < 2 && !line.starts_with("@RULE")
    });
    let comments = own_lines.filter(|line| line.starts_with(['#', '!']));
    for line in comments.take(MOST_LINES) {
        let after = |marks: &[&str]| marks.iter().find_map(|mark| strip_prefix(line, mark));
        let (list, words) = match (after(&["#O", "!Author:"]), after(&["#C", "#D", "!"])) {
            _ if after(&NO_CREDITS).is_some() => continue,
            (Some(author), _) => (&mut pattern.authors, author),
            (None, Some(comment)) => (&mut pattern.comments, comment),
            (None, None) => continue,
        };
        if !words.trim().is_empty() {
            list.push(words.trim().into());
        }
    }
}
