//! From a document to a file.

use super::extras::{FLAT_VERSION, LINE_END, MARK, PLANE_VERSION};
use crate::document::Document;
use crate::limits::Refusal;
use immigration_patterns::{MAX_BYTES, PlanePattern};
use immigration_plane::Rect;

/// A plane with more live cells than this is stored as macrocell.
const MOST_CELLS_AS_RLE: f64 = 65_536.0;
/// But one that takes more memory than this has little order in it, and RLE is then shorter and quicker.
const MOST_BYTES_AS_MACROCELL: usize = 4 << 20;

/// A document as a file.
pub struct Saved {
    /// Its text.
    pub file: String,
    /// Whether there was no room for the board that its run started from.
    pub lacks_start: bool,
    /// Whether that start is all that it holds, as the present is too large for any file.
    pub lacks_present: bool,
}

/// The document as a file. Its `start` is left out if the file would be longer than `longest` with it.
pub(crate) fn write(
    document: &Document,
    start: Option<&Document>,
    longest: usize,
) -> Result<Saved, Refusal> {
    let file = match (with_own_comments(document), start) {
        (Ok(file), _) => file,
        (Err(_), Some(start)) => {
            return Ok(Saved { lacks_present: true, ..write(start, None, longest)? });
        }
        (Err(refusal), None) => return Err(refusal),
    };
    let comment = start.and_then(|start| without_label(start).ok()).map(|start| {
        // Macrocell has no end of its own by which to tell that a link was cut short.
        let end = if start.ends_with("!\n") { "" } else { "#!" };
        format!("#C {MARK}start {}\n", (start + end).trim_end().replace('\n', LINE_END))
    });
    Ok(match comment.filter(|comment| file.len() + comment.len() <= longest.min(MAX_BYTES)) {
        Some(comment) => Saved { file: file + &comment, lacks_start: false, lacks_present: false },
        None => Saved { file, lacks_start: start.is_some(), lacks_present: false },
    })
}

fn with_own_comments(document: &Document) -> Result<String, Refusal> {
    let Some(mut pattern) = document.plane_pattern() else {
        return Ok(format!(
            "{}#C {MARK}version {FLAT_VERSION}\n",
            document.pattern()?.to_short_rle()
        ));
    };
    pattern.about.comments.push(format!("{MARK}version {PLANE_VERSION}"));
    let frame @ Rect { left, top, .. } = document.frame;
    Ok(format!(
        "{}#C {MARK}frame {left},{top},{},{}\n",
        file_of(&pattern)?,
        frame.width(),
        frame.height()
    ))
}

/// Its cells, its rules and its generation.
pub(super) fn without_label(document: &Document) -> Result<String, Refusal> {
    let Some(PlanePattern { mut about, plane }) = document.plane_pattern() else {
        return Ok(document.flat_pattern()?.to_short_rle());
    };
    about.name.clear();
    file_of(&PlanePattern { about: about.without_credits(), plane })
}

fn file_of(pattern: &PlanePattern) -> Result<String, Refusal> {
    let plane = &pattern.plane;
    let file = if plane.population() <= MOST_CELLS_AS_RLE || plane.bytes() > MOST_BYTES_AS_MACROCELL
    {
        pattern.to_short_rle().or_else(|_| pattern.to_macrocell())
    } else {
        pattern.to_macrocell()
    };
    file.map_err(|refusal| refusal.to_string())
}
