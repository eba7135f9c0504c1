use std::fmt::Write;

const LONGEST_LINE: usize = 70;

/// Writes RLE data.
pub(super) struct RunWriter {
    text: String,
    line_start: usize,
    /// For a dead cell, and each colour.
    letters: &'static [u8],
}

impl RunWriter {
    /// Goes on from a header. With one colour, every live cell is written alike.
    pub fn new(text: String, colors: u8) -> Self {
        Self {
            line_start: text.len(),
            text,
            letters: if colors > 1 { b".ABCDEFGH" } else { b"boooooooo" },
        }
    }

    pub fn push_cells(&mut self, count: u64, color: u8) {
        self.push(count, self.letters[usize::from(color)]);
    }

    pub fn push(&mut self, count: u64, letter: u8) {
        if count == 0 {
            return;
        }
        let digits = if count == 1 { 0 } else { count.ilog10() as usize + 1 };
        if self.text.len() - self.line_start + digits + 1 > LONGEST_LINE {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        if count > 1 {
            // Writing to a string cannot fail.
            let _ = write!(self.text, "{count}");
        }
        self.text.push(letter.into());
    }

    pub fn finish(mut self) -> String {
        self.push(1, b'!');
        self.text + "\n"
    }
}
