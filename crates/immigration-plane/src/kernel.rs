//! Plays the 32x32 cells of four leaves, for the leaf in their middle.
//!
//! A row is a word, with a bit for each cell, and four rows are stepped at once. Neighbours are counted
//! with a bitmap for each bit of the count. Colour takes no more bitmaps than it must: none if the
//! leaves have one colour, one for two, and three for more. Counting those gives most newborns their
//! colour. The few that are left go through `next_color`, which is the definition.

use crate::leaf::{Bitmap, COLOR_BITS, Colors, Leaf, SIDE, each_bit};
use core::array::from_fn;
use immigration_core::{CLOCKWISE, Rule, next_color};
use wide::{u16x16, u32x4};

const LANES: usize = 4;
/// The last four rows that are stepped together may read past the end.
type Rows = [u32; 2 * SIDE + LANES];

/// The middle of four leaves after 0 to 8 generations. `colors` are those that they have.
pub(crate) fn middle_after(
    leaves: [&Leaf; 4],
    colors: Colors,
    rule: Rule,
    generations: usize,
) -> Leaf {
    // Each colour is counted from 0 here, as in a leaf's bits.
    let (first, last) = (colors.trailing_zeros(), colors.ilog2());
    let alive = rows_of(leaves.map(|leaf| &leaf.alive));
    let bit = |bit: usize| rows_of(leaves.map(|leaf| &leaf.color_bits[bit]));
    match colors.count_ones() {
        1 => {
            let (alive, []) = Block { alive, bits: [] }.middle_after(rule, generations);
            in_two_colors(alive, alive, [first, first])
        }
        2 => {
            // The later colour has the highest bit in which they differ.
            let bits = [bit((first ^ last).ilog2() as usize)];
            let (alive, [later]) = Block { alive, bits }.middle_after(rule, generations);
            in_two_colors(alive, later, [first, last])
        }
        _ => {
            let (alive, color_bits) =
                Block { alive, bits: from_fn(bit) }.middle_after(rule, generations);
            Leaf { alive, color_bits }
        }
    }
}

fn rows_of([a, b, c, d]: [&Bitmap; 4]) -> Rows {
    let mut rows = [0; _];
    for y in 0..SIDE {
        rows[y] = u32::from(a[y]) | u32::from(b[y]) << SIDE;
        rows[SIDE + y] = u32::from(c[y]) | u32::from(d[y]) << SIDE;
    }
    rows
}

fn in_two_colors(alive: Bitmap, later: Bitmap, colors: [u32; 2]) -> Leaf {
    let later = u16x16::from_array(later);
    let earlier = u16x16::from_array(alive) & !later;
    let color_bits = from_fn::<_, COLOR_BITS, _>(|bit| {
        let [if_earlier, if_later] =
            colors.map(|color| if color >> bit & 1 == 1 { !u16x16::ZERO } else { u16x16::ZERO });
        (earlier & if_earlier | later & if_later).to_array()
    });
    Leaf { alive, color_bits }
}

/// Cells whose colours are told apart by so many bits.
struct Block<const BITS: usize> {
    alive: Rows,
    bits: [Rows; BITS],
}

impl<const BITS: usize> Block<BITS> {
    fn middle_after(mut self, rule: Rule, generations: usize) -> (Bitmap, [Bitmap; BITS]) {
        // A generation has a row less at each end, and its rows move up by one to start at 0.
        for generation in 1..=generations {
            let (rows, columns) = (2 * (SIDE - generation), !0 << generation & !0 >> generation);
            for top in (0..rows).step_by(LANES) {
                let is_known =
                    u32x4::from_array(from_fn(|lane| if top + lane < rows { columns } else { 0 }));
                if rule.colorless() == Rule::LIFE {
                    self.step_rows::<true>(top, rule, is_known);
                } else {
                    self.step_rows::<false>(top, rule, is_known);
                }
            }
        }
        let middle =
            |rows: &Rows| from_fn(|y| (rows[SIDE / 2 - generations + y] >> (SIDE / 2)) as u16);
        (middle(&self.alive), self.bits.each_ref().map(middle))
    }

