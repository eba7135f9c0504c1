//! Every card of the library tells the truth.

use crate::support::*;
use immigration_core::Board;
use immigration_patterns::library::{Claim, Entry, GROUPS};
use immigration_patterns::{Pattern, read};

/// The live cells, and the corner of their box.
fn shape(board: &Board) -> (String, (usize, usize)) {
    let pattern = Pattern::from_board(board, 8);
    let (columns, rows) = pattern.live_box();
    (picture(&pattern), (columns.start, rows.start))
}

/// When the first shape comes round again, and how far it has moved.
fn first_return(mut board: Board) -> Option<(u32, (u32, u32))> {
    let (start, (x, y)) = shape(&board);
    (1..100).find_map(|generation| {
        board.step();
        let (now, (new_x, new_y)) = shape(&board);
        (now == start).then_some((generation, (x.abs_diff(new_x) as u32, y.abs_diff(new_y) as u32)))
    })
}

fn populations(mut board: Board, generations: u32) -> Vec<u32> {
    let next = |_| {
        let population = board.census().population();
        board.step();
        population
    };
    (0..=generations).map(next).collect()
}

/// The separate objects of a settled board: how many are still, and how many are not.
fn objects(board: &Board) -> (u32, u32) {
    let phases: Vec<(u8, u8)> = board.cells().zip(after(1, board.clone()).cells()).collect();
    let columns = board.size().columns();
    let mut left: Vec<usize> = (0..phases.len()).filter(|index| phases[*index] != (0, 0)).collect();
    let mut counts = (0, 0);
    while let Some(first) = left.pop() {
        let (mut frontier, mut blinks) = (vec![first], false);
        while let Some(cell) = frontier.pop() {
            blinks |= phases[cell].0 != phases[cell].1;
            let touches = |other: &mut usize| {
                (*other % columns).abs_diff(cell % columns) <= 1
                    && (*other / columns).abs_diff(cell / columns) <= 1
            };
            frontier.extend(left.extract_if(.., touches));
        }
        if blinks { counts.1 += 1 } else { counts.0 += 1 }
    }
    counts
}

fn measure(entry: &Entry) -> Claim {
    let pattern = read(entry.file.as_bytes()).unwrap();
    // Room for a glider to fly for as long as the claim lasts.
    let board = |generations: u32| on_board(&pattern, generations as usize / 4 + 80);
    match entry.claim {
        Claim::Still | Claim::Period(_) | Claim::Moves { .. } => {
            match first_return(board(0)).expect(entry.name) {
                (1, (0, 0)) => Claim::Still,
                (period, (0, 0)) => Claim::Period(period),
                (period, by) => Claim::Moves { period, by },
            }
        }
        Claim::Fires(_) => {
            let counts = populations(board(600), 600);
            let adds_a_glider =
                |period: &usize| (200..400).all(|at| counts[at + period] == counts[at] + 5);
            Claim::Fires((1..200).find(adds_a_glider).expect(entry.name) as u32)
        }
        Claim::Lifespan(at) => {
            // To count so large a board is slow, and only the last change matters.
            let skipped = at.saturating_sub(100);
            let late = after(skipped, board(at + 100));
            let counts = populations(late.clone(), at + 100 - skipped);
            let unsteady = counts.windows(3).rposition(|three| three[0] != three[2]);
            let steady = skipped + unsteady.expect(entry.name) as u32 + 1;
            // A population can reach its final value early by chance; the cells that change cannot too.
            let changes = |board: &Board| {
                board.cells().zip(after(1, board.clone()).cells()).filter(|(a, b)| a != b).count()
            };
            let start = after(steady - skipped, late);
            let is_steady = |later: &u32| {
                changes(&after(*later, start.clone())) == changes(&after(later + 4, start.clone()))
            };
            Claim::Lifespan(steady + (0..50).find(is_steady).expect(entry.name))
        }
        Claim::Vanishes(at) => Claim::Vanishes(
            populations(board(at), at).iter().position(|count| *count == 0).expect(entry.name)
                as u32,
        ),
        Claim::Census(at, counts) => Claim::Census(
            at,
            after(at, board(at)).census().counts()[..counts.len()].to_vec().leak(),
        ),
        Claim::Settles { .. } => {
            let is_settled =
                |at: &u32| after(*at, board(0)).cells().eq(after(at + 2, board(0)).cells());
            let at = (0..200).find(is_settled).expect(entry.name);
            let (still_lifes, oscillators) = objects(&after(at, board(0)));
            Claim::Settles { at, still_lifes, oscillators }
        }
    }
}

#[test]
fn every_entry_does_what_its_card_claims() {
    let entries = GROUPS.iter().flat_map(|(_, entries)| entries.iter());
    let wrong = entries
        .map(|entry| (entry.name, entry.claim, measure(entry)))
        .filter(|(_, claim, measured)| claim != measured);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn there_are_forty_classics_or_more_and_each_has_its_credit() {
    let classics: Vec<&Entry> =
        GROUPS[2..].iter().flat_map(|(_, entries)| entries.iter()).collect();
    assert!(classics.len() >= 40 && classics.iter().all(|entry| !entry.credit.is_empty()));
}
