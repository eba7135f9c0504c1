//! The cells of a flat board or of the endless plane. The rest of the lab treats the two alike, through this.

use crate::stamp::Stamp;
use immigration_core::{Board, Edges, Region, Rule};
use immigration_plane::{Counts, Full, Plane, Point, Rect};

/// Where the cells are. A flat board's top left cell is (0, 0).
#[derive(Clone)]
pub enum Cells {
    /// A board with edges.
    Flat(Board),
    /// A plane with none.
    Endless(Plane),
}

impl Cells {
    /// All of a flat board. The plane has no end.
    pub fn extent(&self) -> Option<Rect> {
        match self {
            Self::Flat(board) => Some(Rect::at((0, 0), board.size())),
            Self::Endless(_) => None,
        }
    }

    /// The part of an area that is on the board, if any is.
    pub(crate) fn clipped(&self, area: Rect) -> Option<Rect> {
        self.extent().map_or(Some(area), |board| area.overlap(board))
    }

    /// The colour of a cell, or `None` off the board.
    pub fn get(&self, cell: Point) -> Option<u8> {
        match self {
            Self::Flat(board) => on_board(board, Rect::between(cell, cell))
                .map(|part| board.get(part.left, part.top)),
            Self::Endless(plane) => Some(plane.get(cell)),
        }
    }

    /// The live cells of each colour.
    pub fn census(&self) -> Counts {
        match self {
            Self::Flat(board) => board.census().counts().map(f64::from),
            Self::Endless(plane) => plane.census(),
        }
    }

    /// The box around the live cells, if there are any.
    pub fn live_box(&self) -> Option<Rect> {
        match self {
            Self::Flat(_) => self.live_within(self.extent()?),
            Self::Endless(plane) => plane.live_box(),
        }
    }

    /// The box around the live cells in an area, if it has any.
    pub fn live_within(&self, area: Rect) -> Option<Rect> {
        match self {
            Self::Flat(board) => board.live_region_within(on_board(board, area)?).map(Rect::from),
            Self::Endless(plane) => plane.live_within(area),
        }
    }

    /// Visits each live cell of an area with its colour, row by row.
    pub fn for_each_within(&self, area: Rect, visit: &mut dyn FnMut(Point, u8)) {
        match self {
            Self::Flat(board) => {
                let Some(part) = on_board(board, area) else { return };
                let mut row = vec![0; part.size.columns()];
                for y in part.rows() {
                    board.get_run(part.left, y, &mut row);
                    let live = part.columns().zip(&row).filter(|(_, color)| **color != 0);
                    live.for_each(|(x, color)| visit((x as i64, y as i64), *color));
                }
            }
            Self::Endless(plane) => plane.for_each_within(area, visit),
        }
    }

    /// A copy of an area, which must be on the board and no larger than a board can be.
    pub(crate) fn copy(&self, area: Rect) -> Stamp {
        let mut copy = Stamp::empty(area.size().expect("the area is of a board's size"));
        let columns = copy.size.columns();
        match self {
            Self::Flat(board) => {
                let rows = area.rows().zip(copy.cells.chunks_mut(columns));
                rows.for_each(|(y, row)| board.get_run(area.left as usize, y as usize, row));
            }
            Self::Endless(plane) => plane.for_each_within(area, &mut |(x, y), color| {
                copy.cells[(y - area.top) as usize * columns + (x - area.left) as usize] = color;
            }),
        }
        copy
    }