    /// Steps the four rows below `top`, and writes them from `top` down.
    #[inline(always)]
    fn step_rows<const IS_LIFE: bool>(&mut self, top: usize, rule: Rule, is_known: u32x4) {
        let (alive, count) = (load(&self.alive, top + 1), Count::of_neighbors(&self.alive, top));
        let (born, surviving) = if IS_LIFE {
            (!alive & count.is(3), alive & count.0[1] & !count.0[2])
        } else {
            (
                !alive & count.is_any(|count| rule.is_born(count)),
                alive & count.is_any(|count| rule.survives(count)),
            )
        };

        // A bit that all parents share goes to their child. Of three, most decide, if they differ in one bit alone.
        let (mut bits, mut split, mut undecided) = ([u32x4::ZERO; BITS], u32x4::ZERO, u32x4::ZERO);
        for (next, rows) in bits.iter_mut().zip(&self.bits) {
            let Count([ones, twos, fours, eights]) = Count::of_neighbors(rows, top);
            let (inherited, is_split) = if IS_LIFE {
                (twos, ones ^ twos)
            } else {
                let (any, [a, b, c, d]) = (ones | twos | fours | eights, count.0);
                let is_split = any & (ones ^ a | twos ^ b | fours ^ c | eights ^ d);
                undecided |= is_split & !count.is(3);
                (any & (twos | !is_split), is_split)
            };
            *next = surviving & load(rows, top + 1) | born & inherited;
            undecided |= split & is_split;
            split |= is_split;
        }
        undecided &= born & is_known;
        if (BITS > 1 || BITS == 1 && !IS_LIFE) && undecided != u32x4::ZERO {
            self.decide(top, rule, undecided, &mut bits);
        }

        store(&mut self.alive, top, born | surviving);
        self.bits.iter_mut().zip(bits).for_each(|(rows, next)| store(rows, top, next));
    }

    /// Gives some newborns their colours, one by one.
    fn decide(&self, top: usize, rule: Rule, newborns: u32x4, bits: &mut [u32x4; BITS]) {
        let color_at = |x: usize, y: usize| {
            let color =
                self.bits.iter().rev().fold(0, |color, rows| 2 * color + (rows[y] >> x & 1));
            (color + (self.alive[y] >> x & 1)) as u8
        };
        let mut rows = bits.map(u32x4::to_array);
        for (lane, newborns) in newborns.to_array().into_iter().enumerate() {
            for x in each_bit(newborns) {
                let y = top + lane + 1;
                let neighbors = CLOCKWISE.map(|(right, down)| {
                    color_at(
                        x.wrapping_add_signed(right.into()),
                        y.wrapping_add_signed(down.into()),
                    )
                });
                let color = u32::from(next_color(rule, 0, neighbors) - 1);
                for (bit, rows) in rows.iter_mut().enumerate() {
                    rows[lane] = rows[lane] & !(1 << x) | (color >> bit & 1) << x;
                }
            }
        }
        *bits = rows.map(u32x4::from_array);
    }
}

#[inline(always)]
fn load(rows: &Rows, top: usize) -> u32x4 {
    u32x4::from_array(from_fn(|lane| rows[top + lane]))
}

#[inline(always)]
fn store(rows: &mut Rows, top: usize, four: u32x4) {
    rows[top..top + LANES].copy_from_slice(&four.to_array());
}

/// A number for each cell, as its ones, twos, fours and eights.
#[derive(Clone, Copy)]
struct Count([u32x4; 4]);

impl Count {
    /// For the four rows below `top`.
    #[inline(always)]
    fn of_neighbors(rows: &Rows, top: usize) -> Self {
        let (above, here, below) = (load(rows, top), load(rows, top + 1), load(rows, top + 2));
        let (column_ones, column_twos) = sum_of_three(above, here, below);
        let (ones, carry) = sum_of_three(column_ones << 1, above ^ below, column_ones >> 1);
        let (twos, fours) = sum_of_three(column_twos << 1, above & below, column_twos >> 1);
        Self([ones, twos ^ carry, fours ^ twos & carry, fours & twos & carry])
    }

    #[inline(always)]
    fn is(self, number: u8) -> u32x4 {
        let agrees = |bit: usize| if number >> bit & 1 == 1 { self.0[bit] } else { !self.0[bit] };
        // Only 8 has the eights, and only 0 shares its other bits.
        match number {
            0 | 8 => agrees(0) & agrees(1) & agrees(2) & agrees(3),
            _ => agrees(0) & agrees(1) & agrees(2),
        }
    }

    #[inline(always)]
    fn is_any(self, is_wanted: impl Fn(u8) -> bool) -> u32x4 {
        (0..=8)
            .filter(|number| is_wanted(*number))
            .fold(u32x4::ZERO, |any, number| any | self.is(number))
    }
}

/// The ones and the twos.
#[inline(always)]
fn sum_of_three(a: u32x4, b: u32x4, c: u32x4) -> (u32x4, u32x4) {
    let odd = a ^ c;
    (odd ^ b, a & c | odd & b)
}
