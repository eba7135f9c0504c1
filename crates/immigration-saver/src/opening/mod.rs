//! How a round begins. Every opening starts from the seed's soup, and only recolours, mirrors or
//! clears it. Which colour goes where is drawn by lot, so none is favoured.

mod capitals;
mod lay_out;
mod spiral;

pub(crate) use lay_out::lay_out;
