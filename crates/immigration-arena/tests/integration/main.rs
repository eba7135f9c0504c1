//! The arena, through its public interface.

mod entries;
mod fixtures;
mod rules;
mod show;
mod support;
