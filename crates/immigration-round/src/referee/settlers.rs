//! The colour that a player joins, and the R-pentominoes that they land.

use super::immigrants::{Arrival, CLEARING, LandingArea, R_PENTOMINO, is_clearing, turned};
use crate::random::Random;
use alloc::vec::Vec;
use immigration_core::{Board, Edges};

/// A party has one for each this many cells across a square as large as the landing area, as the referee too
/// sends more to a larger one.
const CELLS_A_SETTLER: usize = 75;
const LARGEST_PARTY: usize = 6;
/// They land within this many cells of where they are sent.
const REACH: usize = 16;
/// Any closer together, they would burn each other out.
const SPACING: usize = 14;

type Corner = (usize, usize);

/// Lands a party in the clearings nearest to a place, and says whether there was room for any of it.
pub(crate) fn land_settlers(
    board: &mut Board,
    area: LandingArea,
    Arrival { x, y, color }: Arrival,
    random: &mut Random,
    on_arrival: &mut dyn FnMut(Arrival),
) -> bool {
    let (x, y) = area.folded(board.size(), (x, y));
    let aim = (x.saturating_sub(CLEARING / 2), y.saturating_sub(CLEARING / 2));
    let mut taken: Vec<Corner> = Vec::new();
    let party = (area.size.area().isqrt() + CELLS_A_SETTLER / 2) / CELLS_A_SETTLER;
    for _ in 0..party.clamp(1, LARGEST_PARTY) {
        let is_apart =
            |corner| taken.iter().all(|other| distance_squared(corner, *other) >= SPACING.pow(2));
        let nearest = corners_round(aim, area)
            .filter(|corner| is_apart(*corner) && is_clearing(board, *corner))
            .min_by_key(|corner| distance_squared(*corner, aim));
        let Some(corner) = nearest else { break };
        area.stamp(board, corner, turned(R_PENTOMINO, random.word()), color, on_arrival);
        taken.push(corner);
    }
    !taken.is_empty()
}

/// The colour of the live cell that is nearest to a place, if any is alive.
pub fn nearest_color(board: &Board, x: usize, y: usize) -> Option<u8> {
    let (columns, rows) = (board.size().columns(), board.size().rows());
    let apart = |one: usize, other: usize, side: usize| {
        let direct = one.abs_diff(other);
        let cells = if board.edges() == Edges::Wrap { direct.min(side - direct) } else { direct };
        (cells as u64).pow(2)
    };
    let distance = |index| apart(index % columns, x, columns) + apart(index / columns, y, rows);
    let live = board.cells().enumerate().filter(|(_, color)| *color != 0);
    live.min_by_key(|(index, _)| distance(*index)).map(|(_, color)| color)
}

/// The top left corners of the clearings that there could be within reach.
fn corners_round((left, top): Corner, area: LandingArea) -> impl Iterator<Item = Corner> {
    let within = |place: usize, side: usize| {
        place.saturating_sub(REACH)..(place + REACH + 1).min((side + 1).saturating_sub(CLEARING))
    };
    let lefts = within(left, area.size.columns());
    within(top, area.size.rows()).flat_map(move |top| lefts.clone().map(move |left| (left, top)))
}

fn distance_squared(one: Corner, other: Corner) -> usize {
    one.0.abs_diff(other.0).pow(2) + one.1.abs_diff(other.1).pow(2)
}
