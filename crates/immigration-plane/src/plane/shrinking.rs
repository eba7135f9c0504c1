use super::{Plane, corner_at};
use crate::leaf::{LEAF_LEVEL, SIDE, column_mask, each_bit, each_color};
use crate::rect::{Point, Rect, quarter_corners};
use crate::squares::Id;
use crate::store::Contents;
use crate::summary::Counts;
use alloc::vec;
use alloc::vec::Vec;

impl Plane {
    /// Shrinks the plane so that each square of `2^level` cells a side is one point, and gives the colour
    /// of each point in an area, row by row. It is 0 if the square is empty. Where it may have several
    /// colours, `choose` is given the point and their counts.
    ///
    /// # Panics
    /// If the area has more points than a board has cells.
    pub fn shrunk(&self, level: u32, area: Rect, choose: &dyn Fn(Point, &Counts) -> u8) -> Vec<u8> {
        let points = vec![0; area.size().expect("the area fits on a board").area()];
        let contents = &mut *self.store.contents();
        let root_level = self.level.max(level + 1);
        let (root, (left, top)) = (self.root_at(contents, root_level), corner_at(root_level));
        let mut shrinker = Shrinker { contents, point_level: level, area, choose, points };
        shrinker.draw(root, (left >> level, top >> level), root_level);
        shrinker.points
    }
}

struct Shrinker<'a> {
    contents: &'a mut Contents,
    point_level: u32,
    area: Rect,
    choose: &'a dyn Fn(Point, &Counts) -> u8,
    points: Vec<u8>,
}

impl Shrinker<'_> {
    /// `corner` is in points.
    fn draw(&mut self, id: Id, corner: Point, level: u32) {
        let levels_left = level - self.point_level;
        let Some(part) =
            self.area.overlap(Rect::square(corner, levels_left)).filter(|_| id != Id::EMPTY)
        else {
            return;
        };
        if levels_left == 0 {
            let Contents { squares, summaries, .. } = self.contents;
            let color = only_color(id)
                .unwrap_or_else(|| (self.choose)(corner, &summaries.of(squares, id, level).counts));
            self.put(corner, color);
        } else if level == LEAF_LEVEL {
            self.draw_leaf(id, corner, part.shifted((-corner.0, -corner.1)));
        } else {
            for (quarter, corner) in self
                .contents
                .squares
                .quarters(id)
                .into_iter()
                .zip(quarter_corners(corner, levels_left))
            {
                self.draw(quarter, corner, level - 1);
            }
        }
    }

    /// `part` is in points, from the leaf's corner.
    fn draw_leaf(&mut self, id: Id, corner: Point, part: Rect) {
        let (leaf, level) = (*self.contents.squares.leaf(id), self.point_level);
        for y in part.rows() {
            let rows = (y as usize) << level..((y as usize + 1) << level).min(SIDE);
            let mut alive = leaf.alive[rows.clone()].iter().fold(0, |any, row| any | row);
            while let Some(x) = each_bit(alive.into()).next().map(|column| column as i64 >> level) {
                let (point, columns) = (
                    (corner.0 + x, corner.1 + y),
                    column_mask(Rect::square((x << level, 0), level)),
                );
                alive &= !columns;
                let mixed = || {
                    let mut counts = Counts::default();
                    for (column, row) in rows.clone().flat_map(|row| {
                        each_bit((leaf.alive[row] & columns).into())
                            .map(move |column| (column, row))
                    }) {
                        counts[usize::from(leaf.get(column, row) - 1)] += 1.0;
                    }
                    (self.choose)(point, &counts)
                };
                if part.columns().contains(&x) {
                    self.put(point, only_color(id).unwrap_or_else(mixed));
                }
            }
        }
    }

    fn put(&mut self, (x, y): Point, color: u8) {
        self.points[((y - self.area.top) * self.area.width() + x - self.area.left) as usize] =
            color;
    }
}

fn only_color(id: Id) -> Option<u8> {
    each_color(id.colors()).next().filter(|_| id.colors().is_power_of_two())
}
