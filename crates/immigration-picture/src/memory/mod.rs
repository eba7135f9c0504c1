//! What a picture remembers of a board, beyond the cells that are alive now.

mod animation;
mod blur;
mod claims;
mod heat;
mod land;
mod plane;
mod ripples;
pub(crate) mod shade;
mod spots;
mod survey;

pub(crate) use animation::{Animation, Moment};
pub(crate) use land::{FARTHEST_COAST, Samples};
pub(crate) use plane::Raster;
pub(crate) use ripples::{REACH, Ripple, Ripples};
pub(crate) use shade::ShadeMap;
pub use shade::Territory;
