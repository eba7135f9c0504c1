use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// The lab keeps this many lines of a file's authors, and of its comments, up to this long.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 500;

/// What a board is called, and whom it is by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Empty if it has none.
    pub name: String,
    /// From the file that it came from.
    pub authors: Vec<String>,
    /// Likewise.
    pub comments: Vec<String>,
}

impl Label {
    /// Cuts the credits to the lab's limit, and gives a note if that left anything out.
    pub(crate) fn shorten(&mut self) -> Option<String> {
        let whole = self.clone();
        for lines in [&mut self.authors, &mut self.comments] {
            lines.truncate(MOST_LINES);
            lines.iter_mut().for_each(|line| *line = line.chars().take(LONGEST_LINE).collect());
        }
        (*self != whole).then(|| {
            format!(
                "The file's comments were cut to {MOST_LINES} lines of {LONGEST_LINE} characters."
            )
        })
    }
}
