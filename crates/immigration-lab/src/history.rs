//! Undo and redo.

use crate::Lab;
use crate::snapshot::Snapshot;
use alloc::collections::VecDeque;
use alloc::rc::Rc;
use immigration_core::internal::Saver;

/// Each of the two stacks forgets its oldest entries past either limit.
const MOST_ENTRIES: usize = 200;
const MOST_BYTES: usize = 96 << 20;

struct Moment {
    board: Rc<Snapshot>,
    /// The board as last edited, from which stepping back replays.
    origin: Rc<Snapshot>,
    open_ground: bool,
    /// The viewport's count of growth, which keeps the cells in place on screen.
    grown: (isize, isize),
}

#[derive(Default)]
struct Stack(VecDeque<Moment>);

impl Stack {
    fn push(&mut self, moment: Moment) {
        self.0.push_back(moment);
        while self.0.len() > MOST_ENTRIES || self.bytes() > MOST_BYTES {
            self.0.pop_front();
        }
    }

    fn bytes(&self) -> usize {
        let origin_bytes = |moment: &Moment| {
            if Rc::ptr_eq(&moment.board, &moment.origin) { 0 } else { moment.origin.bytes() }
        };
        self.0.iter().map(|moment| moment.board.bytes() + origin_bytes(moment)).sum()
    }
}

#[derive(Default)]
pub(crate) struct History {
    past: Stack,
    future: Stack,
}

impl Lab {
    /// Marks the present as a point that Undo returns to. Call it before each thing a person does.
    pub fn remember(&mut self, saver: &mut Saver) {
        let present = self.moment(saver);
        self.history.past.push(present);
        self.history.future.0.clear();
    }

    /// Makes the present the earliest point.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// How many times Undo, and Redo, would do something.
    pub fn undo_depth(&self) -> (usize, usize) {
        (self.history.past.0.len(), self.history.future.0.len())
    }

    /// Returns to the last point remembered.
    pub fn undo(&mut self, saver: &mut Saver) {
        if let Some(moment) = self.history.past.0.pop_back() {
            let present = self.moment(saver);
            self.history.future.push(present);
            self.return_to(moment, saver);
        }
    }

    /// Takes back the last Undo.
    pub fn redo(&mut self, saver: &mut Saver) {
        if let Some(moment) = self.history.future.0.pop_back() {
            let present = self.moment(saver);
            self.history.past.push(present);
            self.return_to(moment, saver);
        }
    }

    fn moment(&mut self, saver: &mut Saver) -> Moment {
        let origin = self.catch_up(saver);
        let board = if origin.generation == saver.game().generation() {
            origin.clone()
        } else {
            Rc::new(Snapshot::take(saver, self.live))
        };
        Moment { board, origin, open_ground: self.open_ground, grown: self.viewport.grown }
    }

    fn return_to(&mut self, moment: Moment, saver: &mut Saver) {
        self.open_ground = moment.open_ground;
        self.viewport.set_grown(moment.grown);
        moment.board.restore(saver);
        self.resume(saver, Some(moment.origin));
    }
}
