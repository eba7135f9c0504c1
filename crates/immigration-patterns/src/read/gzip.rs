//! The gzip wrapper (RFC 1952).

use super::limit::{MAX_BYTES, too_many_bytes};
use crate::error::{Error, Result};
use alloc::format;
use alloc::vec::Vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const HAS_CHECKSUM: u8 = 2;
const HAS_EXTRA: u8 = 4;
const HAS_NAME: u8 = 8;
const HAS_COMMENT: u8 = 16;

pub(super) fn unpack(file: &[u8]) -> Result<Vec<u8>> {
    let broken = |cause: &str| Error::new(format!("broken gzip file: {cause}"));
    let body = skip_header(file).ok_or_else(|| broken("its header is cut short"))?;
    let bytes =
        decompress_to_vec_with_limit(body, MAX_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => too_many_bytes(),
            _ => broken("its data is damaged or cut short"),
        })?;
    let trailer = [crc32fast::hash(&bytes).to_le_bytes(), (bytes.len() as u32).to_le_bytes()];
    let end = body.windows(8).position(|window| window == trailer.as_flattened());
    match end.map(|end| &body[end + 8..]) {
        None => Err(broken("its checksum does not match")),
        Some([0x1f, 0x8b, ..]) => Err(broken("it holds several members; unpack it first")),
        Some(_) => Ok(bytes),
    }
}

fn skip_header(file: &[u8]) -> Option<&[u8]> {
    let (flags, mut rest) = (*file.get(3)?, file.get(10..)?);
    if flags & HAS_EXTRA != 0 {
        rest = rest.get(2 + usize::from(u16::from_le_bytes(*rest.first_chunk()?))..)?;
    }
    for text in [HAS_NAME, HAS_COMMENT] {
        if flags & text != 0 {
            rest = &rest[rest.iter().position(|byte| *byte == 0)? + 1..];
        }
    }
    rest.get(if flags & HAS_CHECKSUM != 0 { 2.. } else { 0.. })
}
