//! What a viewer can choose, read from text as people type it.

mod colors;
mod declaration;
mod effects;
mod format;
mod macros;

pub use colors::{Background, PaletteChoice};
pub use declaration::{
    CameraMode, LookChoice, OnResize, Opening, RendererChoice, Setting, Settings, WhenQuiet,
};
pub use effects::Effect;
pub(crate) use effects::{SHUFFLE_CYCLE, Terms};
pub use format::{Kind, ResolveColor, Spec, Unreadable, Value};
