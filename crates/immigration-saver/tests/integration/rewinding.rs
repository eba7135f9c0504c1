//! A rewound round is played again as it was played.

use crate::support::*;
use immigration_round::{Arrival, Verdict};
use immigration_saver::Saver;

/// Plays to the end of the round, and gives all that a film of it would end on.
fn outcome(saver: &mut Saver) -> (Verdict, u64, Vec<u8>) {
    let verdict = verdict_within(20_000, saver).expect("the round ends");
    (verdict, saver.round().generation(), cells(saver.round().board()))
}

fn rewound(saver: &Saver) -> Saver {
    let mut copy = saver.clone();
    copy.rewind();
    copy
}

#[test]
fn a_copy_rewinds_to_the_start_of_the_round_in_its_colours_and_at_its_size() {
    let mut saver = saver(320, 160, "palette=shuffle look=shuffle");
    saver.reseed(None);
    let start = painted(&mut saver);
    (0..50).for_each(|_| saver.step());
    assert!(painted(&mut rewound(&saver)) == start);
    assert_eq!(saver.round().generation(), 50);
}

#[test]
fn whatever_was_done_to_a_round_is_done_again() {
    let interventions: [fn(&mut Saver); 5] = [
        |saver| assert!((0..80).step_by(20).any(|x| saver.launch(Arrival { x, y: 20, color: 2 }))),
        |saver| set(saver, "rule", "HighLife").unwrap(),
        |saver| set(saver, "edges", "dead").unwrap(),
        |saver| set(saver, "round-limit", "700").unwrap(),
        |saver| saver.set_screen(screen(400, 500)),
    ];
    let start = saver(640, 360, "seed=4 round-limit=900");
    let untouched = outcome(&mut start.clone());
    for (index, intervene) in interventions.iter().enumerate() {
        let mut saver = start.clone();
        assert_eq!(verdict_within(300, &mut saver), None);
        intervene(&mut saver);
        let mut midway = rewound(&saver);
        let played = outcome(&mut saver);
        assert!(played != untouched, "{index}");
        assert!(outcome(&mut midway) == played, "{index}");
        // The second copy is of a round that was itself rewound.
        for mut copy in [rewound(&saver), rewound(&midway)] {
            assert_eq!(copy.round().generation(), 0);
            assert!(outcome(&mut copy) == played, "{index}");
        }
    }
}

#[test]
fn a_board_that_was_laid_out_goes_back_to_where_the_referee_was_called() {
    let mut saver = two_rival_blocks(640, 360);
    let start = cells(saver.round().board());
    let played = outcome(&mut saver);
    let mut copy = rewound(&saver);
    assert_eq!(cells(copy.round().board()), start);
    assert!(outcome(&mut copy) == played);
}
