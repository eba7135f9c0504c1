//! Changing the board. Whatever can be refused is checked first, so a refusal changes nothing.

use crate::{LONGEST_SIDE, Lab, Refusal, Stamp, lab_size};
use alloc::format;
use immigration_core::internal::{Region, Saver};
use immigration_core::{Edges, Rule, Size};
use immigration_patterns::Pattern;

impl Lab {
    /// Paints a joined line of one value. It is part of a stroke, which was remembered at its start.
    pub fn paint_line(
        &mut self,
        saver: &mut Saver,
        from: (isize, isize),
        to: (isize, isize),
        color: u8,
    ) {
        let color = color.min(saver.game().settings().colors());
        let board = saver.edit();
        let (dx, dy) = ((to.0 - from.0) as i64, (to.1 - from.1) as i64);
        let steps = dx.abs().max(dy.abs()).max(1);
        for step in 0..=steps {
            let along = |start: isize, span: i64| {
                start as i64 + (2 * span * step + steps).div_euclid(2 * steps)
            };
            if let (Ok(x), Ok(y)) =
                (usize::try_from(along(from.0, dx)), usize::try_from(along(from.1, dy)))
                && x < board.size().columns()
                && y < board.size().rows()
            {
                board.set(x, y, color);
            }
        }
    }

    /// Empties the board.
    pub fn clear(&mut self, saver: &mut Saver) {
        self.remember(saver);
        saver.clear();
    }

    /// Replaces the board with a random one, `density` percent alive.
    pub fn fill(&mut self, saver: &mut Saver, seed: u32, density: f64) {
        self.clear(saver);
        self.open_ground = false;
        let colors = saver.game().settings().colors();
        saver.edit().seed(seed, density, colors);
    }

    /// Resizes the board about its centre, or as near that as keeps every live cell.
    pub fn resize(
        &mut self,
        saver: &mut Saver,
        columns: usize,
        rows: usize,
    ) -> Result<(), Refusal> {
        let size = lab_size(columns, rows)?;
        self.refresh(saver);
        let old = saver.game().board().size();
        let live = self.live.unwrap_or(Region::whole(Size::clamped(1, 1)));
        let (wide, high) = (live.size.columns(), live.size.rows());
        if wide > columns || high > rows {
            return Err(format!(
                "The live cells span {wide}x{high}. Erase some before shrinking the board."
            ));
        }
        let shift = |new: usize, old: usize, start: usize, end: usize| {
            ((new / 2) as isize - (old / 2) as isize)
                .clamp(-(start as isize), new as isize - end as isize)
        };
        self.remember(saver);
        let left = shift(columns, old.columns(), live.left, live.right());
        saver.reshape(size, left, shift(rows, old.rows(), live.top, live.bottom()));
        self.open_ground = false;
        self.viewport.fit();
        Ok(())
    }

    /// Changes the rules, unless that would leave cells of a colour that no longer exists.
    pub fn set_rules(
        &mut self,
        saver: &mut Saver,
        rule: Rule,
        colors: u8,
        edges: Edges,
    ) -> Result<(), Refusal> {
        let colors = rule.colors().unwrap_or(colors.clamp(2, 8));
        let census = saver.game().board().census();
        if let Some(top) =
            census.counts().iter().rposition(|count| *count > 0).filter(|top| *top >= colors.into())
        {
            return Err(format!(
                "Colour {} is on the board. Recolour or erase it to play with {colors}.",
                top + 1
            ));
        }
        self.remember(saver);
        saver.set_rules(rule, colors, edges);
        Ok(())
    }

    /// Replaces the board with a file's. With no grid of its own it gets open ground, of
    /// `comfortable` size or more.
    pub fn open(
        &mut self,
        saver: &mut Saver,
        pattern: &Pattern,
        comfortable: Size,
    ) -> Result<(), Refusal> {
        lab_size(pattern.size.columns(), pattern.size.rows())?;
        let wanted = pattern.board_for(comfortable);
        let size =
            Size::clamped(wanted.columns().min(LONGEST_SIDE), wanted.rows().min(LONGEST_SIDE));
        self.remember(saver);
        let colors = pattern.colors.unwrap_or(saver.game().settings().colors());
        saver.set_rules(pattern.rule, colors, pattern.edges.unwrap_or(Edges::Dead));
        saver.reshape(size, 0, 0);
        saver.clear();
        pattern.draw_on(saver.edit());
        saver.set_generation(pattern.generation);
        self.open_ground = pattern.edges.is_none();
        self.log = Default::default();
        self.viewport.fit();
        Ok(())
    }

