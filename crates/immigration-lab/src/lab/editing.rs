//! Changing the whole board. Whatever can be refused is checked first, so a refusal changes nothing.

use super::Lab;
use crate::document::Rules;
use crate::geometry::Point;
use crate::limits::{Refusal, check_fits, checked_size, clamped_size};
use crate::seam::{roll_for, rolled};
use crate::stamp::Stamp;
use immigration_core::{Edges, MAX_COLORS, Region, Size};

impl Lab {
    /// Empties the board.
    pub fn clear(&mut self) {
        self.edit(|document| document.reset(document.board().size(), document.rules()));
    }

    /// Replaces the board with an empty one of another size and rules.
    pub fn start_anew(&mut self, size: Size, rules: Rules) {
        self.edit(|document| document.reset(clamped_size(size.columns(), size.rows()), rules));
        self.selection = None;
        self.viewport.fit();
    }

    /// Replaces the board with a random one under some rules, `density` percent alive.
    pub fn fill(&mut self, rules: Rules, seed: u32, density: f64) {
        self.edit(|document| {
            document.reset(document.board().size(), Rules { may_grow: false, ..rules });
            document.edit().seed(seed, density, rules.colors);
        });
    }

    /// Resizes the board about its centre, or as near that as keeps every live cell. Cells that lie
    /// across a wrapping edge stay together.
    pub fn resize(&mut self, columns: usize, rows: usize) -> Result<(), Refusal> {
        let (size, board) = (checked_size(columns, rows)?, self.document.board());
        if size == board.size() {
            return Ok(());
        }
        let roll = if board.edges() == Edges::Wrap { roll_for(board, size) } else { (0, 0) };
        let all = rolled(board, roll);
        let (live, (live_left, live_top)) = all.trimmed();
        let (wide, high) = (live.size.columns(), live.size.rows());
        if wide > columns || high > rows {
            return Err(format!(
                "The live cells span {wide}x{high}. Erase some before shrinking the board."
            ));
        }
        let (mut left, mut top) = board.size().centered_in(size);
        if live.cells.iter().any(|color| *color != 0) {
            left = left.clamp(-live_left, (columns - wide) as isize - live_left);
            top = top.clamp(-live_top, (rows - high) as isize - live_top);
        }
        let selection = self.selection();
        self.edit(|document| {
            all.cover(document.edit(), Region::whole(all.size));
            document.resize(size, (left, top));
            document.set_rules(Rules { may_grow: false, ..document.rules() });
        });
        // The selection follows the resize by itself, but not the roll.
        if let Some((selection, old)) = self.selection.as_mut().zip(selection) {
            let moved = |start: usize, roll: isize, side: usize| {
                (start as isize + roll) % side as isize - start as isize
            };
            selection.corner.0 += moved(old.left, roll.0, all.size.columns());
            selection.corner.1 += moved(old.top, roll.1, all.size.rows());
        }
        self.viewport.fit();
        Ok(())
    }

    /// Crops or extends the board about its centre, whatever falls off, to the nearest size allowed.
    pub fn crop_or_extend(&mut self, size: Size) {
        let size = clamped_size(size.columns(), size.rows());
        self.edit(|document| {
            document.resize(size, document.board().size().centered_in(size));
            document.set_rules(Rules { may_grow: false, ..document.rules() });
        });
        self.viewport.fit();
    }

    /// Changes the rules, unless that would leave cells of a colour that no longer exists.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        let colors = rules.rule.colors().unwrap_or(rules.colors.clamp(2, MAX_COLORS));
        let is_on_board = |color: &u8| self.document.board().count(*color) > 0;
        if let Some(lost) = (colors + 1..=MAX_COLORS).rfind(is_on_board) {
            return Err(format!(
                "Colour {lost} is on the board. Recolour or erase it to play with {colors}."
            ));
        }
        self.edit(|document| document.set_rules(Rules { colors, ..rules }));
        Ok(())
    }

    /// Lays a stamp's live cells on the board: across its edges if they wrap, and with room
    /// added if they are dead.
    pub fn stamp(&mut self, stamp: &Stamp, corner: Point) -> Result<(), Refusal> {
        let rules = self.document.rules();
        if rules.edges == Edges::Wrap {
            check_fits(stamp.size, self.document.board().size())?;
        }
        checked_size(stamp.size.columns(), stamp.size.rows())?;
        let colors = stamp.cells.iter().fold(rules.colors, |most, cell| most.max(*cell));
        if rules.rule.colors().is_some_and(|fixed| colors > fixed) {
            return Err(format!(
                "This pattern has colour {colors}, which {} does not.",
                rules.rule
            ));
        }
        self.edit(|document| {
            let may_grow = rules.may_grow || rules.edges == Edges::Dead;
            document.set_rules(Rules { colors, may_grow, ..rules });
            if !document.grows() {
                return stamp.lay(document.edit(), corner);
            }
            let corner = document.grow_around(corner, stamp.size);
            // The board may have been too large to grow.
            let region = stamp.nudged_onto(document.board().size(), corner);
            stamp.lay(document.edit(), (region.left as isize, region.top as isize));
        });
        Ok(())
    }
}
