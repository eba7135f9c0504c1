//! Gliders that arrive in empty space to keep a quiet board moving.

use crate::random::Random;
use immigration_core::{Board, Census, Region, Size};

/// One glider arrives per this many cell-generations: every ten generations on 240x135.
const CELLS_PER_GLIDER: usize = 10 * 240 * 135;
/// A small board waits no longer than this.
const LONGEST_WAIT: usize = 60;
/// A glider needs a square this wide: itself, and two dead cells all round.
const CLEARING: usize = 7;
const GLIDER: [(usize, usize); 5] = [(3, 2), (4, 3), (2, 4), (3, 4), (4, 4)];
/// The search for a clearing gives up after this many places.
const MOST_PLACES: usize = 1 << 16;
/// A prime above any number of places, so that striding by it visits each place once.
const STRIDE: usize = 21_781_021;

/// Where a glider landed, and its colour.
pub(crate) struct Arrival {
    pub x: usize,
    pub y: usize,
    pub color: u8,
}

/// When gliders arrive.
#[derive(Clone, Default)]
pub(super) struct Timetable {
    /// Cell-generations until the next glider.
    wait: usize,
}

impl Timetable {
    /// How many gliders arrive in this generation.
    pub fn due(&mut self, size: Size) -> usize {
        let passed = size.area().max(CELLS_PER_GLIDER / LONGEST_WAIT);
        let due = passed.saturating_sub(self.wait).div_ceil(CELLS_PER_GLIDER);
        self.wait = self.wait + due * CELLS_PER_GLIDER - passed;
        due
    }
}

/// Lands one glider, coloured like a random live cell. `None` if there is no room.
pub(super) fn land(board: &mut Board, census: &Census, random: &mut Random) -> Option<Arrival> {
    let color = color_of_random_cell(census, random);
    let (left, top) = find_clearing(board, random)?;
    let heading = random.word();
    let mirrored = |offset: usize, bit: u32| match heading & bit {
        0 => offset,
        _ => CLEARING - 1 - offset,
    };
    for &(x, y) in &GLIDER {
        board.set(left + mirrored(x, 1), top + mirrored(y, 2), color);
    }
    Some(Arrival { x: left + CLEARING / 2, y: top + CLEARING / 2, color })
}

fn color_of_random_cell(census: &Census, random: &mut Random) -> u8 {
    let cell = random.below(census.population() as usize) as u32;
    let mut counted = 0;
    let passed = census.counts().iter().take_while(|count| {
        counted += *count;
        counted <= cell
    });
    passed.count() as u8 + 1
}

fn find_clearing(board: &Board, random: &mut Random) -> Option<(usize, usize)> {
    let across = board.size().columns().checked_sub(CLEARING)? + 1;
    let places = across * (board.size().rows().checked_sub(CLEARING)? + 1);
    let mut place = random.below(places);
    for _ in 0..places.min(MOST_PLACES) {
        let (left, top) = (place % across, place / across);
        let clearing = Region { left, top, size: Size::clamped(CLEARING, CLEARING) };
        if board.live_region_within(clearing).is_none() {
            return Some((left, top));
        }
        place = (place + STRIDE) % places;
    }
    None
}
