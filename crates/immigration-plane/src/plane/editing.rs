use super::{Plane, corner_at};
use crate::leaf::{Colors, LEAF_LEVEL, column_mask};
use crate::rect::{Point, Rect, quarter_corners};
use crate::squares::{Id, Squares};
use hashbrown::HashMap;
use immigration_core::MAX_COLORS;

impl Plane {
    /// Gives a cell a colour, or kills it with 0.
    ///
    /// # Panics
    /// If the colour is above [`MAX_COLORS`].
    pub fn set(&mut self, cell: Point, color: u8) {
        self.paint(Rect::between(cell, cell), &|_| Some(color));
    }

    /// Gives each cell of a box the colour that `color_of` has for it, if it has one.
    ///
    /// # Panics
    /// As [`Plane::set`] does.
    pub fn paint(&mut self, area: Rect, color_of: &dyn Fn(Point) -> Option<u8>) {
        let holds_area = |level: &u32| Rect::square(corner_at(*level), *level).covers(area);
        let level = (self.level..).find(holds_area).unwrap_or(self.level);
        self.edit(level, |squares, root| {
            painted(squares, root, corner_at(level), level, area, color_of)
        });
    }

    /// Kills the cells of a box, however large it is.
    pub fn erase(&mut self, area: Rect) {
        let (level, (left, top)) = (self.level, corner_at(self.level));
        let area = area.shifted((-left, -top));
        self.edit(level, |squares, root| erased(squares, root, level, area, &mut HashMap::new()));
    }

    fn edit(&mut self, level: u32, change: impl FnOnce(&mut Squares, Id) -> Id) {
        let store = self.store.clone();
        let contents = &mut *store.contents();
        let root = self.root_at(contents, level);
        let root = change(&mut contents.squares, root);
        *self = Self::of_square(&store, contents, root, level);
        contents.tidy();
    }
}

fn painted(
    squares: &mut Squares,
    id: Id,
    corner: Point,
    level: u32,
    area: Rect,
    color_of: &dyn Fn(Point) -> Option<u8>,
) -> Id {
    let Some(part) = area.overlap(Rect::square(corner, level)) else { return id };
    if level > LEAF_LEVEL {
        let mut quarters = squares.quarters(id);
        for (quarter, corner) in quarters.iter_mut().zip(quarter_corners(corner, level)) {
            *quarter = painted(squares, *quarter, corner, level - 1, part, color_of);
        }
        return squares.join(quarters);
    }
    let mut leaf = *squares.leaf(id);
    for (x, y) in part.rows().flat_map(|y| part.columns().map(move |x| (x, y))) {
        if let Some(color) = color_of((x, y)) {
            assert!(color <= MAX_COLORS, "a plane has at most 8 colours");
            leaf.paint(1 << (x - corner.0), (y - corner.1) as usize, color);
        }
    }
    squares.add_leaf(&leaf, Colors::MAX)
}

/// `area` is counted from the square's corner. Along its sides, equal squares lose equal parts, so those are remembered.
fn erased(
    squares: &mut Squares,
    id: Id,
    level: u32,
    area: Rect,
    known: &mut HashMap<(Id, Rect), Id>,
) -> Id {
    let whole = Rect::square((0, 0), level);
    let Some(part) = area.overlap(whole).filter(|_| id != Id::EMPTY) else { return id };
    if part == whole {
        return Id::EMPTY;
    }
    if level == LEAF_LEVEL {
        let mut leaf = *squares.leaf(id);
        part.rows().for_each(|y| leaf.paint(column_mask(part), y as usize, 0));
        return squares.add_leaf(&leaf, id.colors());
    }
    if let Some(&result) = known.get(&(id, part)) {
        return result;
    }
    let mut quarters = squares.quarters(id);
    for (quarter, (left, top)) in quarters.iter_mut().zip(quarter_corners((0, 0), level)) {
        *quarter = erased(squares, *quarter, level - 1, part.shifted((-left, -top)), known);
    }
    *known.entry((id, part)).or_insert(squares.join(quarters))
}
