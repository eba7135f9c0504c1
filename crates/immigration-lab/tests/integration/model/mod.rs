//! Plays random sequences of everything a person can do, on the lab and on a plain model of it.
//!
//! The model leaves one choice to the lab: where the cells lie on a board that is made for them.

mod plain;

use crate::support::{cells, size};
use immigration_core::{Edges, Size};
use immigration_lab::{Fate, Lab, Rules, Stamp};
use immigration_patterns::read_rule;
use plain::{Board, Cells, Document, Model, Point, RULES, shifted};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

const SEQUENCES: u64 = 3000;
const ACTIONS: usize = 25;

struct Pair {
    lab: Lab,
    model: Model,
    random: Xoshiro128PlusPlus,
}

fn rules_of(document: &Document) -> Rules {
    Rules {
        rule: read_rule(RULES[document.rule].0).unwrap(),
        colors: 2,
        edges: (!document.is_endless).then_some(if document.wraps {
            Edges::Wrap
        } else {
            Edges::Dead
        }),
    }
}

fn board_of(lab: &Lab) -> Board {
    Board { cells: cells(lab).into_iter().collect(), size: size(lab) }
}

impl Pair {
    fn new(seed: u64) -> Self {
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let board = Board { cells: Cells::new(), size: Size::clamped(12, 9) };
        let (wraps, past) = (random.random(), Vec::new());
        let now =
            Document { board, rule: 0, wraps, is_endless: false, generation: 0, past, name: 0 };
        let lab = Lab::new(now.board.size, rules_of(&now));
        let model = Model { now, names: vec![String::new()], undo: Vec::new(), redo: Vec::new() };
        Self { lab, model, random }
    }

    fn between(&mut self, least: i64, most: i64) -> i64 {
        self.random.random_range(least..=most)
    }

    /// A point on the board, or up to `margin` cells off it.
    fn point(&mut self, margin: i64) -> Point {
        let (columns, rows) = self.model.now.board.sides();
        (self.between(-margin, columns - 1 + margin), self.between(-margin, rows - 1 + margin))
    }

    fn stroke(&mut self, is_cancelled: bool) {
        let (start, color, length) = (self.point(2), self.between(0, 2) as u8, self.between(0, 6));
        let way = (self.between(-1, 1), self.between(-1, 1));
        let path: Vec<Point> =
            (0..=length).map(|i| (start.0 + i * way.0, start.1 + i * way.1)).collect();
        for point in &path {
            self.lab.paint_line(start, *point, color);
        }
        if is_cancelled {
            return self.lab.cancel_stroke();
        }
        self.model.edit(|document| {
            let painted: Cells = path
                .iter()
                .filter(|point| document.contains(**point))
                .map(|point| (*point, color))
                .collect();
            document.board.cells.extend(painted);
            document.board.cells.retain(|_, color| *color != 0);
        });
        self.lab.end_stroke();
    }

    fn stamp(&mut self) {
        let (corner, stamp) = (
            self.point(3),
            Stamp { size: Size::clamped(3, 3), cells: vec![0, 1, 0, 0, 0, 2, 1, 2, 2] },
        );
        let glider = Cells::from([((1, 0), 1), ((2, 1), 2), ((0, 2), 1), ((1, 2), 2), ((2, 2), 2)]);
        self.model.edit(|document| {
            let far_corner = (corner.0 + 2, corner.1 + 2);
            document.is_endless |=
                !(document.wraps || document.contains(corner) && document.contains(far_corner));
            for (point, color) in shifted(&glider, corner) {
                let point = if document.wraps { document.board.wrapped(point) } else { point };
                document.board.cells.insert(point, color);
            }
        });
        self.lab.stamp(&stamp, corner).unwrap();
    }

