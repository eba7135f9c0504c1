//! The lab's editing, time travel and analysis.

use immigration_core::internal::{Region, Saver, Screen};
use immigration_core::{Edges, Rule, Size};
use immigration_lab::{Fate, Lab, Stamp, explain};
use immigration_patterns::read;

const GLIDER: &str = "bo$2bo$3o!";
const R_PENTOMINO: &str = "x = 3, y = 3, rule = Immigration\n.AB$2A$.B!";
const SCREEN: Screen = Screen { width: 800, height: 600, ratio: 1.0 };

fn opened(file: &str) -> (Lab, Saver) {
    let (mut lab, mut saver) = (Lab::default(), Saver::new(1));
    saver.set_screen(SCREEN);
    lab.open(&mut saver, &read(file.as_bytes()).unwrap(), Size::clamped(20, 20)).unwrap();
    lab.refresh(&mut saver);
    (lab, saver)
}

fn bounded(grid: &str, data: &str) -> (Lab, Saver) {
    opened(&format!("x = 3, y = 3, rule = B3/S23:{grid}\n{data}"))
}

fn go(lab: &mut Lab, saver: &mut Saver, generation: u64) {
    lab.remember(saver);
    assert!(lab.seek(saver, generation, || false));
}

fn state(lab: &Lab, saver: &Saver) -> (String, Size) {
    (lab.pattern(saver).to_short_rle(), saver.game().board().size())
}

fn data(lab: &Lab, saver: &Saver) -> String {
    state(lab, saver).0.lines().last().unwrap().into()
}

#[test]
fn a_stroke_has_no_gaps_and_may_leave_the_board() {
    let (mut lab, mut saver) = bounded("P20,20", "!");
    lab.paint_line(&mut saver, (-5, 0), (30, 14), 2);
    let board = saver.game().board();
    assert!((0..20).all(|x| (0..20).filter(|y| board.get(x, *y) == 2).count() == 1));
}

#[test]
fn undo_and_redo_cover_every_kind_of_change() {
    let (mut lab, mut saver) = opened(GLIDER);
    let changes: [fn(&mut Lab, &mut Saver); 8] = [
        |lab, saver| go(lab, saver, 150),
        |lab, saver| {
            lab.remember(saver);
            lab.paint_line(saver, (4, 4), (9, 4), 2);
        },
        |lab, saver| lab.set_rules(saver, "HighLife".parse().unwrap(), 5, Edges::Wrap).unwrap(),
        |lab, saver| lab.resize(saver, 90, 70).unwrap(),
        |lab, saver| lab.fill(saver, 1, 30.0),
        |lab, saver| {
            lab.open(saver, &read(R_PENTOMINO.as_bytes()).unwrap(), Size::clamped(9, 9)).unwrap()
        },
        |lab, saver| go(lab, saver, 3),
        |lab, saver| lab.clear(saver),
    ];
    let mut states = vec![state(&lab, &saver)];
    for change in changes {
        change(&mut lab, &mut saver);
        states.push(state(&lab, &saver));
    }
    for expected in states.iter().rev().skip(1) {
        lab.undo(&mut saver);
        assert_eq!(&state(&lab, &saver), expected);
    }
    for expected in &states[1..] {
        lab.redo(&mut saver);
        assert_eq!(&state(&lab, &saver), expected);
    }
}

#[test]
fn going_back_gives_the_board_as_it_was() {
    let (mut lab, mut saver) = opened(R_PENTOMINO);
    let mut states = Vec::new();
    for _ in 0..300 {
        states.push(state(&lab, &saver));
        lab.step(&mut saver);
    }
    for generation in [299, 298, 129, 128, 5, 0, 200] {
        go(&mut lab, &mut saver, generation);
        assert_eq!(state(&lab, &saver), states[generation as usize]);
        assert_eq!(lab.log().entries().len(), generation as usize + 1);
    }
    lab.paint_line(&mut saver, (3, 3), (3, 3), 1);
    assert!(lab.check_reachable(&mut saver, 199).unwrap_err().contains("generation 200"));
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
        let (mut lab, mut saver) = opened(file);
        go(&mut lab, &mut saver, 200);
        assert_eq!(
            (lab.fate().unwrap().to_string().as_str(), lab.edge_report(&saver)),
            (ending, None)
        );
    }
}

#[test]
fn a_ship_that_meets_the_edge_stops_being_one() {
    let (mut lab, mut saver) = bounded("P16,16", GLIDER);
    go(&mut lab, &mut saver, 10);
    assert!(matches!(lab.fate(), Some(Fate::Spaceship { .. })));
    go(&mut lab, &mut saver, 60);
    assert_eq!(lab.fate(), Some(Fate::Repeats { since: 27, period: 1 }));
    go(&mut lab, &mut saver, 2);
    assert_eq!((lab.fate(), lab.edge_report(&saver)), (None, None));
}

