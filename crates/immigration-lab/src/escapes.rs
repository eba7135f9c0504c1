//! Sets aside the gliders that have left the rest of a pattern for good.
//!
//! A glider has escaped while it lies beyond one side of the box round the other cells, flies away
//! from that side, and will meet no other glider that has escaped. It needs no watching after that:
//! it moves one cell across and one down or up in every four generations.

use crate::document::Document;
use crate::geometry::{Point, region_between};
use immigration_core::{Region, Rule, Size};

/// A glider's box is this long each way, in every phase.
const SIDE: isize = 3;
const PERIOD: u64 = 4;
/// With this many empty lines between them, cells cannot affect each other in the next step.
const APART: isize = 2;
/// A glider is set aside at this distance, so that the rest may swell a little behind it.
const FAR: isize = 4;
/// The four phases of a glider that flies right and down, row by row.
const PHASES: [[u8; 3]; 4] =
    [[0b010, 0b001, 0b111], [0b101, 0b011, 0b010], [0b001, 0b101, 0b011], [0b100, 0b011, 0b110]];
const HEADINGS: [Point; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const OUTWARDS: [Point; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// A box of cells, by its first and last corner. Its coordinates leave growth out.
type Bounds = (Point, Point);

#[derive(Clone, Copy)]
struct Glider {
    /// The corner of its box at generation `seen`, with growth left out.
    corner: Point,
    seen: u64,
    heading: Point,
}

impl Glider {
    /// Its corner, which is never behind this and at most one cell ahead.
    fn corner_at(self, generation: u64) -> Point {
        let flown = ((generation - self.seen) / PERIOD) as isize;
        (self.corner.0 + self.heading.0 * flown, self.corner.1 + self.heading.1 * flown)
    }

    fn is_clear_of(self, (first, last): Bounds, generation: u64) -> bool {
        let (x, y) = self.corner_at(generation);
        let gap = |start: isize, heading: isize, first: isize, last: isize| {
            if heading > 0 { start - last - 1 } else { first - start - SIDE }
        };
        gap(x, self.heading.0, first.0, last.0).max(gap(y, self.heading.1, first.1, last.1))
            >= APART
    }

    /// Whether the two may come near each other, now or later. Two of one heading keep their distance.
    fn may_meet(self, other: Self, generation: u64) -> bool {
        const NEAR: isize = SIDE + APART + 2;
        let (here, there) = (self.corner_at(generation), other.corner_at(generation));
        // Along one axis: the first and last number of periods from now at which they are near.
        let times = |distance: isize, heading: isize, other_heading: isize| {
            if heading == other_heading {
                return if distance.abs() <= NEAR { (0, isize::MAX) } else { (0, -1) };
            }
            let ahead = distance * heading;
            ((ahead - NEAR).div_euclid(2), (ahead + NEAR).div_euclid(2))
        };
        let across = times(there.0 - here.0, self.heading.0, other.heading.0);
        let down = times(there.1 - here.1, self.heading.1, other.heading.1);
        self.heading != other.heading && across.0.max(down.0).max(0) <= across.1.min(down.1)
    }
}

/// The rest has caught up with a glider, so the escapes no longer hold.
pub(crate) struct CaughtUp;

/// The gliders that have escaped, and where the rest of the pattern is.
#[derive(Clone, Default)]
pub(crate) struct Escapes {
    gliders: Vec<Glider>,
    rest: Option<Bounds>,
}

impl Escapes {
    /// Whether gliders fly under a rule as they do in Life. None of their cells has over five neighbours.
    pub fn can_follow(rule: Rule) -> bool {
        let acts_as_life = |count| {
            rule.is_born(count) == Rule::LIFE.is_born(count)
                && rule.survives(count) == Rule::LIFE.survives(count)
        };
        (0..=5).all(acts_as_life)
    }

    pub fn count(&self) -> usize {
        self.gliders.len()
    }

    /// The generation at which the last was set aside.
    pub fn last_at(&self) -> Option<u64> {
        self.gliders.last().map(|glider| glider.seen)
    }

    /// Whether they all keep pace with something that moves this far in a period.
    pub fn keep_pace_with(&self, period: u64, (right, down): Point) -> bool {
        let speed = |cells: isize| cells * PERIOD as isize;
        let pace = |heading: isize| heading * period as isize;
        self.gliders.iter().all(|glider| {
            (speed(right), speed(down)) == (pace(glider.heading.0), pace(glider.heading.1))
        })
    }

    /// Follows the next generation, and gives the box round the rest of it.
    pub fn follow(
        &mut self,
        document: &Document,
        live: Option<Region>,
    ) -> Result<Option<Region>, CaughtUp> {
        let mut rest = if self.gliders.is_empty() {
            live
        } else {
            // Life spreads one cell a generation at most.
            self.rest.and_then(|(first, last)| {
                live_within(document, ((first.0 - 1, first.1 - 1), (last.0 + 1, last.1 + 1)))
            })
        };
        let is_clear = |glider: &Glider| {
            rest.is_none_or(|rest| glider.is_clear_of(bounds(document, rest), document.generation))
        };
        if !self.gliders.iter().all(is_clear) {
            return Err(CaughtUp);
        }
        while let Some((leaving, left)) = rest.and_then(|rest| self.find_leaving(document, rest)) {
            self.gliders.extend(leaving);
            rest = left;
        }
        self.rest = rest.map(|rest| bounds(document, rest));
        Ok(rest)
    }

    /// Gliders that can be set aside from a box of live cells, and the box round the cells left.
    fn find_leaving(
        &self,
        document: &Document,
        rest: Region,
    ) -> Option<(Vec<Glider>, Option<Region>)> {
        let meets_none = |leaving: &[Glider]| {
            let meets = |glider: &Glider| {
                self.gliders
                    .iter()
                    .chain(leaving)
                    .any(|other| glider.may_meet(*other, document.generation))
            };
            !leaving.iter().any(meets)
        };
        if let Some(last) = glider_in(document, rest) {
            // With the others, or alone, it may be a spaceship: then it is no escape.
            let parts_from_them = !self.keep_pace_with(PERIOD, last.heading);
            return (parts_from_them && meets_none(&[last])).then(|| (vec![last], None));
        }
        OUTWARDS.into_iter().find_map(|outwards| {
            let (rim, inside) = split(bounds(document, rest), outwards, SIDE + FAR);
            let leaving =
                gliders_along(document, rim, outwards).filter(|leaving| meets_none(leaving))?;
            Some((leaving, Some(live_within(document, inside)?)))
        })
    }
}

/// Cuts bounds in two: the part of some depth along one side, and the remainder.
fn split(((left, top), (right, bottom)): Bounds, side: Point, depth: isize) -> (Bounds, Bounds) {
    let part = |left, top, right, bottom| ((left, top), (right, bottom));
    match side {
        (0, -1) => (
            part(left, top, right, bottom.min(top + depth - 1)),
            part(left, top + depth, right, bottom),
        ),
        (0, _) => (
            part(left, top.max(bottom - depth + 1), right, bottom),
            part(left, top, right, bottom - depth),
        ),
        (-1, _) => (
            part(left, top, right.min(left + depth - 1), bottom),
            part(left + depth, top, right, bottom),
        ),
        _ => (
            part(left.max(right - depth + 1), top, right, bottom),
            part(left, top, right - depth, bottom),
        ),
    }
}

/// The gliders along the outer side of a rim, if they all fly outwards and it holds nothing else.
fn gliders_along(document: &Document, rim: Bounds, outwards: Point) -> Option<Vec<Glider>> {
    let (mut lane, gap) = split(rim, outwards, SIDE);
    if live_within(document, gap).is_some() {
        return None;
    }
    let (along, mut gliders) = (if outwards.0 == 0 { (-1, 0) } else { (0, -1) }, Vec::new());
    while let Some(live) = live_within(document, lane) {
        let (first, others) = split(bounds(document, live), along, SIDE + APART);
        let glider = glider_in(document, live_within(document, first)?)?;
        if glider.heading.0 != outwards.0 && glider.heading.1 != outwards.1 {
            return None;
        }
        gliders.push(glider);
        lane = others;
    }
    Some(gliders)
}

fn bounds(document: &Document, region: Region) -> Bounds {
    let corner =
        |x: usize, y: usize| (x as isize - document.grown.0, y as isize - document.grown.1);
    (corner(region.left, region.top), corner(region.right() - 1, region.bottom() - 1))
}

/// The box round the live cells within some bounds.
fn live_within(document: &Document, (first, last): Bounds) -> Option<Region> {
    let on_board = |(x, y): Point| (x + document.grown.0, y + document.grown.1);
    let region = region_between(on_board(first), on_board(last), document.board().size());
    (first.0 <= last.0 && first.1 <= last.1).then(|| document.board().live_region_within(region))?
}

/// The glider that is all of a box of live cells, if it is one.
fn glider_in(document: &Document, region: Region) -> Option<Glider> {
    if region.size != Size::clamped(3, 3) {
        return None;
    }
    let heading = HEADINGS.into_iter().find(|&(right, down)| {
        let mirrored = |offset: usize, way: isize| if way > 0 { offset } else { 2 - offset };
        let is_alive = |x, y| {
            document.board().get(region.left + mirrored(x, right), region.top + mirrored(y, down))
                != 0
        };
        let row = |y| (0..3).fold(0, |bits, x| bits << 1 | u8::from(is_alive(x, y)));
        PHASES.contains(&[0, 1, 2].map(row))
    })?;
    Some(Glider { corner: bounds(document, region).0, seen: document.generation, heading })
}
