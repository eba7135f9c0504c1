//! An endless plane of coloured cells, played by HashLife.
//!
//! A [`Plane`] is a tree of squares, each made of four smaller ones, down to leaves of 16x16 cells.
//! Equal squares are kept once, in a [`Store`], and each remembers what its middle becomes. So a
//! pattern that repeats itself, in space or in time, is played for ever longer at no more cost.
//! That needs only a step that is the same everywhere, which ours is, colours and ties included.
//!
//! ```
//! use immigration_core::Rule;
//! use immigration_plane::{Plane, Store};
//!
//! let mut plane = Plane::new(&Store::default());
//! for cell in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)] {
//!     plane.set(cell, 2);
//! }
//! plane.play(Rule::LIFE, 4_000_000_000_000).unwrap();
//!
//! // The glider has flown a quarter as far, and kept its colour.
//! assert_eq!(plane.live_box().unwrap().left, 1_000_000_000_000);
//! assert_eq!(plane.census()[1], 5.0);
//! ```
#![no_std]

extern crate alloc;

mod builder;
mod collector;
mod future;
mod kernel;
mod leaf;
mod plane;
mod pool;
mod rect;
mod squares;
mod store;
mod summary;

pub use builder::{Builder, Square};
pub use leaf::{LEAF_LEVEL, LeafCells};
pub use plane::{Fold, Plane};
pub use rect::{Point, Rect};
pub use store::{Full, MOST_BYTES, Store};
pub use summary::Counts;
