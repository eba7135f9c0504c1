//! Sets aside the gliders that have left the rest of a pattern for good.
//!
//! A glider has escaped while it lies beyond one side of the box round the other cells, flies away
//! from that side, and will meet no other glider that has escaped. It needs no watching after that:
//! it moves one cell across and one down or up in every four generations.

use immigration_core::{Rule, Size};
use immigration_plane::{Plane, Point, Rect};

/// A glider's box is this long each way, in every phase.
const SIDE: i64 = 3;
const PERIOD: u64 = 4;
/// With this many empty lines between them, cells cannot affect each other in the next step.
const APART: i64 = 2;
/// A glider is set aside at this distance, so that the rest may swell a little behind it.
const FAR: i64 = 4;
/// The four phases of a glider that flies right and down, row by row.
const PHASES: [[u8; 3]; 4] =
    [[0b010, 0b001, 0b111], [0b101, 0b011, 0b010], [0b001, 0b101, 0b011], [0b100, 0b011, 0b110]];
const HEADINGS: [Point; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const OUTWARDS: [Point; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// No more than these are set aside in all, since each is checked against the others.
const MOST_GLIDERS: usize = 1024;
/// No more than these are set aside together, for lying too close behind each other to go one by one.
const MOST_TOGETHER: usize = 16;

#[derive(Clone, Copy)]
struct Glider {
    /// The corner of its box at generation `seen`.
    corner: Point,
    seen: u64,
    heading: Point,
}

impl Glider {
    /// Its corner, which is never behind this and at most one cell ahead.
    fn corner_at(self, generation: u64) -> Point {
        let flown = ((generation - self.seen) / PERIOD) as i64;
        (self.corner.0 + self.heading.0 * flown, self.corner.1 + self.heading.1 * flown)
    }

    /// The empty lines between it and a box that it flies away from.
    fn distance_from(self, rest: Rect, generation: u64) -> i64 {
        let (x, y) = self.corner_at(generation);
        let gap = |start: i64, heading: i64, first: i64, end: i64| {
            if heading > 0 { start - end } else { first - start - SIDE }
        };
        gap(x, self.heading.0, rest.left, rest.right).max(gap(
            y,
            self.heading.1,
            rest.top,
            rest.bottom,
        ))
    }

    /// Whether the two may come near each other, now or later. Two of one heading keep their distance.
    fn may_meet(self, other: Self, generation: u64) -> bool {
        const NEAR: i64 = SIDE + APART + 2;
        let (here, there) = (self.corner_at(generation), other.corner_at(generation));
        // Along one axis: the first and last number of periods from now at which they are near.
        let times = |distance: i64, heading: i64, other_heading: i64| {
            if heading == other_heading {
                return if distance.abs() <= NEAR { (0, i64::MAX) } else { (0, -1) };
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
    rest: Option<Rect>,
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
        let speed = |cells: i64| cells * PERIOD as i64;
        let pace = |heading: i64| heading * period as i64;
        self.gliders.iter().all(|glider| {
            (speed(right), speed(down)) == (pace(glider.heading.0), pace(glider.heading.1))
        })
    }

    /// The box round the other cells, if some gliders have left them.
    pub fn rest(&self) -> Option<Rect> {
        self.rest.filter(|_| !self.gliders.is_empty())
    }

    /// Follows the next generation, and gives the box round the rest of it.
    pub fn follow(&mut self, plane: &Plane, generation: u64) -> Result<Option<Rect>, CaughtUp> {
        // Life spreads one cell a generation at most.
        let mut rest = if self.gliders.is_empty() {
            plane.live_box()
        } else {
            self.rest.and_then(|rest| plane.live_within(rest.grown(1)))
        };
        if !are_apart(&self.gliders, rest, APART, generation) {
            return Err(CaughtUp);
        }
        let leaving = |escapes: &Self, rest: Option<Rect>| {
            let rest = rest.filter(|_| escapes.count() < MOST_GLIDERS)?;
            OUTWARDS
                .into_iter()
                .find_map(|side| escapes.find_leaving(plane, rest, side, generation))
        };
        while let Some((gliders, left)) = leaving(self, rest) {
            self.gliders.extend(gliders);
            rest = left;
        }
        self.rest = rest;
        Ok(rest)
    }

    /// Gliders that can be set aside from one side of a box of live cells, and the box round the cells left.
    fn find_leaving(
        &self,
        plane: &Plane,
        rest: Rect,
        side: Point,
        generation: u64,
    ) -> Option<(Vec<Glider>, Option<Rect>)> {
        let (mut others, mut rest, mut leaving) = (plane.clone(), Some(rest), Vec::new());
        while leaving.is_empty() || !are_apart(&leaving, rest, FAR, generation) {
            let glider = outermost_glider(&others, rest?, side, generation)
                .filter(|_| leaving.len() < MOST_TOGETHER)?;
            others.erase(Rect::at(glider.corner, Size::clamped(SIDE as usize, SIDE as usize)));
            rest = others.live_within(rest?);
            leaving.push(glider);
        }
        let all = || self.gliders.iter().chain(&leaving);
        // Gliders that all fly one way, with nothing else, are a spaceship.
        let is_spaceship =
            rest.is_none() && all().all(|glider| glider.heading == leaving[0].heading);
        let may_meet =
            leaving.iter().any(|glider| all().any(|other| glider.may_meet(*other, generation)));
        (!is_spaceship && !may_meet).then_some((leaving, rest))
    }
}

fn are_apart(gliders: &[Glider], rest: Option<Rect>, distance: i64, generation: u64) -> bool {
    rest.is_none_or(|rest| {
        gliders.iter().all(|glider| glider.distance_from(rest, generation) >= distance)
    })
}

/// The glider that one of a box's outermost cells belongs to, if it is on its own and flies out through that side.
fn outermost_glider(plane: &Plane, rest: Rect, side: Point, generation: u64) -> Option<Glider> {
    let last_line = match side {
        (0, -1) => Rect { bottom: rest.top + 1, ..rest },
        (0, _) => Rect { top: rest.bottom - 1, ..rest },
        (-1, _) => Rect { right: rest.left + 1, ..rest },
        _ => Rect { left: rest.right - 1, ..rest },
    };
    let cell = plane.live_within(last_line)?.corner();
    let near = plane.live_within(Rect::between(cell, cell).grown(SIDE - 1))?;
    let heading = heading_of_glider(plane, near).filter(|(x, y)| *x == side.0 || *y == side.1)?;
    // A glider in another phase may come a cell nearer.
    let is_alone = plane.live_within(near.grown(APART + 1)) == Some(near);
    is_alone.then_some(Glider { corner: near.corner(), seen: generation, heading })
}

/// The heading of the glider that is all of a box of live cells, if it is one.
fn heading_of_glider(plane: &Plane, area: Rect) -> Option<Point> {
    if (area.width(), area.height()) != (SIDE, SIDE) {
        return None;
    }
    HEADINGS.into_iter().find(|&(right, down)| {
        let mirrored = |offset: i64, way: i64| if way > 0 { offset } else { SIDE - 1 - offset };
        let mut rows = [0; 3];
        plane.for_each_within(area, &mut |(x, y), _| {
            rows[mirrored(y - area.top, down) as usize] |= 0b100 >> mirrored(x - area.left, right);
        });
        PHASES.contains(&rows)
    })
}
