//! The plain model: a map of live cells, and whole copies of it for the past and for Undo.

use immigration_core::Size;
use std::collections::{BTreeMap, BTreeSet};

pub type Point = (i64, i64);
pub type Cells = BTreeMap<Point, u8>;

/// Both give birth on three, so of two colours one always has the majority.
pub const RULES: [(&str, &[usize]); 2] = [("B3/S23", &[2, 3]), ("B3/S125", &[1, 2, 5])];

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub cells: Cells,
    /// On the plane it only says where most actions land.
    pub size: Size,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub board: Board,
    pub rule: usize,
    pub wraps: bool,
    pub is_endless: bool,
    pub generation: u64,
    /// Each earlier generation since the last edit.
    pub past: Vec<Board>,
    /// Which of the model's names it goes by.
    pub name: usize,
}

pub struct Model {
    pub now: Document,
    pub names: Vec<String>,
    pub undo: Vec<Document>,
    pub redo: Vec<Document>,
}

pub fn shifted(cells: &Cells, (right, down): Point) -> Cells {
    cells.iter().map(|((x, y), color)| ((x + right, y + down), *color)).collect()
}

impl Board {
    pub fn sides(&self) -> Point {
        (self.size.columns() as i64, self.size.rows() as i64)
    }

    pub fn wrapped(&self, (x, y): Point) -> Point {
        (x.rem_euclid(self.sides().0), y.rem_euclid(self.sides().1))
    }
}

impl Document {
    pub fn contains(&self, point: Point) -> bool {
        self.is_endless || self.board.wrapped(point) == point
    }

    pub fn first_generation(&self) -> u64 {
        self.generation - self.past.len() as u64
    }

    pub fn step(&mut self) {
        let around = |(x, y): Point| {
            let block =
                (0..9).filter(|index| *index != 4).map(move |i| (x + i % 3 - 1, y + i / 3 - 1));
            block.map(|point| if self.wraps { self.board.wrapped(point) } else { point })
        };
        let old = &self.board.cells;
        let candidates: BTreeSet<Point> = old.keys().flat_map(|point| around(*point)).collect();
        let next = |point: Point| {
            let colors: Vec<u8> =
                around(point).filter_map(|near| old.get(&near).copied()).collect();
            let color = match old.get(&point) {
                Some(color) => RULES[self.rule].1.contains(&colors.len()).then_some(*color),
                None => {
                    (colors.len() == 3).then(|| if colors.iter().sum::<u8>() < 5 { 1 } else { 2 })
                }
            };
            color.filter(|_| self.contains(point)).map(|color| (point, color))
        };
        let cells = candidates.into_iter().filter_map(next).collect();
        self.past.push(self.board.clone());
        self.board.cells = cells;
        self.generation += 1;
    }

    pub fn rewind(&mut self, generation: u64) {
        for _ in generation..self.generation {
            self.board = self.past.pop().unwrap();
        }
        self.generation = generation;
    }
}

impl Model {
    pub fn remember(&mut self) {
        self.undo.push(self.now.clone());
        self.redo.clear();
    }

    /// An edit that changes nothing leaves no trace.
    pub fn edit(&mut self, change: impl FnOnce(&mut Document)) {
        let mut edited = self.now.clone();
        change(&mut edited);
        if edited != self.now {
            self.remember();
            self.now = Document { past: Vec::new(), ..edited };
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(std::mem::replace(&mut self.now, later));
        }
    }
}
