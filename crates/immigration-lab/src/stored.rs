//! A whole document as one RLE file, for saved boards, drafts and links. `docs/formats.md` has the
//! format: any reader finds the present cells in it, and comments after them hold the rest.

use crate::document::Document;
use crate::geometry::Point;
use immigration_patterns::{Error, MAX_BYTES, Pattern, read};

/// Starts each of the lab's own comments.
const MARK: &str = "immigration-lab ";
const VERSION: u32 = 2;
/// Stands for a line's end within a comment.
const LINE_END: &str = "|";

/// The comment that tells a copied selection from a board.
pub(crate) const SELECTION: &str = "#C immigration-lab selection\n";

/// What the lab's own comments say. A file without them has none of this.
#[derive(Default)]
pub(crate) struct Extras {
    pub is_selection: bool,
    pub may_grow: bool,
    /// The board that the run started from.
    pub start: Option<Pattern>,
    /// Columns and rows that growth has added before the first, since that start.
    pub grown: Point,
    /// What could not be read, for the person who opened the file.
    pub note: Option<String>,
}

impl Extras {
    /// Takes the lab's own comments out of a pattern.
    pub fn take_from(pattern: &mut Pattern) -> Self {
        let mut extras = Self::default();
        let own = pattern.comments.iter().filter_map(|comment| comment.strip_prefix(MARK));
        for (key, value) in own.map(|entry| entry.split_once(' ').unwrap_or((entry, ""))) {
            if extras.read(key, value).is_none() {
                extras.note =
                    Some("Some of what the lab stored with this board could not be read.".into());
            }
        }
        pattern.comments.retain(|comment| !comment.starts_with(MARK));
        extras
    }

    fn read(&mut self, key: &str, value: &str) -> Option<()> {
        match key {
            "version" if value.parse::<u32>().ok()? <= VERSION => {}
            "selection" => self.is_selection = true,
            "open-ground" => self.may_grow = true,
            "grown" => {
                let (columns, rows) = value.split_once(',')?;
                self.grown =
                    (columns.parse::<i16>().ok()?.into(), rows.parse::<i16>().ok()?.into());
            }
            // A link that was cut short has lost its "!".
            "start" if value.ends_with('!') => {
                self.start = Some(read(value.replace(LINE_END, "\n").as_bytes()).ok()?)
            }
            _ => return None,
        }
        Some(())
    }
}

/// The board that a stored document's run started from, without its label. Every generation of one
/// run gives the same.
pub fn start_of_run(file: &[u8]) -> Result<Pattern, Error> {
    let mut present = read(file)?;
    let start = Extras::take_from(&mut present).start.unwrap_or(present);
    Ok(Pattern { name: String::new(), ..start.without_credits() })
}

/// A document as a file.
pub struct Saved {
    /// Its text.
    pub file: String,
    /// Whether there was no room for the board that its run started from.
    pub lacks_start: bool,
}

/// The document as a file. Its `start` is left out if the file would be longer than `longest` with it.
pub(crate) fn write(document: &Document, start: Option<&Document>, longest: usize) -> Saved {
    let mut file = document.labeled_pattern_on_grid().to_short_rle();
    file += &format!("#C {MARK}version {VERSION}\n");
    if document.rules().may_grow {
        file += &format!("#C {MARK}open-ground\n");
    }
    let run = start.map(|start| {
        let grown = (document.grown().0 - start.grown().0, document.grown().1 - start.grown().1);
        let rle = start.pattern_on_grid().to_short_rle().trim_end().replace('\n', LINE_END);
        format!("#C {MARK}grown {},{}\n#C {MARK}start {rle}\n", grown.0, grown.1)
    });
    match run {
        Some(run) if file.len() + run.len() <= longest.min(MAX_BYTES) => {
            Saved { file: file + &run, lacks_start: false }
        }
        _ => Saved { file, lacks_start: run.is_some() },
    }
}
