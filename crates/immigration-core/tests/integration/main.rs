//! The board and its rules.

mod regions;
mod rules;
mod step;
mod support;
