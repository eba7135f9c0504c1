//! What the saver's engine and the lab's have in common.

pub mod picture;
pub mod settings;

use immigration_core::Census;

/// A frame stops playing generations after this long, which leaves time to paint and take input.
const STEPPING_BUDGET_MS: f64 = 10.0;

/// Gives a function that says whether this task has stepped for long enough.
pub fn stepping_deadline() -> impl Fn() -> bool {
    let deadline = js_sys::Date::now() + STEPPING_BUDGET_MS;
    move || js_sys::Date::now() > deadline
}

/// The live cells of each of a board's colours.
pub fn counts(census: Census, colors: u8) -> Vec<u32> {
    census.counts()[..colors.into()].into()
}
