//! Cells that arrive in empty space, to keep a quiet board moving or to steer a paced round.

use super::pacing::Pacing;
use crate::random::Random;
use immigration_core::{Board, Census, Region, Size};

/// One glider arrives per this many cell-generations: every ten generations on 240x135.
const CELLS_PER_GLIDER: usize = 10 * 240 * 135;
/// A small board waits no longer than this.
const LONGEST_WAIT: usize = 60;
/// A glider needs a square this wide: itself, and two dead cells all round.
pub(super) const CLEARING: usize = 7;
const GLIDER: Shape = [(3, 2), (4, 3), (2, 4), (3, 4), (4, 4)];
pub(super) const R_PENTOMINO: Shape = [(3, 2), (4, 2), (2, 3), (3, 3), (3, 4)];
/// In a paced round, an arrival takes the one of this many clearings that has the most rivals
/// within this many cells.
const CLEARINGS_COMPARED: usize = 6;
const NEIGHBORHOOD: usize = 8;
/// The search for a clearing gives up after this many places.
const MOST_PLACES: usize = 1 << 16;
/// A prime above any number of places, so that striding by it visits each place once.
const STRIDE: usize = 21_781_021;

/// Live cells, within a clearing.
type Shape = [(usize, usize); 5];

/// Where immigrants land, and their colour.
#[derive(Clone, Copy)]
pub struct Arrival {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
    /// From 1 to 8.
    pub color: u8,
}

/// When immigrants arrive.
#[derive(Clone, Default)]
pub(super) struct Timetable {
    /// Cell-generations until the next arrival.
    wait: usize,
}

impl Timetable {
    /// How many arrivals there are in this generation, at `rush` times the usual rate.
    pub fn due(&mut self, size: Size, rush: f64) -> usize {
        let passed = (size.area().max(CELLS_PER_GLIDER / LONGEST_WAIT) as f64 * rush) as usize;
        let due = passed.saturating_sub(self.wait).div_ceil(CELLS_PER_GLIDER);
        self.wait = self.wait + due * CELLS_PER_GLIDER - passed;
        due
    }
}

/// The part of a board that arrivals choose from.
#[derive(Clone, Copy)]
pub(crate) struct LandingArea {
    pub size: Size,
    /// Whether it is the top left quarter, and each arrival is reflected into the other three.
    is_mirrored: bool,
}

impl LandingArea {
    pub fn of(board: Size, is_mirrored: bool) -> Self {
        let size =
            if is_mirrored { Size::clamped(board.columns() / 2, board.rows() / 2) } else { board };
        Self { size, is_mirrored }
    }

    /// The cell of this area that stands for one of the board.
    pub(super) fn folded(self, board: Size, (x, y): (usize, usize)) -> (usize, usize) {
        let nearer =
            |place: usize, side: usize| place.min(flipped(place, side, self.is_mirrored.into()));
        (nearer(x, board.columns()), nearer(y, board.rows()))
    }

    /// Lands one arrival, and says whether there was room. Outside a paced round it is a glider,
    /// anywhere, coloured like a random live cell.
    pub(super) fn land(
        self,
        board: &mut Board,
        census: &Census,
        pacing: Option<Pacing>,
        random: &mut Random,
        on_arrival: &mut dyn FnMut(Arrival),
    ) -> bool {
        let color = match pacing {
            Some(pacing) => pacing.draw_color(census, random),
            None => color_of_random_cell(census, random),
        };
        let compared = if pacing.is_some() { CLEARINGS_COMPARED } else { 1 };
        let clearings = (0..compared).map_while(|_| find_clearing(board, self.size, random));
        let Some((left, top)) = clearings.max_by_key(|corner| rivals_round(board, *corner, color))
        else {
            return false;
        };
        let shape = if pacing.is_some_and(|pacing| pacing.sends_pentomino(random)) {
            R_PENTOMINO
        } else {
            GLIDER
        };

        self.stamp(board, (left, top), turned(shape, random.word()), color, on_arrival);
        true
    }

    /// Puts a shape in a clearing, and in its reflections if there are any.
    pub(super) fn stamp(
        self,
        board: &mut Board,
        (left, top): (usize, usize),
        shape: Shape,
        color: u8,
        on_arrival: &mut dyn FnMut(Arrival),
    ) {
        let size = board.size();
        for image in 0..if self.is_mirrored { 4 } else { 1 } {
            let on_board = |(x, y): (usize, usize)| {
                (
                    flipped(left + x, size.columns(), image & 1),
                    flipped(top + y, size.rows(), image & 2),
                )
            };
            for (x, y) in shape.map(on_board) {
                board.set(x, y, color);
            }
            let (x, y) = on_board((CLEARING / 2, CLEARING / 2));
            on_arrival(Arrival { x, y, color });
        }
    }
}

/// A shape that heads one of four ways, by the low bits of a number.
pub(super) fn turned(shape: Shape, heading: u32) -> Shape {
    shape.map(|(x, y)| (flipped(x, CLEARING, heading & 1), flipped(y, CLEARING, heading & 2)))
}

/// A place, counted from the far end of a side if a bit is set.
fn flipped(place: usize, side: usize, bit: u32) -> usize {
    if bit == 0 { place } else { side - 1 - place }
}

/// How many more cells in a million near a clearing are a colour's rivals than are its own.
fn rivals_round(board: &Board, (left, top): (usize, usize), color: u8) -> i64 {
    let (side, reach) = (CLEARING + 2 * NEIGHBORHOOD, NEIGHBORHOOD as isize);
    let near = Region::covered(
        board.size(),
        left as isize - reach,
        top as isize - reach,
        Size::clamped(side, side),
    );
    let Some(near) = near else { return 0 };
    let census = board.census_within(near);
    let lead =
        i64::from(census.population()) - 2 * i64::from(census.counts()[usize::from(color - 1)]);
    // A count would shun the edges, where less of the board is near.
    lead * 1_000_000 / near.size.area() as i64
}

fn color_of_random_cell(census: &Census, random: &mut Random) -> u8 {
    let cell = random.below(census.population() as usize) as u32;
    let mut counted = 0;
    let passed = census.counts().iter().take_while(|count| {
        counted += *count;
        counted <= cell
    });
    passed.count() as u8 + 1
}

fn find_clearing(board: &Board, within: Size, random: &mut Random) -> Option<(usize, usize)> {
    let across = within.columns().checked_sub(CLEARING)? + 1;
    let places = across * (within.rows().checked_sub(CLEARING)? + 1);
    let mut place = random.below(places);
    for _ in 0..places.min(MOST_PLACES) {
        let corner = (place % across, place / across);
        if is_clearing(board, corner) {
            return Some(corner);
        }
        place = (place + STRIDE) % places;
    }
    None
}

pub(super) fn is_clearing(board: &Board, (left, top): (usize, usize)) -> bool {
    board
        .live_region_within(Region { left, top, size: Size::clamped(CLEARING, CLEARING) })
        .is_none()
}
