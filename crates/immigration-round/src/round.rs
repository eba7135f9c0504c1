//! A board in play.

use crate::clock_face::ClockFace;
use crate::interventions::{Intervention, Interventions};
use crate::opening::{Stencil, lay_out};
use crate::random::Random;
use crate::referee::{Arrival, LandingArea, Reason, Referee, Verdict, land_settlers};
use crate::setup::{Opening, Setup, Terms};
use alloc::rc::Rc;
use immigration_core::{Board, Region, Size};

/// The next seed is one more than the last, modulo this. So a list that seeds choose from comes in
/// turn, if its length divides this.
const SHUFFLE_CYCLE: u32 = 60;

/// Why a round no longer follows from its start and its present terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deviation {
    /// Its terms or its size changed on the way, or its referee missed a generation.
    Change,
    /// A player landed settlers.
    Player,
}

/// Where a board's first cells came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Its seed gives them.
    Seed,
    /// Words, a logo or the time.
    Stencil,
    /// Someone put them there.
    LaidOut,
}

/// What it takes to start a round again, besides its setup.
#[derive(Clone)]
enum Start {
    Seed,
    Stencil {
        stencil: Rc<Stencil>,
        longest_stroke: usize,
    },
    /// The round as it was when the referee was called, if that has been.
    LaidOut(Option<Rc<Round>>),
}

/// A round, or a board that someone else laid out.
#[derive(Clone)]
pub struct Round {
    setup: Setup,
    start: Start,
    terms: Terms,
    board: Board,
    generation: u64,
    /// Immigrants, the cells that a resize adds and the next round's seed come from here.
    random: Random,
    /// Present while the board is one that the referee judges.
    referee: Option<Referee>,
    /// Whether the clock's minute has turned since it began.
    is_time_up: bool,
    clock_face: Option<ClockFace>,
    verdict: Option<Verdict>,
    deviation: Option<Deviation>,
    interventions: Interventions,
}

impl Round {
    /// A round at its start.
    pub fn new(setup: Setup) -> Self {
        let mut round = Self::empty(setup);
        round.restart(setup, None);
        round
    }

    /// An empty board, with no referee.
    pub fn empty(setup: Setup) -> Self {
        let mut round = Self {
            setup,
            start: Start::LaidOut(None),
            terms: setup.terms,
            board: Board::new(setup.size),
            generation: 0,
            random: Random::new(setup.seed),
            referee: None,
            is_time_up: false,
            clock_face: None,
            verdict: None,
            deviation: None,
            interventions: Interventions::default(),
        };
        round.set_terms(setup.terms);
        round
    }

    /// Becomes [`Round::empty`], in the memory that it has.
    pub fn clear(&mut self, setup: Setup) {
        self.board.resize(setup.size, 0, 0);
        self.edit().clear();
        self.set_terms(setup.terms);
        (self.setup, self.random) = (setup, Random::new(setup.seed));
        (self.generation, self.deviation, self.interventions) = Default::default();
    }

    /// Becomes [`Round::new`], in the memory that it has. A stencil takes the place of the opening.
    pub fn restart(&mut self, setup: Setup, stencil: Option<Rc<Stencil>>) {
        self.clear(setup);
        // The complement keeps these numbers apart from those that fill the board.
        self.random = Random::new(!setup.seed);
        if let Some(stencil) = stencil {
            let longest_stroke = stencil.draw(&mut self.board, setup.colors, &mut self.random);
            self.start = Start::Stencil { stencil, longest_stroke };
            self.referee = Some(Referee::default());
        } else {
            self.board.seed(setup.seed, setup.density, setup.colors);
            lay_out(&mut self.board, setup.opening, setup.colors, &mut self.random);
            (self.start, self.referee) = (Start::Seed, Some(Referee::of_opening(setup.opening)));
        }
    }

    /// What it started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Those that hold now.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Generations played.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Where its first cells came from.
    pub fn source(&self) -> Source {
        match self.start {
            Start::Seed => Source::Seed,
            Start::Stencil { .. } => Source::Stencil,
            Start::LaidOut(_) => Source::LaidOut,
        }
    }

    /// If it opened with a stencil, the longest straight stroke of that, in cells.
    pub fn longest_stroke(&self) -> Option<usize> {
        match self.start {
            Start::Stencil { longest_stroke, .. } => Some(longest_stroke),
            _ => None,
        }
    }

