//! Export then import is the identity, and Golly agrees with what is exported.

use crate::support::*;
use immigration_core::{Board, Edges, Rule, Size};
use immigration_patterns::{Pattern, read};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const RULES: [&str; 7] =
    ["Life", "Immigration", "QuadLife", "HighLife", "Seeds", "Day & Night", "B1/S"];

fn soup(
    size: (usize, usize),
    seed: u32,
    density: f64,
    colors: u8,
    rule: &str,
    wrap: bool,
) -> Pattern {
    let rule: Rule = rule.parse().unwrap();
    let mut board = Board::new(Size::new(size.0, size.1).unwrap());
    board.set_rule(rule);
    board.set_edges(if wrap { Edges::Wrap } else { Edges::Dead });
    board.seed(seed, density, rule.colors().unwrap_or(colors));
    Pattern::from_board(&board, rule.colors().unwrap_or(colors))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1971), failure_persistence: None, ..Default::default() })]

    #[test]
    fn export_then_import_is_the_identity(
        size in (1..100_usize, 1..30_usize),
        (seed, wrap, generation) in (any::<u32>(), any::<bool>(), 0..3_u64),
        density in prop_oneof![0.0..0.5, 0.0..100.0],
        colors in 2..=8_u8,
        rule in prop::sample::select(&RULES[..]),
        name in "([A-Za-z!$#=][A-Za-z!$#= ]{0,20}[a-z])?",
    ) {
        let board = Pattern { name, generation, ..soup(size, seed, density, colors, rule, wrap) };
        for file in [board.to_rle(), board.to_short_rle()] {
            prop_assert!(file.is_ascii() && file.lines().all(|line| line.len() <= 70));
            prop_assert_eq!(&read(file.as_bytes()).unwrap(), &board);
        }
        let plain = board.clone().colorless();
        prop_assert_eq!(&read(plain.to_rle().as_bytes()).unwrap(), &plain);
        let cells = read(board.to_plaintext().as_bytes()).unwrap();
        prop_assert_eq!((picture(&cells), cells.rule.colorless()), (picture(&plain), plain.rule));
    }

    #[test]
    fn a_name_never_changes_the_pattern(name in "(\\[\\[|\\]\\]|\n|\r|x = 1|o!|.){0,12}") {
        let board = Pattern { name, ..soup((9, 9), 1, 40.0, 3, "Life", true) };
        prop_assert_eq!(read(board.to_rle().as_bytes()).unwrap().cells, board.cells);
    }
}

#[test]
fn the_rule_is_written_as_other_programs_expect() {
    let header = |colors, rule| {
        soup((4, 3), 1, 100.0, colors, rule, true)
            .to_rle()
            .lines()
            .find(|line| line.starts_with('x'))
            .unwrap()
            .to_string()
    };
    assert_eq!(header(1, "HighLife"), "x = 4, y = 3, rule = B36/S23:T4,3");
    assert_eq!(header(2, "Life"), "x = 4, y = 3, rule = Immigration:T4,3");
    assert_eq!(header(4, "Life"), "x = 4, y = 3, rule = Immigration4:T4,3");
    assert_eq!(header(4, "QuadLife"), "x = 4, y = 3, rule = QuadLife:T4,3");
    assert_eq!(header(3, "HighLife"), "x = 4, y = 3, rule = Immigration3-B36S23:T4,3");
}

#[test]
fn golly_opens_the_exports_and_reaches_the_same_cells() {
    if !has_golly() {
        return;
    }
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("golly");
    std::fs::create_dir_all(&folder).unwrap();
    let games = [
        (2, "Immigration"),
        (4, "QuadLife"),
        (3, "Life"),
        (8, "Life"),
        (3, "HighLife"),
        (5, "Seeds"),
        (4, "B45/S234"),
    ];
    for (seed, (colors, rule)) in (0..).zip(games) {
        for (wrap, is_colored) in [(true, true), (false, true), (true, false), (false, false)] {
            let colored = soup((41, 30), seed, 35.0, colors, rule, wrap);
            let start = if is_colored { colored } else { colored.colorless() };
            std::fs::write(folder.join(start.rule_name() + ".rule"), start.to_rule_file()).unwrap();
            std::fs::write(folder.join("start.rle"), start.to_rle()).unwrap();
            let algorithm = if is_colored { "RuleLoader" } else { "QuickLife" };
            let end =
                played_by_golly(algorithm, &folder.join("start.rle"), 12, &folder.join("end.rle"));

            let theirs = read(&end).unwrap();
            let ours = Pattern::from_board(&after(12, on_board(&start, 0)), colors);
            assert!(ours.cells.iter().any(|cell| *cell != 0));
            assert_eq!(picture(&theirs), picture(&ours), "{rule} in {colors} colours");
        }
    }
}

#[test]
fn a_rule_file_shows_the_states_in_the_default_palette() {
    let inks = immigration_picture::PALETTES[0].inks;
    let lines = [inks.background].into_iter().chain(inks.colors).enumerate().map(|(state, ink)| {
        let [red, green, blue, _] = ink.0;
        format!("{state} {red} {green} {blue}\n")
    });
    let pattern = Pattern { colors: Some(8), ..Pattern::new(Size::clamped(1, 1), vec![8]) };
    assert!(pattern.to_rule_file().ends_with(&format!("@COLORS\n{}", lines.collect::<String>())));
}

#[test]
fn a_name_and_credits_in_any_script_are_kept_by_every_format() {
    let file = "#N G\u{f6}del\u{2019}s \u{6ed1}\u{7fd4}\u{6a5f} [2]\n#O Zo\u{eb}\n#C Found at last.\n#C [[ ZOOM 4 ]]\nx = 2, y = 1\n2o!\n#C After.\nx = 1, y = 1\n#C Another's.\no!";
    let pattern = read(file.as_bytes()).unwrap();
    assert_eq!(pattern.name, "G\u{f6}del\u{2019}s \u{6ed1}\u{7fd4}\u{6a5f} [2]");
    assert_eq!(
        [pattern.authors.join("|"), pattern.comments.join("|")],
        ["Zo\u{eb}", "Found at last.|After."]
    );
    for written in [pattern.to_rle(), pattern.to_plaintext()] {
        assert_eq!(read(written.as_bytes()), Ok(pattern.clone()));
    }
}
