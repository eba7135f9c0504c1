use crate::support::*;
use immigration_arena::{BOUTS, Bout, Entry, Match, RIVALS, Tournament, starters};
use proptest::prelude::*;
use std::collections::HashMap;

/// The rules as `docs/arena.md` words them, with nothing of the crate's.
fn plain_bout(
    first: &[(usize, usize)],
    second: &[(usize, usize)],
    big_x: i32,
    big_y: i32,
) -> [u16; 2] {
    let in_box = |cells: &[(usize, usize)]| -> Vec<(i32, i32)> {
        let shift = |places: Vec<usize>| {
            let (least, most) =
                (*places.iter().min().unwrap() as i32, *places.iter().max().unwrap() as i32);
            (24 - (most - least + 1)) / 2 - least
        };
        let (right, down) = (
            shift(cells.iter().map(|cell| cell.0).collect()),
            shift(cells.iter().map(|cell| cell.1).collect()),
        );
        cells.iter().map(|&(x, y)| (x as i32 + right, y as i32 + down)).collect()
    };
    let mut alive: HashMap<(i32, i32), usize> =
        in_box(first).into_iter().map(|cell| (cell, 0)).collect();
    alive.extend(
        in_box(second).into_iter().map(|(x, y)| ((big_x - x, (big_y - y).rem_euclid(54)), 1)),
    );
    let mut last_alive = alive.clone();
    for _ in 0..600 {
        let mut neighbors: HashMap<(i32, i32), [u8; 2]> = HashMap::new();
        for (&(x, y), &side) in &alive {
            for (right, down) in
                [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            {
                neighbors
                    .entry(((x + right).rem_euclid(96), (y + down).rem_euclid(54)))
                    .or_default()[side] += 1;
            }
        }
        let next = neighbors.into_iter().filter_map(|(cell, [ours, theirs])| {
            match (alive.get(&cell), ours + theirs) {
                (Some(&side), 2 | 3) => Some((cell, side)),
                (None, 3) => Some((cell, usize::from(theirs > ours))),
                _ => None,
            }
        });
        alive = next.collect();
        last_alive.extend(&alive);
    }
    [0, 1].map(|side| last_alive.values().filter(|owner| **owner == side).count() as u16)
}

fn table(entries: &[Entry]) -> Vec<(usize, String, u32, u32, u32)> {
    let rows = Tournament::play(entries.into()).standings().into_iter();
    rows.map(|row| (row.place, entries[row.entry].name().into(), row.points, row.bouts, row.ground))
        .collect()
}

#[test]
fn the_worked_example_comes_out() {
    let entries =
        [("Block", BLOCK), ("Acorn", ACORN), ("Glider", GLIDER), ("R-pentomino", PENTOMINO)]
            .map(|(name, rle)| entry(name, rle));
    let bouts = Match::play(&entries[3].colony, &entries[1].colony).bouts;
    assert_eq!([bouts[0], bouts[14]], [[1321, 1839], [1819, 1317]]);
    assert_eq!(
        table(&entries),
        [
            (1, "R-pentomino".into(), 6, 39, 104_426),
            (2, "Acorn".into(), 4, 36, 115_758),
            (3, "Glider".into(), 2, 15, 12_986),
            (4, "Block".into(), 0, 0, 1451)
        ]
    );
}

#[test]
fn equals_share_a_place() {
    let entries = [entry("Cy", BLOCK), entry("Bo", GLIDER), entry("Al", GLIDER)];
    let rows: Vec<_> = table(&entries).into_iter().map(|row| (row.0, row.1, row.2)).collect();
    assert_eq!(rows, [(1, "Al".into(), 3), (1, "Bo".into(), 3), (3, "Cy".into(), 0)]);
}

#[test]
fn ground_decides_a_match_of_equal_bouts() {
    let mut bouts = [[5, 5]; BOUTS];
    (bouts[3], bouts[9]) = ([9, 1], [1, 30]);
    let result = Match { bouts };
    assert_eq!((result.wins(), result.winner(), result.bout_to_show()), ([1, 1], Some(1), 9));
}

#[test]
fn each_rival_beats_those_before_it_and_no_starter_gets_past_the_second() {
    let rivals = RIVALS.map(|(name, rle)| entry(name, rle));
    let beats =
        |one: &Entry, other: &Entry| Match::play(&one.colony, &other.colony).winner() == Some(0);
    for (index, rival) in rivals.iter().enumerate() {
        assert_eq!(rival.colony.check(), Ok(()));
        assert!(rivals[..index].iter().all(|earlier| beats(rival, earlier)), "{}", rival.name());
    }
    let starters: Vec<_> = starters().map(|starter| entry(starter.name, starter.file)).collect();
    assert_eq!(starters.len(), 5);
    assert!(starters.iter().all(|starter| rivals[2..].iter().all(|rival| beats(rival, starter))));
}

#[test]
fn the_csv_keeps_names_as_text() {
    let entries = vec![entry("=1+1", GLIDER), entry("Zoë, \"Z\"", BLOCK)];
    let csv = Tournament::play(entries).to_csv();
    let rows: Vec<_> =
        csv.split("\r\n").map(|row| row.rsplit_once(',').map_or(row, |(start, _)| start)).collect();
    assert_eq!(
        rows,
        ["\u{feff}Place,Name,Points,Bouts", "1,\"'=1+1\",2,15", "2,\"Zoë, \"\"Z\"\"\",0,0", ""]
    );
}

proptest! {
    #![proptest_config(config(90))]

    #[test]
    fn a_bout_agrees_with_a_plain_reading_of_the_rules(first in any_cells(), second in any_cells(), number in 0..BOUTS) {
        let expected = plain_bout(&first, &second, [51, 56, 61, 66, 71][number / 3], [12, 23, 34][number % 3]);
        let bout = || Bout::new(&colony_of(&first), &colony_of(&second), number);
        prop_assert_eq!(bout().finished().ground(), expected);
        prop_assert_eq!(bout().course().pop(), Some(expected));
    }
}

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn seats_change_nothing(first in any_cells(), second in any_cells()) {
        let (first, second) = (colony_of(&first), colony_of(&second));
        prop_assert_eq!(Match::play(&first, &second), Match::play(&second, &first).reversed());
        prop_assert_eq!(Match::play(&first, &first).winner(), None);
    }

    #[test]
    fn the_order_of_entries_changes_nothing(
        (entries, shuffled) in any_entries(2..6).prop_flat_map(|entries| (Just(entries.clone()), Just(entries).prop_shuffle()))
    ) {
        prop_assert_eq!(table(&entries), table(&shuffled));
    }
}
