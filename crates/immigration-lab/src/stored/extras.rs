//! The lab's own comments in a file.

use crate::limits::size_of_board;
use immigration_patterns::Pattern;
use immigration_plane::{Point, Rect};

/// Starts each of them.
pub(super) const MARK: &str = "immigration-lab ";
/// The version that a flat board is written in, and the one for the plane, which is the latest.
pub(super) const FLAT_VERSION: u32 = 2;
pub(super) const PLANE_VERSION: u32 = 3;
/// Stands for a line's end within a comment.
pub(super) const LINE_END: &str = "|";

/// The comment that tells a copied selection from a board.
pub(crate) const SELECTION: &str = "#C immigration-lab selection\n";

/// What they say. A file without them has none of this.
#[derive(Default)]
pub(crate) struct Extras {
    pub is_selection: bool,
    pub frame: Option<Rect>,
    /// The file of the board that the run started from.
    pub start: Option<String>,
    /// In version 2: whether its grid grew as the cells needed, which now means the plane.
    pub is_open_ground: bool,
    /// The columns and rows that such a grid had gained before the first, since the start.
    pub grown: Point,
    /// Whether some of them could not be read.
    pub is_damaged: bool,
    version: u32,
}

impl Extras {
    /// Takes the lab's own comments out of a pattern.
    pub fn take_from(pattern: &mut Pattern) -> Self {
        let mut extras = Self::default();
        let own = pattern.comments.iter().filter_map(|comment| comment.strip_prefix(MARK));
        for (key, value) in own.map(|entry| entry.split_once(' ').unwrap_or((entry, ""))) {
            extras.is_damaged |= extras.read(key, value).is_none();
        }
        // The version comes before the cells and the frame after them, so this file was cut short.
        extras.is_damaged |= extras.version == PLANE_VERSION && extras.frame.is_none();
        pattern.comments.retain(|comment| !comment.starts_with(MARK));
        extras
    }

    fn read(&mut self, key: &str, value: &str) -> Option<()> {
        let numbers = || {
            value
                .split(',')
                .map(|number| {
                    number.parse().ok().filter(|number: &i64| number.unsigned_abs() <= 1 << 61)
                })
                .collect::<Option<Vec<_>>>()
        };
        match key {
            "version" => {
                self.version = value.parse().ok().filter(|version| *version <= PLANE_VERSION)?
            }
            "selection" => self.is_selection = true,
            "open-ground" => self.is_open_ground = true,
            "grown" => {
                let &[columns, rows] = numbers()?.as_slice() else { return None };
                self.grown =
                    (i16::try_from(columns).ok()?.into(), i16::try_from(rows).ok()?.into());
            }
            "frame" => {
                let &[left, top, columns, rows] = numbers()?.as_slice() else { return None };
                let frame = Rect { left, top, right: left + columns, bottom: top + rows };
                self.frame = Some(size_of_board(frame).map(|_| frame).ok()?);
            }
            // A link that was cut short has lost its "!".
            "start" if value.ends_with('!') => self.start = Some(value.replace(LINE_END, "\n")),
            _ => return None,
        }
        Some(())
    }
}
