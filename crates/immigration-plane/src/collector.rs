//! Frees the squares that no plane is made of.

use crate::leaf::Leaf;
use crate::pool::Pool;
use crate::squares::{Id, Node, Squares};
use alloc::vec;
use alloc::vec::Vec;

/// Keeps the squares under some roots, and gives the roots' new ids. It keeps what is known of their
/// futures too, unless all would then take more than `room`.
pub(crate) fn collect(squares: &mut Squares, roots: &[Id], room: usize) -> Vec<Id> {
    let mut marks = Marks::of(squares, roots, Some(room));
    if marks.bytes > room {
        marks = Marks::of(squares, roots, None);
    }
    let [leaves, nodes] = [&marks.leaves, &marks.nodes].map(|is_marked| new_indices(is_marked));
    let renamed = |id: Id| match id.colors() {
        0 => id,
        _ if !marks.has(id) => Id::UNKNOWN,
        _ => id
            .with_index(if id.is_leaf() { leaves[id.index()] } else { nodes[id.index()] } as usize),
    };
    squares.leaves.retain(&marks.leaves, |leaf| leaf);
    squares.nodes.retain(&marks.nodes, |node| Node {
        quarters: node.quarters.map(renamed),
        farthest: renamed(node.farthest),
        near: renamed(node.near),
        ..node
    });
    roots.iter().copied().map(renamed).collect()
}

/// What a square takes, with all that it is made of.
pub(crate) fn bytes_under(squares: &Squares, root: Id) -> usize {
    Marks::of(squares, &[root], None).bytes
}

fn new_indices(is_marked: &[bool]) -> Vec<u32> {
    let mut next = 0;
    let index = |is_marked: &bool| {
        next += u32::from(*is_marked);
        next.saturating_sub(1)
    };
    is_marked.iter().map(index).collect()
}

struct Marks {
    leaves: Vec<bool>,
    nodes: Vec<bool>,
    /// What the marked squares take.
    bytes: usize,
}

impl Marks {
    /// With `room_for_futures`, it marks those too, and gives up once they pass it.
    fn of(squares: &Squares, roots: &[Id], room_for_futures: Option<usize>) -> Self {
        let (leaves, nodes) = (vec![false; squares.leaves.len()], vec![false; squares.nodes.len()]);
        let (mut marks, mut unvisited) = (Self { leaves, nodes, bytes: 0 }, roots.to_vec());
        while let Some(id) =
            unvisited.pop().filter(|_| room_for_futures.is_none_or(|room| marks.bytes <= room))
        {
            if id.colors() == 0 || marks.has(id) {
                continue;
            }
            if id.is_leaf() {
                marks.leaves[id.index()] = true;
                marks.bytes += Pool::<Leaf>::ITEM_BYTES;
            } else {
                marks.nodes[id.index()] = true;
                marks.bytes += Pool::<Node>::ITEM_BYTES;
                let node = &squares.nodes[id.index()];
                unvisited.extend(node.quarters);
                unvisited.extend(room_for_futures.iter().flat_map(|_| [node.farthest, node.near]));
            }
        }
        marks
    }

    fn has(&self, id: Id) -> bool {
        if id.is_leaf() { self.leaves[id.index()] } else { self.nodes[id.index()] }
    }
}