    /// Selects a square, and moves, turns or erases it a few times.
    fn selection(&mut self) {
        let (last, (columns, rows)) = (self.between(0, 4), self.model.now.board.sides());
        let mut corner = (self.between(0, columns - 1 - last), self.between(0, rows - 1 - last));
        self.lab.select(corner, (corner.0 + last, corner.1 + last));
        let (mut floating, mut under): (Cells, Cells) =
            shifted(&self.model.now.board.cells, (-corner.0, -corner.1))
                .into_iter()
                .partition(|((x, y), _)| (0..=last).contains(x) && (0..=last).contains(y));
        under = shifted(&under, corner);
        for _ in 0..self.between(0, 4) {
            let (shift, turns) = ((self.between(-3, 3), self.between(-3, 3)), self.random.random());
            let (columns, rows) = self.model.now.board.sides();
            corner = (corner.0 + shift.0, corner.1 + shift.1);
            if !self.model.now.is_endless {
                corner =
                    (corner.0.clamp(0, columns - 1 - last), corner.1.clamp(0, rows - 1 - last));
            }
            if turns {
                floating =
                    floating.iter().map(|((x, y), color)| ((last - y, *x), *color)).collect();
            }
            self.model.edit(|document| {
                document.board.cells =
                    under.clone().into_iter().chain(shifted(&floating, corner)).collect();
            });
            let change = if turns { Stamp::turn } else { |_: &mut Stamp| {} };
            self.lab.transform_selection(shift, change).unwrap();
            self.check();
        }
        if self.random.random_bool(0.2) {
            self.model.edit(|document| document.board.cells = under);
            self.lab.erase_selection();
        }
    }

    fn play(&mut self) {
        self.lab.start_playing();
        self.model.remember();
        for _ in 0..self.between(1, 6) {
            self.model.now.step();
            self.lab.step().unwrap();
        }
    }

    fn go_back(&mut self) {
        let target = self.model.now.generation.saturating_sub(self.between(0, 7) as u64);
        let is_in_reach = target >= self.model.now.first_generation();
        assert_eq!(self.lab.start_seeking(target).is_ok(), is_in_reach);
        if is_in_reach && target < self.model.now.generation {
            self.model.remember();
            self.model.now.rewind(target);
            while !self.lab.seek(target, || true).unwrap() {}
        }
    }

    /// Every cell is kept, and all of them move alike. Only a board too small for them may be refused.
    fn resize(&mut self) {
        let size = Size::clamped(self.between(6, 20) as usize, self.between(6, 20) as usize);
        let old = self.model.now.board.clone();
        if self.lab.resize(size.columns() as i64, size.rows() as i64).is_err() {
            let span = |along: fn(&Point) -> i64| {
                old.cells.keys().map(along).max().unwrap()
                    - old.cells.keys().map(along).min().unwrap()
            };
            return assert!(
                span(|p| p.0) >= size.columns() as i64 || span(|p| p.1) >= size.rows() as i64
            );
        }
        let new = board_of(&self.lab);
        let wrap = |cells: Cells| -> Cells {
            cells.into_iter().map(|(point, color)| (old.wrapped(point), color)).collect()
        };
        if let Some((first, _)) = old.cells.first_key_value() {
            let moved_back = |to: &Point| shifted(&new.cells, (first.0 - to.0, first.1 - to.1));
            let is_same =
                |cells: Cells| old.cells == if self.model.now.wraps { wrap(cells) } else { cells };
            assert!(new.cells.keys().map(moved_back).any(is_same));
        }
        assert_eq!((new.size, new.cells.len()), (size, old.cells.len()));
        if size != old.size || self.model.now.is_endless {
            self.model.edit(|document| (document.board, document.is_endless) = (new, false));
        }
    }

    fn set_rules(&mut self) {
        let (rule, edges, old) =
            (self.between(0, 1) as usize, self.between(0, 2), self.model.now.clone());
        let mut now = Document { rule, wraps: edges == 0, is_endless: edges == 1, ..old.clone() };
        let bounds = self.lab.document().bounds();
        self.lab.set_rules(rules_of(&now)).unwrap();
        if old.is_endless && !now.is_endless {
            now.board = Board {
                cells: shifted(&old.board.cells, (-bounds.left, -bounds.top)),
                size: size(&self.lab),
            };
        }
        self.model.edit(|document| *document = now);
    }

    fn rename(&mut self) {
        let name = format!("Gödel’s 滑翔機 {}", self.between(1, 99));
        self.lab.rename(&name);
        self.model.names[self.model.now.name] = name;
    }

    fn clear(&mut self) {
        let Model { now, names, .. } = &mut self.model;
        let is_clear =
            now.board.cells.is_empty() && now.generation == 0 && names[now.name].is_empty();
        if !is_clear {
            names.push(String::new());
            let name = names.len() - 1;
            self.model
                .edit(|now| (now.board.cells, now.generation, now.name) = (Cells::new(), 0, name));
        }
        self.lab.clear();
    }

