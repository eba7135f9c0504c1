//! Rounds that open with words, a logo or the time.

use crate::support::*;
use immigration_core::Region;
use immigration_picture::Playback;
use immigration_round::{Reason, Stencil};
use immigration_saver::Saver;

const CLEAR: [u8; 4] = [0; 4];
const WHITE: [u8; 4] = [255; 4];
const BLUE: [u8; 4] = [0, 60, 255, 255];

/// A picture of 120 by 60 pixels.
fn stencil(pixel_at: impl Fn(usize, usize) -> [u8; 4]) -> Option<Stencil> {
    let pixels: Vec<_> = (0..120 * 60).map(|index| pixel_at(index % 120, index / 120)).collect();
    Stencil::new(&pixels, 120, 4.0)
}

fn is_in_bars(x: usize, y: usize) -> bool {
    (20..40).contains(&y) && (10..110).contains(&x) && x % 20 >= 10
}

fn with_bars(settings: &str) -> Saver {
    let mut saver = saver(800, 480, settings);
    saver.set_stencil(stencil(|x, y| if is_in_bars(x, y) { BLUE } else { CLEAR }));
    saver
}

fn with_time(settings: &str) -> Saver {
    let mut saver = saver(800, 480, &format!("opening=clock {settings}"));
    saver.set_time(stencil(|x, y| if is_in_bars(x, y) { BLUE } else { CLEAR }));
    saver
}

fn alive(saver: &Saver) -> Vec<bool> {
    saver.round().board().cells().map(|cell| cell > 0).collect()
}

#[test]
fn the_shape_stands_alone_in_the_middle_in_every_colour() {
    for colors in 2..=8 {
        let saver = with_bars(&format!("colors={colors} density=90"));
        let board = saver.round().board();
        let live = board.live_region_within(Region::whole(board.size())).unwrap();
        assert_eq!((live.left, live.right(), live.top, live.bottom()), (8, 92, 20, 39));
        let counts = &board.census().counts()[..colors].to_vec();
        assert!(3 * counts.iter().min().unwrap() > *counts.iter().max().unwrap(), "{counts:?}");
    }
}

#[test]
fn ink_is_the_same_on_clear_paper_on_white_and_on_a_badge() {
    let badge = |x: usize, y: usize| if x.min(y) < 2 { CLEAR } else { BLUE };
    let pictures = [
        stencil(|x, y| if is_in_bars(x, y) { BLUE } else { WHITE }),
        stencil(|x, y| if is_in_bars(x, y) { WHITE } else { badge(x, y) }),
    ];
    for picture in pictures {
        let mut saver = saver(800, 480, "");
        saver.set_stencil(picture);
        assert_eq!(alive(&saver), alive(&with_bars("")));
    }
    assert!(stencil(|_, _| CLEAR).is_none() && stencil(|_, _| WHITE).is_none());
}

/// The colours along the middle row, with each run of one colour as one.
fn runs_across(picture: Option<Stencil>) -> Vec<u8> {
    let mut saver = saver(800, 480, "colors=2");
    saver.set_stencil(picture);
    let mut runs: Vec<u8> = saver.round().board().row(30).collect();
    runs.dedup();
    runs
}

#[test]
fn a_mark_with_a_soft_edge_is_cut_out_of_a_shape_that_has_a_wide_margin() {
    let runs = runs_across(stencil(|x, y| match x.abs_diff(60).max(y.abs_diff(30)) {
        0..8 => WHITE,
        8 => [128, 158, 255, 255],
        9..20 => BLUE,
        _ => CLEAR,
    }));
    assert!(runs == [0, 1, 0, 2, 0] || runs == [0, 2, 0, 1, 0], "{runs:?}");
}

#[test]
fn a_shape_is_not_cut_out_of_a_hairline_round_it() {
    let runs = runs_across(stencil(|x, y| match x.abs_diff(60).max(y.abs_diff(30)) {
        0..20 => WHITE,
        20 => BLUE,
        _ => CLEAR,
    }));
    assert!(runs.windows(2).any(|pair| pair == [1, 2] || pair == [2, 1]), "{runs:?}");
}

#[test]
fn parts_side_by_side_have_colours_of_their_own_and_a_line_between() {
    let runs = runs_across(stencil(|x, y| match (x, y) {
        (40..50, 10..50) => BLUE,
        (50..80, 10..50) => WHITE,
        _ => CLEAR,
    }));
    assert!(runs == [0, 1, 0, 2, 0] || runs == [0, 2, 0, 1, 0], "{runs:?}");
}

#[test]
fn any_board_takes_it_and_cells_shrink_until_it_can_be_read() {
    for size in ["columns=1 rows=1", "columns=2 rows=900", "columns=900 rows=1", "columns=3"] {
        assert_eq!(with_bars(size).round().generation(), 0);
    }
    assert!(with_bars("cell-size=40").round().board().size().columns() >= 26);
}

