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
mod random;
mod rule;
mod size;
mod step;
mod window;

pub use board::{Board, Edges};
pub use cell::MAX_COLORS;
pub use census::Census;
pub use rule::{Rule, RuleError};
pub use size::Size;

#[cfg(feature = "internal")]
mod game;
#[cfg(feature = "internal")]
mod picture;
#[cfg(feature = "internal")]
mod referee;
#[cfg(feature = "internal")]
mod region;
#[cfg(feature = "internal")]
mod saver;
#[cfg(feature = "internal")]
mod settings;

/// The saver and its parts, for this project's other crates. Any release may change them.
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal {
    pub use crate::game::Game;
    pub use crate::inheritance::{CLOCKWISE, next_color};
    pub use crate::picture::{Camera, PALETTES, Palette, Rgba, Screen, Stripe, View};
    pub use crate::referee::{Reason, Verdict};
    pub use crate::region::{Patch, Region, census_within, fingerprint, live_region};
    pub use crate::rule::NAMED_RULES;
    pub use crate::saver::Saver;
    pub use crate::settings::{Kind, PRESETS, SPECS, Setting, Settings, Unreadable, flashing};
}
