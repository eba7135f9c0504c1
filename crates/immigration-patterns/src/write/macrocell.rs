//! The nodes of Golly's quadtree format.

use crate::error::MOST_NODES;
use immigration_plane::{Fold, LEAF_LEVEL, LeafCells, Plane};
use std::collections::BTreeMap;

/// Without colours, a node of this level is written as a picture of its cells.
const PICTURE_LEVEL: u32 = 3;

/// A line for each distinct square of a plane, or `None` if there are more than a file may hold.
pub(super) fn nodes_of(plane: &Plane, is_colored: bool) -> Option<String> {
    let mut writer =
        NodeWriter { is_colored, text: String::new(), count: 0, small: BTreeMap::new() };
    if plane.fold(&mut writer) == 0 {
        // A file must have a node.
        writer.add_line(if is_colored { "1 0 0 0 0" } else { "$" });
    }
    (writer.count as usize <= MOST_NODES).then_some(writer.text)
}

struct NodeWriter {
    is_colored: bool,
    text: String,
    count: u32,
    /// The number of each node within a leaf, by its line. The plane itself finds the larger ones that are equal.
    small: BTreeMap<String, u32>,
}

impl NodeWriter {
    fn add_line(&mut self, line: &str) -> u32 {
        self.count += 1;
        if self.count as usize <= MOST_NODES {
            self.text.extend([line, "\n"]);
        }
        self.count
    }

    /// The number of a square within a leaf, or at level 0 the state of a cell. It is 0 if that is empty.
    fn part_of_leaf(&mut self, cells: &LeafCells, (left, top): (usize, usize), level: u32) -> u32 {
        let rows = cells[top..][..1 << level].iter().map(|row| &row[left..][..1 << level]);
        if level == 0 || rows.clone().flatten().all(|color| *color == 0) {
            return cells[top][left].into();
        }
        let line = if level == PICTURE_LEVEL && !self.is_colored {
            let picture = |row: &[u8]| {
                row.iter().map(|color| if *color == 0 { '.' } else { '*' }).collect::<String>()
            };
            rows.map(|row| picture(row).trim_end_matches('.').to_owned() + "$").collect()
        } else {
            let half = 1 << (level - 1);
            let quarters = [(0, 0), (half, 0), (0, half), (half, half)];
            line_of(
                level,
                quarters.map(|(x, y)| self.part_of_leaf(cells, (left + x, top + y), level - 1)),
            )
        };
        if let Some(&number) = self.small.get(&line) {
            return number;
        }
        let number = self.add_line(&line);
        self.small.insert(line, number);
        number
    }
}

impl Fold<u32> for NodeWriter {
    fn of_leaf(&mut self, cells: &LeafCells) -> u32 {
        // Past the limit nothing is kept, so the rest need not be written.
        if self.count as usize > MOST_NODES {
            self.count
        } else {
            self.part_of_leaf(cells, (0, 0), LEAF_LEVEL)
        }
    }

    fn of_quarters(&mut self, level: u32, quarters: [u32; 4]) -> u32 {
        self.add_line(&line_of(level, quarters))
    }
}

fn line_of(level: u32, [a, b, c, d]: [u32; 4]) -> String {
    format!("{level} {a} {b} {c} {d}")
}
