//! The world is not the window: keeping a board through a resize, and the camera.

use crate::support::*;
use immigration_picture::Playback::{self, Painted, Paused, Shaded};
use immigration_picture::{PALETTES, View};
use immigration_saver::Saver;

const KEEP: &str = "on-resize=keep";

fn views(saver: &mut Saver, playback: Playback, seconds: f64) -> Vec<View> {
    let mut views = Vec::new();
    play(saver, playback, seconds, |frame| views.push(frame.view));
    views
}

fn size(saver: &Saver) -> (usize, usize) {
    (saver.round().board().size().columns(), saver.round().board().size().rows())
}

#[test]
fn a_kept_board_changes_only_its_view_until_the_next_round() {
    let mut saver = saver(320, 160, KEEP);
    let start = cells(saver.round().board());
    for (width, height, scale, is_turned) in
        [(640, 400, 20.0, false), (160, 320, 8.0, true), (100, 80, 4.0, false)]
    {
        saver.set_screen(screen(width, height));
        let view = painted(&mut saver).view;
        assert_eq!(
            (view.width, view.height, view.scale, view.is_turned),
            (width, height, scale, is_turned)
        );
        assert_eq!(cells(saver.round().board()), start);
    }
    saver.clear();
    assert_eq!(size(&saver), (40, 20));
    saver.reseed(None);
    assert_eq!(size(&saver), (13, 10));
}

#[test]
fn a_turned_board_shows_every_cell_in_its_place() {
    let mut saver = saver(320, 160, KEEP);
    saver.set_screen(screen(200, 400));
    let picture = painted(&mut saver);
    for (index, color) in saver.round().board().cells().enumerate() {
        let ink = if color == 0 { PALETTES[0].inks.background } else { PALETTES[0].inks.of(color) };
        assert_eq!(picture.at_cell(index % 40, index / 40), ink.0);
    }
}

#[test]
fn a_kept_board_with_dead_edges_is_shown_whole() {
    let mut saver = saver(320, 160, &format!("{KEEP} edges=dead"));
    saver.set_screen(screen(300, 600));
    let view = painted(&mut saver).view;
    assert_eq!((view.cells(), view.left, view.top, view.is_turned), ([40.0, 20.0], 0, 225, false));
}

#[test]
fn the_cell_size_of_a_kept_board_starts_a_new_round() {
    let mut saver = saver(320, 160, KEEP);
    saver.step();
    set(&mut saver, "cell-size", "16").unwrap();
    assert_eq!((size(&saver), saver.round().generation()), ((20, 10), 0));
}

#[test]
fn no_look_or_camera_changes_a_cell() {
    let boards = ["", "look=glow camera=follow", "look=drops camera=drift", "look=shuffle"].map(
        |settings| {
            let mut saver = saver(400, 240, &format!("seed=3 {settings}"));
            while saver.round().generation() < 900 {
                play(&mut saver, Shaded, 0.01, |_| {});
            }
            cells(saver.round().board())
        },
    );
    assert!(boards.iter().all(|board| *board == boards[0]));
}

#[test]
fn drift_slides_slowly_and_only_over_a_board_that_wraps() {
    let slid = views(&mut saver(400, 240, "camera=drift referee=off"), Shaded, 60.0);
    let (first, last) = (slid[0], slid[slid.len() - 1]);
    assert!((100.0..300.0).contains(&((last.x - first.x) * 8.0)) && last.y > first.y);
    assert!(slid.iter().all(|view| view.scale == 8.0));
    let walled = views(&mut saver(400, 240, "camera=drift edges=dead"), Shaded, 5.0);
    assert!(walled.iter().all(|view| *view == walled[0]));
}

#[test]
fn follow_is_mostly_wide_and_never_jerks_or_shows_past_a_dead_edge() {
    for edges in ["wrap", "dead"] {
        let mut saver = saver(1280, 720, &format!("camera=follow referee=off edges={edges}"));
        saver.picture_mut().set_playback(Shaded);
        let views: Vec<_> = (0..60 * 200)
            .map(|_| {
                saver.tick(1000.0 / 60.0, || false);
                saver.frame_on(1280, 720).unwrap().view
            })
            .collect();
        let close = views.iter().filter(|view| view.scale > 8.0 * 1.1).count();
        assert!((views.len() / 5..views.len() * 2 / 5).contains(&close), "{close}");
        assert!(views.iter().any(|view| view.scale > 13.0));

        // In pixels a picture, at the top left corner.
        let corner = |view: &View| view.x - view.cells()[0] / 2.0;
        let speeds: Vec<_> = views
            .windows(2)
            .map(|pair| (corner(&pair[1]) - corner(&pair[0])) * pair[0].scale)
            .collect();
        assert!(
            speeds.iter().all(|speed| speed.abs() < 2.5),
            "{edges} {}",
            speeds.iter().fold(0.0_f64, |a, b| a.max(b.abs()))
        );
        assert!(speeds.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.03), "{edges}");
        assert!(
            edges == "wrap"
                || views
                    .iter()
                    .all(|view| corner(view) > -1e-6
                        && corner(view) + view.cells()[0] < 160.0 + 1e-6)
        );
    }
}

