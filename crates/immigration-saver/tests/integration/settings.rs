//! Settings as people type them, and the board that they give.

use crate::support::*;
use immigration_core::{Edges, Size};
use immigration_picture::{PALETTES, Painter, Rgba, Screen};
use immigration_round::{Opening, Setup, Terms, WhenQuiet};
use immigration_saver::{Saver, Setting, Settings, Unreadable, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::num::NonZeroU32;

fn size(saver: &Saver) -> (usize, usize) {
    (saver.round().board().size().columns(), saver.round().board().size().rows())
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
        assert_eq!((set(&mut saver, "speed", text), saver.settings().speed), (Ok(()), speed));
    }
    for text in ["fast", "1.2.3", "1e", "-", "NaN", "inf", "1 2"] {
        assert_eq!(set(&mut saver, "speed", text), Err(Unreadable::Value), "{text}");
        assert_eq!(saver.settings().speed, 15.0);
    }
    set(&mut saver, "seed", "99999999999").unwrap();
    assert_eq!(saver.round().setup().seed, u32::MAX);
    assert_eq!(set(&mut saver, "rule", "B03/S23"), Err(Unreadable::BirthOnZero));
}

#[test]
fn only_density_seed_and_colours_start_a_new_round() {
    let restarts = |name, text| {
        let mut saver = saver(400, 300, "");
        saver.step();
        set(&mut saver, name, text).unwrap();
        saver.round().generation() == 0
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
fn a_setting_that_changes_nothing_draws_nothing_and_a_seed_brings_its_round_back() {
    let mut saver = saver(400, 300, "seed=5");
    let start = cells(saver.round().board());
    saver.step();
    assert!(next_frame(&mut saver).is_some());
    for (name, text) in [("seed", "5"), ("speed", "15"), ("rule", "23/3"), ("palette", "")] {
        set(&mut saver, name, text).unwrap();
        assert!(next_frame(&mut saver).is_none(), "{name}");
    }
    saver.reseed(None);
    set(&mut saver, "seed", "5").unwrap();
    assert_eq!(cells(saver.round().board()), start);
}

#[test]
fn every_default_reads_back_from_its_own_spelling() {
    for &setting in Setting::ALL {
        let text = match Settings::default().value(setting) {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.to_uppercase(),
            Value::Unset => String::new(),
        };
        let mut settings = Settings::default();
        assert_eq!(settings.set(setting, &text, &|_| None), Ok(()), "{setting:?}");
        assert_eq!(settings, Settings::default());
    }
}

#[test]
fn a_loaded_pattern_gives_its_settings_and_starts_no_round() {
    let mut saver = saver(400, 300, "");
    let file = immigration_patterns::read(b"x = 2, y = 1, rule = QuadLife:P9,7\nAD!").unwrap();
    let taken: Vec<_> = saver.load(&file).into_iter().map(Setting::name).collect();
    assert_eq!(taken, ["rule", "colors", "edges", "columns", "rows"]);
    // The element then sets its attributes to the same.
    for (name, text) in [("rule", "QuadLife"), ("colors", "4"), ("columns", "9"), ("rows", "7")] {
        set(&mut saver, name, text).unwrap();
    }
    assert_eq!(
        (size(&saver), &saver.round().board().census().counts()[..4]),
        ((9, 7), &[1, 0, 0, 1][..])
    );
}

#[test]
fn the_default_palette_fills_up_a_short_list() {
    let mut saver = saver(100, 100, "");
    set(&mut saver, "palette", "#ff0000, rgb(1, 2, 3),").unwrap();
    let inks = [1, 2, 3].map(|color| saver.picture().style().inks.of(color));
    assert_eq!(inks, [Rgba([255, 0, 0, 255]), Rgba([1, 2, 3, 255]), PALETTES[0].inks.of(3)]);
    assert_eq!(set(&mut saver, "palette", "#ff0000, nonsense"), Err(Unreadable::Value));
    assert_eq!(saver.picture().style().inks.of(1), PALETTES[0].inks.of(1));
}

#[test]
fn shuffle_gives_another_palette_each_round() {
    let mut saver = saver(100, 100, "palette=shuffle");
    for _ in 0..20 {
        let before = saver.picture().style().inks.of(1);
        saver.reseed(None);
        assert_ne!(saver.picture().style().inks.of(1), before);
    }
}

#[test]
fn cells_are_whole_device_pixels_and_grow_at_the_limit() {
    let mut saver = saver(1920, 1080, "");
    assert_eq!(size(&saver), (240, 135));
    saver.set_screen(Screen { width: 1000, height: 1000, ratio: 1.3 });
    assert_eq!(size(&saver), (100, 100));
    assert_eq!(size(&crate::support::saver(7680, 4320, "cell-size=1")), (3840, 2160));
    assert_eq!(size(&crate::support::saver(400, 200, "columns=30")), (30, 15));
    assert_eq!(size(&crate::support::saver(400, 200, "columns=5000 rows=5000")), (5000, 3355));
}

#[test]
fn a_resize_keeps_the_centre_and_seeds_new_cells_only_on_a_seeded_board() {
    let mut saver = saver(328, 200, "");
    saver.step();
    let before = cells(saver.round().board());
    saver.set_screen(screen(800, 488));
    assert!(saver.round().board().row(0).any(|color| color != 0));
    saver.set_screen(screen(0, 0));
    saver.set_screen(screen(328, 200));
    assert_eq!((saver.round().generation(), cells(saver.round().board())), (1, before));

    let population = saver.edit().census().population();
    saver.set_screen(screen(800, 488));
    assert_eq!(saver.round().board().census().population(), population);
}

#[test]
fn a_board_that_starts_unseen_is_seeded_at_its_real_size() {
    let mut late = saver(0, 0, "seed=4");
    late.set_screen(screen(300, 200));
    assert_eq!(cells(late.round().board()), cells(saver(300, 200, "seed=4").round().board()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("FUZZ_CASES").map_or(300, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_text_breaks_a_saver(
        changes in prop::collection::vec((0..Setting::ALL.len(), "[-+0-9.eE]{0,3}|[bsBS/0-9 ]{0,9}|[#(),a-f0-9 ]{0,30}|.{0,9}"), 1..6),
        (width, height) in (0..90_usize, 0..90_usize),
    ) {
        let mut saver = saver(width, height, "columns=20 rows=20");
        for (index, text) in changes {
            let _ = set(&mut saver, Setting::ALL[index].name(), &text);
            // Large boards are slow here, and have tests of their own.
            prop_assume!(saver.round().board().size().area() < 100_000);
            saver.advance();
            prop_assert!(paint(&mut saver, &mut Painter::default()));
        }
    }
}

#[test]
fn a_resize_never_crops_cells_that_someone_put_there() {
    for settings in ["", "columns=175", "rows=100", "edges=dead"] {
        let mut saver = saver(1400, 800, settings);
        saver.clear();
        draw(&mut saver, 9, 3, "11 11");
        draw(&mut saver, 160, 90, "22 22");
        let start = cells(saver.round().board());
        for (width, height) in [(300, 800), (701, 99), (5, 5), (1400, 800)] {
            saver.set_screen(screen(width, height));
            saver.step();
            assert_eq!(saver.round().board().census().counts()[..2], [4, 4], "{settings} {width}");
        }
        assert_eq!(cells(saver.round().board()), start);
    }
}

#[test]
fn shades_of_any_colour_are_eight_that_differ_on_a_ground_that_suits_them() {
    for brand in ["#635bff", "#000000", "#ffffff", "#000080", "#ffee00", "#808080"] {
        let mut saver = saver(80, 80, "");
        set(&mut saver, "palette", &format!("Shades of {brand}")).unwrap();
        let inks = saver.picture().style().inks;
        assert_eq!(format!("#{:06x}", inks.of(1).to_bits() >> 8), brand);
        let apart = |one: [u8; 4], other: [u8; 4]| {
            (0..3).map(|index| u32::from(one[index].abs_diff(other[index]))).sum::<u32>()
        };
        for (index, ink) in inks.colors.iter().enumerate() {
            assert!(apart(ink.0, inks.background.0) > 120, "{brand} {index}");
            assert!(
                inks.colors[..index]
                    .iter()
                    .all(|other| apart(ink.0, other.0) > if index < 3 { 90 } else { 20 }),
                "{brand} {index}"
            );
        }
    }
}

#[test]
fn a_full_board_that_someone_laid_out_keeps_its_size_on_its_own_screen() {
    let mut saver = saver(1000, 563, "");
    saver.edit();
    for (width, height) in [(1000, 563), (900, 500), (1000, 563)] {
        saver.set_screen(screen(width, height));
        assert_eq!(size(&saver), (125, 71));
    }
}

#[test]
fn the_settings_give_a_round_its_setup() {
    let setup = |settings: &str| *saver(400, 240, &format!("seed=7 {settings}")).round().setup();
    let usual = Setup::new(7, Size::clamped(50, 30));
    assert_eq!(setup(""), usual);
    assert_eq!(
        setup("colors=5 density=12 opening=spiral"),
        Setup { colors: 5, density: 12.0, opening: Opening::Spiral, ..usual }
    );
    assert_eq!(
        setup("rule=Seeds edges=dead referee=off dominance=70 round-limit=0 round-length=900 when-quiet=stay").terms,
        Terms {
            rule: "Seeds".parse().unwrap(),
            edges: Edges::Dead,
            has_referee: false,
            dominance: 70.0,
            limit: None,
            length: NonZeroU32::new(900),
            when_quiet: WhenQuiet::Stay,
        }
    );
    assert_eq!(setup("when-quiet=reseed").terms.when_quiet, WhenQuiet::Reseed);
}

#[test]
fn a_setting_that_has_no_effect_says_why_and_only_then() {
    for (name, settings, reason) in [
        ("dominance", "referee=off", "The referee is off."),
        ("round-length", "when-quiet=stay", "Only immigrants can pace a round."),
        ("density", "opening=siege", "This opening is a fixed pattern."),
        ("text", "scene=maze text=Hi", "This scene has a figure of its own."),
        ("ground", "territory=off", "Territory is off."),
        ("camera", "camera=drift edges=dead", "Only a board that wraps can drift."),
    ] {
        let why = |settings| saver(200, 120, settings).why_no_effect(Setting::named(name).unwrap());
        assert_eq!((why(settings), why("scene=frontier")), (Some(reason), None));
    }
}
