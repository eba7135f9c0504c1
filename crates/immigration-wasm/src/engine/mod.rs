//! What the saver's engine and the lab's have in common.

pub mod picture;
pub mod settings;

/// A frame stops playing generations after this long, which leaves time to paint and take input.
const STEPPING_BUDGET_MS: f64 = 10.0;

/// Gives a function that says whether this task has stepped for long enough.
pub fn stepping_deadline() -> impl Fn() -> bool {
    deadline_in(STEPPING_BUDGET_MS)
}

/// Gives a function that says whether this long has passed.
pub fn deadline_in(milliseconds: f64) -> impl Fn() -> bool {
    let elapsed_ms = stopwatch();
    move || elapsed_ms() > milliseconds
}

/// Gives a function that says how many milliseconds have passed.
pub fn stopwatch() -> impl Fn() -> f64 {
    let start = js_sys::Date::now();
    move || js_sys::Date::now() - start
}
