//! All squares that are known, each kept once.

use crate::leaf::{Colors, Leaf};
use crate::pool::{INDEX_BITS, Keyed, Pool, mixed};

/// A square of any level, as its colours, whether it is a leaf, and its index among leaves or nodes.
/// With the colours in it, most squares need not be looked up to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Id(u32);

const LEAF_BIT: u32 = 1 << Colors::BITS;
const INDEX_SHIFT: u32 = Colors::BITS + 1;
const _: () = assert!(INDEX_SHIFT + INDEX_BITS <= u32::BITS);

impl Id {
    /// An empty square, of whatever level.
    pub const EMPTY: Self = Self(0);
    /// No square. Every other but the empty one has a colour.
    pub const UNKNOWN: Self = Self(LEAF_BIT);

    pub fn colors(self) -> Colors {
        self.0 as Colors
    }

    pub fn is_leaf(self) -> bool {
        self.0 & LEAF_BIT != 0
    }

    pub fn index(self) -> usize {
        (self.0 >> INDEX_SHIFT) as usize
    }

    pub fn with_index(self, index: usize) -> Self {
        Self(self.0 % (1 << INDEX_SHIFT) + ((index as u32) << INDEX_SHIFT))
    }
}

/// A square that is made of four, and what has been worked out of its future.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub quarters: [Id; 4],
    /// Its middle after as many generations as its size can tell, which is a quarter of its side.
    pub farthest: Id,
    /// Its middle after `2^near_exponent` generations, which are fewer.
    pub near: Id,
    pub near_exponent: u32,
}

impl Node {
    pub fn new(quarters: [Id; 4]) -> Self {
        Self { quarters, farthest: Id::UNKNOWN, near: Id::UNKNOWN, near_exponent: 0 }
    }
}

impl Keyed for Node {
    #[inline]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.quarters.map(|id| u64::from(id.0));
        mixed(mixed(0, a | b << 32), c | d << 32)
    }

    #[inline]
    fn has_key_of(&self, other: &Self) -> bool {
        self.quarters == other.quarters
    }
}

const EMPTY_LEAF: &Leaf = &Leaf { alive: [0; _], color_bits: [[0; _]; _] };

#[derive(Default)]
pub(crate) struct Squares {
    pub leaves: Pool<Leaf>,
    pub nodes: Pool<Node>,
}

impl Squares {
    pub fn bytes(&self) -> usize {
        self.leaves.bytes() + self.nodes.bytes()
    }

    /// The id of a leaf, which has no colours but the `possible` ones.
    #[inline]
    pub fn add_leaf(&mut self, leaf: &Leaf, possible: Colors) -> Id {
        match leaf.colors_among(possible) {
            0 => Id::EMPTY,
            colors => Id(u32::from(colors) | LEAF_BIT).with_index(self.leaves.find_or_add(leaf)),
        }
    }

    /// The square that is made of four of one level.
    #[inline]
    pub fn join(&mut self, quarters: [Id; 4]) -> Id {
        match colors_of(quarters) {
            0 => Id::EMPTY,
            colors => Id(colors.into()).with_index(self.nodes.find_or_add(&Node::new(quarters))),
        }
    }

    /// The same for several squares, which is faster than one by one.
    #[inline(always)]
    pub fn join_each<const N: usize>(&mut self, fours: [[Id; 4]; N]) -> [Id; N] {
        let found = self.nodes.guess_each(&fours.map(Node::new));
        core::array::from_fn(|index| match found[index] {
            Some(found) => Id(colors_of(fours[index]).into()).with_index(found),
            None => self.join(fours[index]),
        })
    }

    #[inline]
    pub fn leaf(&self, id: Id) -> &Leaf {
        if id == Id::EMPTY { EMPTY_LEAF } else { &self.leaves[id.index()] }
    }

    #[inline]
    pub fn quarters(&self, id: Id) -> [Id; 4] {
        if id == Id::EMPTY { [Id::EMPTY; 4] } else { self.nodes[id.index()].quarters }
    }

    /// A square in the middle of an empty one of twice its side.
    pub fn padded(&mut self, id: Id) -> Id {
        let ([a, b, c, d], e) = (self.quarters(id), Id::EMPTY);
        let quarters = [[e, e, e, a], [e, e, b, e], [e, c, e, e], [d, e, e, e]];
        let quarters = quarters.map(|quarter| self.join(quarter));
        self.join(quarters)
    }

    /// The square in the middle of four nodes, which is of their size.
    #[inline]
    pub fn middle_of(&mut self, [a, b, c, d]: [Id; 4]) -> Id {
        self.join([
            self.quarters(a)[3],
            self.quarters(b)[2],
            self.quarters(c)[1],
            self.quarters(d)[0],
        ])
    }
}

#[inline]
pub(crate) fn colors_of([a, b, c, d]: [Id; 4]) -> Colors {
    a.colors() | b.colors() | c.colors() | d.colors()
}
