//! All that differs between the systems. Each module has the same names.

#[cfg(not(windows))]
mod linux;
#[cfg(windows)]
mod windows;

#[cfg(not(windows))]
pub use linux::*;
#[cfg(windows)]
pub use windows::*;
