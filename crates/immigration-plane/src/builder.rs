//! Planes from files, which give either runs of cells or a tree.

use crate::leaf::{Colors, LEAF_LEVEL, Leaf, LeafCells, column_mask};
use crate::plane::Plane;
use crate::rect::{Point, Rect};
use crate::squares::Id;
use crate::store::{Contents, Full, Store};
use core::cell::RefMut;
use hashbrown::HashMap;

/// A square that a [`Builder`] has made. The default is an empty one, of whatever level.
#[derive(Clone, Copy, Default)]
pub struct Square(Id);

/// Makes one plane. No other plane of its store can be used meanwhile.
pub struct Builder<'a> {
    store: &'a Store,
    contents: RefMut<'a, Contents>,
    /// The leaves that runs have been painted on, by their column and row among leaves.
    leaves: HashMap<Point, Leaf>,
}

impl<'a> Builder<'a> {
    /// One with no cells yet.
    pub fn new(store: &'a Store) -> Self {
        let mut contents = store.contents();
        // Nothing can be freed until it has finished.
        if contents.squares.bytes() > contents.room() / 4 {
            contents.collect();
        }
        Self { store, contents, leaves: HashMap::new() }
    }

    /// Paints cells of one colour, from 1 to 8, from a cell to the right.
    pub fn add_run(&mut self, (left, y): Point, length: i64, color: u8) -> Result<(), Full> {
        let (first, last) = (left >> LEAF_LEVEL, (left + length - 1) >> LEAF_LEVEL);
        let most_leaves = self.contents.most_bytes / 8 / size_of::<Leaf>();
        if last - first + self.leaves.len() as i64 > most_leaves as i64 {
            return Err(self.contents.full());
        }
        for column in first..=last {
            let run = Rect { left, top: 0, right: left + length, bottom: 1 }
                .shifted((-column << LEAF_LEVEL, 0));
            let columns = run.overlap(Rect::square((0, 0), LEAF_LEVEL)).map_or(0, column_mask);
            let leaf = self.leaves.entry((column, y >> LEAF_LEVEL)).or_default();
            leaf.paint(columns, y.rem_euclid(1 << LEAF_LEVEL) as usize, color);
        }
        Ok(())
    }

    /// The plane of all the runs.
    pub fn finish_runs(mut self) -> Result<Plane, Full> {
        let leaves = core::mem::take(&mut self.leaves).into_iter();
        let mut squares: HashMap<Point, Id> = leaves
            .map(|(place, leaf)| (place, self.contents.squares.add_leaf(&leaf, Colors::MAX)))
            .collect();
        let mut level = LEAF_LEVEL;
        while squares.keys().any(|(x, y)| !(-1..=0).contains(x) || !(-1..=0).contains(y)) {
            let mut groups = HashMap::<Point, [Id; 4]>::new();
            for ((x, y), id) in squares {
                groups.entry((x >> 1, y >> 1)).or_default()[(2 * (y & 1) + (x & 1)) as usize] = id;
            }
            squares = groups
                .into_iter()
                .map(|(place, four)| (place, self.contents.squares.join(four)))
                .collect();
            level += 1;
            self.check()?;
        }
        let quarters = [(-1, -1), (0, -1), (-1, 0), (0, 0)]
            .map(|place| Square(squares.get(&place).copied().unwrap_or_default()));
        let root = self.join(quarters)?;
        Ok(self.finish_tree(root, level + 1))
    }

    /// A leaf, whose colours are at most 8.
    pub fn leaf(&mut self, cells: &LeafCells) -> Result<Square, Full> {
        self.check()?;
        Ok(Square(self.contents.squares.add_leaf(&Leaf::from_cells(cells), Colors::MAX)))
    }

    /// The square that is made of four of one level: the top two, and then the bottom two.
    pub fn join(&mut self, quarters: [Square; 4]) -> Result<Square, Full> {
        self.check()?;
        Ok(Square(self.contents.squares.join(quarters.map(|Square(id)| id))))
    }

    /// The plane that has a square about (0, 0). Its level must be above a leaf's.
    pub fn finish_tree(mut self, Square(root): Square, level: u32) -> Plane {
        Plane::of_square(self.store, &mut self.contents, root, level)
    }

    fn check(&self) -> Result<(), Full> {
        if self.contents.squares.bytes() > self.contents.room() {
            Err(self.contents.full())
        } else {
            Ok(())
        }
    }
}
