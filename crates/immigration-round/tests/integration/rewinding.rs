//! A rewound round is played again as it was played.

use crate::support::*;
use immigration_core::{Edges, Size};
use immigration_round::{Deviation, Round, Setup, Terms, Verdict};

fn outcome(round: &mut Round) -> (Verdict, u64, Vec<u8>) {
    let verdict = verdict_within(20_000, round).expect("the round ends");
    (verdict, round.generation(), cells(round.board()))
}

#[test]
fn whatever_was_done_to_a_round_is_done_again_however_it_began() {
    type Intervention = (fn(&mut Round), Option<Deviation>);
    let interventions: [Intervention; 4] = [
        (
            |round| assert!((0..80).step_by(10).any(|x| launch(round, x, 20, 2))),
            Some(Deviation::Player),
        ),
        (
            |round| {
                round.change(Terms { edges: Edges::Dead, ..round.terms() }, round.board().size())
            },
            Some(Deviation::Change),
        ),
        (|round| round.change(round.terms(), Size::clamped(50, 63)), Some(Deviation::Change)),
        (Round::call_time, None),
    ];
    let setup = Setup { terms: Terms { dominance: 100.0, ..limited(900) }, ..setup(4, 80, 45) };
    let rivals = [(20, 20, ".11 11. .1."), (60, 20, ".22 22. .2.")];
    for start in [Round::new(setup), stenciled(setup), laid_out(setup, &rivals)] {
        let untouched = outcome(&mut start.clone());
        for (index, (intervene, deviation)) in interventions.into_iter().enumerate() {
            let (mut round, case) = (start.clone(), (start.source(), index));
            assert_eq!(verdict_within(100, &mut round), None);
            intervene(&mut round);
            assert_eq!(round.deviation(), deviation, "{case:?}");
            let played = outcome(&mut round);
            assert!(played != untouched, "{case:?}");
            for _ in 0..2 {
                round.rewind();
                assert_eq!((round.generation(), cells(round.board())), (0, cells(start.board())));
                assert!(outcome(&mut round) == played, "{case:?}");
            }
        }
    }
}

#[test]
fn a_board_that_no_referee_was_called_to_has_no_start_to_go_back_to() {
    let mut round = Round::new(setup(1, 40, 23));
    round.edit();
    round.step();
    let before = cells(round.board());
    round.rewind();
    assert_eq!((round.generation(), cells(round.board())), (1, before));
}
