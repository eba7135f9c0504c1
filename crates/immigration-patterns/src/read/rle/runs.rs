//! RLE data itself.

use crate::error::{Error, Result};
use crate::read::canvas::{Canvas, FARTHEST, no_data, too_far};

/// Whether a text holds only what RLE data may.
pub(super) fn is_data(text: &str) -> bool {
    text.bytes().all(
        |byte| matches!(byte, b'0'..=b'9' | b'b' | b'o'..=b'z' | b'A'..=b'X' | b'.' | b'$' | b' '),
    )
}

/// The reader's place in the data. A count may be split by a line end, so it lives here too.
pub(super) struct Runs {
    left: i64,
    top: i64,
    x: i64,
    y: i64,
    count: Option<i64>,
    has_data: bool,
}

impl Runs {
    pub fn new((left, top): (i64, i64)) -> Self {
        Self { left, top, x: left, y: top, count: None, has_data: false }
    }

    /// Reads one line, and says whether it held the final `!`.
    pub fn read_line(&mut self, line: &str, canvas: &mut Canvas) -> Result<bool> {
        let bytes = line.as_bytes();
        self.has_data |= !bytes.is_empty();
        let mut index = 0;
        while let Some(&byte) = bytes.get(index) {
            index += 1;
            let state = match byte {
                b' ' => continue,
                b'0'..=b'9' => {
                    let count = self.count.unwrap_or(0);
                    if count >= FARTHEST / 10 {
                        return Err(too_far());
                    }
                    self.count = Some(count * 10 + i64::from(byte - b'0'));
                    continue;
                }
                b'$' => {
                    (self.x, self.y) =
                        (self.left, within_reach(self.y + self.count.take().unwrap_or(1))?);
                    continue;
                }
                b'!' => return Ok(true),
                b'b' | b'.' => 0,
                b'A'..=b'X' => byte - b'A' + 1,
                b'p'..=b'y' if matches!(bytes.get(index), Some(b'A'..=b'X')) => {
                    index += 1;
                    (24 * (byte - b'o')).saturating_add(bytes[index - 1] - b'A' + 1)
                }
                b'o'..=b'z' => 1,
                _ => {
                    let found = line[index - 1..].chars().next().unwrap_or_default();
                    return Err(Error::new(format!("unexpected character {found:?} in RLE data")));
                }
            };
            let length = self.count.take().unwrap_or(1);
            if state != 0 {
                canvas.run(self.x, self.y, length, state)?;
            }
            self.x = within_reach(self.x + length)?;
        }
        Ok(false)
    }

    /// How many rows the data has begun.
    pub fn rows(&self) -> i64 {
        if self.has_data { self.y - self.top + 1 } else { 0 }
    }

    /// A count that no cell has followed.
    pub fn unused_count(&self) -> Option<i64> {
        self.count
    }

    /// Checks data that has no final `!`.
    pub fn finish(&self) -> Result<()> {
        match self.count {
            Some(count) => Err(Error::new(format!(
                "the RLE data ends in a count, {count}, with no cell after it"
            ))),
            None if self.has_data => Ok(()),
            None => Err(no_data()),
        }
    }
}

#[inline(always)]
fn within_reach(coordinate: i64) -> Result<i64> {
    if coordinate < FARTHEST { Ok(coordinate) } else { Err(too_far()) }
}
