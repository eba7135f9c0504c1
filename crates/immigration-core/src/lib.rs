//! The Immigration Game: Conway's Life in which a newborn takes the majority colour of its parents.
//!
//! A [`Board`] holds the cells and steps them under a [`Rule`]. The crate needs `alloc` but not
//! `std`, and a step allocates nothing.
//!
//! ```
//! use immigration_core::{Board, Size};
//!
//! let mut board = Board::new(Size::new(5, 5).unwrap());
//! board.set(1, 2, 1);
//! board.set(2, 2, 2);
//! board.set(3, 2, 2);
//! board.step();
//!
//! // The blinker has turned. Two of the three parents had colour 2, so both newborns do.
//! assert_eq!([board.get(2, 1), board.get(2, 2), board.get(2, 3)], [2, 2, 2]);
//! assert_eq!(board.census().population(), 3);
//! ```
#![no_std]

extern crate alloc;

mod board;
mod cell;
mod census;
mod grid;
mod inheritance;
mod region;
mod rule;
mod scan;
mod size;
mod step;

pub use board::{Board, Edges};
pub use cell::MAX_COLORS;
pub use census::Census;
pub use inheritance::{CLOCKWISE, next_color};
pub use region::Region;
pub use rule::{Rule, RuleError};
pub use size::Size;
