//! Files that hold no text, told by their first bytes.

use crate::error::{Error, Result};

const UNPACK: &str = "unpack it, and open a pattern from inside";
const NO_PATTERN: &str = "it holds no pattern to read";

/// An offset, the bytes there, the kind of file that they show, and what to say of it.
const SIGNATURES: [(usize, &[u8], &str, &str); 10] = [
    (0, b"PK\x03\x04", "a zip archive", UNPACK),
    (0, b"PK\x05\x06", "an empty zip archive", NO_PATTERN),
    (0, b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (0, b"Rar!\x1a", "a RAR archive", UNPACK),
    (257, b"ustar\0", "a tar archive", UNPACK),
    (257, b"ustar  \0", "a tar archive", UNPACK),
    (0, b"\x89PNG", "a PNG image", NO_PATTERN),
    (0, b"\xff\xd8\xff", "a JPEG image", NO_PATTERN),
    (0, b"GIF89a", "a GIF image", NO_PATTERN),
    (0, b"%PDF-", "a PDF document", "paste the pattern's text instead"),
];

/// Read as text, such a file would be refused for some stray character, or give stray cells.
pub(super) fn refuse_binary(file: &[u8]) -> Result<()> {
    for (offset, signature, kind, advice) in SIGNATURES {
        if file.get(offset..).is_some_and(|rest| rest.starts_with(signature)) {
            return Err(Error::new(format!("this is {kind}: {advice}")));
        }
    }
    Ok(())
}
