use super::{Plane, corner_at};
use crate::collector::bytes_under;
use crate::leaf::{LEAF_LEVEL, LeafCells, column_mask, each_bit};
use crate::rect::{Point, Rect, quarter_corners};
use crate::squares::{Id, Squares};
use crate::store::Contents;
use crate::summary::{Counts, Summary};
use alloc::vec::Vec;
use hashbrown::HashMap;

impl Plane {
    /// The colour of a cell, or 0.
    pub fn get(&self, cell: Point) -> u8 {
        let mut found = 0;
        self.for_each_within(Rect::between(cell, cell), &mut |_, color| found = color);
        found
    }

    /// The live cells of each colour.
    pub fn census(&self) -> Counts {
        self.summary().counts
    }

    /// The live cells of any colour.
    pub fn population(&self) -> f64 {
        self.census().iter().sum()
    }

    /// The highest colour that a cell has, or 0.
    pub fn top_color(&self) -> u8 {
        self.root.get().colors().checked_ilog2().map_or(0, |bit| bit as u8 + 1)
    }

    /// The box around the live cells, if there are any.
    pub fn live_box(&self) -> Option<Rect> {
        Some(self.summary().live?.shifted(corner_at(self.level)))
    }

    /// The box around the live cells in an area, if it has any.
    pub fn live_within(&self, area: Rect) -> Option<Rect> {
        let mut found = None;
        widen(
            &mut found,
            &mut self.store.contents(),
            self.root.get(),
            corner_at(self.level),
            self.level,
            area,
        );
        found
    }

    /// Visits each live cell of an area with its colour, row by row. `visit` must not use a plane of this store.
    pub fn for_each_within(&self, area: Rect, visit: &mut dyn FnMut(Point, u8)) {
        let (left, top) = corner_at(self.level);
        if Rect::square((left, top), self.level).overlap(area).is_some() {
            visit_band(
                &self.store.contents().squares,
                &[(left, self.root.get())],
                top,
                self.level,
                area,
                visit,
            );
        }
    }

    /// Makes a value of its tree, from the leaves up, and of each distinct square once. An
    /// empty square has the default value. The root is about (0, 0).
    pub fn fold<T: Copy + Default>(&self, folder: &mut impl Fold<T>) -> T {
        folded(
            &self.store.contents().squares,
            self.root.get(),
            self.level,
            folder,
            &mut HashMap::new(),
        )
    }

    /// The memory that it would take with no other plane in its store.
    pub fn bytes(&self) -> usize {
        bytes_under(&self.store.contents().squares, self.root.get())
    }

    fn summary(&self) -> Summary {
        let Contents { squares, summaries, .. } = &mut *self.store.contents();
        summaries.of(squares, self.root.get(), self.level)
    }
}

/// What [`Plane::fold`] makes of each square that is not empty.
pub trait Fold<T> {
    /// The value of a leaf.
    fn of_leaf(&mut self, cells: &LeafCells) -> T;
    /// The value of a larger square, from those of its top two quarters and its bottom two.
    fn of_quarters(&mut self, level: u32, quarters: [T; 4]) -> T;
}

fn folded<T: Copy + Default>(
    squares: &Squares,
    id: Id,
    level: u32,
    folder: &mut impl Fold<T>,
    known: &mut HashMap<Id, T>,
) -> T {
    if id == Id::EMPTY {
        return T::default();
    }
    if let Some(&value) = known.get(&id) {
        return value;
    }
    let value = if level == LEAF_LEVEL {
        folder.of_leaf(&squares.leaf(id).cells())
    } else {
        let quarters =
            squares.quarters(id).map(|quarter| folded(squares, quarter, level - 1, folder, known));
        folder.of_quarters(level, quarters)
    };
    *known.entry(id).or_insert(value)
}

/// Widens a box to the live cells that a square has in an area.
fn widen(
    found: &mut Option<Rect>,
    contents: &mut Contents,
    id: Id,
    corner: Point,
    level: u32,
    area: Rect,
) {
    let may_widen = |part: &Rect| id != Id::EMPTY && found.is_none_or(|found| !found.covers(*part));
    let Some(part) = area.overlap(Rect::square(corner, level)).filter(may_widen) else { return };
    let live = if level == LEAF_LEVEL {
        contents.squares.leaf(id).live_within(part.shifted((-corner.0, -corner.1)))
    } else {
        contents.summaries.of(&contents.squares, id, level).live
    };
    let Some(live) = live.map(|live| live.shifted(corner)) else { return };
    if part.covers(live) {
        *found = Some(found.map_or(live, |found| found.hull(live)));
    } else if let Some(part) = part.overlap(live) {
        for (quarter, corner) in
            contents.squares.quarters(id).into_iter().zip(quarter_corners(corner, level))
        {
            widen(found, contents, quarter, corner, level - 1, part);
        }
    }
}

/// A band is squares of one level that lie side by side, each with its first column. All reach into the area.
fn visit_band(
    squares: &Squares,
    band: &[(i64, Id)],
    top: i64,
    level: u32,
    area: Rect,
    visit: &mut dyn FnMut(Point, u8),
) {
    if level == LEAF_LEVEL {
        for y in top.max(area.top)..(top + (1 << level)).min(area.bottom) {
            for &(left, id) in band {
                let (leaf, row) = (squares.leaf(id), (y - top) as usize);
                let part = area.shifted((-left, -top)).overlap(Rect::square((0, 0), level));
                for x in each_bit((leaf.alive[row] & part.map_or(0, column_mask)).into()) {
                    visit((left + x as i64, y), leaf.get(x, row));
                }
            }
        }
        return;
    }
    let half = 1 << (level - 1);
    for (first_quarter, top) in [(0, top), (2, top + half)] {
        let halves = band.iter().flat_map(|&(left, id)| {
            let quarters = squares.quarters(id);
            [(left, quarters[first_quarter]), (left + half, quarters[first_quarter + 1])]
        });
        let is_wanted = |&(left, id): &(i64, Id)| {
            id != Id::EMPTY && Rect::square((left, top), level - 1).overlap(area).is_some()
        };
        let halves: Vec<_> = halves.filter(is_wanted).collect();
        if !halves.is_empty() {
            visit_band(squares, &halves, top, level - 1, area, visit);
        }
    }
}
