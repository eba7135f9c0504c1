//! The screensaver, short of a browser: settings -> round -> board -> frame.
//!
//! A [`Saver`] is told its [`Settings`], its screen and the passing of time. It plays one round
//! after another under a referee, and gives frames for a renderer.
#![no_std]

extern crate alloc;

mod camera;
mod clock;
mod game;
mod interventions;
mod layout;
mod opening;
mod phase;
mod presets;
mod random;
mod referee;
mod saver;
mod settings;
mod story;

pub use clock::Clock;
pub use game::{Deviation, Game, Source};
pub use opening::Stencil;
pub use presets::{PAGE_DEFAULTS, PRESETS, Preset};
pub use referee::{Arrival, Reason, Verdict};
pub use saver::{LAUNCH_WAIT_MS, Saver, Standing, Team};
pub use settings::{
    Background, CameraMode, Effect, Kind, LookChoice, OnResize, Opening, PaletteChoice,
    RendererChoice, ResolveColor, Setting, Settings, Spec, Unreadable, Value, WhenQuiet,
};
pub use story::{Call, Chart};
