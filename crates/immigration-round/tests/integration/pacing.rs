//! The arc of a paced round.

use crate::support::*;
use immigration_round::{Reason, Round, Setup, Terms, WhenQuiet};
use std::num::NonZeroU32;

#[test]
fn a_paced_round_is_decided_late_in_its_length_and_often_by_an_upset() {
    let upsets = (0..24).filter(|&seed| {
        let mut round = four_minute_round(seed, 240, 135);
        assert_eq!(verdict_within(1800, &mut round), None);
        let leader = round.board().census().leader();
        let verdict = verdict_within(2250, &mut round).expect("it ends on time");
        assert_eq!(verdict.reason, Reason::Dominance);
        verdict.winner != leader
    });
    assert!(upsets.count() >= 6);
}

#[test]
fn a_length_does_nothing_without_immigrants() {
    for terms in [
        Terms { when_quiet: WhenQuiet::Stay, ..paced(300) },
        Terms { has_referee: false, ..paced(300) },
    ] {
        let mut round = Round::new(Setup { terms, ..setup(4, 100, 60) });
        let mut pure = round.board().clone();
        for _ in 0..400 {
            advance(&mut round);
            pure.step();
        }
        assert_eq!(cells(round.board()), cells(&pure));
    }
}

#[test]
fn a_board_that_someone_laid_out_is_not_paced() {
    let setup = Setup { terms: paced(100), ..setup(1, 100, 60) };
    let mut round = laid_out(setup, &[(5, 5, "11..11..11..22 11..11..11..22")]);
    assert_eq!(verdict_within(20, &mut round), None);
    assert_eq!(round.board().census().population(), 16);
}

#[test]
fn a_round_is_paced_to_its_limit_if_that_is_the_shorter() {
    let [limited, short] =
        [Terms { limit: NonZeroU32::new(700), ..paced(9000) }, paced(700)].map(|terms| {
            let mut round = Round::new(Setup { terms, ..setup(2, 160, 90) });
            assert_eq!(verdict_within(500, &mut round), None);
            cells(round.board())
        });
    assert_eq!(limited, short);
}
