//! The census of a square, and the box round its live cells.

use crate::leaf::{LEAF_LEVEL, each_color};
use crate::rect::{Rect, quarter_corners};
use crate::squares::{Id, Squares};
use bytemuck::must_cast;
use hashbrown::HashMap;
use immigration_core::MAX_COLORS;

/// Live cells per colour, starting with colour 1. They are exact up to 2^53, and a plane can have far more.
pub type Counts = [f64; MAX_COLORS as usize];

/// Smaller squares are many, and quick to look at again.
const LEAST_REMEMBERED_LEVEL: u32 = LEAF_LEVEL + 2;

#[derive(Clone, Copy, Default)]
pub(crate) struct Summary {
    pub counts: Counts,
    /// Counted from the square's corner.
    pub live: Option<Rect>,
}

#[derive(Default)]
pub(crate) struct Summaries(HashMap<Id, Summary>);

impl Summaries {
    pub fn bytes(&self) -> usize {
        self.0.allocation_size()
    }

    pub fn of(&mut self, squares: &Squares, id: Id, level: u32) -> Summary {
        if id == Id::EMPTY {
            return Summary::default();
        }
        if level == LEAF_LEVEL {
            return of_leaf(squares, id);
        }
        if let Some(known) = (level >= LEAST_REMEMBERED_LEVEL).then(|| self.0.get(&id)).flatten() {
            return *known;
        }
        let mut whole = Summary::default();
        for (quarter, corner) in
            squares.quarters(id).into_iter().zip(quarter_corners((0, 0), level))
        {
            let Summary { counts, live: Some(live) } = self.of(squares, quarter, level - 1) else {
                continue;
            };
            whole.counts.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
            whole.live = Some(
                whole.live.map_or(live.shifted(corner), |whole| whole.hull(live.shifted(corner))),
            );
        }
        if level >= LEAST_REMEMBERED_LEVEL {
            self.0.insert(id, whole);
        }
        whole
    }
}

fn of_leaf(squares: &Squares, id: Id) -> Summary {
    let (leaf, mut counts) = (squares.leaf(id), Counts::default());
    for color in each_color(id.colors()) {
        let words: [u64; 4] = must_cast(leaf.of_color(color));
        counts[usize::from(color - 1)] = words.map(u64::count_ones).iter().sum::<u32>().into();
    }
    Summary { counts, live: leaf.live_within(Rect::square((0, 0), LEAF_LEVEL)) }
}
