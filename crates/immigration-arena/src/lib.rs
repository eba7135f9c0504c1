//! Contests between small colonies. `docs/arena.md` has the rules, which fix every result in every release.
//!
//! Two colonies play a [`Match`] of 15 [`Bout`]s, and in a [`Tournament`] everyone plays everyone.
//!
//! ```
//! use immigration_arena::{Colony, Match};
//!
//! let [pentomino, acorn] = ["b2o$2o$bo!", "bo$3bo$2o2b3o!"].map(|rle| rle.parse::<Colony>().unwrap());
//! let result = Match::play(&pentomino, &acorn);
//! assert_eq!(result.bouts[0], [1321, 1839]);
//! assert_eq!(result.winner(), Some(0));
//! ```

mod bout;
mod colony;
mod entry;
mod entry_list;
mod fault;
mod house;
mod links;
mod match_result;
mod reading;
mod rle_blocks;
mod show;
mod tournament;

pub use bout::{BOUTS, Bout, COLUMNS, GENERATIONS, Ground, ROWS};
pub use colony::Colony;
pub use entry::Entry;
pub use entry_list::{Added, EntryList, Listed};
pub use fault::{Fault, MOST_CELLS, MOST_ENTRIES, SIDE};
pub use house::{RIVALS, starters};
pub use links::fragment;
pub use match_result::Match;
pub use reading::{Refusal, Source, entries_in, write_entries};
pub use show::{Meeting, show};
pub use tournament::{Standing, Tournament, pairs};
