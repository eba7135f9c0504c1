use crate::support::*;
use immigration_arena::{BOUTS, Entry, Match, Tournament, pairs, show};
use proptest::prelude::*;

/// Results are made up, so that many tournaments can be tried. Small numbers make draws common.
fn any_tournament() -> impl Strategy<Value = Tournament> {
    any_entries(2..30).prop_flat_map(|entries| {
        let result =
            prop::array::uniform::<_, BOUTS>([0..3_u16, 0..3]).prop_map(|bouts| Match { bouts });
        let matches = prop::collection::vec(result, pairs(entries.len()).count());
        matches.prop_map(move |matches| Tournament::from_matches(entries.clone(), matches))
    })
}

/// One in which an earlier entry always beats a later one.
fn in_order_of_strength(entries: Vec<Entry>) -> Tournament {
    let matches = vec![Match { bouts: [[2, 1]; BOUTS] }; pairs(entries.len()).count()];
    Tournament::from_matches(entries, matches)
}

#[test]
fn the_order_does_not_give_the_table_away() {
    let mut first_seen = [0; 12];
    for seed in 0..288 {
        let entries = (0..24)
            .map(|index| Entry::new("", colony_of(&[(0, 0), (index, seed % 24), (seed / 24, 1)])));
        let meetings = show(&in_order_of_strength(entries.collect()));
        assert_eq!(meetings.len(), 14);
        first_seen[meetings.iter().position(|meeting| meeting.pair.contains(&0)).unwrap()] += 1;
    }
    assert!(
        first_seen.iter().all(|times| (5..60).contains(times)),
        "the winner came on at {first_seen:?}"
    );
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn everyone_is_seen_and_the_top_comes_last(tournament in any_tournament()) {
        let (meetings, table) = (show(&tournament), tournament.standings());
        let of_places = |places: [usize; 2]| {
            let mut pair = places.map(|place| table[place].entry);
            pair.sort_unstable();
            pair
        };
        let closing = if table.len() < 4 { vec![of_places([0, 1])] } else { vec![of_places([2, 3]), of_places([0, 1])] };
        let (before, last) = meetings.split_at(meetings.len() - closing.len());
        prop_assert_eq!(last.iter().map(|meeting| meeting.pair).collect::<Vec<_>>(), closing.clone());
        prop_assert!(last.iter().all(|meeting| meeting.is_closing));
        prop_assert!(before.iter().all(|meeting| !meeting.is_closing && !closing.contains(&meeting.pair)));
        for row in &table {
            prop_assert!(table.len() == 2 || before.iter().any(|meeting| meeting.pair.contains(&row.entry)));
        }
    }

    #[test]
    fn a_bout_that_is_shown_ends_as_its_match_did(tournament in any_tournament()) {
        for meeting in show(&tournament) {
            let result = tournament.match_between(meeting.pair).unwrap();
            let [first, second] = result.bouts[meeting.bout];
            prop_assert_eq!((first != second).then_some(usize::from(second > first)), result.winner());
        }
    }
}