#[test]
fn the_edge_is_reported_at_the_first_generation_that_differs_from_open_ground() {
    for grid in ["P12,12", "T12,12"] {
        let (mut lab, mut saver) = bounded(grid, "b2o$2o$bo!");
        let (mut open_lab, mut open_saver) = opened("b2o$2o$bo!");
        while data(&lab, &saver) == data(&open_lab, &open_saver) {
            assert_eq!(lab.edge_report(&saver), None);
            lab.step(&mut saver);
            open_lab.step(&mut open_saver);
        }
        assert!(
            lab.edge_report(&saver)
                .unwrap()
                .ends_with(&format!("generation {}.", saver.game().generation()))
        );
    }
}

#[test]
fn open_ground_grows_until_the_limit_and_then_says_so() {
    let (mut lab, mut saver) = opened(R_PENTOMINO);
    go(&mut lab, &mut saver, 1103);
    assert_eq!((saver.game().board().census().population(), lab.edge_report(&saver)), (116, None));

    let (mut lab, mut saver) = opened("bo2bo$o$o3bo$4o!");
    go(&mut lab, &mut saver, 9000);
    assert_eq!(saver.game().board().size().columns(), 4096);
    assert!(lab.edge_report(&saver).unwrap().starts_with("The limit of 4096"));
}

#[test]
fn a_far_generation_of_a_repeating_board_is_reached_and_memory_stays_bounded() {
    let (mut lab, mut saver) = opened("3o!");
    go(&mut lab, &mut saver, 1_000_000_000_001);
    assert_eq!((data(&lab, &saver).as_str(), lab.log().entries().len()), ("o$o$o!", 20_000));
    (0..500).for_each(|_| lab.remember(&mut saver));
    assert_eq!(lab.undo_depth(), (200, 0));

    lab.resize(&mut saver, 4096, 4096).unwrap();
    (0..8).for_each(|seed| lab.fill(&mut saver, seed, 30.0));
    assert!(lab.undo_depth().0 <= 6);
}

#[test]
fn a_selection_turns_mirrors_recolours_and_never_falls_off() {
    let (mut lab, mut saver) = bounded("P9,9", "3o$o!");
    let mut region = Region::between((3, 3), (5, 4), saver.game().board().size());
    let steps: [(fn(&mut Stamp), _, _); 4] = [
        (Stamp::turn, 0, "2o$bo$bo!"),
        (Stamp::mirror, 0, "2o$o$o!"),
        (|stamp| stamp.recolor(2), 0, "2B$B$B!"),
        (|_| {}, 99, "2B$B$B!"),
    ];
    for (change, right, expected) in steps {
        region = lab.rework(&mut saver, region, (right, 0), change).unwrap();
        assert_eq!(data(&lab, &saver), expected);
    }
    assert_eq!(region.right(), 9);
}

#[test]
fn a_stamp_over_the_edge_grows_the_board() {
    let (mut lab, mut saver) = bounded("P9,9", "o!");
    lab.stamp(&mut saver, &Stamp::from_pattern(&read(GLIDER.as_bytes()).unwrap()), -2, 8).unwrap();
    assert!(lab.open_ground && saver.game().board().census().population() == 6);
}

#[test]
fn a_refusal_changes_nothing() {
    let (mut lab, mut saver) = opened("x = 9, y = 1, rule = Immigration3:T12,12\nA7.C!");
    let before = (state(&lab, &saver), lab.undo_depth());
    let wide = |cells: usize| read(format!("{cells}o!").as_bytes()).unwrap();
    assert!(lab.resize(&mut saver, 8, 8).unwrap_err().contains("span 9x1"));
    assert!(lab.resize(&mut saver, 4097, 8).unwrap_err().contains("too large"));
    assert!(
        lab.set_rules(&mut saver, Rule::IMMIGRATION, 3, Edges::Wrap)
            .unwrap_err()
            .contains("Colour 3")
    );
    assert!(
        lab.open(&mut saver, &wide(5000), Size::clamped(9, 9)).unwrap_err().contains("too large")
    );
    assert!(
        lab.stamp(&mut saver, &Stamp::from_pattern(&wide(13)), 0, 0)
            .unwrap_err()
            .contains("do not fit")
    );
    assert_eq!((state(&lab, &saver), lab.undo_depth()), before);
}

#[test]
fn a_cell_is_explained() {
    let (_, saver) = opened("#CXRLE Pos=-3,-3\nx = 3, y = 1, rule = Immigration3:P6,6\nABC!");
    let why = |x, y| explain(saver.game().board(), x, y);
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
    let (mut lab, mut saver) = opened("x = 3, y = 1, rule = Immigration\nA2B!");
    lab.step(&mut saver);
    assert_eq!(lab.log().to_csv(2), "generation,colour 1,colour 2,total\r\n0,1,2,3\r\n1,0,3,3\r\n");
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let (mut lab, size) = (Lab::default(), Size::clamped(3000, 2000));
    let cell_at = |lab: &Lab| {
        let camera = lab.viewport.camera(size, SCREEN);
        [500 - camera.left, 200 - camera.top]
            .map(|pixels| pixels * camera.shrink as isize / camera.scale as isize)
    };
    let start = cell_at(&lab);
    for _ in 0..12 {
        lab.viewport.zoom(size, SCREEN, 1.5, 500.0, 200.0);
        assert!(cell_at(&lab).iter().zip(start).all(|(now, start)| now.abs_diff(start) <= 4));
    }
    assert!(lab.viewport.camera(size, SCREEN).scale > 20);
}
