//! The saver, as the element and the pages call it.

mod engine;
#[cfg(feature = "pages")]
mod for_pages;
mod scoreboard;
