//! The settings, the game and its scene, tied together. Each file adds one group of methods to
//! [`Saver`].

mod changes;
mod loading;
mod picture;
mod state;
mod time;

pub use state::Saver;
