use immigration_arena::{Added, Colony, Entry, EntryList, SIDE, Source, fragment};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub const PAGE: &str = "https://example.com/life/arena.html";
pub const GLIDER: &str = "bo$2bo$3o!";
pub const ACORN: &str = "bo$3bo$2o2b3o!";
pub const PENTOMINO: &str = "b2o$2o$bo!";
pub const BLOCK: &str = "2o$2o!";

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn entry(name: &str, rle: &str) -> Entry {
    Entry::new(name, rle.parse().unwrap())
}

pub fn link(name: &str, rle: &str) -> String {
    format!("{PAGE}#{}", fragment([&entry(name, rle)]))
}

pub fn add_text(list: &mut EntryList, text: &str) -> Added {
    list.add(&[Source { name: "", bytes: text.as_bytes() }]).unwrap()
}

pub fn colony_of(cells: &[(usize, usize)]) -> Colony {
    let mut whole = [0; SIDE * SIDE];
    cells.iter().for_each(|(x, y)| whole[y * SIDE + x] = 1);
    Colony::from_box(&whole)
}

/// A dense patch, which often lives long, and a few strays that stretch its bounds.
pub fn any_cells() -> impl Strategy<Value = Vec<(usize, usize)>> {
    let patch = prop::collection::vec((0..6_usize, 0..6_usize), 1..30);
    let strays = prop::collection::vec((0..SIDE, 0..SIDE), 0..3);
    (patch, 0..SIDE - 5, 0..SIDE - 5, strays).prop_map(|(patch, left, top, strays)| {
        patch.iter().map(|(x, y)| (left + x, top + y)).chain(strays).collect()
    })
}

pub fn any_entries(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Entry>> {
    let named =
        |(index, cells): (usize, &Vec<_>)| Entry::new(&format!("Entry {index}"), colony_of(cells));
    prop::collection::vec(any_cells(), count)
        .prop_map(move |all| all.iter().enumerate().map(named).collect())
}
