//! The definition of the game for one cell. Everything faster is tested against this.

use crate::Rule;
use crate::cell::{DEAD, decode, encode};

/// Where each neighbour lies, clockwise from north. Every array of neighbours is in this order.
pub const CLOCKWISE: [(i8, i8); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The next state of a stored cell.
#[inline(always)]
pub(crate) fn next_cell(rule: Rule, cell: u8, neighbors: [u8; 8]) -> u8 {
    let count = live_places(neighbors).count_ones() as u8;
    match cell {
        DEAD if rule.is_born(count) => newborn(rule, neighbors),
        _ if rule.survives(count) => cell,
        _ => DEAD,
    }
}

/// The next colour of a cell, from its own and its neighbours' colours; 0 is dead.
#[cfg(feature = "internal")]
pub fn next_color(rule: Rule, color: u8, neighbors: [u8; 8]) -> u8 {
    decode(next_cell(rule, encode(color), neighbors.map(encode)))
}

/// The colour that a newborn inherits.
#[inline(always)]
pub(crate) fn newborn(rule: Rule, neighbors: [u8; 8]) -> u8 {
    let places = live_places(neighbors);
    if places.count_ones() != 3 {
        return commonest(neighbors);
    }
    let parent = |places: u8| neighbors[places.trailing_zeros() as usize % 8];
    let without_first = places & (places - 1);
    let (a, b, c) =
        (parent(places), parent(without_first), parent(without_first & (without_first - 1)));
    if a == b || a == c {
        a
    } else if b == c {
        b
    } else if rule.colors() == Some(4) {
        encode((1 + 2 + 3 + 4_u8).saturating_sub(decode(a) + decode(b) + decode(c)).max(1))
    } else {
        neighbors[usize::from(MIDDLE_PARENT[usize::from(places)]) % 8]
    }
}

/// One bit for each live neighbour.
#[inline(always)]
fn live_places(neighbors: [u8; 8]) -> u8 {
    // Live cells have their top bit set; the multiplication gathers those bits into one byte.
    let top_bits = u64::from_le_bytes(neighbors) & 0x8080_8080_8080_8080;
    (top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}

/// The commonest live neighbour. A tie goes to the first, clockwise from north.
fn commonest(neighbors: [u8; 8]) -> u8 {
    let mut votes = [0_u8; 8];
    for cell in &neighbors {
        votes[usize::from(cell % 8)] += u8::from(*cell != DEAD);
    }
    let (mut winner, mut most) = (DEAD, 0);
    for &cell in &neighbors {
        let count = votes[usize::from(cell % 8)];
        if cell != DEAD && count > most {
            (winner, most) = (cell, count);
        }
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
