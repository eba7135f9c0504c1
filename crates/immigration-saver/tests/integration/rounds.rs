//! The referee, and the clock.

use crate::support::*;
use immigration_picture::Playback;
use immigration_round::{Reason, Verdict};
use immigration_saver::Saver;

const PULSAR: &str = "..111...111.. . 1....1.1....1 1....1.1....1 1....1.1....1 ..111...111.. . \
                      ..111...111.. 1....1.1....1 1....1.1....1 1....1.1....1 . ..111...111..";
const GUN: &str = "........................1 ......................1.1 ............11......11............11 \
                   ...........1...1....11............11 11........1.....1...11 11........1...1.11....1.1 \
                   ..........1.....1.......1 ...........1...1 ............11";
const PENTADECATHLON: &str = "..1....1.. 11.1111.11 ..1....1..";

/// A judged 40x23 board that holds these pictures.
fn refereed(settings: &str, pictures: &[(usize, usize, &str)]) -> Saver {
    let mut saver = saver(320, 184, settings);
    saver.clear();
    for (left, top, picture) in pictures {
        draw(&mut saver, *left, *top, picture);
    }
    saver.call_referee();
    saver
}

fn ends(reason: Reason, winner: Option<u8>) -> Option<Verdict> {
    Some(Verdict { reason, winner })
}

#[test]
fn a_round_ends_when_one_colour_holds_the_share() {
    let doomed = (2, 10, "1..1..1..1");
    let blocks = [(2, 2, "22 22"), (8, 2, "22 22"), (14, 2, "22 22"), (20, 2, "11 11"), doomed];
    assert_eq!(refereed("dominance=75", &blocks).advance(), ends(Reason::Dominance, Some(2)));
    assert_eq!(refereed("dominance=76", &blocks).advance(), None);
}

#[test]
fn a_gun_beside_rivals_that_it_never_touches_plays_out() {
    for rivals in ["22 22", "22..22..22..22 22..22..22..22"] {
        let mut saver = saver(1920, 1080, "round-length=3600");
        saver.clear();
        draw(&mut saver, 2, 2, GUN);
        draw(&mut saver, 150, 20, rivals);
        saver.call_referee();
        let mut pure = saver.round().board().clone();
        for _ in 0..400 {
            assert_eq!(saver.advance(), None);
            pure.step();
        }
        assert_eq!(cells(saver.round().board()), cells(&pure));
    }
}

#[test]
fn at_the_limit_the_leader_wins_and_a_tie_has_no_winner() {
    let mut saver = refereed("round-limit=7", &[(2, 2, "33 33"), (8, 2, "111")]);
    assert_eq!(verdict_within(99, &mut saver), ends(Reason::Limit, Some(3)));
    assert_eq!(saver.round().generation(), 7);
    let tied = &mut refereed("round-limit=7", &[(2, 2, "33 33"), (8, 2, "11 11")]);
    assert_eq!(verdict_within(99, tied), ends(Reason::Limit, None));
}

#[test]
fn the_limit_is_exact_on_a_board_whose_census_is_spaced_out() {
    let mut saver = saver(2000, 1200, "cell-size=1 round-limit=5");
    assert_eq!(verdict_within(9, &mut saver).map(|verdict| verdict.reason), Some(Reason::Limit));
    assert_eq!(saver.round().generation(), 5);
}

#[test]
fn a_round_ends_when_all_die() {
    assert_eq!(refereed("", &[(2, 2, "1"), (8, 2, "2")]).advance(), ends(Reason::Extinct, None));
}

#[test]
fn oscillators_and_lone_gliders_count_as_quiet() {
    let boards = [
        [(3, 4, PULSAR), (24, 4, &*PULSAR.replace('1', "2"))],
        [(5, 10, PENTADECATHLON), (24, 10, &*PENTADECATHLON.replace('1', "2"))],
        [(2, 2, ".1. ..1 111"), (20, 2, ".2. ..2 222")],
    ]
    .map(|pictures| refereed("when-quiet=reseed", &pictures));
    for mut saver in boards {
        assert_eq!(verdict_within(150, &mut saver), ends(Reason::Quiet, None));
    }
}

#[test]
fn stay_leaves_a_quiet_board_alone() {
    let mut saver = refereed("when-quiet=stay", &[(2, 2, "33 33"), (8, 2, "11 11")]);
    let start = cells(saver.round().board());
    assert_eq!(verdict_within(1000, &mut saver), None);
    assert_eq!(cells(saver.round().board()), start);
}

#[test]
fn it_is_pure_life_until_a_glider_of_a_living_colour_arrives() {
    let mut saver = saver(1920, 1080, "seed=3");
    let mut pure = saver.round().board().clone();
    while pure.cells().eq(saver.round().board().cells()) {
        assert_eq!(saver.advance(), None);
        pure.step();
    }
    let pairs = pure.cells().zip(saver.round().board().cells());
    let added: Vec<_> = pairs.filter(|(before, now)| before != now).collect();
    assert!(saver.round().generation() > 500);
    assert_eq!(added, [(0, added[0].1); 5]);
    assert_ne!(pure.count(added[0].1), 0);
}

#[test]
fn a_quiet_board_with_no_room_for_a_glider_ends() {
    let mut saver = two_rival_blocks(80, 48);
    assert_eq!(verdict_within(200, &mut saver), ends(Reason::Quiet, None));
}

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
