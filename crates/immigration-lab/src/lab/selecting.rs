//! The selection. Once moved it floats over the other cells, and takes none of them along.

use super::Lab;
use crate::geometry::{centered, nearest_cell};
use crate::limits::{LONGEST_SIDE, Refusal, check_fits, size_of_board};
use crate::selection::{Floating, Selection};
use crate::stamp::Stamp;
use immigration_plane::{Point, Rect};

impl Lab {
    /// Selects the part of the board between two corners, which may be in any order or off it.
    pub fn select(&mut self, one: Point, other: Point) {
        let on_board = |corner| {
            self.document.cells().extent().map_or(corner, |board| nearest_cell(corner, board))
        };
        self.selection =
            Some(Selection { area: Rect::between(on_board(one), on_board(other)), floating: None });
    }

    /// Selects all of a flat board, or the live cells of the plane.
    pub fn select_all(&mut self) {
        let cells = self.document.cells();
        self.selection =
            cells.extent().or(cells.live_box()).map(|area| Selection { area, floating: None });
    }

    /// Selects nothing.
    pub fn deselect(&mut self) {
        self.selection = None;
    }

    /// The part of the board that is selected.
    pub fn selection(&self) -> Option<Rect> {
        self.document.cells().clipped(self.selection.as_ref()?.area)
    }

    /// The selected cells, unless they are too far apart to take in hand.
    pub fn selected_cells(&self) -> Result<Option<Stamp>, Refusal> {
        Ok(self.lifted()?.map(|(_, floating)| floating.cells))
    }

    /// Kills the selected cells.
    pub fn erase_selection(&mut self) {
        let Some(area) = self.selection() else { return };
        let under = self.floating().map(|floating| floating.under.clone());
        self.edit(|document| match under {
            Some(under) => document.edit().cover(&under, area.corner()),
            None => document.edit().erase(area),
        });
        self.put_down_selection();
    }

    /// Changes the selected cells, and moves their centre right and down by `shift`. They stop at an edge.
    pub fn transform_selection(
        &mut self,
        shift: Point,
        change: impl Fn(&mut Stamp),
    ) -> Result<(), Refusal> {
        let Some((old, Floating { cells: old_cells, under })) = self.lifted()? else {
            return Ok(());
        };
        let changed = |mut cells: Stamp, corner: Point| {
            let area = Rect::at(corner, cells.size).shifted(shift);
            change(&mut cells);
            (centered(cells.size, area), cells)
        };
        let (mut area, mut cells) = changed(old_cells.clone(), old.corner());
        if let Some(board) = self.document.cells().extent() {
            let fits =
                |cells: &Stamp| board.size().map_or(Ok(()), |size| check_fits(cells.size, size));
            // A turned box may not fit where the live cells in it do.
            if fits(&cells).is_err() {
                let (live, (left, top)) = old_cells.trimmed();
                (area, cells) = changed(live, (old.left + left, old.top + top));
            }
            fits(&cells)?;
            let room =
                Rect::between((0, 0), (board.right - area.width(), board.bottom - area.height()));
            area = Rect::at(nearest_cell(area.corner(), room), cells.size);
        }

        let mut covered = None;
        self.edit(|document| {
            document.edit().cover(&under, old.corner());
            covered = Some(document.cells().copy(area));
            document.edit().lay(&cells, area.corner());
        });
        self.selection =
            Some(Selection { area, floating: covered.map(|under| Floating { cells, under }) });
        Ok(())
    }

    fn floating(&self) -> Option<&Floating> {
        self.selection.as_ref()?.floating.as_ref().filter(|_| self.stroke.is_none())
    }

    /// Where the selection is, its cells, and what would be left without them. A box too large to lift shrinks to its live cells.
    fn lifted(&self) -> Result<Option<(Rect, Floating)>, Refusal> {
        let (Some(area), cells) = (self.selection(), self.document.cells()) else {
            return Ok(None);
        };
        if let Some(floating) = self.floating() {
            return Ok(Some((area, floating.clone())));
        }
        let Some(area) = size_of_board(area).map_or(cells.live_within(area), |_| Some(area)) else {
            return Ok(None);
        };
        let size = size_of_board(area).map_err(|_| {
            let (columns, rows) = (area.width(), area.height());
            format!("The selected cells span {columns}x{rows}. At most {LONGEST_SIDE} a side can be moved or copied.")
        })?;
        Ok(Some((area, Floating { cells: cells.copy(area), under: Stamp::empty(size) })))
    }
}
