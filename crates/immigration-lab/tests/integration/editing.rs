//! Gestures, selections and stamps, where they meet edges and Undo.

use crate::support::*;
use immigration_core::{Edges, Size};
use immigration_lab::{Lab, Rules, Stamp, is_copied_selection};
use immigration_patterns::read;

fn stamp(lab: &mut Lab, file: &str, corner: (i64, i64)) {
    lab.stamp(&Stamp::from_pattern(&read(file.as_bytes()).unwrap()), corner).unwrap();
}

fn live_cells(lab: &Lab) -> Vec<(i64, i64)> {
    cells(lab).into_iter().map(|(cell, _)| cell).collect()
}

#[test]
fn a_selection_floats_over_its_neighbours_until_it_is_put_down() {
    let mut lab = bounded("T40,40", "!");
    stamp(&mut lab, "2bo4bo$2ob4ob2o$2bo4bo!", (10, 10));
    stamp(&mut lab, "2o$2o!", (14, 15));
    let start = live_cells(&lab);
    lab.select((10, 10), (19, 12));
    (0..2).for_each(|_| lab.transform_selection((0, 0), Stamp::turn).unwrap());
    assert_eq!(live_cells(&lab), start);

    let mut lab = bounded("T40,40", "!");
    stamp(&mut lab, GLIDER, (2, 2));
    stamp(&mut lab, "2o$2o!", (8, 3));
    lab.select((2, 2), (4, 4));
    (0..10).for_each(|_| lab.transform_selection((1, 0), |_| {}).unwrap());
    assert_eq!(data(&lab), "5bo$2o4bo$2o2b3o!");
    (0..5).for_each(|_| lab.transform_selection((-1, 0), |_| {}).unwrap());
    assert_eq!(
        read(lab.copy_selection().unwrap().unwrap().as_bytes()).unwrap().cells,
        [0, 1, 0, 0, 0, 1, 1, 1, 1]
    );
    lab.erase_selection();
    assert_eq!(data(&lab), "2o$2o!");
}

#[test]
fn what_is_cancelled_or_changes_nothing_keeps_redo_and_the_way_back() {
    let nothings: [fn(&mut Lab); 8] = [
        |lab| {
            lab.paint_line((0, 0), (5, 5), 2);
            lab.cancel_stroke();
        },
        |lab| {
            lab.paint_line((-9, -9), (-3, -3), 2);
            lab.end_stroke();
        },
        |lab| lab.set_rules(lab.document().rules()).unwrap(),
        |lab| lab.resize(20, 20).unwrap(),
        |lab| go(lab, 5),
        |lab| lab.start_playing(),
        |lab| {
            lab.select((0, 0), (3, 3));
            lab.erase_selection();
        },
        |lab| {
            lab.select((0, 0), (3, 3));
            lab.transform_selection((1, 0), Stamp::mirror).unwrap();
        },
    ];
    for (index, nothing) in nothings.into_iter().enumerate() {
        let mut lab = bounded("P20,20", GLIDER);
        [5, 15].into_iter().for_each(|generation| go(&mut lab, generation));
        lab.undo();
        let before = (state(&lab), lab.undo_depth(), 0);
        nothing(&mut lab);
        assert_eq!((state(&lab), lab.undo_depth(), lab.first_generation()), before, "{index}");
    }
}

#[test]
fn stepping_back_works_after_a_change_of_rule_is_undone() {
    let (mut lab, mut direct) = (opened(R_PENTOMINO), opened(R_PENTOMINO));
    go(&mut lab, 10);
    lab.set_rules(Rules { rule: "HighLife".parse().unwrap(), ..lab.document().rules() }).unwrap();
    lab.undo();
    go(&mut lab, 9);
    go(&mut direct, 9);
    assert_eq!(state(&lab), state(&direct));
}

#[test]
fn a_stamp_goes_across_a_wrapping_edge_and_a_resize_keeps_it_whole() {
    for (columns, rows) in [(30, 30), (5, 5), (20, 9)] {
        let mut lab = bounded("T20,20", "!");
        stamp(&mut lab, GLIDER, (-1, 18));
        assert_eq!(live_cells(&lab), [(0, 0), (1, 0), (19, 0), (0, 18), (1, 19)]);
        lab.resize(columns, rows).unwrap();
        assert_eq!(size(&lab), Size::clamped(columns as usize, rows as usize));
        // Only a whole glider still has five cells after this long.
        go(&mut lab, 40);
        assert_eq!((lab.census()[0], lab.document().rules().edges), (5.0, Some(Edges::Wrap)));
    }
}

#[test]
fn a_selection_follows_its_cells_through_a_resize() {
    for grid in ["P20,20", "T20,20"] {
        let mut lab = bounded(grid, "!");
        lab.paint_line((0, 0), (1, 0), 1);
        lab.paint_line((17, 2), (19, 2), 1);
        lab.end_stroke();
        let (left, top) = live_cells(&lab)[2];
        lab.select((left, top), (left + 2, top));
        lab.resize(90, 70).unwrap();
        assert_eq!(lab.selected_cells().unwrap().unwrap().cells, [1, 1, 1], "{grid}");
    }
}

#[test]
fn all_of_an_oblong_board_turns_if_its_cells_fit_or_it_is_endless() {
    let mut lab = bounded("P46,31", "3o$o!");
    lab.select((0, 0), (99, 99));
    lab.transform_selection((0, 0), Stamp::turn).unwrap();
    assert_eq!(data(&lab), "2o$bo$bo!");

    let mut lab = opened("40o!");
    lab.select((0, 0), (999, 999));
    lab.transform_selection((0, 0), Stamp::turn).unwrap();
    assert_eq!(data(&lab).replace("o$", ""), "o!".to_string());
    assert_eq!(lab.census()[0], 40.0);

    let mut lab = opened("x = 40, y = 1, rule = B3/S23:P46,31\n40o!");
    lab.select((0, 0), (99, 99));
    assert!(
        lab.transform_selection((0, 0), Stamp::turn)
            .unwrap_err()
            .starts_with("1x40 cells do not fit")
    );
}

#[test]
fn a_copied_selection_is_told_from_a_board_by_its_text_alone() {
    let mut lab = opened(GLIDER);
    lab.select((0, 0), (99, 99));
    assert!(is_copied_selection(
        lab.copy_selection().unwrap().unwrap().replace('\n', "\r\n").as_bytes()
    ));
    assert!(!is_copied_selection(lab.save(usize::MAX).unwrap().file.as_bytes()));
}

#[test]
fn undo_brings_a_selection_back_afloat() {
    let mut lab = bounded("P20,20", "2ob2o!");
    let (left, top) = (live_cells(&lab)[0].0, live_cells(&lab)[0].1);
    lab.select((left, top), (left + 1, top));
    for right in [3, 3] {
        lab.transform_selection((right, 0), |_| {}).unwrap();
    }
    lab.undo();
    assert_eq!(data(&lab), "2o!");
    lab.transform_selection((-3, 0), |_| {}).unwrap();
    assert_eq!(data(&lab), "2ob2o!");
}
