//! The openings that settings and seeds choose.

use crate::support::*;
use immigration_saver::Saver;

/// Links rely on this order, and on there being five.
const OPENINGS: [&str; 5] = ["soup", "homelands", "spiral", "mirror", "colonies"];

fn is_mirrored(saver: &Saver) -> bool {
    let board = saver.round().board();
    let (columns, rows) = (board.size().columns(), board.size().rows());
    board.cells().enumerate().all(|(index, color)| {
        let (x, y) = (index % columns, index / columns);
        color == board.get(columns - 1 - x, y) && color == board.get(x, rows - 1 - y)
    })
}

#[test]
fn a_seed_gives_the_same_opening_in_every_release() {
    let digests = OPENINGS.map(|opening| {
        let saver = saver(800, 480, &format!("opening={opening} seed=7"));
        saver
            .round()
            .board()
            .cells()
            .fold(0_u32, |digest, color| digest.wrapping_mul(31).wrapping_add(color.into()))
    });
    assert_eq!(digests, [2406043891, 2129241531, 1352995267, 173304768, 2547005495]);
}

#[test]
fn shuffle_gives_a_seed_the_same_opening_in_every_release() {
    let board = |opening: &str, seed: u32| {
        cells(saver(400, 240, &format!("opening={opening} seed={seed}")).round().board())
    };
    for seed in (0..60).chain(u32::MAX - 4..=u32::MAX) {
        assert_eq!(board("shuffle", seed), board(OPENINGS[seed as usize % 5], seed), "{seed}");
    }
}

#[test]
fn changing_the_opening_starts_a_round_and_changing_its_length_does_not() {
    let mut saver = saver(400, 240, "");
    saver.step();
    set(&mut saver, "round-length", "900").unwrap();
    assert_eq!(saver.round().generation(), 1);
    set(&mut saver, "opening", "mirror").unwrap();
    assert!(saver.round().generation() == 0 && is_mirrored(&saver));
}
