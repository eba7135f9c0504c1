//! What a list of stored boards needs to know of each.

use super::opening::{Opened, open};
use super::writing::without_label;
use crate::limits::Refusal;
use crate::stamp::Stamp;
use immigration_core::Size;
use immigration_plane::Store;

/// The longest side of a sketch of the plane.
const SKETCH_SIDE: i64 = 128;

fn open_alone(file: &[u8]) -> Result<Opened, Refusal> {
    open(file, 2, Size::ONE_CELL, &Store::default())
}

/// The file of the board that a stored document's run started from, unless that has no live cell.
/// Every generation of one run gives the same.
pub fn start_of_run(file: &[u8]) -> Result<Option<String>, Refusal> {
    let Opened { present, start, .. } = open_alone(file)?;
    let start = start.unwrap_or(present);
    start.cells().live_box().map(|_| without_label(&start)).transpose()
}

/// The live cells of any file that the lab opens. Those of a large plane are shrunk.
pub fn sketch(file: &[u8]) -> Result<Stamp, Refusal> {
    let present = open_alone(file)?.present;
    let cells = present.cells();
    Ok(cells
        .live_box()
        .map_or(Stamp::empty(Size::ONE_CELL), |live| cells.overview(live, SKETCH_SIDE)))
}