    /// Whether it has a referee.
    pub fn is_judged(&self) -> bool {
        self.referee.is_some() && self.terms.has_referee
    }

    /// Whether it opened with the time, and so ends at [`Round::call_time`].
    pub fn is_timed(&self) -> bool {
        self.source() == Source::Stencil && self.setup.opening == Opening::Clock
    }

    /// Whether that has been called.
    pub fn is_time_up(&self) -> bool {
        self.is_time_up
    }

    /// How it ended, if it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// What has made it go otherwise than a replay would, if anything has.
    pub fn deviation(&self) -> Option<Deviation> {
        self.deviation
    }

    /// A seed for the round after it.
    pub fn next_seed(&mut self) -> u32 {
        let cycles = self.random.below((u32::MAX / SHUFFLE_CYCLE) as usize) as u32;
        cycles * SHUFFLE_CYCLE + (self.setup.seed % SHUFFLE_CYCLE + 1) % SHUFFLE_CYCLE
    }

    /// Plays one generation under the referee, and gives the verdict if the round has one. After
    /// that the cells play on unjudged.
    pub fn advance(&mut self, mut on_arrival: impl FnMut(Arrival)) -> Option<Verdict> {
        while let Some(intervention) = self.interventions.take_due(self.generation) {
            match intervention {
                Intervention::Launch(aim) => _ = self.launch(aim, &mut on_arrival),
                Intervention::Change(terms, size) => self.change(terms, size),
                Intervention::TimeUp => self.call_time(),
            }
        }
        self.board.step();
        self.generation += 1;
        self.send_settlers_round_clock(&mut on_arrival);
        self.verdict = self.verdict.or_else(|| self.judge(on_arrival));
        self.draw_clock_face();
        self.verdict
    }

    /// Plays one generation of the pure rules.
    pub fn step(&mut self) {
        if self.is_judged() {
            self.deviation.get_or_insert(Deviation::Change);
        }
        self.board.step();
        self.generation += 1;
        self.draw_clock_face();
    }

    /// The cells, to change by hand. The referee is dismissed.
    pub fn edit(&mut self) -> &mut Board {
        (self.start, self.referee) = (Start::LaidOut(None), None);
        (self.verdict, self.is_time_up, self.clock_face) = (None, false, None);
        &mut self.board
    }

    /// Has the referee judge a board that was laid out, unless one colour has won it already.
    pub fn call_referee(&mut self) {
        // The seed then fixes its immigrants, whatever was played before.
        self.random = Random::new(!self.setup.seed);
        self.referee = Referee::of_pattern(&self.board, &self.terms);
        (self.start, self.interventions) = (Start::LaidOut(None), Interventions::default());
        self.start = Start::LaidOut(Some(Rc::new(self.clone())));
    }

    /// Says that the clock's minute has turned. The next generation is then the last.
    pub fn call_time(&mut self) {
        self.is_time_up = true;
        self.interventions.add(self.generation, Intervention::TimeUp);
    }

    /// Holds the time still in a clearing, in place of any that it held. A lot says where.
    pub fn hold_time(&mut self, time: &Stencil, lot: u32) {
        self.erase_clock_face();
        let random = &mut Random::new(self.setup.seed.wrapping_add(lot));
        self.clock_face = Some(ClockFace::new(time, self.board.size(), self.setup.colors, random));
        self.draw_clock_face();
    }

    /// Whether it holds the time. An edit, a resize or a restart ends that.
    pub fn holds_time(&self) -> bool {
        self.clock_face.is_some()
    }

    /// The rows of the clearing that the time stands in.
    pub fn clearing(&self) -> impl Iterator<Item = Region> {
        self.clock_face.iter().flat_map(ClockFace::rows)
    }

