//! Each thing that a person can do to the board. Each file adds one group of methods to [`Lab`].

mod editing;
mod files;
mod picture;
mod selecting;
mod state;
mod stroke;
mod time;
mod transaction;

pub use files::is_copied_selection;
pub use state::Lab;