    fn save_and_reload(&mut self) {
        let file = self.lab.save(usize::MAX).unwrap().file;
        self.lab = Lab::new(Size::ONE_CELL, Rules { colors: 3, ..rules_of(&self.model.now) });
        assert_eq!(self.lab.open(file.as_bytes(), Size::clamped(46, 30)), Ok(Vec::new()));
        self.lab.forget_history();
        (self.model.undo, self.model.redo) = Default::default();
    }

    fn act(&mut self) {
        match self.between(0, 18) {
            0..=2 => self.stroke(false),
            3 => self.stroke(true),
            4 => self.stamp(),
            5 | 6 => self.selection(),
            7..=9 => self.play(),
            10 => self.go_back(),
            11 => self.resize(),
            12 => self.set_rules(),
            13 | 14 => {
                self.lab.undo();
                self.model.undo();
            }
            15 => {
                self.lab.redo();
                self.model.redo();
            }
            16 => self.save_and_reload(),
            17 => self.rename(),
            _ => self.clear(),
        }
        // The next action may come before the record has caught up.
        if self.random.random() {
            assert!(self.lab.catch_up(|| false));
        }
    }

    /// What a lab says that has played the run straight through.
    fn reloaded_fate(&self) -> Option<Fate> {
        let mut reloaded = Lab::new(Size::ONE_CELL, rules_of(&self.model.now));
        reloaded.open(self.lab.save(usize::MAX).unwrap().file.as_bytes(), Size::ONE_CELL).unwrap();
        assert!(reloaded.catch_up(|| false));
        reloaded.fate()
    }

    fn check(&self) {
        let (lab, Model { now, names, undo, redo }) = (&self.lab, &self.model);
        let document = lab.document();
        assert_eq!(board_of(lab).cells, now.board.cells);
        assert!(now.is_endless || size(lab) == now.board.size);
        assert_eq!((document.rules(), &document.label().name), (rules_of(now), &names[now.name]));
        assert_eq!(
            (lab.first_generation(), document.generation()),
            (now.first_generation(), now.generation)
        );
        assert_eq!(lab.undo_depth(), (undo.len(), redo.len()));
        assert_eq!(lab.census().iter().sum::<f64>() as usize, now.board.cells.len());
        if lab.is_catching_up() {
            return;
        }
        let counts = now.past.iter().chain([&now.board]).map(|board| board.cells.len() as f64);
        let run: Vec<(u64, f64)> = (now.first_generation()..).zip(counts).collect();
        let log: Vec<(u64, f64)> =
            lab.log().entries().map(|(at, counts)| (at, counts.iter().sum())).collect();
        assert!(log.ends_with(&run), "{log:?} should end with {run:?}");
        let (start, reloaded) = (now.first_generation(), self.reloaded_fate());
        let first_empty = run.iter().find(|(_, cells)| *cells == 0.0).map(|(at, _)| *at);
        let death = first_empty
            .map(|at| if at == start { Fate::Empty } else { Fate::Died { at, is_exact: true } });
        assert_eq!(reloaded.filter(|fate| matches!(fate, Fate::Empty | Fate::Died { .. })), death);
        // Only what was found before the last edit can differ, since a file does not hold that.
        match lab.fate() {
            fate if fate == reloaded => {}
            Some(Fate::Died { at, .. }) => assert!(at <= start && death == Some(Fate::Empty)),
            Some(Fate::Repeats { since, period, .. }) => {
                let mut later = now.clone();
                (0..period).for_each(|_| later.step());
                assert!(since < start && later.board == now.board);
            }
            fate => assert!(start > 0 && reloaded.is_none(), "{fate:?}, but {reloaded:?} reloaded"),
        }
    }
}

#[test]
fn any_sequence_of_actions_agrees_with_a_plain_model() {
    for seed in 0..SEQUENCES {
        // A failure shows what was printed, so the last line is its seed.
        println!("seed {seed}");
        let mut pair = Pair::new(seed);
        for _ in 0..ACTIONS {
            pair.act();
            pair.check();
        }
    }
}
