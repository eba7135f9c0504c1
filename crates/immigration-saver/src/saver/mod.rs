//! The settings, the game and its scene, tied together. Each file adds one group of methods to
//! [`Saver`].

mod changes;
mod contest;
mod loading;
mod picture;
mod rewinding;
mod state;
mod time;

pub use contest::{LAUNCH_WAIT_MS, Standing, Team};
pub use state::Saver;
