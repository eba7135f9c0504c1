//! How a round begins. A stencil is drawn on an empty board. Any other opening starts from the seed's
//! soup, and only recolours, mirrors or clears it. Which colour goes where is drawn by lot, so none
//! is favoured.

mod ink;
mod lay_out;
mod letters;
mod runs;
mod sites;
mod spiral;
mod stencil;

pub(crate) use lay_out::lay_out;
pub use stencil::{FIELD, Stencil};
