//! When a round ends, and who arrives before that.

use crate::support::*;
use immigration_round::{Opening, Reason, Round, Setup, Terms, Verdict, WhenQuiet};

const PULSAR: &str = "..111...111.. . 1....1.1....1 1....1.1....1 1....1.1....1 ..111...111.. . \
                      ..111...111.. 1....1.1....1 1....1.1....1 1....1.1....1 . ..111...111..";
const GUN: &str = "........................1 ......................1.1 ............11......11............11 \
                   ...........1...1....11............11 11........1.....1...11 11........1...1.11....1.1 \
                   ..........1.....1.......1 ...........1...1 ............11";
const PENTADECATHLON: &str = "..1....1.. 11.1111.11 ..1....1..";
const RIVAL_BLOCKS: [(usize, usize, &str); 2] = [(2, 2, "33 33"), (8, 2, "11 11")];

fn ends(reason: Reason, winner: Option<u8>) -> Option<Verdict> {
    Some(Verdict { reason, winner })
}

#[test]
fn a_round_ends_when_one_colour_holds_the_share() {
    let doomed = (2, 10, "1..1..1..1");
    let blocks = [(2, 2, "22 22"), (8, 2, "22 22"), (14, 2, "22 22"), (20, 2, "11 11"), doomed];
    let verdict = |dominance| advance(&mut refereed(Terms { dominance, ..usual_terms() }, &blocks));
    assert_eq!(verdict(75.0), ends(Reason::Dominance, Some(2)));
    assert_eq!(verdict(76.0), None);
}

#[test]
fn a_glider_of_two_colours_is_seen_before_it_is_won() {
    let mut round = refereed(usual_terms(), &[(2, 2, ".1 ..1 122")]);
    assert_eq!(verdict_within(149, &mut round), None);
    assert_eq!(advance(&mut round).map(|verdict| verdict.reason), Some(Reason::Dominance));
}

#[test]
fn a_gun_beside_rivals_that_it_never_touches_plays_out() {
    for rivals in ["22 22", "22..22..22..22 22..22..22..22"] {
        let setup = Setup { terms: paced(3600), ..setup(1, 240, 135) };
        let mut round = laid_out(setup, &[(2, 2, GUN), (150, 20, rivals)]);
        let mut pure = round.board().clone();
        for _ in 0..400 {
            assert_eq!(advance(&mut round), None);
            pure.step();
        }
        assert_eq!(cells(round.board()), cells(&pure));
    }
}

#[test]
fn at_the_limit_the_leader_wins_and_a_tie_has_no_winner() {
    let mut round = refereed(limited(7), &[(2, 2, "33 33"), (8, 2, "111")]);
    assert_eq!(verdict_within(99, &mut round), ends(Reason::Limit, Some(3)));
    assert_eq!(round.generation(), 7);
    let mut tied = refereed(limited(7), &RIVAL_BLOCKS);
    assert_eq!(verdict_within(99, &mut tied), ends(Reason::Limit, None));
}

#[test]
fn the_limit_is_exact_on_a_board_whose_census_is_spaced_out() {
    let mut round = Round::new(Setup { terms: limited(5), ..setup(1, 2000, 1200) });
    assert_eq!(verdict_within(9, &mut round).map(|verdict| verdict.reason), Some(Reason::Limit));
    assert_eq!(round.generation(), 5);
}

#[test]
fn a_round_ends_when_all_die() {
    let mut round = refereed(usual_terms(), &[(2, 2, "1"), (8, 2, "2")]);
    assert_eq!(advance(&mut round), ends(Reason::Extinct, None));
}

#[test]
fn a_verdict_stands_while_the_cells_play_on() {
    let mut round = Round::new(Setup { terms: limited(3), ..setup(1, 40, 23) });
    let verdict = verdict_within(3, &mut round).unwrap();
    let mut pure = round.board().clone();
    for _ in 0..2000 {
        assert_eq!(advance(&mut round), Some(verdict));
        pure.step();
    }
    assert_eq!(cells(round.board()), cells(&pure));
}

#[test]
fn oscillators_and_lone_gliders_count_as_quiet() {
    for pictures in [
        [(3, 4, PULSAR), (24, 4, &*PULSAR.replace('1', "2"))],
        [(5, 10, PENTADECATHLON), (24, 10, &*PENTADECATHLON.replace('1', "2"))],
        [(2, 2, ".1. ..1 111"), (20, 2, ".2. ..2 222")],
    ] {
        let mut round =
            refereed(Terms { when_quiet: WhenQuiet::Reseed, ..usual_terms() }, &pictures);
        assert_eq!(verdict_within(150, &mut round), ends(Reason::Quiet, None));
    }
}

#[test]
fn stay_leaves_a_quiet_board_alone() {
    let mut round = refereed(Terms { when_quiet: WhenQuiet::Stay, ..usual_terms() }, &RIVAL_BLOCKS);
    let start = cells(round.board());
    assert_eq!(verdict_within(1000, &mut round), None);
    assert_eq!(cells(round.board()), start);
}

#[test]
fn it_is_pure_life_until_a_glider_of_a_living_colour_arrives() {
    let mut round = Round::new(setup(3, 240, 135));
    let (mut pure, mut arrivals) = (round.board().clone(), Vec::new());
    while cells(&pure) == cells(round.board()) {
        assert_eq!(round.advance(|arrival| arrivals.push(arrival.color)), None);
        pure.step();
    }
    let pairs = pure.cells().zip(round.board().cells());
    let added: Vec<_> = pairs.filter(|(before, now)| before != now).collect();
    assert!(round.generation() > 500 && arrivals.len() == 1);
    assert_eq!(added, [(0, arrivals[0]); 5]);
    assert_ne!(pure.count(arrivals[0]), 0);
}

#[test]
fn a_quiet_board_with_no_room_for_a_glider_ends() {
    let mut round = laid_out(setup(1, 10, 6), &[(1, 1, "11...22 11...22")]);
    assert_eq!(verdict_within(200, &mut round), ends(Reason::Quiet, None));
}

#[test]
fn the_referee_stays_out_of_a_board_that_it_did_not_seed() {
    let setup = Setup { terms: limited(5), ..setup(1, 40, 23) };
    let mut round = Round::new(setup);
    round.edit().set(0, 0, 1);
    assert_eq!(verdict_within(300, &mut round), None);
    round.restart(setup, None);
    assert!(verdict_within(5, &mut round).is_some());
    round.restart(Setup { terms: Terms { has_referee: false, ..setup.terms }, ..setup }, None);
    assert_eq!(verdict_within(300, &mut round), None);
}

#[test]
fn the_generation_after_time_is_called_is_the_last() {
    let mut round = stenciled(Setup { opening: Opening::Clock, ..setup(1, 100, 60) });
    assert!(round.is_timed() && verdict_within(3, &mut round).is_none());
    round.call_time();
    let verdict = advance(&mut round);
    assert_eq!(verdict, ends(Reason::Limit, round.board().census().leader()));
}
