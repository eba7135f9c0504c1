//! Seeded mutations of good files. `make fuzz` runs many more. This file has one test, as the
//! allocator sees them all.

#[allow(dead_code)]
#[path = "integration/support.rs"]
mod support;

use immigration_patterns::{read, read_rule};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

const FILES: &[&str] = &[
    "#CXRLE Pos=-1,-1 Gen=4\n#N Name\n#C immigration-game colors=4 rule=QuadLife\nx = 3, y = 3, rule = QuadLife:T9,9\n.A$2.B$CDA!\n@RULE x",
    "#r 23/3\n[[ a\n]]x = 3, y = 3, rule = B36/S23History bo$2bo$3o!",
    "Title\nbo$2bo$\n3o\n\nSome words",
    "!Name: x\n!Rule: Life\n.O\n\n..O\nOOO\n",
    "#Life 1.05\n#R 23/3\n#P -1 -1\n.*\n#P\n***\n5 -6\n",
    "[M2]\n#R Life:P64,64\n#G 7\n.*$..*$***$\n4 0 1 0 1\n5 2 0 0 2\n",
    "[M2]\n#R Immigration3\n1 1 2 0 3\n2 1 0 1 1\n",
    "xq4_153y1zw7x1",
    "B3678/S34678",
];
const PIECES: &[&str] = &[
    "\n",
    "\r",
    " ",
    "!",
    "$",
    "#",
    "=",
    ",",
    ":",
    "-",
    "0",
    "7",
    "63",
    "999",
    "4294967296",
    "1152921504606846975",
    "-1152921504606846975",
    "99999999999999999999",
    "[[",
    "]]",
    "[M2]",
    "#P ",
    "x = ",
    "rule=",
    ":T0,5",
    "yO",
    "é",
    "…",
    "😀",
    "\0",
    "```",
    "[code]",
    "> ",
    "@",
    "_",
    "/",
];

fn config() -> ProptestConfig {
    let cases = std::env::var("FUZZ_CASES").map_or(20_000, |cases| cases.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_file_panics_or_runs_away_and_what_is_read_can_be_written(
        file in select(FILES),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, select(PIECES), any::<u8>(), 0..8), 0..5),
        is_packed in prop::bool::weighted(0.1),
    ) {
        let mut bytes = if is_packed { support::gzip(file.as_bytes()) } else { file.into() };
        for (place, removed, piece, byte, kind) in edits {
            let start = place.index(bytes.len() + 1);
            let inserted = match kind {
                0 => &[byte][..],
                1 => &[],
                _ => piece.as_bytes(),
            };
            bytes.splice(start..(start + removed).min(bytes.len()), inserted.iter().copied());
        }
        let _ = read_rule(&String::from_utf8_lossy(&bytes));
        let region = Region::new(ALLOCATOR);
        let outcome = read(&bytes);
        let cells = outcome.as_ref().map_or(0, |pattern| pattern.cells.len());
        prop_assert!(region.change().bytes_allocated < cells + (1 << 20));
        if let Some(pattern) = outcome.ok().filter(|_| cells < 100_000) {
            let again = read(pattern.to_short_rle().as_bytes()).unwrap();
            prop_assert_eq!((again.cells, again.rule, again.edges), (pattern.cells, pattern.rule, pattern.edges));
        }
    }
}
