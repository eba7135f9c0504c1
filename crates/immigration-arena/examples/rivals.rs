//! Rates the house rivals, or searches for hard ones.
//!
//! ```sh
//! export RUSTFLAGS=-Ctarget-cpu=native                                 # five times as fast
//! cargo run --release -p immigration-arena --example rivals            # rates them
//! cargo run --release -p immigration-arena --example rivals -- 1 9000  # searches from seed 1, with 9000 tries
//! ```
//!
//! Each champion starts as a scribble. The search tries small changes to it, and keeps those that take
//! more ground from the champions before. At the end they all play a tournament.

use immigration_arena::{BOUTS, Bout, Colony, Entry, Match, RIVALS, SIDE, Tournament, starters};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

type Random = Xoshiro128PlusPlus;

const CHAMPIONS: usize = 12;
/// A change meets so many of the latest champions.
const OPPONENTS: usize = 5;
/// Scribbles that a rating is made from, and that a champion starts as the best of.
const SCRIBBLES: usize = 400;

fn main() {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    match numbers.as_deref() {
        Ok([]) => rate_rivals(),
        Ok(&[seed, tries]) => search(seed, tries),
        _ => eprintln!("Give no arguments, or a seed and a number of tries."),
    }
}

fn rate_rivals() {
    for (name, rle) in RIVALS {
        println!("{name}: {}", rating(&colony(rle)));
    }
}

fn search(seed: u64, tries: u64) {
    let random = &mut Random::seed_from_u64(seed);
    let mut field: Vec<_> = starters().map(|starter| colony(starter.file)).collect();
    for _ in 0..CHAMPIONS {
        let champion = climb(&field[field.len() - OPPONENTS..], tries, random);
        field.push(champion);
    }
    let entries = field.iter().map(|colony| Entry::new("", *colony)).collect();
    for row in Tournament::play(entries).standings() {
        println!("{} points: {} {}", row.points, field[row.entry], rating(&field[row.entry]));
    }
}

fn climb(opponents: &[Colony], tries: u64, random: &mut Random) -> Colony {
    let scribbles = (0..SCRIBBLES).map(|_| scribble(random));
    let mut best = scribbles.max_by_key(spread).unwrap_or_default();
    let (mut best_spread, mut best_margin) = (spread(&best), margin(&best, opponents));
    for _ in 0..tries {
        let changed = changed(&best, random);
        // Most changes stunt the colony, which one bout alone shows.
        if changed.check().is_err() || spread(&changed) * 10 < best_spread * 9 {
            continue;
        }
        let margin = margin(&changed, opponents);
        if margin > best_margin {
            (best, best_spread, best_margin) = (changed, spread(&changed), margin);
        }
    }
    best
}

fn colony(rle: &str) -> Colony {
    rle.parse().expect("the arena's own colonies fit")
}

fn spread(colony: &Colony) -> u32 {
    Bout::alone(colony).finished().ground()[0].into()
}

/// The ground by which a colony leads in an average bout.
fn margin(colony: &Colony, opponents: &[Colony]) -> i64 {
    let grounds = opponents.iter().map(|opponent| Match::play(colony, opponent).ground());
    let leads = grounds.map(|[own, other]| i64::from(own) - i64::from(other));
    leads.sum::<i64>() / (opponents.len() * BOUTS) as i64
}

fn rating(colony: &Colony) -> String {
    let random = &mut Random::seed_from_u64(0);
    let losses =
        (0..SCRIBBLES).filter(|_| Match::play(&scribble(random), colony).winner() == Some(0));
    let (losses, cells, spread) = (losses.count(), colony.cells().count(), spread(colony));
    format!("{cells} cells, spreads to {spread} alone, loses to {losses} of {SCRIBBLES} scribbles")
}

/// What a newcomer might draw: 5 to 40 cells, each near the last.
fn scribble(random: &mut Random) -> Colony {
    let (mut cells, mut place) = ([0; SIDE * SIDE], (SIDE / 2, SIDE / 2));
    for _ in 0..random.random_range(5..=40) {
        cells[place.1 * SIDE + place.0] = 1;
        place = near(place, random);
    }
    Colony::from_box(&cells)
}

/// The colony with a cell or two added or taken away, or with the cells round one of them moved.
fn changed(colony: &Colony, random: &mut Random) -> Colony {
    let (mut cells, live): (_, Vec<_>) = (colony.to_box(), colony.cells().collect());
    let pick = |random: &mut Random| live[random.random_range(..live.len())];
    let center = pick(random);
    if random.random_ratio(1, 4) {
        let goal = near(near(center, random), random);
        let moved = |from: usize, center: usize, goal: usize| (from + SIDE + goal - center) % SIDE;
        let group =
            live.iter().filter(|(x, y)| x.abs_diff(center.0).max(y.abs_diff(center.1)) <= 4);
        group.clone().for_each(|(x, y)| cells[y * SIDE + x] = 0);
        group.for_each(|&(x, y)| {
            cells[moved(y, center.1, goal.1) * SIDE + moved(x, center.0, goal.0)] = 1
        });
    } else {
        for _ in 0..random.random_range(1..=3) {
            let (x, y) = near(center, random);
            cells[y * SIDE + x] ^= 1;
        }
    }
    Colony::from_box(&cells)
}

fn near((x, y): (usize, usize), random: &mut Random) -> (usize, usize) {
    let mut nudged =
        |place: usize| (place + random.random_range(0..3)).saturating_sub(1).min(SIDE - 1);
    (nudged(x), nudged(y))
}