    /// Lands a player's settlers at or near a cell, and says whether there was room. A round that is
    /// over has none.
    ///
    /// # Panics
    /// If the cell is off the board, or the colour is above 8.
    pub fn launch(&mut self, aim: Arrival, mut on_arrival: impl FnMut(Arrival)) -> bool {
        let is_mirrored = self.referee.as_ref().is_some_and(|referee| referee.is_mirrored);
        let area = LandingArea::of(self.board.size(), is_mirrored);
        let has_landed = self.verdict.is_none()
            && !self.clock_face.as_ref().is_some_and(|face| face.covers(aim.x, aim.y))
            && land_settlers(&mut self.board, area, aim, &mut self.random, &mut on_arrival);
        if has_landed {
            self.deviation.get_or_insert(Deviation::Player);
            self.referee.iter_mut().for_each(|referee| referee.is_joined = true);
            self.interventions.add(self.generation, Intervention::Launch(aim));
        }
        has_landed
    }

    /// Goes on under some terms, on a board that is cropped or extended about its centre.
    pub fn change(&mut self, terms: Terms, size: Size) {
        let is_resized = size != self.board.size();
        if !is_resized && terms == self.terms {
            return;
        }
        // A pattern's file states rules of its own, which a replay would take.
        if is_resized || self.generation > 0 || self.source() == Source::LaidOut {
            self.deviation.get_or_insert(Deviation::Change);
        }
        self.interventions.add(self.generation, Intervention::Change(terms, size));
        if is_resized {
            self.resize(size);
        }
        self.set_terms(terms);
    }

    /// Goes back to its start. [`Round::advance`] then repeats whatever was done to it on the way. A
    /// board that someone laid out, and no referee was called to, stays as it is.
    pub fn rewind(&mut self) {
        let interventions = core::mem::take(&mut self.interventions).rewound();
        match self.start.clone() {
            Start::Seed => self.restart(self.setup, None),
            Start::Stencil { stencil, .. } => self.restart(self.setup, Some(stencil)),
            Start::LaidOut(Some(round)) => {
                *self = Self { start: self.start.clone(), ..Self::clone(&round) }
            }
            Start::LaidOut(None) => return,
        }
        self.interventions = interventions;
    }

    fn set_terms(&mut self, terms: Terms) {
        self.terms = terms;
        self.board.set_rule(terms.rule);
        self.board.set_edges(terms.edges);
    }

    /// If its seed gave its cells the new ones are random, and otherwise dead.
    fn resize(&mut self, size: Size) {
        self.erase_clock_face();
        let ((left, top), source) = (self.board.size().centered_in(size), self.source());
        let Some(referee) = self.referee.as_mut().filter(|_| source == Source::Seed) else {
            return self.board.resize(size, left, top);
        };
        // The new cells have no reflections.
        referee.is_mirrored = false;
        let old = self.board.clone();
        self.board.resize(size, left, top);
        self.board.seed(self.random.word(), self.setup.density, self.setup.colors);
        self.board.paste(&old, left, top);
    }

    fn draw_clock_face(&mut self) {
        self.clock_face.iter().for_each(|face| face.draw(&mut self.board));
    }

    fn erase_clock_face(&mut self) {
        self.clock_face.take().inspect(|face| face.erase(&mut self.board));
    }

    fn send_settlers_round_clock(&mut self, on_arrival: &mut dyn FnMut(Arrival)) {
        let (Some(face), size) = (&self.clock_face, self.board.size()) else { return };
        if let Some(aim) = face.arrival(self.generation, size, self.setup.colors, &mut self.random)
        {
            let area = LandingArea::of(size, false);
            land_settlers(&mut self.board, area, aim, &mut self.random, on_arrival);
        }
    }

    fn judge(&mut self, on_arrival: impl FnMut(Arrival)) -> Option<Verdict> {
        if self.is_time_up {
            let winner = self.board.census().leader().filter(|_| self.is_judged());
            return Some(Verdict { reason: Reason::Limit, winner });
        }
        let referee = self.referee.as_mut().filter(|_| self.terms.has_referee)?;
        referee.judge(&mut self.board, self.generation, &self.terms, &mut self.random, on_arrival)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No public call reaches so high a generation in the time that a test has.
    #[test]
    fn the_generation_does_not_overflow() {
        let mut setup = Setup::new(1, Size::clamped(50, 38));
        (setup.terms.limit, setup.terms.dominance) = (None, 100.0);
        let mut round = Round::new(setup);
        round.generation = u64::from(u32::MAX);
        assert_eq!(round.advance(|_| {}), None);
        assert_eq!(round.generation(), 1 << 32);
    }
}
