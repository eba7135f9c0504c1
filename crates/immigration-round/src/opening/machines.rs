//! Openings of famous patterns on an empty board. They are laid out along its longer side, so they
//! suit a screen that is upright as well as one that is wide.

use super::sites::{colors_by_lot, places};
use crate::random::Random;
use immigration_core::Board;

/// Bill Gosper's glider gun, as RLE. It fires down and to the right.
const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o";
/// His puffer train. It travels to the right.
const PUFFER: &str = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o";
/// Tim Coe's spacefiller, Max.
const SPACEFILLER: &str = "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$\
    o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$\
    o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$\
    2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo";
/// Nathan Thompson's replicator, under B36/S23.
const REPLICATOR: &str = "2b3o$bo2bo$o3bo$o2bo$3o";

/// In cells: from one gun to the next, and the least that a puffer's smoke needs.
const GUN_SPACING: usize = 48;
const LANE_WIDTH: usize = 48;
const CELLS_A_REPLICATOR: usize = 4000;

/// A board, seen with its longer side across.
pub(super) struct Layout<'a> {
    board: &'a mut Board,
    random: &'a mut Random,
    length: usize,
    breadth: usize,
}

impl<'a> Layout<'a> {
    /// It empties the board.
    pub fn new(board: &'a mut Board, random: &'a mut Random) -> Self {
        let (columns, rows) = (board.size().columns(), board.size().rows());
        board.clear();
        Self { board, random, length: columns.max(rows), breadth: columns.min(rows) }
    }

    /// A row of guns in each corner, a little out of line, that fire towards the middle.
    pub fn siege(mut self, colors: u8) {
        let guns_a_corner = (self.length / 2 / GUN_SPACING).max(1);
        let lots = colors_by_lot(colors.into(), colors, self.random);
        for gun in 0..4 * guns_a_corner {
            let (corner, place) = (gun / guns_a_corner, gun % guns_a_corner);
            let at = [4 + place * GUN_SPACING + self.random.below(7), 6 + self.random.below(14)];
            let color = lots[gun * lots.len() / (4 * guns_a_corner)];
            self.draw(GUN, at, [corner % 2 == 1, corner >= 2], color);
        }
    }

    /// Puffer trains in lanes, from each end in turn.
    pub fn puffers(mut self, colors: u8) {
        let lanes = usize::from(colors) * (self.breadth / LANE_WIDTH / usize::from(colors)).max(1);
        let first_end = self.random.below(2);
        for (lane, color) in colors_by_lot(lanes, colors, self.random).into_iter().enumerate() {
            let middle = (2 * lane + 1) * self.breadth / (2 * lanes);
            let at =
                [4 + self.random.below(24), (middle + self.random.below(9)).saturating_sub(13)];
            self.draw(PUFFER, at, [lane % 2 == first_end, false], color);
        }
    }

    /// A spacefiller for each colour, in a zigzag.
    pub fn fillers(mut self, colors: u8) {
        let (count, flips) = (usize::from(colors), [false, self.random.below(2) == 0]);
        for (index, color) in colors_by_lot(count, colors, self.random).into_iter().enumerate() {
            let along = (index as f64 + 0.4 + 0.2 * self.random.share()) / count as f64;
            let across = 0.25 + 0.35 * (index % 2) as f64 + 0.15 * self.random.share();
            let middle = [along * self.length as f64, across * self.breadth as f64];
            self.draw(
                SPACEFILLER,
                middle.map(|cells| (cells as usize).saturating_sub(13)),
                flips,
                color,
            );
        }
    }

    /// Replicators, scattered, on both diagonals.
    pub fn replicators(mut self, colors: u8) {
        let count = (self.length * self.breadth / CELLS_A_REPLICATOR).max(colors.into());
        for (place, color) in places(self.length, self.breadth, count, colors, self.random) {
            let [x, y] = place.map(|cells| cells as usize);
            let is_flipped = self.random.below(2) == 0;
            let x = if is_flipped { self.length - 1 - x } else { x };
            self.draw(REPLICATOR, [x, y], [is_flipped, false], color);
        }
    }

    /// Draws runs of cells from a corner. Each flip measures from the far side, and mirrors them.
    fn draw(&mut self, rle: &str, corner: [usize; 2], flips: [bool; 2], color: u8) {
        let (mut at, mut count) = (corner, 0);
        for symbol in rle.bytes() {
            if symbol.is_ascii_digit() {
                count = 10 * count + usize::from(symbol - b'0');
                continue;
            }
            for _ in 0..core::mem::take(&mut count).max(1) {
                if symbol == b'o' {
                    self.set(at, flips, color);
                }
                at = if symbol == b'$' { [corner[0], at[1] + 1] } else { [at[0] + 1, at[1]] };
            }
        }
    }

    fn set(&mut self, at: [usize; 2], flips: [bool; 2], color: u8) {
        let [along, across] = [(0, self.length), (1, self.breadth)].map(|(axis, side)| {
            if flips[axis] { side - 1 - at[axis] % side } else { at[axis] % side }
        });
        match self.board.size().columns() == self.length {
            true => self.board.set(along, across, color),
            false => self.board.set(across, along, color),
        }
    }
}
