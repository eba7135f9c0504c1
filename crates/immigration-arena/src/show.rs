//! Which bouts an audience sees, and in what order.

use crate::tournament::Tournament;
use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

/// One bout of the show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// The two entries, the earlier in the list first, so that no seat gives a place away.
    pub pair: [usize; 2],
    /// The number of the bout, which ends as their match does.
    pub bout: usize,
    /// Whether it is third against fourth, or first against second.
    pub is_closing: bool,
}

/// Everyone in random pairs, then third with fourth, and first with second. The same entries always get the same show.
pub fn show(tournament: &Tournament) -> Vec<Meeting> {
    let table: Vec<_> = tournament.standings().iter().map(|row| row.entry).collect();
    let closing: Vec<_> = table.as_chunks().0.iter().take(2).rev().copied().map(seated).collect();
    // The best four play early too, or their absence would give them away.
    let opening = if table.len() > 2 { random_pairs(tournament, &closing) } else { Vec::new() };
    let meeting = |pair| {
        let bout = tournament.match_between(pair)?.bout_to_show();
        Some(Meeting { pair, bout, is_closing: closing.contains(&pair) })
    };
    opening.iter().chain(&closing).copied().filter_map(meeting).collect()
}

/// Pairs that take in every entry, and none of those to `avoid`. Of an odd number, one plays twice.
fn random_pairs(tournament: &Tournament, avoid: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let entries = tournament.entries();
    let squares = entries.iter().flat_map(|entry| entry.colony.cells());
    let mut random =
        Xoshiro128PlusPlus::seed_from_u64(squares.map(|(x, y)| (x * x + y) as u64).sum());
    loop {
        let mut lots: Vec<_> = (0..entries.len()).map(|entry| (random.next_u32(), entry)).collect();
        lots.sort_unstable();
        let drawn = |index: usize| lots[index % lots.len()].1;
        let pairs: Vec<_> = (0..lots.len())
            .step_by(2)
            .map(|index| seated([drawn(index), drawn(index + 1)]))
            .collect();
        if !pairs.iter().any(|pair| avoid.contains(pair)) {
            return pairs;
        }
    }
}

fn seated([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}
