use std::fmt;

/// The largest file that is read, before and after unpacking.
pub const MAX_BYTES: usize = 32 << 20;
/// The most nodes in a macrocell file.
pub(crate) const MOST_NODES: usize = 1 << 20;

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: String,
    line: Option<usize>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), line: None }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{} (line {line})", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Error {}

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(40).collect();
    if characters.next().is_some() { start + "..." } else { start }
}
