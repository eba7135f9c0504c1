//! A whole document as one pattern file, for saved boards, drafts and links. `docs/formats.md` has the
//! format: any reader finds the present cells in it, and comments hold the rest.

mod extras;
mod opening;
mod previews;
mod writing;

pub(crate) use extras::{Extras, SELECTION};
pub(crate) use opening::{Opened, laid_out, on_plane, open, rules_of};
pub use previews::{sketch, start_of_run};
pub use writing::Saved;
pub(crate) use writing::write;
