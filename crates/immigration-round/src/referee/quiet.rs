//! Tells when a board has gone quiet: little changes, or what changes only repeats itself.

use immigration_core::Board;

/// A board is calm while fewer than this many cells in a thousand change in a generation. The
/// blinkers of a burnt-out soup account for about ten.
const CALM_PER_MILLE: u32 = 25;
/// Calm for this long is quiet. A small fight often dips below the threshold and flares again.
const CALM_GENERATIONS: u32 = 48;
/// How often each of two bookmarks moves. The first finds short periods soon, the second long ones.
const BOOKMARK_INTERVALS: [u32; 2] = [32, 2048];

#[derive(Clone, Default)]
pub(super) struct QuietWatch {
    /// Once true, it stays true.
    pub is_quiet: bool,
    waits_for_repeat: bool,
    calm_for: u32,
    age: u32,
    /// A digest of the last 32 populations. Pulsars and lone gliders repeat it wherever they are.
    population_digest: u64,
    bookmarks: [u64; 2],
}

impl QuietWatch {
    /// For a pattern, which may be at work in a small part of an empty board.
    pub fn for_pattern() -> Self {
        Self { waits_for_repeat: true, ..Self::default() }
    }

    /// Looks at a board, `generations` after the last look.
    pub fn look(&mut self, board: &Board, population: u32, generations: u32) {
        if !self.is_quiet {
            self.is_quiet = self.repeats(population)
                | (!self.waits_for_repeat && self.stays_calm(board, generations));
        }
    }

    fn repeats(&mut self, population: u32) -> bool {
        let scrambled = u64::from(population).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.population_digest = (self.population_digest << 2).wrapping_add(scrambled);
        let mut repeated = false;
        for (bookmark, interval) in self.bookmarks.iter_mut().zip(&BOOKMARK_INTERVALS) {
            repeated |= *bookmark == self.population_digest;
            if self.age.is_multiple_of(*interval) {
                *bookmark = self.population_digest;
            }
        }
        self.age = self.age.wrapping_add(1);
        repeated
    }

    fn stays_calm(&mut self, board: &Board, generations: u32) -> bool {
        let calm = board.count_changes() <= board.size().area() as u32 * CALM_PER_MILLE / 1000;
        self.calm_for = if calm { self.calm_for + generations } else { 0 };
        self.calm_for >= CALM_GENERATIONS
    }
}
