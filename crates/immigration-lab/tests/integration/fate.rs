//! What the lab says has happened.

use crate::support::*;
use immigration_core::{Edges, Size};
use immigration_lab::{Fate, Lab, Rules, explain};

const DIEHARD: &str = "6bo$2o$bo3b3o!";

fn said(file: &str, generation: u64) -> String {
    said_of(&mut played(file, generation))
}

fn played(file: &str, generation: u64) -> Lab {
    let mut lab = opened(file);
    go(&mut lab, generation);
    lab
}

fn click(lab: &mut Lab, cell: (i64, i64), color: u8) {
    lab.paint_line(cell, cell, color);
    lab.end_stroke();
}

fn add_color(lab: &mut Lab) {
    lab.set_rules(Rules { colors: 5, ..lab.document().rules() }).unwrap();
}

fn record(lab: &mut Lab) -> (Option<Fate>, String) {
    assert!(lab.catch_up(|| false));
    (lab.fate(), lab.log().to_csv(3))
}

#[test]
fn the_record_comes_back_after_undo_an_edit_undone_and_a_save() {
    let mut lab = opened(DIEHARD);
    go(&mut lab, 200);
    let whole = record(&mut lab);
    assert_eq!(
        (whole.0, whole.1.lines().count()),
        (Some(Fate::Died { at: 130, is_exact: true }), 202)
    );
    lab.undo();
    assert_eq!(record(&mut lab).0, None);
    lab.redo();
    assert_eq!(record(&mut lab), whole);
    lab.paint_line((3, 3), (3, 3), 1);
    lab.undo();
    assert_eq!(record(&mut lab), whole);

    let mut reloaded = opened(&lab.save(usize::MAX).unwrap().file);
    assert!(reloaded.is_catching_up() && reloaded.fate().is_none());
    assert_eq!(record(&mut reloaded), whole);
}

#[test]
fn the_log_from_before_an_edit_comes_back_with_undo_and_redo() {
    let mut lab = opened(R_PENTOMINO);
    let mut records = vec![record(&mut lab)];
    for generation in [40, 60] {
        go(&mut lab, generation);
        records.push(record(&mut lab));
        for column in [2, 4] {
            click(&mut lab, (column, 40), 1);
            records.push(record(&mut lab));
        }
    }
    lab.clear();
    for expected in records.iter().rev() {
        lab.undo();
        assert_eq!(&record(&mut lab), expected);
    }
    for expected in &records[1..] {
        lab.redo();
        assert_eq!(&record(&mut lab), expected);
    }
    assert_eq!(lab.log().entries().len(), 61);
}

#[test]
fn the_log_comes_back_after_a_run_that_was_too_long_for_it() {
    let mut lab = bounded("P20,20", "3o!");
    go(&mut lab, 40);
    click(&mut lab, (2, 2), 1);
    go(&mut lab, 5000);
    let expected = record(&mut lab);
    for far in [20_010, 24_990, 90_000] {
        go(&mut lab, far);
        lab.undo();
        assert!(record(&mut lab) == expected, "{far}");
        go(&mut lab, far);
        go(&mut lab, 5000);
        assert!(record(&mut lab) == expected, "{far}");
    }
}

#[test]
fn an_edit_that_leaves_the_cells_as_they_were_keeps_their_fate() {
    let edits: [fn(&mut Lab); 4] = [
        add_color,
        |lab| [1, 0].into_iter().for_each(|color| click(lab, (9, 9), color)),
        |lab| lab.resize(90, 70).unwrap(),
        |lab| lab.set_rules(Rules { edges: Some(Edges::Wrap), ..lab.document().rules() }).unwrap(),
    ];
    let endings = [
        (DIEHARD, "Everything died at generation 130."),
        ("2o$o!", "Still since generation 1."),
        ("4o$o!", "Repeats with period 2, since generation 9."),
    ];
    for (file, ending) in endings {
        for edit in edits {
            let mut lab = played(file, 200);
            edit(&mut lab);
            assert_eq!((lab.first_generation(), said_of(&mut lab).as_str()), (200, ending));
            go(&mut lab, 210);
            lab.clear();
            lab.undo();
            assert_eq!(said_of(&mut lab), ending);
        }
    }

    let mut lab = played(R_PENTOMINO, 1500);
    add_color(&mut lab);
    assert!(said_of(&mut lab).starts_with("Settled at generation 1103"));
}

#[test]
fn a_cycle_that_an_edit_may_break_is_not_taken_on_trust() {
    let edits: [fn(&mut Lab); 2] = [
        |lab| lab.resize(3, 1).unwrap(),
        |lab| lab.set_rules(rules("B3/S".parse().unwrap(), 3, Edges::Dead)).unwrap(),
    ];
    for edit in edits {
        let mut lab = played("3o!", 10);
        edit(&mut lab);
        assert_eq!(said_of(&mut lab), "");
        go(&mut lab, 20);
        assert_eq!(said_of(&mut lab), "Everything died at generation 12.");
    }
}

