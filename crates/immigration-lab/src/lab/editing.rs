//! Changing the board. Each edit is one step of Undo. Whatever can be refused is checked first, so
//! a refusal changes nothing.

use super::state::Lab;
use crate::document::{Document, Rules};
use crate::drawing::{draw_line, erase};
use crate::geometry::Point;
use crate::limits::{Refusal, check_fits, checked_size, clamped_size};
use crate::log::CensusLog;
use crate::run::Run;
use crate::stamp::Stamp;
use alloc::format;
use core::mem::take;
use immigration_core::{Edges, MAX_COLORS, Region, Size};
use immigration_patterns::Pattern;

impl Lab {
    /// Paints a joined line of one value, as part of a stroke. [`Lab::remember`] comes before a
    /// stroke's first line, and [`Lab::end_stroke`] after its last.
    pub fn paint_line(&mut self, from: Point, to: Point, color: u8) {
        let color = color.min(self.document.rules().colors);
        draw_line(self.document.edit(), from, to, color);
        self.is_mid_stroke = true;
    }

    /// Starts the run from what a stroke has painted. That reads the whole board and may grow it,
    /// which is why it waits until now.
    pub fn end_stroke(&mut self) {
        if take(&mut self.is_mid_stroke) {
            self.run.restart(&mut self.document);
        }
    }

    /// Empties the board.
    pub fn clear(&mut self) {
        self.edit(|document| document.reset(document.board().size(), document.rules()));
    }

    /// Replaces the board with a random one under some rules, `density` percent alive.
    pub fn fill(&mut self, rules: Rules, seed: u32, density: f64) {
        self.edit(|document| {
            document.reset(document.board().size(), Rules { open_ground: false, ..rules });
            document.edit().seed(seed, density, rules.colors);
        });
    }

    /// Replaces the board with a file's. With no grid of its own it gets open ground, of
    /// `comfortable` size or more.
    pub fn open(&mut self, pattern: &Pattern, comfortable: Size) -> Result<(), Refusal> {
        let open_ground = Rules { edges: Edges::Dead, open_ground: true, ..self.document.rules() };
        self.replace(pattern, comfortable, open_ground, pattern.generation)?;
        self.run.log = CensusLog::default();
        self.run.restart(&mut self.document);
        self.viewport.fit();
        Ok(())
    }

    /// Replaces the cells with a pattern's, from generation 0. With no grid of its own it keeps the
    /// board's edges, and its size if that is large enough: open ground grows only at the next step.
    pub fn load(&mut self, pattern: &Pattern) -> Result<(), Refusal> {
        self.replace(pattern, self.document.board().size(), self.document.rules(), 0)?;
        self.run = Run::start(&self.document, CensusLog::default());
        Ok(())
    }

    /// Resizes the board about its centre, or as near that as keeps every live cell.
    pub fn resize(&mut self, columns: usize, rows: usize) -> Result<(), Refusal> {
        let size = checked_size(columns, rows)?;
        let (mut left, mut top) = self.document.board().size().centered_in(size);
        if let Some(live) = self.document.live_region() {
            let (wide, high) = (live.size.columns(), live.size.rows());
            if wide > columns || high > rows {
                return Err(format!(
                    "The live cells span {wide}x{high}. Erase some before shrinking the board."
                ));
            }
            left = left.clamp(-(live.left as isize), columns as isize - live.right() as isize);
            top = top.clamp(-(live.top as isize), rows as isize - live.bottom() as isize);
        }
        self.fix_size(size, (left, top));
        Ok(())
    }

    /// Crops or extends the board about its centre, whatever falls off, to the nearest size allowed.
    pub fn crop_or_extend(&mut self, size: Size) {
        let size = clamped_size(size.columns(), size.rows());
        self.fix_size(size, self.document.board().size().centered_in(size));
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

    /// Kills the cells of a region.
    pub fn erase(&mut self, region: Region) {
        self.edit(|document| erase(document.edit(), region));
    }

    /// Lays a stamp's live cells on the board, which gets open ground if its edges are dead.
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
            let open_ground = rules.open_ground || rules.edges == Edges::Dead;
            document.set_rules(Rules { colors, open_ground, ..rules });
            let corner =
                if document.grows() { document.grow_around(corner, stamp.size) } else { corner };
            stamp.lay(document.edit(), corner);
        });
        Ok(())
    }

    /// Lifts a region, changes it, and lays it down with its centre moved by (`right`, `down`).
    /// Gives where it lies then.
    pub fn transform(
        &mut self,
        region: Region,
        (right, down): Point,
        change: impl FnOnce(&mut Stamp),
    ) -> Result<Region, Refusal> {
        let mut stamp = Stamp::of(self.document.board(), region);
        change(&mut stamp);
        check_fits(stamp.size, self.document.board().size())?;
        let (left, top) = stamp.size.centered_in(region.size);
        let corner = (region.left as isize + left + right, region.top as isize + top + down);
        Ok(self.edit(|document| {
            erase(document.edit(), region);
            stamp.lay(document.edit(), corner)
        }))
    }

    /// `usual_size` and `usual_rules` supply what the pattern does not state.
    fn replace(
        &mut self,
        pattern: &Pattern,
        usual_size: Size,
        usual_rules: Rules,
        generation: u64,
    ) -> Result<(), Refusal> {
        checked_size(pattern.size.columns(), pattern.size.rows())?;
        let size = pattern.board_for(usual_size);
        let rules = Rules {
            rule: pattern.rule,
            colors: pattern.rule.colors().or(pattern.colors).unwrap_or(usual_rules.colors),
            edges: pattern.edges.unwrap_or(usual_rules.edges),
            open_ground: usual_rules.open_ground && pattern.edges.is_none(),
        };
        self.remember();
        self.document.reset(clamped_size(size.columns(), size.rows()), rules);
        pattern.draw_on(self.document.edit());
        self.document.generation = generation;
        Ok(())
    }

    fn fix_size(&mut self, size: Size, corner: Point) {
        self.edit(|document| {
            document.resize(size, corner);
            document.set_rules(Rules { open_ground: false, ..document.rules() });
        });
        self.viewport.fit();
    }

    fn edit<Outcome>(&mut self, change: impl FnOnce(&mut Document) -> Outcome) -> Outcome {
        self.remember();
        let outcome = change(&mut self.document);
        self.run.restart(&mut self.document);
        outcome
    }
}