#[test]
fn it_holds_then_plays_and_forms_again() {
    let mut saver = with_bars("round-limit=30");
    let start = alive(&saver);
    play(&mut saver, Playback::Painted, 2.8, |_| {});
    assert_eq!(saver.round().generation(), 0);
    play(&mut saver, Playback::Painted, 1.0, |_| {});
    assert_ne!(alive(&saver), start);
    play(&mut saver, Playback::Painted, 8.5, |_| {});
    assert_eq!((saver.round().generation(), alive(&saver)), (0, start));
}

#[test]
fn it_dissolves_slowly_and_then_plays_at_its_speed() {
    for (speed, slow_speed) in [(2, 2), (15, 6), (18, 6)] {
        let mut saver = with_bars(&format!("speed={speed} referee=off"));
        saver.skip_fade();
        let mut generations_in = |seconds| {
            let start = saver.round().generation();
            play(&mut saver, Playback::Painted, seconds, |_| {});
            saver.round().generation() - start
        };
        assert!(generations_in(2.0).abs_diff(2 * slow_speed) <= 1, "at first, at {speed}");
        generations_in(4.0);
        assert!(generations_in(2.0).abs_diff(2 * speed) <= 1, "in the end, at {speed}");
    }
}

#[test]
fn a_long_stroke_lengthens_the_slow_start_whichever_way_it_runs() {
    let across = stencil(|_, y| if y < 4 { BLUE } else { CLEAR });
    let down = stencil(|x, _| if x < 2 { BLUE } else { CLEAR });
    for stroke in [across, down] {
        let mut saver = saver(800, 800, "cell-size=2 speed=15 referee=off");
        saver.set_stencil(stroke);
        saver.skip_fade();
        play(&mut saver, Playback::Painted, 10.0, |_| {});
        assert!(saver.round().generation().abs_diff(60) <= 1);
    }
}

#[test]
fn the_turn_of_the_minute_ends_a_round_as_at_its_limit_with_no_finale() {
    let mut saver = with_time("scoreboard=on dominance=100");
    assert!(saver.round().is_timed() && saver.standing().length().is_none());
    saver.call_time();
    assert_eq!(verdict_within(3, &mut saver), None);
    saver.call_time();
    let verdict = saver.advance().unwrap();
    assert_eq!(
        (verdict.reason, verdict.winner),
        (Reason::Limit, saver.round().board().census().leader())
    );
    assert!(!saver.is_in_finale());
    assert_eq!(verdict_within(3, &mut saver), None);
}

#[test]
fn a_logo_takes_the_clocks_place_and_its_round_outlasts_the_minute() {
    let mut saver = with_bars("opening=clock dominance=100");
    saver.step();
    saver.call_time();
    assert_eq!(verdict_within(3, &mut saver), None);
}

#[test]
fn the_shares_stay_those_of_the_verdict_until_the_new_time_comes() {
    let mut saver = with_time("scoreboard=on dominance=100");
    assert_eq!(verdict_within(3, &mut saver), None);
    saver.call_time();
    assert!(saver.advance().unwrap().winner.is_some());
    let (round, at_verdict) = (saver.round_count(), saver.round().board().census());
    let mut seconds = 0.0;
    while saver.round_count() == round {
        assert_eq!(saver.round().board().census().counts(), at_verdict.counts());
        play(&mut saver, Playback::Painted, 0.1, |_| {});
        seconds += 0.1;
        assert!(seconds < 4.0, "the new time is kept waiting");
    }
}

#[test]
fn with_no_referee_the_minute_turns_and_nobody_wins() {
    let mut saver = with_time("scoreboard=on referee=off");
    assert_eq!(verdict_within(3, &mut saver), None);
    saver.call_time();
    let verdict = saver.advance().unwrap();
    assert!(saver.round().board().census().leader().is_some());
    assert_eq!((verdict.reason, verdict.winner), (Reason::Limit, None));
}

#[test]
fn a_resize_adds_no_soup_to_it_nor_to_a_still_picture() {
    let mut words = with_bars("");
    words.set_screen(screen(1000, 480));
    words.step();
    let population = words.round().board().census().population();
    words.set_screen(screen(1400, 900));
    assert_eq!(words.round().board().census().population(), population);

    let [mut resized, mut large] = [saver(400, 240, "seed=3"), saver(800, 480, "seed=3")];
    resized.play_to_still();
    resized.set_screen(screen(800, 480));
    large.play_to_still();
    assert_eq!(cells(resized.round().board()), cells(large.round().board()));
}

#[test]
fn it_stays_upright_and_whole_on_a_screen_of_any_shape() {
    for (width, height) in [(480, 800), (600, 600), (1600, 400), (820, 480)] {
        let mut saver = with_bars("on-resize=keep");
        saver.set_screen(screen(width, height));
        let view = painted(&mut saver).view;
        assert!(!view.is_turned && view.cells()[0] >= 84.0 && view.cells()[1] >= 30.0, "{view:?}");
    }
}
