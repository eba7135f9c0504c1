//! One round of the game, from its opening to its verdict. It needs no screen, and counts
//! generations rather than time, so a [`Setup`] gives the same round on every machine.
//!
//! ```
//! use immigration_core::Size;
//! use immigration_round::{Round, Setup};
//!
//! let mut round = Round::new(Setup::new(7, Size::clamped(60, 40)));
//! let verdict = loop {
//!     if let Some(verdict) = round.advance(|_arrival| {}) {
//!         break verdict;
//!     }
//! };
//! assert_eq!(verdict.winner, round.board().census().leader());
//! ```
#![no_std]

extern crate alloc;

mod clock_face;
mod commentary;
mod interventions;
mod opening;
mod random;
mod record;
mod referee;
mod round;
mod setup;
mod standing;

pub use commentary::{Call, Commentary};
pub use opening::{FIELD, Stencil};
pub use record::{Chart, Record};
pub use referee::{Arrival, Reason, Verdict, nearest_color};
pub use round::{Deviation, Round, Source};
pub use setup::{Opening, Setup, Terms, WhenQuiet};
pub use standing::{Headline, Standing, percent, team_names};