#[test]
fn follow_goes_to_the_fight() {
    let mut saver = saver(1280, 720, "camera=follow referee=off rule=B/S012345678");
    saver.clear();
    draw(&mut saver, 0, 0, "1");
    draw(&mut saver, 159, 89, "1");
    draw(&mut saver, 40, 30, "11111 11111 11111");
    draw(&mut saver, 110, 55, "11222 11222 11222");
    let view = *views(&mut saver, Shaded, 54.0).last().unwrap();
    assert!((view.x - 112.0).abs() < 14.0 && (view.y - 56.0).abs() < 9.0, "{view:?}");
}

#[test]
fn the_camera_holds_still_when_paused_and_under_reduced_motion() {
    for (playback, reduces_motion) in [(Paused, false), (Shaded, true)] {
        let mut saver = saver(640, 480, "camera=follow");
        saver.picture_mut().set_playback(playback);
        saver.set_reduces_motion(reduces_motion);
        let start = next_frame(&mut saver).unwrap().view;
        for _ in 0..600 {
            saver.tick(33.4, || false);
            assert!(next_frame(&mut saver).is_none_or(|frame| frame.view == start), "{playback:?}");
        }
    }
}

#[test]
fn the_camera_drifts_as_fast_with_few_pictures_but_does_not_zoom() {
    for (width, interval_ms) in [(2400, 0.0), (640, 1000.0 / 24.0), (640, 200.0)] {
        let mut saver = saver(width, 480, "camera=follow referee=off");
        saver.picture_mut().pace_mut().limit_ms = interval_ms;
        let views = views(&mut saver, Painted, 45.0);
        let pixels = (views.last().unwrap().x - views[0].x) * views[0].scale;
        assert!((pixels - 3.1 * 45.0).abs() < 3.0, "{width} {interval_ms}: {pixels}");
        assert!(views.iter().all(|view| view.scale == 8.0), "{width} {interval_ms}");
    }
}

#[test]
fn a_small_pattern_is_shown_large_and_kept_in_view_as_it_grows() {
    for playback in [Shaded, Painted] {
        let mut saver = saver(1920, 1080, "camera=follow");
        saver.clear();
        draw(&mut saver, 60, 40, ".11 11. .1.");
        let start = next_frame(&mut saver).unwrap().view;
        assert!(start.scale > 20.0 && (start.x, start.y) == (61.5, 41.5));
        assert!(views(&mut saver, playback, 60.0).last().unwrap().scale < 16.0, "{playback:?}");
    }
    assert_eq!(painted(&mut showing("", "11 11")).view.scale, 8.0);
}

#[test]
fn a_kept_board_outlasts_the_removal_of_its_fixed_size() {
    let mut saver = saver(320, 160, &format!("{KEEP} columns=30 rows=30"));
    let start = cells(saver.round().board());
    for (name, text) in [("columns", ""), ("rows", ""), ("columns", "30"), ("rows", "30")] {
        set(&mut saver, name, text).unwrap();
        assert_eq!(cells(saver.round().board()), start);
    }
    set(&mut saver, "rows", "12").unwrap();
    assert_eq!(size(&saver), (30, 12));
}

#[test]
fn a_camera_that_must_stop_in_a_close_up_holds_and_then_cuts_to_the_wide_view() {
    let mut saver = saver(640, 360, "camera=follow referee=off");
    let close = *views(&mut saver, Shaded, 50.0).last().unwrap();
    saver.picture_mut().set_playback(Shaded);
    saver.set_reduces_motion(true);
    let mut scales: Vec<_> = (0..200)
        .filter_map(|_| {
            saver.tick(50.0, || false);
            next_frame(&mut saver).map(|frame| frame.view.scale)
        })
        .collect();
    scales.dedup();
    assert!(
        scales.len() == 2
            && (scales[0] - close.scale).abs() < 0.01
            && scales[0] > 13.0
            && scales[1] == 8.0,
        "{scales:?}"
    );
}

#[test]
fn the_camera_rests_on_an_empty_board() {
    let mut saver = saver(640, 360, "camera=follow look=glow");
    saver.clear();
    views(&mut saver, Shaded, 5.0);
    assert!(views(&mut saver, Shaded, 60.0).is_empty());
}
