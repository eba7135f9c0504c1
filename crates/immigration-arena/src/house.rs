//! The colonies that come with the arena.

use immigration_patterns::library::{Entry, GROUPS};

/// The name and the colony of each house rival, from easy to hard. `examples/rivals.rs` rates them,
/// and found the last three.
pub const RIVALS: [(&str, &str); 5] = [
    ("Drifter", "bo$2bo$3o!"),
    ("Sprout", "3o$obo$obo!"),
    ("Bramble", "b4o$bo$2bo$3o$3o$3o$bo$bo$bo$2bo$b2o!"),
    ("Wildfire", "8b2o$7b3o$6bobo$bobobob2o$3obo2bo$o3bobo$o3bobo$b2o2bo!"),
    ("Empress", "16bo$15b2o$14bobo$2b2o9bo$2b3o4bob3o$bob8o$obobo5bo!"),
];

const STARTERS: [&str; 5] =
    ["Glider", "Lightweight spaceship", "Thunderbird", "R-pentomino", "Acorn"];

/// Patterns of the library that a design can start from.
pub fn starters() -> impl Iterator<Item = &'static Entry> {
    let library = GROUPS.iter().flat_map(|(_, entries)| *entries);
    library.filter(|entry| STARTERS.contains(&entry.name))
}
