//! The lab, as its page and its element call it. Each file adds one group of methods.

mod editing;
mod engine;
mod files;
mod scripting;
mod selection;
mod stamp;
mod status;
mod time;
mod values;
mod view;