    /// A picture of an area, as [`Cells::copy`] gives it. On the plane it is shrunk until no side is
    /// much over `longest`, and each point has the commonest colour of its cells.
    pub fn overview(&self, area: Rect, longest: i64) -> Stamp {
        let Self::Endless(plane) = self else { return self.copy(area) };
        let level =
            (0..).find(|level| area.width().max(area.height()) >> level <= longest).unwrap_or(0);
        let area = Rect::between(
            (area.left >> level, area.top >> level),
            ((area.right - 1) >> level, (area.bottom - 1) >> level),
        );
        let commonest = |_, counts: &Counts| {
            (1..).zip(counts).max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(color, _)| color)
        };
        Stamp {
            size: area.size().expect("it has been shrunk"),
            cells: plane.shrunk(level, area, &commonest),
        }
    }

    /// A digest of an area's cells and colours, the same wherever it lies. It must be on the board.
    pub(crate) fn digest(&self, area: Rect) -> u64 {
        let mut digest = absorb(0, area.width() as u64);
        match self {
            Self::Flat(board) => {
                let mut words = vec![[0; 8]; (area.width() as usize).div_ceil(8)];
                for y in area.rows() {
                    let row = &mut words.as_flattened_mut()[..area.width() as usize];
                    board.get_run(area.left as usize, y as usize, row);
                    digest = words.iter().copied().map(u64::from_le_bytes).fold(digest, absorb);
                }
            }
            Self::Endless(plane) => plane.for_each_within(area, &mut |(x, y), color| {
                digest = [x - area.left, y - area.top, color.into()]
                    .map(i64::cast_unsigned)
                    .into_iter()
                    .fold(digest, absorb);
            }),
        }
        digest
    }

    /// Gives a cell a colour, or kills it with 0. Past an edge, it comes in at the opposite one.
    pub(crate) fn set(&mut self, cell: Point, color: u8) {
        match self {
            Self::Flat(board) => {
                let (x, y) = wrapped(board, cell);
                board.set(x as usize, y as usize, color);
            }
            Self::Endless(plane) => plane.set(cell, color),
        }
    }

    /// Lays a stamp's live cells with its top left corner at a cell, as [`Cells::set`] would.
    pub(crate) fn lay(&mut self, stamp: &Stamp, corner: Point) {
        let area = Rect::at(corner, stamp.size);
        let live_at = |(x, y): Point| {
            Some(stamp.get((x - area.left, y - area.top))).filter(|color| *color != 0)
        };
        match self {
            Self::Flat(_) => {
                for cell in area.rows().flat_map(|y| area.columns().map(move |x| (x, y))) {
                    if let Some(color) = live_at(cell) {
                        self.set(cell, color);
                    }
                }
            }
            Self::Endless(plane) => plane.paint(area, &live_at),
        }
    }

    /// Puts all of a stamp's cells in place, the dead too. They must be on the board.
    pub(crate) fn cover(&mut self, stamp: &Stamp, (left, top): Point) {
        match self {
            Self::Flat(board) => {
                (top as usize..)
                    .zip(stamp.rows())
                    .for_each(|(y, row)| board.set_run(left as usize, y, row));
            }
            Self::Endless(plane) => {
                plane.paint(Rect::at((left, top), stamp.size), &|(x, y)| {
                    Some(stamp.get((x - left, y - top)))
                });
            }
        }
    }

    /// Kills the cells of an area, which must be on the board.
    pub(crate) fn erase(&mut self, area: Rect) {
        match self {
            Self::Flat(_) => self.cover(
                &Stamp::empty(area.size().expect("the area is on the board")),
                area.corner(),
            ),
            Self::Endless(plane) => plane.erase(area),
        }
    }

    /// Plays one step of at most so many generations, and gives how many that was. On a flat board it is
    /// always one. On the plane it is none if time ran out first.
    pub(crate) fn play_some(
        &mut self,
        rule: Rule,
        most: u64,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<u64, Full> {
        match self {
            Self::Flat(board) => {
                board.step();
                Ok(1)
            }
            Self::Endless(plane) => plane.play_some(rule, most, out_of_time),
        }
    }

    /// The cell that a point stands for, which is another if it is past a wrapping edge.
    pub(crate) fn cell_at(&self, point: Point) -> Point {
        match self {
            Self::Flat(board) if board.edges() == Edges::Wrap => wrapped(board, point),
            _ => point,
        }
    }
}

fn wrapped(board: &Board, (x, y): Point) -> Point {
    (x.rem_euclid(board.size().columns() as i64), y.rem_euclid(board.size().rows() as i64))
}

/// The part of an area that is on a board.
fn on_board(board: &Board, area: Rect) -> Option<Region> {
    let part = area.overlap(Rect::at((0, 0), board.size()))?;
    Some(Region { left: part.left as usize, top: part.top as usize, size: part.size()? })
}

fn absorb(digest: u64, word: u64) -> u64 {
    let mixed = (digest ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 32).wrapping_add(0x2545_f491_4f6c_dd1d)
}