    /// The board as a pattern. Open ground has no grid to keep.
    pub fn pattern(&self, saver: &Saver) -> Pattern {
        let game = saver.game();
        let whole = Pattern::from_board(game.board(), game.settings().colors());
        let edges = whole.edges.filter(|edges| *edges == Edges::Wrap || !self.open_ground);
        Pattern { edges, generation: game.generation(), ..whole }
    }

    /// Kills the cells of a region.
    pub fn erase(&mut self, saver: &mut Saver, region: Region) {
        self.remember(saver);
        erase(saver, region);
    }

    /// Lays a stamp's live cells on the board, which gets open ground if its edges are dead.
    pub fn stamp(
        &mut self,
        saver: &mut Saver,
        stamp: &Stamp,
        left: isize,
        top: isize,
    ) -> Result<Region, Refusal> {
        let board = saver.game().board();
        if board.edges() == Edges::Wrap {
            check_fits(stamp, board.size())?;
        }
        lab_size(stamp.size.columns(), stamp.size.rows())?;
        let (rule, edges) = (board.rule(), board.edges());
        let colors =
            stamp.cells.iter().fold(saver.game().settings().colors(), |most, cell| most.max(*cell));
        if rule.colors().is_some_and(|fixed| colors > fixed) {
            return Err(format!("This pattern has colour {colors}, which {rule} does not."));
        }
        self.remember(saver);
        saver.set_rules(rule, colors, edges);
        self.open_ground |= edges == Edges::Dead;
        let (left, top) = if edges == Edges::Dead {
            self.grow_around(saver, left, top, stamp.size)
        } else {
            (left, top)
        };
        Ok(lay(saver, stamp, left, top))
    }

    /// Lifts a region, changes it, and lays it down with its centre moved by (`right`, `down`).
    pub fn rework(
        &mut self,
        saver: &mut Saver,
        region: Region,
        (right, down): (isize, isize),
        change: impl FnOnce(&mut Stamp),
    ) -> Result<Region, Refusal> {
        let mut stamp = Stamp::of(saver.game().board(), region);
        change(&mut stamp);
        check_fits(&stamp, saver.game().board().size())?;
        self.erase(saver, region);
        let recentred =
            |start: usize, old: usize, new: usize| (start + old / 2) as isize - (new / 2) as isize;
        let left = recentred(region.left, region.size.columns(), stamp.size.columns()) + right;
        let top = recentred(region.top, region.size.rows(), stamp.size.rows()) + down;
        Ok(lay(saver, &stamp, left, top))
    }
}

fn check_fits(stamp: &Stamp, board: Size) -> Result<(), Refusal> {
    let (columns, rows) = (stamp.size.columns(), stamp.size.rows());
    if columns > board.columns() || rows > board.rows() {
        return Err(format!(
            "{columns}x{rows} cells do not fit on this board. Make it larger first."
        ));
    }
    Ok(())
}

fn erase(saver: &mut Saver, region: Region) {
    let (board, dead) = (saver.edit(), alloc::vec![0; region.size.columns()]);
    (region.top..region.bottom()).for_each(|y| board.set_run(region.left, y, &dead));
}

/// Nudges a stamp onto the board, so that none of it is lost, and lays its live cells.
fn lay(saver: &mut Saver, stamp: &Stamp, left: isize, top: isize) -> Region {
    let board = saver.edit();
    let left = left.clamp(0, (board.size().columns() - stamp.size.columns()) as isize) as usize;
    let top = top.clamp(0, (board.size().rows() - stamp.size.rows()) as isize) as usize;
    for (y, row) in (top..).zip(stamp.cells.chunks(stamp.size.columns())) {
        let mut x = left;
        for run in row.chunk_by(|a, b| (*a == 0) == (*b == 0)) {
            if run[0] != 0 {
                board.set_run(x, y, run);
            }
            x += run.len();
        }
    }
    Region { left, top, size: stamp.size }
}
