//! One round after another, by the clock.

use crate::support::*;
use immigration_picture::Playback;
use immigration_saver::time_of_day;

#[test]
fn the_referee_stays_out_of_a_board_that_it_did_not_seed() {
    let mut saver = saver(320, 184, "round-limit=5");
    draw(&mut saver, 0, 0, "1");
    assert_eq!(verdict_within(300, &mut saver), None);
    saver.reseed(None);
    assert!(verdict_within(5, &mut saver).is_some());
    assert_eq!(
        verdict_within(300, &mut crate::support::saver(320, 184, "round-limit=5 referee=off")),
        None
    );
}

#[test]
fn a_seed_replays_immigrants_and_later_rounds() {
    let [first, second] = [(); 2].map(|()| {
        let mut saver = saver(400, 300, "seed=9");
        let rounds = (0..20_000).filter_map(|_| saver.advance()).count();
        (rounds, saver.round().setup().seed, cells(saver.round().board()))
    });
    assert!(first.0 >= 2);
    assert_eq!(first, second);
}

#[test]
fn generations_follow_the_clock_at_any_refresh_rate() {
    for (hertz, speed) in [(60, 15), (144, 15), (30, 15), (60, 1), (60, 1000), (144, 1000)] {
        let mut saver = saver(200, 200, &format!("speed={speed} referee=off"));
        for _ in 0..10 * hertz {
            saver.tick(1000.0 / f64::from(hertz), || false);
        }
        assert_eq!(saver.round().generation(), 10 * speed, "at {hertz} Hz");
    }
}

#[test]
fn lost_time_is_not_made_up() {
    let mut saver = saver(200, 200, "referee=off");
    for elapsed in [8.0 * 3600e3, -5000.0, f64::NAN, 16.0] {
        saver.tick(elapsed, || false);
    }
    assert_eq!(saver.round().generation(), 4);
}

#[test]
fn a_machine_that_cannot_keep_up_runs_slower() {
    let mut saver = saver(200, 200, "speed=1000 referee=off");
    saver.tick(100.0, || true);
    saver.tick(0.0, || false);
    assert_eq!(saver.round().generation(), 1);
}

#[test]
fn the_winners_map_shows_then_fades_into_a_new_round() {
    let mut saver = saver(400, 300, "round-limit=1 speed=4 background=transparent");
    saver.picture_mut().set_playback(Playback::Painted);
    let seed = saver.round().setup().seed;
    assert!(saver.tick(250.0, || false).is_some());
    let mut opacities = Vec::new();
    while saver.round().setup().seed == seed {
        opacities.push(
            painted(&mut saver)
                .pixels
                .iter()
                .map(|pixel| f64::from(pixel[3]) / 255.0)
                .fold(0.0, f64::max),
        );
        assert_eq!(saver.tick(100.0, || false), None);
    }
    assert!(
        opacities.is_sorted_by(|a, b| a >= b)
            && opacities[15] == 1.0
            && opacities[opacities.len() - 1] < 0.15
    );
    assert_eq!(saver.round().generation(), 0);
}

#[test]
fn the_time_of_day_has_two_digits_of_minutes_and_no_am_or_pm() {
    for (hour, minute, of_twelve, of_twenty_four) in [
        (0, 5, "12:05", "00:05"),
        (9, 0, "9:00", "09:00"),
        (12, 30, "12:30", "12:30"),
        (23, 59, "11:59", "23:59"),
    ] {
        assert_eq!(time_of_day(hour, minute, true), of_twelve);
        assert_eq!(time_of_day(hour, minute, false), of_twenty_four);
    }
}
