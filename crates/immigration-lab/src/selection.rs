use crate::stamp::Stamp;
use immigration_plane::Rect;

/// A box of the board that is selected.
#[derive(Clone)]
pub(crate) struct Selection {
    pub area: Rect,
    /// Present from its first move until it is put down.
    pub floating: Option<Floating>,
}

/// The board shows a floating selection's cells laid over those under it.
#[derive(Clone)]
pub(crate) struct Floating {
    pub cells: Stamp,
    pub under: Stamp,
}

impl Selection {
    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.floating
            .as_ref()
            .map_or(0, |Floating { cells, under }| cells.cells.len() + under.cells.len())
    }
}
