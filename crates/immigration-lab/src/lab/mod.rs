//! Each thing that a person can do to the board. Each file adds one group of methods to [`Lab`].

mod editing;
mod picture;
mod state;
mod time;

pub use state::Lab;