#[test]
fn the_start_of_a_run_is_not_passed_off_as_a_death_or_the_start_of_a_cycle() {
    let mut erased = played("2o$2o!", 10);
    erased.select_all();
    erased.erase_selection();
    assert_eq!(said_of(&mut erased), "The board is empty.");
    assert_eq!(said("#CXRLE Gen=200\nx = 0, y = 0\n!", 201), "The board is empty.");
    assert_eq!(
        said("#CXRLE Gen=200\nx = 2, y = 2\n2o$2o!", 201),
        "Still since at least generation 200."
    );

    let mut lab = played("10o!", 10);
    add_color(&mut lab);
    go(&mut lab, 40);
    assert_eq!(said_of(&mut lab), "Repeats with period 15, since at least generation 10.");
}

#[test]
fn a_board_can_play_on_while_its_record_catches_up() {
    let (mut direct, mut saved) = (opened(R_PENTOMINO), opened(R_PENTOMINO));
    go(&mut saved, 300);
    let mut lab = opened(&saved.save(usize::MAX).unwrap().file);
    for _ in 0..200 {
        lab.step().unwrap();
        assert!(!lab.catch_up(|| true));
    }
    go(&mut direct, 500);
    assert_eq!(
        (record(&mut lab), state(&lab), lab.first_generation()),
        (record(&mut direct), state(&direct), 0)
    );
}

#[test]
fn escaping_gliders_are_set_aside() {
    let cases = [
        (R_PENTOMINO, 1100, ""),
        (
            "b2o$2o$bo!",
            1500,
            "Settled at generation 1103, with 6 gliders escaping. The rest repeats with period 2.",
        ),
        (
            "bo$3bo$2o2b3o!",
            5400,
            "Settled at generation 5206, with 13 gliders escaping. The rest repeats with period 2.",
        ),
        (GOSPER_GUN, 600, "A gun: it repeats with period 30, and fires 1 glider each time."),
        (GOSPER_GUN, 8000, "A gun: it repeats with period 30, and fires 1 glider each time."),
        ("3o$o$bo3$20bo$21bo$19b3o!", 60, "Nothing is left but 2 gliders escaping."),
        ("bo19bo$2bo19bo$3o17b3o!", 60, "A spaceship: it moves 1 right and 1 down with period 4."),
    ];
    for (file, generation, words) in cases {
        assert_eq!(said(file, generation), words, "{file}");
    }
}

#[test]
fn gliders_that_will_meet_or_that_an_edge_stops_have_not_escaped() {
    // Both leave the block behind, and then run into each other.
    let crossing = "49b2o$49b2o19$bo97bo$2bo95bo$3o95b3o!";
    assert_eq!(said(crossing, 100), "");
    assert!(!said(crossing, 900).contains("2 gliders"));

    let mut lab = opened("2o$2o9$11bo$12bo$10b3o!");
    go(&mut lab, 100);
    assert!(matches!(lab.fate(), Some(Fate::Settles { period: 1, gliders: 1, .. })));
    let mut walled = lab;
    walled.resize(60, 60).unwrap();
    go(&mut walled, 101);
    assert_eq!(walled.fate(), None);
}

/// The claim is checked against the plain census, long after it was made.
#[test]
fn whatever_is_said_of_a_soup_stays_true() {
    let mut settled = 0;
    for seed in 0..60 {
        let mut soup = empty(Size::clamped(9, 9));
        soup.fill(soup.document().rules(), seed, 45.0);
        let mut lab = opened(&soup.document().pattern().unwrap().to_plaintext());
        go(&mut lab, 700);
        assert_eq!(lab.census(), lab.document().cells().census(), "{seed}");
        if let Some(Fate::Settles { since, period, gliders, .. }) = lab.fate() {
            settled += 1;
            go(&mut lab, 1200);
            let totals: Vec<f64> =
                lab.log().entries().map(|(_, counts)| counts.iter().sum()).collect();
            let after = &totals[since as usize..];
            assert!(after.iter().zip(&after[period as usize..]).all(|(a, b)| a == b), "{seed}");
            assert!(after[0] > 5.0 * gliders as f64, "{seed}");
        }
    }
    assert!(settled >= 10, "{settled}");
}

#[test]
fn under_seeds_a_crowded_cell_is_not_called_lonely() {
    let lab = opened("x = 3, y = 3, rule = B2/S:P3,3\n3o$3o$3o!");
    assert_eq!(
        explain(lab.document(), (1, 1)).unwrap(),
        "Will die: under this rule no cell survives."
    );
}

#[test]
fn going_back_does_not_change_when_a_cycle_began() {
    let mut lab = opened("3o!");
    for generation in [10, 9, 0, 2] {
        go(&mut lab, generation);
        assert_eq!(
            lab.fate(),
            (generation > 0).then_some(Fate::Repeats { since: 0, is_exact: true, period: 2 })
        );
    }
}

#[test]
fn a_glider_that_leaves_from_among_still_cells_gives_no_exact_generation() {
    let words = said("58b2o$58b2o27$30bo$31bo$29b3o27$2o$2o!", 300);
    assert!(words.starts_with("Settled by generation"), "{words}");
}
