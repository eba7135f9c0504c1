use crate::geometry::Point;
use crate::stamp::Stamp;
use immigration_core::Size;

/// A box of the board that is selected.
#[derive(Clone)]
pub(crate) struct Selection {
    /// Its top left corner, with growth left out so that it stays on its cells.
    pub corner: Point,
    pub size: Size,
    /// Present from its first move until it is put down.
    pub floating: Option<Floating>,
}

/// The board shows a floating selection's cells laid over those under it.
#[derive(Clone)]
pub(crate) struct Floating {
    pub cells: Stamp,
    pub under: Stamp,
}
