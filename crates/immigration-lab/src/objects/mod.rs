//! A census of the objects on a board.
//!
//! Cells near enough to share a neighbour make a group. Each group is played on its own, and split into
//! the parts that do not affect each other. A part that does not repeat may be a piece of a larger
//! oscillator, so at the end it is tried together with what lies round it.

mod apgcode;
mod kind;
mod parts;
mod shape;

pub use kind::Kind;

use crate::document::Document;
use crate::limits::Refusal;
use hashbrown::HashMap;
use immigration_core::{Edges, MAX_COLORS, Rule};
use immigration_plane::{Point, Rect, Store};
use parts::parts_of;
use shape::{Course, Shape, box_of, shape_of};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_CELLS: usize = 1 << 18;
/// A larger group is taken as one, since splitting it would hold up the page.
const LARGEST_SPLIT: usize = 4096;
/// The neighbours that a part which does not repeat is tried with, in turn.
const REACHES: [Reach; 4] = [
    Reach { cells: 4, takes_ships: false },
    Reach { cells: 4, takes_ships: true },
    Reach { cells: 8, takes_ships: false },
    Reach { cells: 16, takes_ships: false },
];
/// With more such parts than these, the board is taken to be still at work.
const MOST_TRIED_AGAIN: usize = 64;
/// The memory for playing groups in.
const STORE_BYTES: usize = 64 << 20;

/// All objects of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Objects {
    /// What they are.
    pub kind: Kind,
    /// The box round each.
    pub places: Vec<Rect>,
    /// How many are wholly of each colour, starting with colour 1.
    pub by_color: [usize; MAX_COLORS as usize],
    /// How many have several colours.
    pub mixed: usize,
}

/// Live cells with their colours.
type Group = Vec<(Point, u8)>;
/// The parts of a shape, each as its kind and the indices of its cells.
type Parts = Rc<[(Rc<Kind>, Vec<usize>)]>;

#[derive(Clone, Copy)]
struct Reach {
    cells: i64,
    /// A ship may be towing the part, or only passing it.
    takes_ships: bool,
}

struct Object {
    kind: Rc<Kind>,
    cells: Group,
    place: Rect,
}

/// A census that is being taken. It has a copy of the cells, so the board may play on meanwhile.
pub struct ObjectCensus {
    rule: Rule,
    /// All of the board, if it wraps.
    wrapping: Option<Rect>,
    has_settled: bool,
    /// Every live cell, to start groups from.
    seeds: Vec<Point>,
    /// Those that are in no group yet.
    ungrouped: HashMap<Point, u8>,
    known: HashMap<Shape, Parts>,
    store: Store,
    found: Vec<Object>,
    /// A cell of each part that has yet to be tried with its neighbours, and how far to look.
    retries: Option<Vec<(Point, Reach)>>,
}

impl ObjectCensus {
    /// Starts one, unless the board has too many cells. `has_settled` is whether the board as a whole has.
    pub fn of(document: &Document, has_settled: bool) -> Result<Self, Refusal> {
        let (cells, mut all) = (document.cells(), Vec::new());
        if cells.census().iter().sum::<f64>() > MOST_CELLS as f64 {
            return Err(format!(
                "There are too many live cells to sort into objects: the most is {MOST_CELLS}."
            ));
        }
        cells.for_each_within(document.bounds(), &mut |cell, color| all.push((cell, color)));
        Ok(Self {
            rule: document.rules().rule,
            wrapping: cells.extent().filter(|_| document.rules().edges == Some(Edges::Wrap)),
            has_settled,
            seeds: all.iter().map(|(cell, _)| *cell).collect(),
            ungrouped: all.into_iter().collect(),
            known: HashMap::new(),
            store: Store::with_limit(STORE_BYTES),
            found: Vec::new(),
            retries: None,
        })
    }

    /// Works until `out_of_time`. Once it has finished it gives the kinds, the commonest first.
    pub fn work(&mut self, out_of_time: impl Fn() -> bool) -> Option<Vec<Objects>> {
        loop {
            if let Some(group) = self.next_group() {
                let objects = self.objects_in(group);
                self.found.extend(objects);
            } else if let Some((cell, reach)) = self.next_retry() {
                self.retry(cell, reach);
            } else {
                return Some(self.tally());
            }
            if out_of_time() {
                return None;
            }
        }
    }

    /// One that lies across a wrapping edge comes in one piece, which reaches off the board.
    fn next_group(&mut self) -> Option<Group> {
        let mut seeds = std::iter::from_fn(|| self.seeds.pop());
        let mut group = vec![seeds.find_map(|seed| self.ungrouped.remove_entry(&seed))?];
        let on_board = |(x, y): Point| {
            self.wrapping
                .map_or((x, y), |board| (x.rem_euclid(board.right), y.rem_euclid(board.bottom)))
        };
        let mut visited = 0;
        while let Some(&((x, y), _)) = group.get(visited) {
            let near = (0..25).map(|place| (x + place % 5 - 2, y + place / 5 - 2));
            group.extend(
                near.filter_map(|cell| Some((cell, self.ungrouped.remove(&on_board(cell))?))),
            );
            visited += 1;
        }
        Some(group)
    }

