//! The screensaver, short of a browser or a window: settings -> round -> board -> frame.
//!
//! A [`Saver`] is told its [`Settings`], its screen and the passing of time. It plays one round
//! after another, and gives frames for a renderer.

mod camera;
mod clock;
mod display;
mod layout;
mod link;
mod phase;
mod replay;
mod report;
mod saver;
mod scene_layer;
mod scenes;
mod settings;

pub use clock::{Clock, time_of_day};
pub use link::{link_promise, read_link, write_link};
pub use saver::{LAUNCH_WAIT_MS, Saver};
pub use scenes::{Purpose, SCENES, Scene};
pub use settings::{
    Background, CameraMode, Effect, Kind, OnResize, PaletteChoice, ResolveColor, SceneList,
    Setting, Settings, Spec, Unreadable, Value,
};
