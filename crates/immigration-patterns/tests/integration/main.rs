//! Reading and writing pattern files, and the library.

mod corpus;
mod library;
mod plane;
mod reading;
mod support;
mod writing;
