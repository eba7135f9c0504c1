//! Rounds on a screen: their settings, their pictures and their time.

mod backdrop;
mod clock;
mod contest;
mod guard;
mod links;
mod looks;
mod motion;
mod openings;
mod rewinding;
mod rounds;
mod scenes;
mod settings;
mod stencils;
mod support;
mod tiles;
mod view;
