//! Items that are each kept once, and go by their index.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

/// Items are kept in chunks of so many, since one vector would need its size twice over to grow.
const CHUNK: usize = 1 << 12;
/// The most that an item takes besides itself: its share of the table while that grows, and its
/// new index during a collection.
const OVERHEAD: usize = 20;

/// An item, of which some part is its key.
pub(crate) trait Keyed: Copy + Default {
    fn hash(&self) -> u64;
    fn has_key_of(&self, other: &Self) -> bool;
}

/// Takes a word into a hash. The low half comes out well mixed, as a table in wasm reads only that.
pub(crate) fn mixed(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

#[derive(Default)]
pub(crate) struct Pool<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    table: HashTable<u32>,
}

impl<T: Keyed> Pool<T> {
    pub const ITEM_BYTES: usize = size_of::<T>() + OVERHEAD;

    pub fn len(&self) -> usize {
        self.table.len()
    }

    pub fn bytes(&self) -> usize {
        self.len() * Self::ITEM_BYTES
    }

    /// The index of the item with this one's key. It is added if there is none.
    #[inline]
    pub fn find_or_add(&mut self, item: &T) -> usize {
        let (next, chunks) = (self.len(), &self.chunks);
        let at = |index: &u32| &chunks[*index as usize / CHUNK][*index as usize % CHUNK];
        match self.table.entry(
            item.hash(),
            |index| at(index).has_key_of(item),
            |index| at(index).hash(),
        ) {
            Entry::Occupied(found) => *found.get() as usize,
            Entry::Vacant(vacancy) => {
                vacancy.insert(next as u32);
                if next == self.chunks.len() * CHUNK {
                    self.add_chunk();
                }
                self[next] = *item;
                next
            }
        }
    }

    /// Keeps the items that are marked, in their order, each as `change` leaves it.
    pub fn retain(&mut self, is_marked: &[bool], change: impl Fn(T) -> T) {
        // The old table goes first, so that there are never two.
        drop(core::mem::take(&mut self.table));
        self.table =
            HashTable::with_capacity(is_marked.iter().filter(|is_marked| **is_marked).count());
        for index in (0..is_marked.len()).filter(|index| is_marked[*index]) {
            self.find_or_add(&change(self[index]));
        }
        self.chunks.truncate(self.len().div_ceil(CHUNK));
    }

    #[cold]
    fn add_chunk(&mut self) {
        // An array would be built on the stack first, which is too small for it in wasm.
        self.chunks.extend(vec![T::default(); CHUNK].into_boxed_slice().try_into().ok());
    }
}

impl<T> Index<usize> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK][index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.chunks[index / CHUNK][index % CHUNK]
    }
}
