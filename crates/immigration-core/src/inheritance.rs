//! The definition of the game for one cell. Everything faster is tested against this.

use crate::Rule;
use crate::cell::{DEAD, decode, encode};
use crate::window::Window;
use bytemuck::must_cast;
use wide::{u8x16, u64x2};

/// Where each neighbour lies, clockwise from north. Every array of neighbours is in this order.
pub const CLOCKWISE: [(i8, i8); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The lowest bit of each byte of a word.
const EACH_BYTE: u64 = u64::MAX / 0xff;

/// The stored cells around one, a byte apiece in a word, so that they stay in a register.
#[derive(Clone, Copy)]
pub(crate) struct Neighbors(u64);

impl Neighbors {
    /// Those around `index`, in a grid's bytes.
    #[inline(always)]
    pub fn around(bytes: &[u8], stride: usize, index: usize) -> Self {
        const ORDER: [u8; 16] = [1, 2, 6, 10, 9, 8, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let rows = Window::<3>::new(bytes, stride, index - stride - 1);
        let square: u8x16 = must_cast([rows.read(0, 0), rows.read(0, 1), rows.read(0, 2), 0_u32]);
        let [clockwise, _]: [u64; 2] = must_cast(square.shuffle_zeroing(u8x16::from_array(ORDER)));
        Self(u64::from_le(clockwise))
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
    fn seconders(self) -> u64 {
        let cells: u8x16 = must_cast([self.0, self.0]);
        // One half of the vector looks one to four places on, and the other half the rest.
        let later = u64x2::from_array([self.0 >> 8, self.0 >> 40]);
        macro_rules! same {
            ($bits:literal) => {
                cells.simd_eq(must_cast::<_, u8x16>(later >> $bits))
            };
        }
        let [near, far]: [u64; 2] = must_cast(-(same!(0) + same!(8) + same!(16) + same!(24)));
        near + far
    }
}

/// The next state of a stored cell.
#[inline(always)]
pub(crate) fn next_cell(rule: Rule, cell: u8, neighbors: Neighbors) -> u8 {
    let count = neighbors.live_places().count_ones() as u8;
    match cell {
        DEAD if rule.is_born(count) => newborn(rule, neighbors),
        _ if rule.survives(count) => cell,
        _ => DEAD,
    }
}

/// The next colour of a cell, from its own and its neighbours' colours; 0 is dead.
#[cfg(feature = "internal")]
pub fn next_color(rule: Rule, color: u8, neighbors: [u8; 8]) -> u8 {
    decode(next_cell(rule, encode(color), Neighbors(u64::from_le_bytes(neighbors.map(encode)))))
}

/// The colour that a newborn inherits.
fn newborn(rule: Rule, neighbors: Neighbors) -> u8 {
    let (winner, mut votes) = (commonest(neighbors), 0);
    for place in 0..8 {
        votes += u8::from(neighbors.at(place) == winner);
    }
    if votes > 1 { winner } else { contested(rule, neighbors) }
}

/// The same, where there are three different parents, or else other than three.
#[inline(always)]
pub(crate) fn contested(rule: Rule, neighbors: Neighbors) -> u8 {
    let places = neighbors.live_places();
    if places.count_ones() != 3 {
        commonest(neighbors)
    } else if rule.colors() == Some(4) {
        absent_color(neighbors)
    } else {
        neighbors.at(MIDDLE_PARENT[usize::from(places)].into())
    }
}

/// The commonest live neighbour. A tie goes to the first, clockwise from north.
#[inline(always)]
fn commonest(neighbors: Neighbors) -> u8 {
    // The greatest count is found a binary digit at a time, from the highest.
    let seconders = neighbors.seconders();
    let leaders = preferring(neighbors.live_bytes(), seconders >> 2);
    let leaders = preferring(preferring(leaders, seconders >> 1), seconders);
    neighbors.at(leaders.trailing_zeros() / 8)
}

/// Those of a set that are also preferred, if any are.
#[inline(always)]
fn preferring(set: u64, preferred: u64) -> u64 {
    if set & preferred == 0 { set } else { set & preferred }
}

/// The one of QuadLife's four colours that none of three parents has.
#[inline(never)]
fn absent_color(neighbors: Neighbors) -> u8 {
    let (mut absent, mut parents) = (1 + 2 + 3 + 4_u8, neighbors.live_bytes());
    while parents != 0 {
        absent = absent.saturating_sub(decode(neighbors.at(parents.trailing_zeros() / 8)));
        parents &= parents - 1;
    }
    encode(absent.max(1))
}

/// For each set of three places, the place of the middle parent.
static MIDDLE_PARENT: [u8; 256] = {
    let mut table = [0; 256];
    let mut triple = 0;
    while triple < 8 * 8 * 8 {
        let (a, b, c) = (triple / 64, triple / 8 % 8, triple % 8);
        if a < b && b < c {
            table[1 << a | 1 << b | 1 << c] = middle_of(a, b, c) as u8;
        }
        triple += 1;
    }
    table
};

/// The parent equally far from the other two, or else the one nearest to them together.
const fn middle_of(a: usize, b: usize, c: usize) -> usize {
    const fn distance_squared(from: usize, to: usize) -> i8 {
        let (dx, dy) = (CLOCKWISE[from].0 - CLOCKWISE[to].0, CLOCKWISE[from].1 - CLOCKWISE[to].1);
        dx * dx + dy * dy
    }
    let (ab, ac, bc) = (distance_squared(a, b), distance_squared(a, c), distance_squared(b, c));
    // The nearest corner of a triangle is the one opposite its longest side.
    let scalene = ab != ac && ab != bc && ac != bc;
    if ab == ac || scalene && bc > ab && bc > ac {
        a
    } else if ab == bc || scalene && ac > ab {
        b
    } else {
        c
    }
}
