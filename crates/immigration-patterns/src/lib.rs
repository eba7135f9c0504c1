//! Life pattern files, as people really save them.
//!
//! [`read`] tells the format from the content: RLE, plaintext, Life 1.05 and 1.06, macrocell or an
//! apgcode, gzipped or not. It never crops or guesses: what it cannot run, it refuses with a cause.
//!
//! ```
//! let glider = immigration_patterns::read(b"x = 3, y = 3\nbo$2bo$3o!").unwrap();
//! assert_eq!(glider.cells, [0, 1, 0, 0, 0, 1, 1, 1, 1]);
//! assert_eq!(glider.to_plaintext(), ".O.\n..O\nOOO\n");
//! ```

mod error;
pub mod library;
mod pattern;
mod read;
mod rule_name;
mod write;

pub use error::{Error, MAX_BYTES};
pub use pattern::{LONGEST_NAME, Pattern, PlanePattern};
pub use read::{Unflattened, read, read_unflattened};
pub use rule_name::read_rule;
