//! From a file to a document.

use super::extras::Extras;
use crate::cells::Cells;
use crate::document::{Document, Label, Rules};
use crate::geometry::centered;
use crate::limits::{Refusal, clamped_size, size_of_board};
use crate::stamp::Stamp;
use immigration_core::{Edges, Rule, Size};
use immigration_patterns::{Pattern, Unflattened, read_unflattened};
use immigration_plane::{Plane, Point, Rect, Store};
use std::cell::RefCell;
use std::rc::Rc;

const DAMAGED: &str = "Some of what the lab stored with this board could not be read.";

pub(crate) struct Opened {
    pub present: Document,
    /// The board that its run started from.
    pub start: Option<Document>,
    /// What was changed or left out, for the person who opened the file.
    pub notes: Vec<String>,
}

/// A file that states no number of colours gets `colors`, and one with no grid or frame gets a frame of `comfortable` size.
pub(crate) fn open(
    file: &[u8],
    colors: u8,
    comfortable: Size,
    store: &Store,
) -> Result<Opened, Refusal> {
    let usual = Rules { rule: Rule::LIFE, colors, edges: None };
    let (mut present, mut about) = read_document(file, usual, comfortable, store)?;
    let extras = Extras::take_from(&mut about);
    let start =
        extras.start.as_ref().map(|file| read_document(file.as_bytes(), usual, comfortable, store));
    let is_damaged = extras.is_damaged || matches!(start, Some(Err(_)));
    let mut start = start.and_then(Result::ok).map(|(start, _)| start);

    if extras.is_open_ground && present.rules().edges == Some(Edges::Dead) {
        present = moved_to_plane(&present, (0, 0));
        start = start.map(|start| moved_to_plane(&start, extras.grown));
    }
    if let Some(frame) = extras.frame {
        let documents = start.iter_mut().chain([&mut present]);
        documents
            .filter(|document| document.rules().is_endless())
            .for_each(|document| document.frame = frame);
    }
    let can_lead_to_present = |start: &Document| {
        start.generation < present.generation
            && (start.cells().extent(), start.rules())
                == (present.cells().extent(), present.rules())
    };
    let start = start.filter(can_lead_to_present);

    let mut label = Label { name: about.name, authors: about.authors, comments: about.comments };
    let notes = about
        .notes
        .into_iter()
        .chain(is_damaged.then(|| DAMAGED.into()))
        .chain(label.shorten())
        .collect();
    present.label = Rc::new(RefCell::new(label));
    Ok(Opened { present, start, notes })
}

/// A file's cells as a document, and all else that it says.
fn read_document(
    file: &[u8],
    usual: Rules,
    comfortable: Size,
    store: &Store,
) -> Result<(Document, Pattern), Refusal> {
    let (mut document, about) = match read_unflattened(file, store)
        .map_err(|error| error.to_string())?
    {
        Unflattened::Bounded(pattern) => {
            (laid_out(&pattern, pattern.size, rules_of(&pattern, usual), store)?, pattern)
        }
        Unflattened::Endless(pattern) => {
            (on_plane(pattern.plane, comfortable, rules_of(&pattern.about, usual)), pattern.about)
        }
    };
    document.generation = about.generation;
    Ok((document, about))
}

/// The rules that a pattern states, and otherwise the `usual` ones.
pub(crate) fn rules_of(pattern: &Pattern, usual: Rules) -> Rules {
    Rules {
        rule: pattern.rule,
        colors: pattern.rule.colors().or(pattern.colors).unwrap_or(usual.colors),
        edges: pattern.edges.or(usual.edges),
    }
}

/// A pattern in the centre of its own grid, or else of a board of the `usual` size or more.
pub(crate) fn laid_out(
    pattern: &Pattern,
    usual: Size,
    rules: Rules,
    store: &Store,
) -> Result<Document, Refusal> {
    size_of_board(Rect::at((0, 0), pattern.size))?;
    let size = pattern.board_for(usual);
    let mut document =
        Document::new(Rect::at((0, 0), clamped_size(size.columns(), size.rows())), rules, store);
    let corner = centered(pattern.size, document.frame).corner();
    document.edit().cover(&Stamp { size: pattern.size, cells: pattern.cells.clone() }, corner);
    Ok(document)
}

/// A plane, with a frame of some size about the middle of its cells.
pub(crate) fn on_plane(plane: Plane, size: Size, rules: Rules) -> Document {
    let size = clamped_size(size.columns(), size.rows());
    let frame = plane.live_box().map_or(Rect::at((0, 0), size), |live| centered(size, live));
    let mut document = Document::new(frame, rules, plane.store());
    *document.edit() = Cells::Endless(plane);
    document
}

/// The same cells on the plane, with their board's corner at a cell.
fn moved_to_plane(board: &Document, corner: Point) -> Document {
    let rules = Rules { edges: None, ..board.rules() };
    let mut document = Document::new(board.frame.shifted(corner), rules, board.store());
    if let Some(live) = board.cells().live_box() {
        document.edit().cover(&board.cells().copy(live), live.shifted(corner).corner());
    }
    document.generation = board.generation;
    document
}
