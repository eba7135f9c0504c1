//! The definition of the game for one cell. Everything faster is tested against this.

use crate::Rule;
use crate::cell::{DEAD, decode, encode};
use wide::u8x16;

/// Where each neighbour lies, clockwise from north. Every array of neighbours is in this order.
pub const CLOCKWISE: [(i8, i8); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The stored cells around one, a byte apiece in a word, so that they stay in a register.
#[derive(Clone, Copy)]
pub(crate) struct Neighbors(u64);

impl Neighbors {
    /// From the first three cells of three rows.
    #[inline(always)]
    pub fn from_rows(above: u8x16, middle: u8x16, below: u8x16) -> Self {
        let (a, m, b) = (above.as_array(), middle.as_array(), below.as_array());
        Self(u64::from_le_bytes([a[1], a[2], m[2], b[2], b[1], b[0], m[0], a[0]]))
    }

    #[inline(always)]
    fn at(self, place: u32) -> u8 {
        self.0.wrapping_shr(8 * place) as u8
    }

    /// One bit for each that is alive.
    #[inline(always)]
    fn live_places(self) -> u8 {
        // Live cells have their top bit set; the multiplication gathers those bits into one byte.
        ((self.0 & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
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
#[inline(never)]
pub(crate) fn newborn(rule: Rule, neighbors: Neighbors) -> u8 {
    let places = neighbors.live_places();
    if places.count_ones() != 3 {
        return commonest(neighbors);
    }
    // Unless the two outer parents agree, the middle one is in the majority or breaks the tie.
    let middle = u32::from(MIDDLE_PARENT[usize::from(places)]);
    let outer = u32::from(places) ^ 1 << middle;
    let (first, last) =
        (neighbors.at(outer.trailing_zeros()), neighbors.at(31 - outer.leading_zeros()));
    let middle = neighbors.at(middle);
    if first == last {
        first
    } else if rule.colors() == Some(4) && middle != first && middle != last {
        encode(
            (1 + 2 + 3 + 4_u8).saturating_sub(decode(first) + decode(middle) + decode(last)).max(1),
        )
    } else {
        middle
    }
}

/// The commonest live neighbour. A tie goes to the first, clockwise from north.
fn commonest(neighbors: Neighbors) -> u8 {
    let all: u8x16 = bytemuck::must_cast([neighbors.0, 0]);
    let (mut winner, mut most) = (DEAD, 0);
    for place in 0..8 {
        let cell = neighbors.at(place);
        let votes =
            all.simd_eq(u8x16::splat(cell)).to_bitmask().count_ones() * u32::from(cell != DEAD);
        (winner, most) = if votes > most { (cell, votes) } else { (winner, most) };
    }
    winner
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
