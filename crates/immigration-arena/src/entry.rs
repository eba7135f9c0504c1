use crate::colony::Colony;
use immigration_patterns::LONGEST_NAME;

/// A colony with a name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    name: String,
    /// Its cells.
    pub colony: Colony,
}

impl Entry {
    /// The name is put on one line. An empty one becomes "Unnamed".
    pub fn new(name: &str, colony: Colony) -> Self {
        let ends_line =
            |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        let kept: String = name.trim().chars().take(LONGEST_NAME).collect();
        match kept.replace(ends_line, " ").trim() {
            "" => Self { name: "Unnamed".into(), colony },
            name => Self { name: name.into(), colony },
        }
    }

    /// Text in any language, on one line.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same with a number after its name, however long that is.
    pub(crate) fn numbered(&self, number: usize) -> Self {
        Self { name: format!("{} ({number})", self.name), ..*self }
    }

    /// As a file for any Life program.
    pub fn to_rle(&self) -> String {
        format!("#N {}\n{}", self.name, self.colony.to_pattern().to_short_rle())
    }
}
