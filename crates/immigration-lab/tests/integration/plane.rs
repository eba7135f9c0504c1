//! The endless plane: far generations, what is found out about them, and its files.

use crate::support::*;
use immigration_core::{Edges, Rule, Size};
use immigration_lab::{Fate, Lab, Rules, Stamp, read_generation, sketch};
use immigration_plane::Store;
use std::cell::Cell;

const ACORN: &str = "bo$3bo$2o2b3o!";
const LIDKA: &str = "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!";
const PENTADECATHLON: &str = "2bo4bo$2ob4ob2o$2bo4bo!";
const SEEDS: &str = "x = 3, y = 3, rule = B2/S\n2o$2bo$o!";

fn played(file: &str, generation: u64) -> Lab {
    let mut lab = opened(file);
    go(&mut lab, generation);
    lab
}

/// A pattern that grows without end, on a plane of 2 MB.
fn seeds_in_small_store() -> Lab {
    let rules = Rules { rule: Rule::LIFE, colors: 2, edges: None };
    let mut lab = Lab::with_store(Size::clamped(9, 9), rules, &Store::with_limit(2 << 20));
    lab.open(SEEDS.as_bytes(), Size::ONE_CELL).unwrap();
    lab
}

/// Gives the generation that it reached, and the refusal.
fn go_until_refused(lab: &mut Lab) -> (u64, String) {
    lab.start_seeking(1 << 30).unwrap();
    let refusal = lab.seek(1 << 30, || false).unwrap_err();
    (lab.document().generation(), refusal)
}

/// A macrocell file of blocks, 8 cells apart, in a square of 2^level a side.
fn field_of_blocks(level: u32) -> String {
    let nodes = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n**$**$\n{}", nodes.collect::<String>())
}

#[test]
fn the_lidka_predecessor_settles_where_it_is_known_to() {
    let mut lab = played(LIDKA, 1 << 20);
    assert_eq!(lab.census()[0], 1623.0);
    assert!(said_of(&mut lab).starts_with("Settled at generation 29055, with 28 gliders"));
}

#[test]
fn a_jump_finds_what_watching_every_generation_does() {
    let files = [
        "6bo$2o$bo3b3o!",
        "2o$o!",
        "10o!",
        GLIDER,
        R_PENTOMINO,
        ACORN,
        GOSPER_GUN,
        "3o$o$bo3$20bo$21bo$19b3o!",
    ];
    for file in files {
        let watched = said_of(&mut played(file, 6000));
        assert!(!watched.is_empty());
        for far in [30_001, 1 << 53] {
            assert_eq!(said_of(&mut played(file, far)), watched, "{file}");
        }
    }
}

#[test]
fn a_finding_says_by_until_it_is_exact() {
    let (mut lab, mut said) = (played(ACORN, 1_000_000), Vec::new());
    while !lab.catch_up(|| true) {
        said.extend(lab.fate().map(|fate| fate.to_string()));
    }
    assert!(
        said.len() > 10
            && said.iter().all(|words| words.starts_with("Settled by generation 1000000, with 13"))
    );
    assert!(said_of(&mut lab).starts_with("Settled at generation 5206"));
    go(&mut lab, 4000);
    assert_eq!(said_of(&mut lab), "");
}

#[test]
fn a_far_generation_has_samples_goes_back_and_survives_a_save() {
    let mut lab = played(R_PENTOMINO, 1_000_000_000);
    let samples = lab.log().entries().len();
    assert!((32..200).contains(&samples) && lab.log().shortfall().unwrap().contains("samples"));
    go(&mut lab, 999_999_999);
    assert_eq!(cells(&lab), cells(&played(R_PENTOMINO, 999_999_999)));

    let mut reopened = opened(&lab.save(usize::MAX).unwrap().file);
    assert_eq!((said_of(&mut reopened), cells(&reopened)), (said_of(&mut lab), cells(&lab)));
    go(&mut reopened, 0);
    assert_eq!(cells(&reopened), cells(&opened(R_PENTOMINO)));
}

#[test]
fn the_last_generation_is_reached_and_not_passed() {
    let mut lab = played(GLIDER, 1 << 53);
    assert_eq!(cells(&lab)[0].0, ((1 << 51) + 1, 1 << 51));
    assert!(lab.step().unwrap_err().contains("the last that can be counted"));
    assert_eq!(opened(&lab.save(usize::MAX).unwrap().file).document().generation(), 1 << 53);
}

