//! The plane. Each file adds one group of methods to [`Plane`].

mod editing;
mod playing;
mod reading;
mod shrinking;

pub use reading::Fold;

use crate::leaf::LEAF_LEVEL;
use crate::rect::Point;
use crate::squares::Id;
use crate::store::{Contents, Store};
use alloc::rc::Rc;
use core::cell::Cell;
use core::fmt;

/// The smallest tree is of four leaves.
const LEAST_LEVEL: u32 = LEAF_LEVEL + 1;

/// An endless grid of cells, each dead (0) or alive in a colour (1 to 8). Its columns and rows go
/// from -2^60 to 2^60.
///
/// A clone costs nothing, and stays as it is whatever happens to the other. Two planes of one store
/// are equal if their cells are.
#[derive(Clone)]
pub struct Plane {
    store: Store,
    /// The smallest square about (0, 0) that holds every live cell.
    root: Rc<Cell<Id>>,
    level: u32,
}

impl Plane {
    /// An empty one.
    pub fn new(store: &Store) -> Self {
        Self::of_square(store, &mut store.contents(), Id::EMPTY, LEAST_LEVEL)
    }

    /// Where its squares are kept.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The plane that has a square about (0, 0), and nothing else.
    pub(crate) fn of_square(
        store: &Store,
        contents: &mut Contents,
        mut id: Id,
        mut level: u32,
    ) -> Self {
        let squares = &mut contents.squares;
        while level > LEAST_LEVEL {
            let middle = squares.middle_of(squares.quarters(id));
            if squares.padded(middle) != id {
                break;
            }
            (id, level) = (middle, level - 1);
        }
        Self { store: store.clone(), root: contents.add_root(id), level }
    }

    /// Its tree, with empty space round it up to a level.
    fn root_at(&self, contents: &mut Contents, level: u32) -> Id {
        (self.level..level).fold(self.root.get(), |id, _| contents.squares.padded(id))
    }
}

/// The top left cell of a square about (0, 0).
fn corner_at(level: u32) -> Point {
    (-1 << (level - 1), -1 << (level - 1))
}

impl PartialEq for Plane {
    fn eq(&self, other: &Self) -> bool {
        self.store.is(&other.store) && self.root == other.root
    }
}

impl fmt::Debug for Plane {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} cells in {:?}", self.population(), self.live_box())
    }
}
