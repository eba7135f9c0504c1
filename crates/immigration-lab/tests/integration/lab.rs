//! The lab's editing, time travel and analysis.

use crate::support::*;
use immigration_core::{Edges, Rule, Size};
use immigration_lab::{Fate, Lab, Stamp, explain};
use immigration_patterns::read;

#[test]
fn a_stroke_has_no_gaps_and_may_leave_the_board() {
    let mut lab = bounded("P20,20", "!");
    lab.paint_line((-5, 0), (30, 14), 2);
    assert_eq!(
        cells(&lab).iter().map(|((x, _), _)| *x).collect::<Vec<_>>(),
        (0..20).collect::<Vec<_>>()
    );
}

#[test]
fn an_edit_in_the_middle_of_a_stroke_keeps_the_stroke() {
    let mut lab = opened("2o$2o!");
    lab.paint_line((5, 3), (5, 5), 1);
    lab.select((0, 0), (1, 1));
    lab.erase_selection();
    assert_eq!(data(&lab), "o$o$o!");
}

#[test]
fn a_step_in_the_middle_of_a_stroke_plays_what_has_been_painted() {
    let mut lab = bounded("P20,20", "!");
    lab.paint_line((4, 4), (6, 4), 1);
    go(&mut lab, 3);
    assert_eq!(
        (data(&lab).as_str(), lab.fate()),
        ("o$o$o!", Some(Fate::Repeats { since: 0, is_exact: true, period: 2 }))
    );
}

#[test]
fn undo_and_redo_cover_every_kind_of_change() {
    let mut lab = opened(GLIDER);
    let changes: [fn(&mut Lab); 8] = [
        |lab| go(lab, 150),
        |lab| {
            lab.paint_line((4, 4), (9, 4), 2);
            lab.end_stroke();
        },
        |lab| lab.set_rules(rules("HighLife".parse().unwrap(), 5, Edges::Wrap)).unwrap(),
        |lab| lab.resize(90, 70).unwrap(),
        |lab| lab.fill(lab.document().rules(), 1, 30.0),
        |lab| drop(lab.open(R_PENTOMINO.as_bytes(), Size::clamped(9, 9)).unwrap()),
        |lab| go(lab, 3),
        |lab| lab.clear(),
    ];
    let mut states = vec![state(&lab)];
    for change in changes {
        change(&mut lab);
        states.push(state(&lab));
    }
    for expected in states.iter().rev().skip(1) {
        lab.undo();
        assert_eq!(&state(&lab), expected);
    }
    for expected in &states[1..] {
        lab.redo();
        assert_eq!(&state(&lab), expected);
    }
}

#[test]
fn going_back_gives_the_board_as_it_was() {
    let mut lab = opened(R_PENTOMINO);
    let mut states = Vec::new();
    for _ in 0..300 {
        states.push(state(&lab));
        lab.step().unwrap();
    }
    for generation in [299, 298, 129, 128, 5, 0, 200] {
        go(&mut lab, generation);
        assert_eq!(state(&lab), states[generation as usize]);
        assert_eq!(lab.log().entries().len(), generation as usize + 1);
    }
    lab.paint_line((99, 99), (99, 99), 1);
    assert!(lab.start_seeking(199).unwrap_err().contains("generation 200"));
}

#[test]
fn it_says_how_a_board_ends() {
    let endings = [
        ("6bo$2o$bo3b3o!", "Everything died at generation 130."),
        ("2o$o!", "Still since generation 1."),
        ("10o!", "Repeats with period 15, since generation 2."),
        (GLIDER, "A spaceship: it moves 1 right and 1 down with period 4."),
        ("bo2bo$o$o3bo$4o!", "A spaceship: it moves 2 left with period 4."),
    ];
    for (file, ending) in endings {
        let mut lab = opened(file);
        go(&mut lab, 200);
        assert_eq!((lab.fate().unwrap().to_string().as_str(), lab.edge_report()), (ending, None));
    }
}

#[test]
fn a_ship_that_meets_the_edge_stops_being_one() {
    let mut lab = bounded("P16,16", GLIDER);
    go(&mut lab, 10);
    assert!(matches!(lab.fate(), Some(Fate::Spaceship { .. })));
    go(&mut lab, 60);
    assert_eq!(lab.fate(), Some(Fate::Repeats { since: 27, is_exact: true, period: 1 }));
    go(&mut lab, 2);
    assert_eq!((lab.fate(), lab.edge_report()), (None, None));
}

#[test]
fn the_edge_is_reported_at_the_first_generation_that_differs_from_the_plane() {
    for grid in ["P12,12", "T12,12"] {
        let mut lab = bounded(grid, "b2o$2o$bo!");
        let mut open_lab = opened("b2o$2o$bo!");
        while data(&lab) == data(&open_lab) {
            assert_eq!(lab.edge_report(), None);
            lab.step().unwrap();
            open_lab.step().unwrap();
        }
        assert!(
            lab.edge_report()
                .unwrap()
                .ends_with(&format!("generation {}.", lab.document().generation()))
        );
    }
}

