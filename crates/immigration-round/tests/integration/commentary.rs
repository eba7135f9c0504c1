//! The calls that are made during a round, and the record that is kept of it.

use crate::support::*;
use immigration_round::{Call, Commentary, Record, Round, Setup, Terms, WhenQuiet};

fn staying() -> Terms {
    Terms { when_quiet: WhenQuiet::Stay, dominance: 100.0, ..limited(0) }
}

/// Each call with its generation, when a call is shown for no time at all.
fn calls(pictures: &[(usize, usize, &str)]) -> Vec<(u64, Call)> {
    let (mut round, mut commentary) = (refereed(staying(), pictures), Commentary::default());
    let look = |generation| {
        let call = commentary.look(&round, None);
        round.step();
        Some((generation, call?))
    };
    (0..300).filter_map(look).collect()
}

#[test]
fn a_clear_leader_is_called_once_and_not_in_a_fresh_soup() {
    assert_eq!(calls(&[(2, 2, "111"), (8, 2, "22 22")]), [(90, Call::Leads(2))]);
}

#[test]
fn a_lead_of_one_cell_in_many_is_not_called() {
    let blocks = |color: &str| vec![format!("{color}{color}...").repeat(8); 2].join(" ");
    let pictures = [(0, 2, &*blocks("1")), (0, 8, &*blocks("2")), (2, 14, "111"), (8, 14, "22 22")];
    assert_eq!(calls(&pictures), []);
}

#[test]
fn a_colour_that_dies_out_is_called_at_once_and_over_another_call() {
    let pictures = [(2, 2, "11 11"), (8, 2, "22 22"), (14, 2, "3")];
    assert_eq!(calls(&pictures), [(5, Call::Out(3))]);

    let (mut round, mut commentary) = (refereed(staying(), &pictures), Commentary::default());
    assert_eq!(commentary.look(&round, Some(Call::Out(4))), Some(Call::Out(4)));
    verdict_within(5, &mut round);
    assert_eq!(commentary.look(&round, Some(Call::Out(4))), Some(Call::Out(3)));
    assert_eq!(commentary.look(&round, Some(Call::Leads(3))), None);
}

#[test]
fn a_record_gives_the_last_map_at_or_before_a_time() {
    let mut round = Round::new(Setup { terms: staying(), ..setup(1, 20, 20) });
    let mut record = Record::default();
    assert_eq!((record.map_at(1.0), record.generations()), (None, 0));
    for generation in 0..=1024 {
        if record.is_due(generation) {
            record.add(&round, generation);
        }
        advance(&mut round);
    }
    let maps = [0.0, 0.49, 0.5, 1.0].map(|time| record.map_at(time).unwrap());
    assert_eq!(maps, [(0, &0), (31, &496), (32, &512), (64, &1024)]);
    assert_eq!(record.generations(), 1024);
}
