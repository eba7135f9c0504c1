//! A group of cells, with its colours and its place left out, and what it does on its own.

use hashbrown::HashSet;
use immigration_core::Rule;
use immigration_plane::{Builder, Point, Rect, Store};

/// No longer period is looked for, nor one whose generations have more live cells in all than these.
const LONGEST_PERIOD: usize = 512;
const MOST_CELL_STEPS: usize = 1 << 18;

/// Cells in the order of their rows, in a box whose corner is (0, 0).
pub(super) type Shape = Vec<Point>;

pub(super) fn box_of(cells: impl Iterator<Item = Point>) -> Option<Rect> {
    cells.map(|cell| Rect::between(cell, cell)).reduce(Rect::hull)
}

/// The shape of some cells that are in the order of their rows, and the corner of their box.
pub(super) fn shape_of(cells: impl Iterator<Item = Point> + Clone) -> (Shape, Point) {
    let (left, top) = box_of(cells.clone()).map_or((0, 0), Rect::corner);
    (cells.map(|(x, y)| (x - left, y - top)).collect(), (left, top))
}

/// The generations of a shape that is left to itself.
pub(super) struct Course {
    /// From the shape itself on. If it comes back, that is the last.
    pub generations: Vec<Vec<Point>>,
    /// How far it has moved when it comes back, if it does.
    pub shift: Option<Point>,
}

impl Course {
    pub fn of(shape: &Shape, rule: Rule, store: &Store) -> Self {
        let mut course = Self { generations: vec![shape.clone()], shift: None };
        course.play(rule, store);
        course
    }

    /// It stops once the shape comes back, dies, or repeats some other shape.
    fn play(&mut self, rule: Rule, store: &Store) -> Option<()> {
        let mut builder = Builder::new(store);
        self.generations[0].iter().try_for_each(|&cell| builder.add_run(cell, 1, 1)).ok()?;
        let (mut plane, mut seen, mut cells_played) =
            (builder.finish_runs().ok()?, HashSet::new(), 0);
        while self.generations.len() <= LONGEST_PERIOD
            && (cells_played < MOST_CELL_STEPS || self.generations.len() <= 2)
        {
            plane.play(rule, 1).ok()?;
            let mut cells = Vec::new();
            if let Some(live) = plane.live_box() {
                plane.for_each_within(live, &mut |cell, _| cells.push(cell));
            }
            let (shape, corner) = shape_of(cells.iter().copied());
            cells_played += cells.len();
            self.generations.push(cells);
            self.shift = (shape == self.generations[0]).then_some(corner);
            if self.shift.is_some() || shape.is_empty() || !seen.insert(shape) {
                break;
            }
        }
        Some(())
    }
}
