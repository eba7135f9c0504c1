//! What a viewer can choose, read from text as people type it.

mod colors;
mod declaration;
mod effects;
mod format;
mod macros;

pub use colors::{Background, PaletteChoice};
pub use declaration::{CameraMode, LookChoice, OnResize, Setting, Settings};
pub use effects::Effect;
pub use format::{Kind, ResolveColor, Spec, Unreadable, Value};
