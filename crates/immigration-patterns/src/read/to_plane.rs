//! Puts a file's cells on an endless plane.

use super::canvas::PlaneSink;
use super::tree::{Content, Node};
use crate::error::{Error, Result};
use immigration_plane::{Builder, Full, LEAF_LEVEL, LeafCells, Plane, Square, Store};

pub(super) struct ToPlane<'a> {
    builder: Builder<'a>,
    /// The root and its level, if the file is a tree.
    tree: Option<(Square, u32)>,
}

impl<'a> ToPlane<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self { builder: Builder::new(store), tree: None }
    }

    pub fn finish(self) -> Result<Plane> {
        match self.tree {
            Some((root, level)) => Ok(self.builder.finish_tree(root, level)),
            None => self.builder.finish_runs().map_err(too_large),
        }
    }

    fn square_of(&mut self, node: Node, nodes: &[Node], squares: &[Square]) -> Result<Square> {
        match node.content {
            Content::Quarters(numbers) if node.level > LEAF_LEVEL => {
                let square = |number: u32| {
                    number.checked_sub(1).map_or(Square::default(), |index| squares[index as usize])
                };
                self.builder.join(numbers.map(square)).map_err(too_large)
            }
            _ if node.level == LEAF_LEVEL => {
                let mut cells = LeafCells::default();
                node.visit(nodes, (0, 0), &mut |x, y, color| -> Result<()> {
                    cells[y as usize][x as usize] = color;
                    Ok(())
                })?;
                self.builder.leaf(&cells).map_err(too_large)
            }
            // It is only part of a leaf.
            _ => Ok(Square::default()),
        }
    }
}

impl PlaneSink for ToPlane<'_> {
    fn add_run(&mut self, x: i64, y: i64, length: i64, color: u8) -> Result<()> {
        self.builder.add_run((x, y), length, color).map_err(too_large)
    }

    fn add_tree(&mut self, nodes: &[Node], root: Node) -> Result<()> {
        if root.level <= LEAF_LEVEL {
            return root.visit(nodes, (0, 0), &mut |x, y, color| self.add_run(x, y, 1, color));
        }
        let mut squares = Vec::with_capacity(nodes.len());
        for &node in nodes {
            squares.push(self.square_of(node, nodes, &squares)?);
        }
        self.tree = squares.pop().map(|square| (square, root.level));
        Ok(())
    }
}

fn too_large(full: Full) -> Error {
    Error::new(format!("too large: {full}"))
}
