//! The selection. Once moved it floats over the other cells, and takes none of them along.

use super::Lab;
use crate::geometry::{Point, region_between};
use crate::limits::{Refusal, check_fits};
use crate::selection::{Floating, Selection};
use crate::stamp::Stamp;
use immigration_core::Region;

impl Lab {
    /// Selects the part of the board between two corners, which may be in any order or off it.
    pub fn select(&mut self, one: Point, other: Point) {
        self.set_selection(region_between(one, other, self.document.board().size()), None);
    }

    /// Selects nothing.
    pub fn deselect(&mut self) {
        self.selection = None;
    }

    /// The part of the board that is selected.
    pub fn selection(&self) -> Option<Region> {
        let (Selection { corner: (x, y), size, .. }, grown) =
            (self.selection.as_ref()?, self.document.grown);
        Region::covered(self.document.board().size(), x + grown.0, y + grown.1, *size)
    }

    /// The selected cells.
    pub fn selected_cells(&self) -> Option<Stamp> {
        self.lifted().map(|(_, floating)| floating.cells)
    }

    /// Kills the selected cells.
    pub fn erase_selection(&mut self) {
        if let Some((region, Floating { under, .. })) = self.lifted() {
            self.edit(|document| under.cover(document.edit(), region));
            self.put_down_selection();
        }
    }

    /// Changes the selected cells, and moves their centre right and down by `shift`. They stop at an edge.
    pub fn transform_selection(
        &mut self,
        shift: Point,
        change: impl Fn(&mut Stamp),
    ) -> Result<(), Refusal> {
        let Some((old, Floating { cells: old_cells, under })) = self.lifted() else {
            return Ok(());
        };
        let (board, grows) = (self.document.board().size(), self.document.grows());
        let corner = (old.left as isize + shift.0, old.top as isize + shift.1);
        let (cells, corner) = match changed_about_centre(old_cells.clone(), corner, &change) {
            // A turned box may not fit where the live cells in it do.
            (cells, _) if check_fits(cells.size, board).is_err() => {
                let (live, (left, top)) = old_cells.trimmed();
                changed_about_centre(live, (corner.0 + left, corner.1 + top), &change)
            }
            whole => whole,
        };
        let needs_room = match check_fits(cells.size, board) {
            Err(refusal) if !grows => return Err(refusal),
            fit => fit.is_err(),
        };

        let mut landed = None;
        let has_changed = self.try_edit(|document| {
            under.cover(document.edit(), old);
            let corner = if needs_room { document.grow_around(corner, cells.size) } else { corner };
            let region = cells.nudged_onto(document.board().size(), corner);
            landed = Some((region, Stamp::of(document.board(), region)));
            cells.lay(document.edit(), (region.left as isize, region.top as isize));
        });
        if let Some((region, under)) = landed {
            self.set_selection(region, Some(Floating { cells, under }));
        }
        if has_changed {
            self.run.restart(&mut self.document);
        }
        Ok(())
    }

    fn set_selection(&mut self, region: Region, floating: Option<Floating>) {
        let grown = self.document.grown;
        let corner = (region.left as isize - grown.0, region.top as isize - grown.1);
        self.selection = Some(Selection { corner, size: region.size, floating });
    }

    /// Where the selection is, its cells, and what would be left without them.
    fn lifted(&self) -> Option<(Region, Floating)> {
        let region = self.selection()?;
        let floating = match &self.selection.as_ref()?.floating {
            Some(floating) if self.stroke.is_none() => floating.clone(),
            _ => Floating {
                cells: Stamp::of(self.document.board(), region),
                under: Stamp::empty(region.size),
            },
        };
        Some((region, floating))
    }
}

/// Changes cells whose corner is at (`left`, `top`), and gives the corner that keeps their centre there.
fn changed_about_centre(
    mut cells: Stamp,
    (left, top): Point,
    change: impl Fn(&mut Stamp),
) -> (Stamp, Point) {
    let size = cells.size;
    change(&mut cells);
    let (right, down) = cells.size.centered_in(size);
    (cells, (left + right, top + down))
}