#[test]
fn a_far_generation_of_a_repeating_board_is_reached_and_memory_stays_bounded() {
    let mut lab = bounded("P20,20", "3o!");
    go(&mut lab, 1_000_000_000_001);
    assert_eq!((data(&lab).as_str(), lab.log().entries().len()), ("o$o$o!", 20_000));
    (2..502).for_each(|extra| go(&mut lab, 1_000_000_000_000 + extra));
    assert_eq!(lab.undo_depth(), (200, 0));

    lab.resize(4096, 4096).unwrap();
    (0..8).for_each(|seed| lab.fill(lab.document().rules(), seed, 30.0));
    // Each of these boards takes 16 MB of the 96 that Undo may hold.
    assert_eq!(lab.undo_depth(), (6, 0));
}

#[test]
fn a_selection_turns_mirrors_recolours_and_never_falls_off() {
    let mut lab = bounded("P9,9", "3o$o!");
    lab.select((3, 3), (5, 4));
    let steps: [(fn(&mut Stamp), _, _); 4] = [
        (Stamp::turn, 0, "2o$bo$bo!"),
        (Stamp::mirror, 0, "2o$o$o!"),
        (|stamp| stamp.recolor(2), 0, "2B$B$B!"),
        (|_| {}, 99, "2B$B$B!"),
    ];
    for (change, right, expected) in steps {
        lab.transform_selection((right, 0), change).unwrap();
        assert_eq!(data(&lab), expected);
    }
    assert_eq!(lab.selection().unwrap().right, 9);
}

#[test]
fn a_stamp_leaves_dead_edges_alone_unless_it_reaches_past_them() {
    for (corner, edges) in [((0, 6), Some(Edges::Dead)), ((-2, 8), None)] {
        let mut lab = bounded("P9,9", "o!");
        lab.stamp(&Stamp::from_pattern(&read(GLIDER.as_bytes()).unwrap()), corner).unwrap();
        assert_eq!((lab.document().rules().edges, cells(&lab).len()), (edges, 6));
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let mut lab = opened("x = 9, y = 1, rule = Immigration3:T12,12\nA7.C!");
    let before = (state(&lab), lab.undo_depth());
    let wide = |cells: usize| read(format!("{cells}o!").as_bytes()).unwrap();
    assert!(lab.resize(8, 8).unwrap_err().contains("span 9x1"));
    assert!(lab.resize(4097, 8).unwrap_err().contains("too large"));
    assert!(
        lab.set_rules(rules(Rule::IMMIGRATION, 3, Edges::Wrap)).unwrap_err().contains("Colour 3")
    );
    assert!(
        lab.open(b"x = 1, y = 1, rule = B3/S23:P5000,9\no!", Size::clamped(9, 9))
            .unwrap_err()
            .contains("too large")
    );
    assert!(lab.stamp(&Stamp::from_pattern(&wide(13)), (0, 0)).unwrap_err().contains("do not fit"));
    assert_eq!((state(&lab), lab.undo_depth()), before);
}

#[test]
fn a_cell_is_explained() {
    let lab = opened("#CXRLE Pos=-3,-3\nx = 3, y = 1, rule = Immigration3:P6,6\nABC!");
    let why = |x, y| explain(lab.document(), (x, y));
    assert_eq!(why(0, 0).unwrap(), "Will die, too lonely with 1 live neighbour.");
    assert_eq!(why(1, 0).unwrap(), "Will live on in colour 2: it has 2 live neighbours.");
    assert_eq!(
        why(1, 1).unwrap(),
        "Will be born in colour 2: it has 3 live neighbours, all different, so the middle parent decides."
    );
    assert_eq!(why(-1, 0), None);
}

#[test]
fn the_log_is_exported_as_csv() {
    let mut lab = opened("x = 3, y = 1, rule = Immigration\nA2B!");
    lab.step().unwrap();
    assert_eq!(lab.log().to_csv(2), "generation,colour 1,colour 2,total\r\n0,1,2,3\r\n1,0,3,3\r\n");
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    for mut lab in [empty(Size::clamped(3000, 2000)), opened("o2999b1999$o!")] {
        let cell_at = |lab: &Lab| {
            let place = lab.viewport().place(lab.document());
            [500.0 - place.left, 200.0 - place.top].map(|pixels| pixels / place.cell)
        };
        let start = cell_at(&lab);
        for _ in 0..12 {
            lab.change_view(|viewport, document| viewport.zoom(document, 1.5, 500.0, 200.0));
            assert!(cell_at(&lab).iter().zip(start).all(|(now, start)| (now - start).abs() <= 4.0));
        }
        assert!(lab.viewport().place(lab.document()).cell > 20.0);
    }
}
