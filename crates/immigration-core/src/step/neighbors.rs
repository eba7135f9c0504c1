//! The colour of one newborn, by arithmetic on a word that holds its eight neighbours.
//!
//! Take six parents whose colours, clockwise from north, are `1 2 . 2 3 1 . 3`:
//!
//! 1. Each place counts the later places that hold the same: `1 1 . 0 1 0 . 0`.
//! 2. The live places with the greatest count are north, north-east and south.
//! 3. The first of those is north, so the newborn has colour 1.

use super::window::Window;
use crate::cell::{decode, encode};
use crate::inheritance::{absent_color, middle_parent};
use crate::rule::Rule;
use bytemuck::must_cast;
use wide::{u8x16, u64x2};

/// The lowest bit of each byte of a word.
const EACH_BYTE: u64 = u64::MAX / 0xff;

/// For each set of three places, a bit apiece, the place of the middle parent.
static MIDDLE_PARENTS: [u8; 256] = {
    let mut table = [0; 256];
    let mut triple = 0;
    while triple < 8 * 8 * 8 {
        let (a, b, c) = (triple / 64, triple / 8 % 8, triple % 8);
        if a < b && b < c {
            table[1 << a | 1 << b | 1 << c] = middle_parent(a, b, c) as u8;
        }
        triple += 1;
    }
    table
};

/// The stored cells around one, a byte apiece, so that they stay in a register.
#[derive(Clone, Copy)]
pub(super) struct Neighbors(u64);

impl Neighbors {
    /// Those around `index`, in a grid's bytes.
    #[inline(always)]
    pub fn around(bytes: &[u8], stride: usize, index: usize) -> Self {
        /// Where each neighbour is, among three rows of four bytes.
        const CLOCKWISE_BYTES: [u8; 16] = [1, 2, 6, 10, 9, 8, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let rows = Window::<3, 4>::new(bytes, stride, index - stride - 1);
        let square: u8x16 = must_cast([rows.read(0), rows.read(1), rows.read(2), 0_u32]);
        let [clockwise, _]: [u64; 2] =
            must_cast(square.shuffle_zeroing(u8x16::from_array(CLOCKWISE_BYTES)));
        Self(u64::from_le(clockwise))
    }

    /// The newborn that a kernel left undecided: of three different parents, or of other than three.
    #[inline(always)]
    pub fn undecided_newborn(self, rule: Rule) -> u8 {
        let places = self.live_places();
        if places.count_ones() != 3 {
            self.commonest()
        } else if rule == Rule::QUAD_LIFE {
            encode(absent_color(self.0.to_le_bytes().map(decode)))
        } else {
            self.at(MIDDLE_PARENTS[usize::from(places)].into())
        }
    }

    /// The commonest live neighbour. A tie goes to the first, clockwise from north.
    #[inline(always)]
    fn commonest(self) -> u8 {
        // The greatest count is found a binary digit at a time, from the highest.
        let counts = self.later_matches();
        let leaders = preferring(self.live_bytes(), counts >> 2);
        let leaders = preferring(preferring(leaders, counts >> 1), counts);
        self.at(leaders.trailing_zeros() / 8)
    }

    #[inline(always)]
    fn at(self, place: u32) -> u8 {
        self.0.wrapping_shr(8 * place) as u8
    }

    /// The lowest bit of each byte that is alive. Live cells are the ones with a top bit.
    #[inline(always)]
    fn live_bytes(self) -> u64 {
        self.0 >> 7 & EACH_BYTE
    }

    /// One bit for each that is alive, which the multiplication gathers into the top byte.
    #[inline(always)]
    fn live_places(self) -> u8 {
        (self.live_bytes().wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }

    /// For each place, in a byte: how many later places hold the same.
    #[inline(always)]
    fn later_matches(self) -> u64 {
        let cells: u8x16 = must_cast([self.0, self.0]);
        // One half of the vector looks one to four places on, and the other half the rest.
        let later = u64x2::from_array([self.0 >> 8, self.0 >> 40]);
        let matches = |places: u32| cells.simd_eq(must_cast::<_, u8x16>(later >> (8 * places)));
        let [near, far]: [u64; 2] = must_cast(-(matches(0) + matches(1) + matches(2) + matches(3)));
        near + far
    }
}

/// Those of a set that are also preferred, if any are.
#[inline(always)]
fn preferring(set: u64, preferred: u64) -> u64 {
    if set & preferred == 0 { set } else { set & preferred }
}
