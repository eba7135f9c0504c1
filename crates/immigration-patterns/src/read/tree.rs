//! The nodes of a macrocell file.

/// A node of level n is a square of 2^n cells a side.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub level: u32,
    pub content: Content,
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    /// 8x8 cells, a bit apiece.
    Leaf(u64),
    Colors([u8; 4]),
    /// Node numbers, from 1. A quarter with no live cell has 0.
    Quarters([u32; 4]),
}

/// Where one of a node's quarters starts.
pub(super) fn corner(place: usize, level: u32) -> (i64, i64) {
    ((place as i64 % 2) << (level - 1), (place as i64 / 2) << (level - 1))
}

impl Node {
    /// Visits each of its live cells with its colour.
    pub fn visit<E>(
        self,
        nodes: &[Self],
        (left, top): (i64, i64),
        visit: &mut dyn FnMut(i64, i64, u8) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Content::Leaf(bits) = self.content {
            let mut live = (0..64).filter(|bit| bits >> bit & 1 == 1);
            return live.try_for_each(|bit| visit(left + bit % 8, top + bit / 8, 1));
        }
        for place in 0..4 {
            let (x, y) = corner(place, self.level);
            match self.content {
                Content::Colors(colors) if colors[place] != 0 => {
                    visit(left + x, top + y, colors[place])?
                }
                Content::Quarters(quarters) if quarters[place] != 0 => {
                    nodes[quarters[place] as usize - 1].visit(nodes, (left + x, top + y), visit)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