    fn objects_in(&mut self, mut group: Group) -> Vec<Object> {
        group.sort_unstable_by_key(|&((x, y), _)| (y, x));
        let parts = self.parts_of(shape_of(group.iter().map(|(cell, _)| *cell)).0);
        let object = |(kind, indices): &(Rc<Kind>, Vec<usize>)| {
            let cells: Group = indices.iter().map(|index| group[*index]).collect();
            Some(Object {
                kind: kind.clone(),
                place: box_of(cells.iter().map(|(cell, _)| *cell))?,
                cells,
            })
        };
        parts.iter().filter_map(object).collect()
    }

    fn parts_of(&mut self, shape: Shape) -> Parts {
        if let Some(known) = self.known.get(&shape) {
            return known.clone();
        }
        let course = Course::of(&shape, self.rule, &self.store);
        let split = if shape.len() > LARGEST_SPLIT {
            vec![(0..shape.len()).collect()]
        } else {
            parts_of(&course, self.rule)
        };
        let parts: Parts = match split.as_slice() {
            [whole] => Rc::new([(Rc::new(Kind::of(&course)), whole.clone())]),
            // Each is then a shape in its own right, which has its own period.
            several => several
                .iter()
                .flat_map(|part| {
                    let own = self.parts_of(shape_of(part.iter().map(|index| shape[*index])).0);
                    own.iter()
                        .map(|(kind, indices)| {
                            (kind.clone(), indices.iter().map(|index| part[*index]).collect())
                        })
                        .collect::<Vec<_>>()
                })
                .collect(),
        };
        self.known.entry(shape).or_insert(parts).clone()
    }

    fn next_retry(&mut self) -> Option<(Point, Reach)> {
        let retries = self.retries.get_or_insert_with(|| {
            let unsettled: Vec<_> =
                self.found.iter().filter(|object| *object.kind == Kind::Unsettled).collect();
            let reaches = REACHES.into_iter().rev().filter(|_| unsettled.len() <= MOST_TRIED_AGAIN);
            reaches
                .flat_map(|reach| unsettled.iter().map(move |object| (object.cells[0].0, reach)))
                .collect()
        });
        retries.pop()
    }

    /// Tries a part together with all that is within reach of it, or of other such parts among those.
    fn retry(&mut self, cell: Point, reach: Reach) {
        let is_unsettled = |object: &Object| *object.kind == Kind::Unsettled;
        let Some(first) =
            self.found.iter().position(|object| is_unsettled(object) && object.cells[0].0 == cell)
        else {
            return;
        };
        let mut gathered = vec![self.found.swap_remove(first)];
        let mut visited = 0;
        while let Some(object) = gathered.get(visited) {
            let area = Some(object.place.grown(reach.cells)).filter(|_| is_unsettled(object));
            let is_near = |other: &mut Object| {
                let is_moving = matches!(*other.kind, Kind::Periodic { moves: (1.., _), .. });
                (reach.takes_ships || !is_moving)
                    && area.is_some_and(|area| area.overlap(other.place).is_some())
            };
            gathered.extend(self.found.extract_if(.., is_near));
            visited += 1;
        }
        let cells: Group = gathered.iter().flat_map(|object| object.cells.clone()).collect();
        let together = (cells.len() <= LARGEST_SPLIT).then(|| self.objects_in(cells));
        self.found.extend(
            together.filter(|objects| !objects.iter().any(is_unsettled)).unwrap_or(gathered),
        );
    }

    fn tally(&self) -> Vec<Objects> {
        let mut kinds = BTreeMap::<&Kind, Objects>::new();
        for Object { kind, cells, place } in &self.found {
            let kind =
                if self.has_settled && **kind == Kind::Unsettled { &Kind::Other } else { &**kind };
            let objects = kinds.entry(kind).or_insert_with(|| Objects {
                kind: kind.clone(),
                places: Vec::new(),
                by_color: [0; _],
                mixed: 0,
            });
            objects.places.push(*place);
            match cells[0].1 {
                first if cells.iter().all(|(_, color)| *color == first) => {
                    objects.by_color[usize::from(first - 1)] += 1
                }
                _ => objects.mixed += 1,
            }
        }
        let mut kinds: Vec<_> = kinds.into_values().collect();
        kinds.sort_by_cached_key(|objects| {
            (
                !matches!(objects.kind, Kind::Periodic { .. }),
                Reverse(objects.places.len()),
                objects.kind.name().to_owned(),
            )
        });
        kinds
    }
}
