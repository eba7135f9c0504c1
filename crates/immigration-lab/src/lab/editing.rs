//! Changing the whole board. Whatever can be refused is checked first, so a refusal changes nothing.

use super::Lab;
use crate::cells::Cells;
use crate::document::{Document, Rules};
use crate::geometry::centered;
use crate::limits::{Refusal, check_fits, checked_size, clamped_size, size_of_board};
use crate::seam::{roll_for, rolled};
use crate::selection::Selection;
use crate::stamp::Stamp;
use immigration_core::{Board, Edges, MAX_COLORS, Size};
use immigration_plane::{Plane, Point, Rect};

impl Lab {
    /// Empties the board.
    pub fn clear(&mut self) {
        self.edit(|document| document.reset(document.frame, document.rules()));
        self.viewport.follow(&self.document, self.document.frame);
    }

    /// Replaces the board with an empty one of another size and rules.
    pub fn start_anew(&mut self, size: Size, rules: Rules) {
        let frame = Rect::at((0, 0), clamped_size(size.columns(), size.rows()));
        self.edit(|document| document.reset(frame, rules));
        self.selection = None;
        self.fit();
    }

    /// Replaces the board with a random one under some rules, `density` percent alive. On the plane it fills the frame.
    pub fn fill(&mut self, rules: Rules, seed: u32, density: f64) {
        let size = self.document.frame.size().unwrap_or(Size::ONE_CELL);
        let frame = if !rules.is_endless() { Rect::at((0, 0), size) } else { self.document.frame };
        let mut soup = Board::new(size);
        soup.seed(seed, density, rules.colors);
        let soup = Cells::Flat(soup).copy(Rect::at((0, 0), size));
        self.edit(|document| {
            document.reset(frame, rules);
            document.edit().cover(&soup, frame.corner());
        });
        self.follow_cells();
    }

    /// Resizes the board about its centre, or as near that as keeps every live cell. Cells that lie
    /// across a wrapping edge stay together. The plane becomes a board with dead edges.
    pub fn resize(&mut self, columns: i64, rows: i64) -> Result<(), Refusal> {
        let (size, bounds) = (checked_size(columns, rows)?, self.document.bounds());
        let too_small = |wide: i64, high: i64| {
            format!("The live cells span {wide}x{high}. Erase some before shrinking the board.")
        };
        let roll = match self.document.cells() {
            Cells::Flat(board) if board.size() == size => return Ok(()),
            Cells::Flat(board) if board.edges() == Edges::Wrap => roll_for(board, size),
            _ => size_of_board(bounds)
                .map(|_| (0, 0))
                .map_err(|_| too_small(bounds.width(), bounds.height()))?,
        };
        let all = rolled(self.document.cells().copy(bounds), roll);
        let (live, live_corner) = all.trimmed();
        let (mut left, mut top) = centered(all.size, Rect::at((0, 0), size)).corner();
        if live.cells.iter().any(|color| *color != 0) {
            let live = Rect::at(live_corner, live.size);
            if live.width() > columns || live.height() > rows {
                return Err(too_small(live.width(), live.height()));
            }
            (left, top) = (
                left.clamp(-live.left, columns - live.right),
                top.clamp(-live.top, rows - live.bottom),
            );
        }
        self.edit(|document| {
            leave_plane(document);
            document.edit().cover(&all, (0, 0));
            document.resize(size, (left, top));
        });
        self.move_selection_to(|(x, y)| {
            let rolled = |start: i64, side: i64| if roll == (0, 0) { start } else { start % side };
            (
                left + rolled(x - bounds.left + roll.0, bounds.width()),
                top + rolled(y - bounds.top + roll.1, bounds.height()),
            )
        });
        self.fit();
        Ok(())
    }

    /// Crops or extends the board about its centre, whatever falls off, to the nearest size allowed.
    pub fn crop_or_extend(&mut self, size: Size) {
        let size = clamped_size(size.columns(), size.rows());
        let kept = centered(size, self.document.bounds());
        self.edit(|document| {
            if document.cells().extent().is_some() {
                return document.resize(size, (-kept.left, -kept.top));
            }
            let cells = document.cells().copy(kept);
            *document.edit() = Cells::Endless(Plane::new(document.store()));
            document.edit().cover(&cells, kept.corner());
            document.frame = kept;
            leave_plane(document);
        });
        self.move_selection_to(|(x, y)| (x - kept.left, y - kept.top));
        self.fit();
    }

    /// Changes the rules, unless that would leave cells of a colour that no longer exists, or off the board.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        let colors = rules.rule.colors().unwrap_or(rules.colors.clamp(2, MAX_COLORS));
        let (census, bounds) = (self.census(), self.document.bounds());
        if let Some(lost) =
            (colors + 1..=MAX_COLORS).rfind(|color| census[usize::from(color - 1)] > 0.0)
        {
            return Err(format!(
                "Colour {lost} is on the board. Recolour or erase it to play with {colors}."
            ));
        }
        let changes_board = rules.is_endless() != self.document.rules().is_endless();
        if changes_board {
            size_of_board(bounds)?;
        }
        self.edit(|document| document.set_rules(Rules { colors, ..rules }));
        if changes_board {
            self.move_selection_to(|(x, y)| (x - bounds.left, y - bounds.top));
            self.fit();
        }
        Ok(())
    }

    /// Lays a stamp's live cells on the board, and across its edges if they wrap. If it reaches past
    /// a dead edge, the board becomes the plane.
    pub fn stamp(&mut self, stamp: &Stamp, corner: Point) -> Result<(), Refusal> {
        let (rules, area) = (self.document.rules(), Rect::at(corner, stamp.size));
        if let Some(size) = self.document.frame.size().filter(|_| rules.edges == Some(Edges::Wrap))
        {
            check_fits(stamp.size, size)?;
        }
        let colors = stamp.cells.iter().fold(rules.colors, |most, cell| most.max(*cell));
        if rules.rule.colors().is_some_and(|fixed| colors > fixed) {
            return Err(format!(
                "This pattern has colour {colors}, which {} does not.",
                rules.rule
            ));
        }
        let edges =
            rules.edges.filter(|edges| *edges == Edges::Wrap || self.document.frame.covers(area));
        self.edit(|document| {
            document.set_rules(Rules { colors, edges, ..rules });
            document.edit().lay(stamp, corner);
        });
        Ok(())
    }

    /// Has the selection follow its cells to another board, as far as that reaches.
    fn move_selection_to(&mut self, new_corner: impl FnOnce(Point) -> Point) {
        let moved = self.selection.take().and_then(|Selection { area, .. }| {
            let (left, top) = new_corner(area.corner());
            self.document.cells().clipped(area.shifted((left - area.left, top - area.top)))
        });
        self.selection = moved.map(|area| Selection { area, floating: None });
    }
}

/// Makes the plane a board with dead edges. A flat board stays as it is.
fn leave_plane(document: &mut Document) {
    let rules = document.rules();
    document.set_rules(Rules { edges: rules.edges.or(Some(Edges::Dead)), ..rules });
}
