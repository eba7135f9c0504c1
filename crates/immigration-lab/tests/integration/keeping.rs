//! What Save, the draft and links carry.

use crate::support::*;
use immigration_core::Size;
use immigration_lab::{Stamp, start_of_run};
use immigration_patterns::read;

#[test]
fn a_saved_board_keeps_its_size_its_place_and_its_edges() {
    for corner in [(3, 3), (-1000, 7)] {
        let mut lab = opened("o!");
        lab.resize(120, 80).unwrap();
        lab.stamp(&Stamp::from_pattern(&read(GLIDER.as_bytes()).unwrap()), corner).unwrap();
        let reopened = opened(&lab.save(usize::MAX).unwrap().file);
        assert_eq!((cells(&reopened), size(&reopened)), (cells(&lab), size(&lab)));
        assert_eq!(reopened.document().rules(), lab.document().rules());
    }
}

#[test]
fn a_saved_run_goes_back_to_its_start_unless_that_did_not_fit() {
    let mut lab = opened(R_PENTOMINO);
    let start = state(&lab);
    go(&mut lab, 200);
    let mut reopened = opened(&lab.save(usize::MAX).unwrap().file);
    go(&mut reopened, 0);
    assert_eq!(state(&reopened), start);

    let mut short = opened(&lab.save(0).unwrap().file);
    short.forget_history();
    assert_eq!(state(&short), state(&lab));
    assert_eq!(short.start_seeking(0).unwrap_err(), "The board was set at generation 200.");
}

#[test]
fn every_generation_of_a_run_is_stored_with_the_same_start() {
    let mut lab = opened("#N Row\n6o!");
    let start = start_of_run(lab.save(usize::MAX).unwrap().file.as_bytes()).unwrap();
    go(&mut lab, 20);
    lab.rename("Nothing left");
    assert!(start.as_ref().unwrap().ends_with("6o!\n") && lab.census()[0] == 0.0);
    assert_eq!(start_of_run(lab.save(usize::MAX).unwrap().file.as_bytes()), Ok(start));
}

#[test]
fn a_start_that_does_not_lead_to_the_cells_is_dropped() {
    let mut lab = opened(GLIDER);
    go(&mut lab, 4);
    let mut changed = opened(&lab.save(usize::MAX).unwrap().file.replace("|bo$2bo$3o!", "|3o!"));
    assert!(changed.catch_up(|| false));
    assert_eq!((changed.first_generation(), data(&changed)), (4, data(&lab)));
    assert!(changed.start_report().unwrap().contains("Undo"));
    changed.undo();
    assert_eq!(data(&changed), "3o!");

    for damage in [("version 3", "version 4"), ("|bo$", "|?o$")] {
        let file = lab.save(usize::MAX).unwrap().file.replace(damage.0, damage.1);
        let notes = changed.open(file.as_bytes(), Size::ONE_CELL).unwrap();
        assert_eq!(notes, ["Some of what the lab stored with this board could not be read."]);
    }
}

#[test]
fn the_name_and_credits_belong_to_the_board() {
    let mut lab = opened("#N A\n#O Someone\n#C A remark.\no!");
    lab.paint_line((2, 2), (2, 2), 1);
    lab.rename("A, improved");
    lab.open(b"#N B\n2o!", Size::ONE_CELL).unwrap();
    assert_eq!((&*lab.document().label().name, lab.document().label().authors.len()), ("B", 0));
    lab.undo();
    lab.undo();
    let label = opened(&lab.save(usize::MAX).unwrap().file).document().label().clone();
    assert_eq!(
        [label.name, label.authors.concat(), label.comments.concat()],
        ["A, improved", "Someone", "A remark."]
    );

    let chatty = "#C Words.\n".repeat(101) + "o!";
    assert!(lab.open(chatty.as_bytes(), Size::ONE_CELL).unwrap()[0].contains("cut to 100 lines"));
}

#[test]
fn a_start_that_is_cut_short_is_noted_and_one_under_equal_cells_is_kept() {
    let mut lab = opened(R_PENTOMINO);
    go(&mut lab, 10);
    let file = lab.save(usize::MAX).unwrap().file;
    let notes = opened("o!").open(&file.as_bytes()[..file.len() - 3], Size::ONE_CELL).unwrap();
    assert_eq!(notes, ["Some of what the lab stored with this board could not be read."]);

    for color in [1, 0] {
        lab.paint_line((8, 5), (8, 5), color);
        lab.end_stroke();
    }
    assert_eq!(
        lab.start_seeking(0),
        Err("The board was set at generation 10. Undo goes back further.".into())
    );
    lab.open(file.as_bytes(), Size::ONE_CELL).unwrap();
    assert_eq!(lab.first_generation(), 0);

    lab.open(b"#CXRLE Gen=100\nx = 3, y = 1\n3o!", Size::ONE_CELL).unwrap();
    assert_eq!(lab.start_seeking(0), Err("The board was set at generation 100.".into()));
}
