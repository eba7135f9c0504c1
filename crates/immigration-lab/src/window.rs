//! The part of the plane that is on the screen, as a flat board that a picture can show.

use crate::viewport::Place;
use immigration_core::{Board, Edges, Size};
use immigration_picture::{Placement, Screen};
use immigration_plane::{Counts, Plane, Point, Rect};

/// Up to 2 to this power cells a pixel, each pixel is a point of its own. From farther away, points grow to
/// so many CSS pixels, or a lone object could not be seen.
const FINEST_LEVELS: u32 = 6;
const FAR_POINT: f64 = 2.0;

/// Which part that is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Part {
    /// One cell of the board stands for a square of `2^level` cells a side.
    level: u32,
    /// In those squares.
    corner: Point,
    size: Size,
}

impl Part {
    /// The part that covers a screen, and where its board goes on that.
    pub fn on(screen: Screen, Place { cell, left, top }: Place) -> (Self, Placement) {
        let pixel_level = (-cell.log2()).max(0.0) as u32;
        let doublings = pixel_level
            .saturating_sub(FINEST_LEVELS)
            .min((FAR_POINT * screen.ratio).log2().round() as u32);
        let (scale, level) = (cell.max(1.0) * f64::from(1 << doublings), pixel_level + doublings);
        let first = |start: f64| (-start / scale).floor() as i64;
        let offset = |start: f64| -(-start).rem_euclid(scale) as isize;
        // Its size stays the same as the view is dragged.
        let size =
            Size::clamped(screen.width / scale as usize + 2, screen.height / scale as usize + 2);
        let placement =
            Placement { scale: scale as usize, shrink: 1, left: offset(left), top: offset(top) };
        (Self { level, corner: (first(left), first(top)), size }, placement)
    }
}

pub(crate) struct Window {
    pub board: Board,
    pub plane: Plane,
    pub part: Part,
}

impl Window {
    pub fn new(plane: &Plane, part: Part) -> Self {
        let mut board = Board::new(part.size);
        board.set_edges(Edges::Dead);
        let colors = plane.shrunk(part.level, Rect::at(part.corner, part.size), &dithered);
        colors
            .chunks(part.size.columns())
            .enumerate()
            .for_each(|(y, row)| board.set_run(0, y, row));
        Self { board, plane: plane.clone(), part }
    }
}

/// One colour of a mixed square, chosen so that the squares round it show the colours in their
/// shares. Blending them would give grey, in which no colour could be told.
fn dithered((x, y): Point, counts: &Counts) -> u8 {
    // These two fractions of 2^32 spread the thresholds evenly over any patch or line of points.
    let fraction =
        (x as u32).wrapping_mul(0xc13f_a9a9).wrapping_add((y as u32).wrapping_mul(0x91e1_0da5));
    let mut left = counts.iter().sum::<f64>() * f64::from(fraction) / 2_f64.powi(32);
    let is_reached = |count: &f64| {
        left -= count;
        left < 0.0
    };
    counts.iter().position(is_reached).map_or(0, |index| index as u8 + 1)
}
