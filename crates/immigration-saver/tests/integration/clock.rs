//! The scene that tells the time.

use crate::support::*;
use immigration_picture::Playback;
use immigration_round::{Source, Stencil};
use immigration_saver::Saver;

/// Some upright bars stand in for digits.
fn time(bars: usize) -> Option<Stencil> {
    let is_inked = |x: usize| x % 20 >= 10 && x < 20 * bars;
    let pixel = |index: usize| [0, 0, 0, if is_inked(index % 120) { 255 } else { 0 }];
    Stencil::new(&(0..120 * 30).map(pixel).collect::<Vec<_>>(), 120, 4.0)
}

fn clock(width: usize, height: usize, scenes: &str) -> Saver {
    let mut saver = saver(width, height, &format!("scene={scenes}"));
    saver.set_time(time(5));
    saver.picture_mut().set_playback(Playback::Painted);
    saver
}

fn turn_minute(saver: &mut Saver, bars: usize) {
    saver.call_time();
    saver.set_time(time(bars));
}

/// The live cells of the clearing.
fn digits(saver: &Saver) -> Vec<(usize, usize)> {
    let cells = saver.round().clearing().flat_map(|row| row.columns().map(move |x| (x, row.top)));
    cells.filter(|(x, y)| saver.round().board().get(*x, *y) != 0).collect()
}

fn bars(saver: &Saver) -> usize {
    let digits = digits(saver);
    let starts_bar = |(x, y): &&(usize, usize)| *y == digits[0].1 && !digits.contains(&(x - 1, *y));
    digits.iter().filter(starts_bar).count()
}

#[test]
fn the_time_stands_whole_and_bright_in_every_frame_while_the_game_goes_on() {
    for (width, height) in [(640, 360), (152, 112), (200, 420)] {
        let mut saver = clock(width, height, "clock");
        let round = saver.round_count();
        for minute in 0..8 {
            turn_minute(&mut saver, 4 + minute % 2);
            let (shown, start) = (digits(&saver), cells(saver.round().board()));
            assert_eq!(bars(&saver), 4 + minute % 2);
            for _ in 0..12 {
                play(&mut saver, Playback::Painted, 0.5, |_| {});
                verdict_within(36, &mut saver);
                assert_eq!(digits(&saver), shown);
            }
            let painting = painted(&mut saver);
            let is_bright =
                |(x, y): &&_| painting.at_cell(*x, *y)[..3].iter().any(|level| *level > 150);
            assert!(10 * shown.iter().filter(is_bright).count() > 9 * shown.len());
            assert_ne!(cells(saver.round().board()), start);
        }
        assert_eq!(saver.round_count(), round);
        assert!(!saver.picture().is_guarded());
    }
}

#[test]
fn every_cell_rests_for_three_hours_in_ten() {
    let mut saver = clock(640, 360, "clock");
    let size = saver.round().board().size();
    let mut minutes_lit = vec![0; size.area()];
    for _ in 0..600 {
        turn_minute(&mut saver, 5);
        digits(&saver).iter().for_each(|(x, y)| minutes_lit[y * size.columns() + x] += 1);
    }
    assert!(minutes_lit.iter().all(|minutes| *minutes <= 420));
}

#[test]
fn the_time_outlasts_a_resize_a_new_round_and_a_rewind_but_not_an_edit() {
    let mut saver = clock(640, 360, "clock");
    let changes: [fn(&mut Saver); 4] = [
        |saver| saver.set_screen(screen(300, 700)),
        |saver| saver.set_screen(screen(152, 112)),
        Saver::start_next_round,
        Saver::rewind,
    ];
    for change in changes {
        saver.step();
        change(&mut saver);
        assert_eq!(bars(&saver), 5);
    }
    saver.clear();
    turn_minute(&mut saver, 4);
    assert_eq!(saver.round().board().census().population(), 0);
}

#[test]
fn among_other_scenes_it_has_two_turns_of_the_minute_and_only_they_open_with_words() {
    let mut saver = clock(640, 360, "clock,frontier");
    set(&mut saver, "text", "Hi").unwrap();
    saver.set_stencil(time(2));
    for _ in 0..2 {
        assert_eq!((verdict_within(50, &mut saver), bars(&saver)), (None, 5));
        turn_minute(&mut saver, 5);
    }
    play(&mut saver, Playback::Painted, 5.0, |_| {});
    assert_eq!((saver.round().source(), saver.round().holds_time()), (Source::Stencil, false));
    turn_minute(&mut saver, 4);
    assert_eq!(verdict_within(50, &mut saver), None);
}

#[test]
fn paused_it_tells_the_time_and_does_not_eat_its_board() {
    let mut saver = clock(640, 360, "clock");
    saver.picture_mut().set_playback(Playback::Paused);
    (0..30).for_each(|_| turn_minute(&mut saver, 4));
    let pixels = painted(&mut saver).pixels;
    let background = saver.picture().style().inks.background.0;
    assert!(3 * pixels.iter().filter(|pixel| **pixel == background).count() < pixels.len());
    assert_eq!(bars(&saver), 4);
}
