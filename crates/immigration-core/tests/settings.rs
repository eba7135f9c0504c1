//! Settings as people type them, and the board that they give.

#[path = "support/savers.rs"]
mod savers;
mod support;

use immigration_core::internal::{PALETTES, Rgba, SPECS, Saver, Screen, Setting, Unreadable};
use proptest::prelude::*;
use savers::*;
use support::{cells, seeded};

fn size(saver: &Saver) -> (usize, usize) {
    (saver.game().board().size().columns(), saver.game().board().size().rows())
}

#[test]
fn numbers_are_clamped_and_unreadable_ones_fall_back() {
    let mut saver = saver(100, 100, "");
    let readable = [
        (" 40 ", 40.0),
        ("2.5", 2.5),
        ("+7", 7.0),
        ("1e2", 100.0),
        ("-3", 1.0),
        ("1e+999", 1000.0),
    ];
    for (text, speed) in readable {
        assert_eq!(
            (set(&mut saver, "speed", text), saver.game().settings().number(Setting::Speed)),
            (Ok(()), speed)
        );
    }
    for text in ["fast", "1.2.3", "1e", "-", "NaN", "1 2"] {
        assert_eq!(set(&mut saver, "speed", text), Err(Unreadable::Value), "{text}");
        assert_eq!(saver.game().settings().number(Setting::Speed), 15.0);
    }
    set(&mut saver, "seed", "99999999999").unwrap();
    assert_eq!(saver.game().seed(), u32::MAX);
    assert_eq!(set(&mut saver, "rule", "B03/S23"), Err(Unreadable::BirthOnZero));
}

#[test]
fn only_density_seed_and_colours_start_a_new_round() {
    let restarts = |name, text| {
        let mut saver = saver(400, 300, "");
        saver.step();
        set(&mut saver, name, text).unwrap();
        saver.game().generation() == 0
    };
    for (name, text) in [("density", "40"), ("seed", "5"), ("colors", "4"), ("rule", "QuadLife")] {
        assert!(restarts(name, text), "{name}");
    }
    for (name, text) in [
        ("density", "30.0"),
        ("rule", "HighLife"),
        ("cell-size", "3"),
        ("edges", "DEAD"),
        ("palette", "Paper"),
    ] {
        assert!(!restarts(name, text), "{name}");
    }
}

#[test]
fn the_default_palette_fills_up_a_short_list() {
    let mut saver = saver(100, 100, "");
    set(&mut saver, "palette", "#ff0000, rgb(1, 2, 3),").unwrap();
    let inks = [1, 2, 3].map(|color| saver.game().ink(color));
    assert_eq!(inks, [Rgba([255, 0, 0, 255]), Rgba([1, 2, 3, 255]), PALETTES[0].ink(3)]);
    assert_eq!(set(&mut saver, "palette", "#ff0000, nonsense"), Err(Unreadable::Value));
    assert_eq!(saver.game().ink(1), PALETTES[0].ink(1));
}

#[test]
fn shuffle_gives_another_palette_each_round() {
    let mut saver = saver(100, 100, "palette=shuffle");
    for _ in 0..20 {
        let before = saver.game().ink(1);
        saver.reseed(None);
        assert_ne!(saver.game().ink(1), before);
    }
}

#[test]
fn cells_are_whole_device_pixels_and_grow_at_the_limit() {
    let mut saver = saver(1920, 1080, "");
    assert_eq!(size(&saver), (240, 135));
    saver.set_screen(Screen { width: 1000, height: 1000, ratio: 1.3 });
    assert_eq!(size(&saver), (100, 100));
    assert_eq!(size(&savers::saver(7680, 4320, "cell-size=1")), (3840, 2160));
    assert_eq!(size(&savers::saver(400, 200, "columns=30")), (30, 15));
    assert_eq!(size(&savers::saver(400, 200, "columns=5000 rows=5000")), (5000, 3355));
}

#[test]
fn a_resize_keeps_the_centre_and_seeds_new_ground_only_on_a_seeded_board() {
    let mut saver = saver(328, 200, "");
    saver.step();
    let before = cells(saver.game().board());
    saver.set_screen(screen(800, 488));
    assert!(saver.game().board().row(0).any(|color| color != 0));
    saver.set_screen(screen(0, 0));
    saver.set_screen(screen(328, 200));
    assert_eq!((saver.game().generation(), cells(saver.game().board())), (1, before));

    let population = saver.edit().census().population();
    saver.set_screen(screen(800, 488));
    assert_eq!(saver.game().board().census().population(), population);
}

#[test]
fn a_board_that_starts_unseen_is_seeded_at_its_real_size() {
    let mut late = saver(0, 0, "seed=4");
    late.set_screen(screen(300, 200));
    assert_eq!(cells(late.game().board()), cells(saver(300, 200, "seed=4").game().board()));
}

proptest! {
    #![proptest_config(seeded(std::env::var("FUZZ_CASES").map_or(300, |cases| cases.parse().unwrap())))]

    #[test]
    fn no_text_breaks_a_saver(
        changes in prop::collection::vec((0..SPECS.len(), "[-+0-9.eE]{0,3}|[bsBS/0-9 ]{0,9}|[#(),a-f0-9 ]{0,30}|.{0,9}"), 1..6),
        (width, height) in (0..90_usize, 0..90_usize),
    ) {
        let mut saver = saver(width, height, "columns=20 rows=20");
        for (index, text) in changes {
            let _ = set(&mut saver, SPECS[index].name, &text);
            // Large boards are slow here, and have tests of their own.
            prop_assume!(saver.game().board().size().area() < 100_000);
            saver.advance();
            prop_assert!(saver.paint(|_| ()));
        }
    }
}