#[test]
fn a_generation_is_read_as_people_type_it() {
    for text in
        ["1000000", " 1,000,000 ", "1 000 000", "1.000.000", "1e6", "0.1E+7", "10^6", "1000 ^ 2"]
    {
        assert_eq!(read_generation(text), Ok(1_000_000), "{text}");
    }
    assert_eq!(read_generation("2^53"), Ok(1 << 53));
    for text in ["", "-1", "1.5", "1,00", "1e-3", "1.25e1", "two", "2^", "e9", "1,5e6"] {
        assert!(read_generation(text).unwrap_err().starts_with("Type a whole"), "{text}");
    }
    for text in ["9007199254740993", "2^54", "1e999999999999", "99999999999999999999999"] {
        assert!(read_generation(text).unwrap_err().starts_with("The last"), "{text}");
    }
}

#[test]
fn an_enormous_pattern_opens_plays_is_edited_and_is_stored_as_macrocell() {
    let mut lab = opened(&field_of_blocks(28));
    let whole = 2_f64.powi(52);
    assert_eq!(lab.census()[0], whole);
    go(&mut lab, 1 << 40);
    lab.select((0, -1 << 40), (1 << 40, 1 << 40));
    assert!(lab.transform_selection((1, 0), Stamp::mirror).unwrap_err().contains("At most 4096"));
    lab.erase_selection();
    lab.paint_line((20, 3), (22, 3), 2);
    lab.end_stroke();
    go(&mut lab, (1 << 40) + 1);

    let file = lab.save(usize::MAX).unwrap().file;
    let mut reopened = opened(&file);
    assert!(file.starts_with("[M2]") && sketch(file.as_bytes()).unwrap().size.rows() <= 129);
    assert_eq!(
        (reopened.census(), reopened.document().cells().get((21, 2))),
        (lab.census(), Some(2))
    );
    assert_eq!(
        (lab.census()[..2].to_vec(), reopened.catch_up(|| false), reopened.first_generation()),
        (vec![whole / 2.0, 3.0], true, 1 << 40)
    );
    assert!(lab.document().flat_pattern().unwrap_err().contains("too large"));
    assert!(lab.set_rules(rules(Rule::LIFE, 3, Edges::Wrap)).unwrap_err().contains("too large"));
    assert!(lab.resize(99, 99).unwrap_err().contains("Erase some"));

    let cut = &file[..file.find("\n20 ").unwrap()];
    assert!(lab.open(cut.as_bytes(), Size::ONE_CELL).unwrap()[0].contains("could not be read"));
}

#[test]
fn a_short_file_of_endless_runs_is_refused() {
    assert!(
        opened("o!").open(b"99999999999o!", Size::ONE_CELL).unwrap_err().starts_with("too large")
    );
}

#[test]
fn a_run_that_runs_out_of_memory_stops_and_loses_nothing() {
    let mut lab = seeds_in_small_store();
    let start = cells(&lab);
    let (reached, refusal) = go_until_refused(&mut lab);
    assert_eq!(
        refusal,
        format!(
            "The run stopped at generation {reached}: the pattern needs more than the plane's 2 MB of memory."
        )
    );
    assert_eq!(cells(&lab), cells(&played(SEEDS, reached)));
    lab.undo();
    assert_eq!(cells(&lab), start);
}

#[test]
fn a_replay_that_runs_out_of_memory_keeps_the_start() {
    let mut lab = seeds_in_small_store();
    let (reached, _) = go_until_refused(&mut lab);
    lab.undo();
    lab.redo();
    assert!(lab.catch_up(|| false));
    assert_eq!((lab.first_generation(), lab.start_report()), (0, None));
    assert_eq!(lab.census(), played(SEEDS, reached).census());
}

#[test]
fn a_cleared_board_is_held_by_undo_alone() {
    let mut lab = seeds_in_small_store();
    let seeds = Stamp::from_pattern(&lab.document().pattern().unwrap());
    let (reached, _) = go_until_refused(&mut lab);
    lab.clear();
    lab.stamp(&seeds, (3, 5)).unwrap();
    lab.forget_history();
    assert_eq!(go_until_refused(&mut lab).0, reached);
}

