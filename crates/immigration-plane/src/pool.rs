//! Items that are each kept once, and go by their index.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;
use core::ops::{Index, IndexMut};

/// Items are kept in chunks of so many, since one vector would need its size twice over to grow.
const CHUNK: usize = 1 << 12;
/// The most that an item takes besides itself: four slots of the table, and its new index
/// during a collection.
const OVERHEAD: usize = 20;

/// A slot of the table has an item's index in so many bits, and part of its hash in the rest.
pub(crate) const INDEX_BITS: u32 = 23;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;
const FREE: u32 = 0;

/// An item, of which some part is its key.
pub(crate) trait Keyed: Copy + Default {
    fn hash(&self) -> u64;
    fn has_key_of(&self, other: &Self) -> bool;
}

/// Takes a word into a hash.
pub(crate) fn mixed(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

/// HashLife's time goes on waiting for memory, so finding an item here reads one slot and then the item.
/// A general hash table reads a third place.
pub(crate) struct Pool<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    len: usize,
    /// An item is in the first free slot from where its hash points. At most half of them are taken.
    slots: Vec<u32>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), len: 0, slots: vec![FREE] }
    }
}

/// The bits of a slot above the index. They are never those of a free one.
fn mark_of(hash: u64) -> u32 {
    (hash >> 32) as u32 & !INDEX_MASK | 1 << INDEX_BITS
}

impl<T: Keyed> Pool<T> {
    pub const ITEM_BYTES: usize = size_of::<T>() + OVERHEAD;

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.len * Self::ITEM_BYTES
    }

    /// The index of the item with this one's key. It is added if there is none.
    #[inline(always)]
    pub fn find_or_add(&mut self, item: &T) -> usize {
        let hash = item.hash();
        let (mark, mut place) = (mark_of(hash), hash as usize);
        loop {
            place &= self.slots.len() - 1;
            let slot = self.slots[place];
            let index = (slot & INDEX_MASK) as usize;
            if slot & !INDEX_MASK == mark && self[index].has_key_of(item) {
                return index;
            }
            if slot == FREE {
                self.slots[place] = mark | self.len as u32;
                return self.push(item);
            }
            place += 1;
        }
    }

    /// For each of some items, the index that its own slot gives, which is nearly always its index if it
    /// has one. Asking for several at once lets the processor wait for them together.
    #[inline(always)]
    pub fn guess_each<const N: usize>(&self, items: &[T; N]) -> [Option<usize>; N] {
        let hashes: [u64; N] = from_fn(|index| items[index].hash());
        let slots: [u32; N] =
            from_fn(|index| self.slots[hashes[index] as usize & (self.slots.len() - 1)]);
        from_fn(|index| {
            let found = (slots[index] & INDEX_MASK) as usize;
            (slots[index] & !INDEX_MASK == mark_of(hashes[index])
                && self[found].has_key_of(&items[index]))
            .then_some(found)
        })
    }

    /// Keeps the items that are marked, in their order, each as `change` leaves it.
    pub fn retain(&mut self, is_marked: &[bool], change: impl Fn(T) -> T) {
        self.len = 0;
        for index in (0..is_marked.len()).filter(|index| is_marked[*index]) {
            let next = self.len;
            self[next] = change(self[index]);
            self.len += 1;
        }
        self.chunks.truncate(self.len.div_ceil(CHUNK));
        self.rebuild_table();
    }

    fn push(&mut self, item: &T) -> usize {
        let index = self.len;
        if index == self.chunks.len() * CHUNK {
            self.add_chunk();
        }
        self[index] = *item;
        self.len += 1;
        if 2 * self.len >= self.slots.len() {
            self.rebuild_table();
        }
        index
    }

    #[cold]
    fn rebuild_table(&mut self) {
        // The old table goes first, so that there are never two.
        drop(core::mem::take(&mut self.slots));
        self.slots = vec![FREE; (2 * self.len + 1).next_power_of_two()];
        let last = self.slots.len() - 1;
        for index in 0..self.len {
            let hash = self[index].hash();
            let mut place = hash as usize & last;
            while self.slots[place] != FREE {
                place = (place + 1) & last;
            }
            self.slots[place] = mark_of(hash) | index as u32;
        }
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
