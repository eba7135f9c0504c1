use alloc::string::String;
use alloc::vec::Vec;

/// What a file says about its pattern, besides its name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Credits {
    /// Who made it: the `#O` or `!Author:` lines.
    pub authors: Vec<String>,
    /// Its other comments, a line each.
    pub comments: Vec<String>,
}

/// Starts a comment that keeps what a rule's name cannot: unused colours, and `Immigration` itself.
pub(crate) const OWN_COMMENT: &str = "#C immigration-game";

/// No more characters of a name than this are read or written.
pub(crate) const LONGEST_NAME: usize = 200;
