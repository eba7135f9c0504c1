//! Editing, time travel and analysis.

mod editing;
mod fate;
mod keeping;
mod lab;
mod model;
mod objects;
mod plane;
mod support;
