//! The colonies that come with the arena.

use immigration_patterns::library::{Entry, GROUPS};

/// The name and the colony of each house rival, from easy to hard. `examples/rivals.rs` rates them,
/// and found the last three.
pub const RIVALS: [(&str, &str); 5] = [
    ("Drifter", "bo$2bo$3o!"),
    ("Sprout", "3o$obo$obo!"),
    ("Bramble", "b2o$2o$bo!"),
    ("Wildfire", "bo$3bo$2o2b3o!"),
    ("Empress", "ob2o$3o$bo!"),
];

const STARTERS: [&str; 5] =
    ["Glider", "Lightweight spaceship", "Thunderbird", "R-pentomino", "Acorn"];

/// Patterns of the library that a design can start from.
pub fn starters() -> impl Iterator<Item = &'static Entry> {
    let library = GROUPS.iter().flat_map(|(_, entries)| *entries);
    library.filter(|entry| STARTERS.contains(&entry.name))
}
