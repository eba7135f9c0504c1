//! The settings, a round and its display, tied together. Each file adds one group of methods to
//! [`Saver`].

mod changes;
mod output;
mod rounds;
mod state;
mod time;

pub use state::{LAUNCH_WAIT_MS, Saver};
