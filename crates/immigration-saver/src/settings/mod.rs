//! What a viewer can choose, read from text as people type it.

mod colors;
mod declaration;
mod declare;
mod format;

pub use colors::{Background, PaletteChoice};
pub use declaration::{Setting, Settings, WhenQuiet};
pub use format::{Kind, ResolveColor, Spec, Unreadable, Value};
