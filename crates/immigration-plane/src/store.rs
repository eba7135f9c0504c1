//! The memory that planes share, and its limit.

use crate::collector::collect;
use crate::pool::{INDEX_BITS, Pool};
use crate::squares::{Id, Node, Squares};
use crate::summary::Summaries;
use alloc::rc::{Rc, Weak};
use alloc::vec::Vec;
use core::cell::{Cell, RefCell, RefMut};
use core::fmt;
use immigration_core::Rule;

/// The most memory that a store takes.
pub const MOST_BYTES: usize = 256 << 20;
const _: () = assert!(MOST_BYTES / Pool::<Node>::ITEM_BYTES < 1 << INDEX_BITS);

/// The planes themselves fill the store, so there is no room to go on. They are all as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full {
    most_bytes: usize,
}

impl fmt::Display for Full {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "the pattern needs more than the plane's {} MB of memory",
            self.most_bytes >> 20
        )
    }
}

impl core::error::Error for Full {}

/// Holds the squares of any number of planes, and frees those that none of them needs. A clone is
/// the same store.
#[derive(Clone)]
pub struct Store(Rc<RefCell<Contents>>);

pub(crate) struct Contents {
    pub squares: Squares,
    pub summaries: Summaries,
    pub most_bytes: usize,
    /// No step is of more than 2 to this power generations. It falls when one runs out of memory, and rises when one does not.
    pub longest_exponent: u32,
    /// What the squares took after the last collection.
    kept_bytes: usize,
    /// The one that the squares' futures are under.
    rule: Rule,
    /// The root of each plane. A collection gives them new ids.
    roots: Vec<Weak<Cell<Id>>>,
}

impl Default for Store {
    fn default() -> Self {
        Self::with_limit(MOST_BYTES)
    }
}

impl Store {
    /// One that takes at most so many bytes, and never more than [`MOST_BYTES`].
    pub fn with_limit(most_bytes: usize) -> Self {
        Self(Rc::new(RefCell::new(Contents {
            squares: Squares::default(),
            summaries: Summaries::default(),
            most_bytes: most_bytes.min(MOST_BYTES),
            longest_exponent: u32::MAX,
            kept_bytes: 0,
            rule: Rule::LIFE,
            roots: Vec::new(),
        })))
    }

    /// The memory that it takes now.
    pub fn bytes(&self) -> usize {
        self.contents().bytes()
    }

    pub(crate) fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Contents {
    fn bytes(&self) -> usize {
        self.squares.bytes() + self.summaries.bytes()
    }

    /// What the squares may take. The rest is for their summaries, and for edits between two checks.
    pub fn room(&self) -> usize {
        self.most_bytes / 4 * 3
    }

    pub fn full(&self) -> Full {
        Full { most_bytes: self.most_bytes }
    }

    /// Keeps a square for as long as what this gives is kept.
    pub fn add_root(&mut self, id: Id) -> Rc<Cell<Id>> {
        if self.roots.len() == self.roots.capacity() {
            self.roots.retain(|root| root.strong_count() > 0);
            self.roots.reserve(self.roots.len());
        }
        let root = Rc::new(Cell::new(id));
        self.roots.push(Rc::downgrade(&root));
        root
    }

    /// Forgets the futures that were under another rule.
    pub fn set_rule(&mut self, rule: Rule) {
        if core::mem::replace(&mut self.rule, rule) != rule {
            for index in 0..self.squares.nodes.len() {
                self.squares.nodes[index] = Node::new(self.squares.nodes[index].quarters);
            }
        }
    }

    /// Frees what it must to be within its limit. Every id but a root's is void after this.
    pub fn tidy(&mut self) {
        // The table of summaries must have room to double.
        if self.summaries.bytes() > self.most_bytes / 16 {
            self.summaries = Summaries::default();
        }
        // If the planes themselves fill the room, collecting again so soon would free nothing.
        if self.squares.bytes() > self.room().max(self.kept_bytes + self.room() / 32) {
            self.collect();
        }
    }

    pub fn collect(&mut self) {
        self.summaries = Summaries::default();
        let roots: Vec<_> = self.roots.iter().filter_map(Weak::upgrade).collect();
        let (ids, room) =
            (roots.iter().map(|root| root.get()).collect::<Vec<_>>(), self.room() / 2);
        for (root, id) in roots.iter().zip(collect(&mut self.squares, &ids, room)) {
            root.set(id);
        }
        self.kept_bytes = self.squares.bytes();
    }
}
