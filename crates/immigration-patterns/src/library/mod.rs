//! Patterns to start from. Each entry makes a claim, and a test runs it to check.

mod classics;
mod contests;
mod entry;

pub use entry::{Claim, Entry};

/// The entries, under the heading of each group.
pub const GROUPS: &[(&str, &[Entry])] = &[
    ("Samples", contests::SAMPLES),
    ("Contests", contests::CONTESTS),
    ("Still lifes", classics::STILL_LIFES),
    ("Oscillators", classics::OSCILLATORS),
    ("Spaceships", classics::SPACESHIPS),
    ("Guns", classics::GUNS),
    ("Endless growth", classics::GROWTH),
    ("Long-lived starts", classics::LONG_LIVED),
];
