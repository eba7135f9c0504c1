//! Rounds with no screen: how they begin, how they are judged, and what is said of them.

mod commentary;
mod openings;
mod pacing;
mod referee;
mod rewinding;
mod settlers;
mod support;
mod whole_rounds;
mod wording;
