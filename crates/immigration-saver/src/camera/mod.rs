//! What part of the board is shown. The camera never changes a cell, and nothing that it does is
//! part of a round, so it may follow time.

mod glide;
mod motion;
mod shot;
mod subjects;

pub(crate) use motion::Camera;
