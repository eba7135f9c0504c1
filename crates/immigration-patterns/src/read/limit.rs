use crate::error::Error;
use alloc::format;

/// The largest file that is read, before and after unpacking.
pub const MAX_BYTES: usize = 32 << 20;

pub(super) fn too_many_bytes() -> Error {
    Error::new(format!("too large: a file may hold {} MB at most", MAX_BYTES >> 20))
}
