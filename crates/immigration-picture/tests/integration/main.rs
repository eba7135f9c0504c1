//! What needs no round. The saver's tests paint the pictures of real ones.

mod renderer;