#[test]
fn going_back_over_a_jump_finds_what_a_fresh_run_does() {
    for (file, generation) in [(PENTADECATHLON, 30), ("10o!", 30), (ACORN, 5300)] {
        let mut lab = played(file, 1_000_000);
        said_of(&mut lab);
        go(&mut lab, 0);
        go(&mut lab, generation);
        assert_eq!(said_of(&mut lab), said_of(&mut played(file, generation)), "{file}");
    }
}

#[test]
fn a_period_is_never_measured_across_a_jump() {
    let mut lab = played(PENTADECATHLON, 1 << 15);
    said_of(&mut lab);
    // It goes back to where the fate is known, and then to among the first jumps.
    for generation in [33_000, 32_999, 120] {
        go(&mut lab, generation);
    }
    assert!(matches!(lab.fate(), Some(Fate::Repeats { period: 15, .. })), "{:?}", lab.fate());
}

#[test]
fn a_replay_catches_up_with_a_board_that_plays_on() {
    let mut lab = opened(&played(ACORN, 1 << 20).save(usize::MAX).unwrap().file);
    for _ in 0..200 {
        lab.leap(1 << 10, || false).unwrap();
        // This is time for two steps of the replay.
        let looks = Cell::new(0);
        lab.catch_up(|| looks.replace(looks.get() + 1) > 0);
    }
    assert!(!lab.is_catching_up());
}

#[test]
fn a_step_back_replays_little_after_a_far_run_was_reset() {
    let mut lab = opened(ACORN);
    (0..2000).for_each(|_| assert!(lab.leap(1 << 20, || false).unwrap()));
    go(&mut lab, 0);
    go(&mut lab, 3000);
    assert!((0..64).any(|_| lab.seek(2999, || true).unwrap()));
}

#[test]
fn generations_with_too_many_cells_are_not_said_to_be_compared() {
    let mut lab = opened(&field_of_blocks(14));
    go(&mut lab, 2);
    assert!(said_of(&mut lab).is_empty() && lab.has_uncompared_generations());
    assert!(!played(ACORN, 100).has_uncompared_generations());
}

#[test]
fn open_ground_of_version_2_opens_on_the_plane_with_its_start() {
    let file = include_str!("../../../../tests/fixtures/release-2/open-ground.rle");
    let mut lab = opened(file);
    assert_eq!((lab.document().rules().edges, lab.document().generation()), (None, 200));
    assert_eq!(
        (said_of(&mut lab), data(&lab)),
        (said_of(&mut played(R_PENTOMINO, 200)), data(&played(R_PENTOMINO, 200)))
    );
    go(&mut lab, 0);
    assert_eq!(data(&lab), data(&opened(R_PENTOMINO)));
}

#[test]
fn an_edit_never_moves_the_view_and_a_run_stays_in_it() {
    let mut lab = opened(ACORN);
    let place = |lab: &Lab| lab.viewport().place(lab.document());
    let before = place(&lab);
    lab.paint_line((-9, -8), (-11, -8), 1);
    lab.end_stroke();
    assert_eq!(place(&lab), before);
    lab.undo();

    go(&mut lab, 1 << 30);
    let (live, far) = (lab.document().bounds(), place(&lab));
    assert!(
        far.left + live.left as f64 * far.cell >= 0.0
            && far.top + live.bottom as f64 * far.cell <= 600.0
    );
    assert!(lab.catch_up(|| false) && lab.has_escaped_gliders());
    lab.fit_without_gliders();
    assert!(place(&lab).cell >= 1.0 && matches!(lab.fate(), Some(Fate::Settles { .. })));
}

#[test]
fn undo_leaves_room_on_the_plane() {
    let mut lab = empty(Size::clamped(2048, 2048));
    lab.set_rules(Rules { edges: None, ..lab.document().rules() }).unwrap();
    (0..16).for_each(|seed| lab.fill(lab.document().rules(), seed, 30.0));
    // Each of these takes 2.6 MB, of the 32 that Undo may hold there.
    assert_eq!(lab.undo_depth(), (12, 0));
}

#[test]
fn cells_set_by_a_script_on_a_wide_plane_are_stored_whole() {
    let mut lab = opened("2o4996b2o$2o4996b2o!");
    lab.set_cells(lab.document().flat_pattern().unwrap().cells);
    let file = lab.save(usize::MAX).unwrap().file;
    assert_eq!((lab.open(file.as_bytes(), Size::ONE_CELL), cells(&lab).len()), (Ok(Vec::new()), 8));
}
