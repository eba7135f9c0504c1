//! When the flash guard acts, and what it leaves alone. `tests/flashing.test.js` measures its pixels.

use crate::support::*;
use immigration_picture::Playback::{Paused, Shaded};
use immigration_saver::Saver;

const FRAME_MS: f64 = 1000.0 / 60.0;

/// Pairs of rows that die and are born again in every generation.
fn stripes(settings: &str) -> Saver {
    let mut saver = saver(512, 288, &format!("referee=off {settings}"));
    saver.clear();
    for top in (0..36).step_by(4) {
        draw(&mut saver, 0, top, &["1".repeat(64), "1".repeat(64)].join(" "));
    }
    saver
}

fn flashing_stripes(settings: &str) -> Saver {
    let mut saver = stripes(settings);
    play(&mut saver, Shaded, 2.0, |_| {});
    assert!(saver.picture().is_guarded(), "{settings}");
    saver
}

#[test]
fn the_game_keeps_its_speed_and_its_cells() {
    let [limited, allowed] = ["limit", "allow"].map(|choice| {
        let mut saver = saver(640, 360, &format!("rule=Seeds speed=30 flashing={choice}"));
        saver.picture_mut().set_playback(Shaded);
        for _ in 0..180 {
            saver.tick(FRAME_MS, || false);
            frame_after(&mut saver, FRAME_MS);
        }
        (saver.picture().is_guarded(), (saver.round().generation(), cells(saver.round().board())))
    });
    assert!(limited.0 && !allowed.0);
    assert!(limited.1 == allowed.1);
}

#[test]
fn a_board_that_stops_shows_its_exact_cells_within_a_second() {
    for look in ["tiles"].iter().chain(&ANIMATED_LOOKS) {
        let mut saver = flashing_stripes(&format!("look={look}"));
        saver.picture_mut().set_playback(Paused);
        let last =
            (0..60).filter_map(|_| frame_after(&mut saver, FRAME_MS).map(Painting::of)).last();
        assert!(!saver.picture().is_guarded(), "{look}");
        assert!(last.unwrap() == Painting::of(saver.frame_on(512, 288).unwrap()), "{look}");
    }
}

#[test]
fn it_lets_go_once_the_board_is_calm_or_flashing_is_allowed() {
    let mut slowed = flashing_stripes("");
    set(&mut slowed, "speed", "4").unwrap();
    play(&mut slowed, Shaded, 5.0, |_| {});
    assert!(!slowed.picture().is_guarded());

    let mut allowed = flashing_stripes("");
    set(&mut allowed, "flashing", "allow").unwrap();
    assert!(!allowed.picture().is_guarded());
}

#[test]
fn a_resize_in_every_frame_is_no_flash_but_hides_none() {
    for (playback, flashes) in [(Paused, false), (Shaded, true)] {
        let mut saver = stripes("columns=64 rows=36 speed=60");
        saver.picture_mut().set_playback(playback);
        next_frame(&mut saver);
        next_frame(&mut saver);
        for frame in 0..120 {
            saver.set_screen(screen(512, 288 + 16 * (frame % 2)));
            if flashes {
                saver.tick(FRAME_MS, || false);
            }
            frame_after(&mut saver, FRAME_MS);
        }
        assert_eq!(saver.picture().is_guarded(), flashes);
    }
}
