//! A board in play: its settings, its round, and the ground that each colour has held.

use crate::picture::{Rgba, Territory};
use crate::random::Random;
use crate::referee::{Referee, Verdict};
use crate::settings::{Setting, Settings};
use crate::{Board, Size};

/// One round after another, or a board that someone else laid out.
pub struct Game {
    pub(crate) settings: Settings,
    pub(crate) territory: Territory,
    board: Board,
    generation: u64,
    seed: u32,
    /// Counts rounds from a random start, for the `shuffle` palette.
    round: u32,
    /// Immigrants, new ground and the next round's seed come from here.
    random: Random,
    /// Present while the board is one that the referee judges.
    referee: Option<Referee>,
}

impl Game {
    /// An empty 1x1 board, waiting for its size.
    pub(crate) fn new(seed: u32) -> Self {
        let size = Size::clamped(1, 1);
        Self {
            settings: Settings::default(),
            territory: Territory::new(size),
            board: Board::new(size),
            generation: 0,
            seed,
            round: seed,
            random: Random::new(seed),
            referee: Some(Referee::default()),
        }
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Generations played in this round.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Sets the count, for a board that was saved part way.
    pub(crate) fn set_generation(&mut self, generation: u64) {
        self.generation = generation;
    }

    /// The seed of this round.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The background (0) or a colour (1 to 8).
    pub fn ink(&self, color: u8) -> Rgba {
        self.settings.ink(color, self.round)
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.referee.is_some()
    }

    /// Starts a round. Without a seed, the next one follows from this round's.
    pub(crate) fn reseed(&mut self, seed: Option<u32>) {
        self.seed = seed.unwrap_or_else(|| self.random.word());
        // The complement keeps these numbers apart from those that fill the board.
        self.random = Random::new(!self.seed);
        self.round = self.round.wrapping_add(1);
        self.clear();
        self.board.seed(self.seed, self.settings.number(Setting::Density), self.settings.colors());
        self.contest();
    }

    /// Empties the board and its map, and dismisses the referee.
    pub(crate) fn clear(&mut self) {
        self.board.clear();
        self.territory.clear();
        self.generation = 0;
        self.referee = None;
    }

    /// The cells, to change by hand. The referee stays out from here on.
    pub(crate) fn edit(&mut self) -> &mut Board {
        self.referee = None;
        &mut self.board
    }

    /// Has the referee judge the board as it stands.
    pub(crate) fn contest(&mut self) {
        self.referee = Some(Referee::default());
    }

    /// Passes the rule and edges on to the board.
    pub(crate) fn apply_settings(&mut self) {
        self.board.set_rule(self.settings.rule());
        self.board.set_edges(self.settings.edges());
    }

    /// Moves the cells and their map to a board of another size, their top left corner to
    /// (`left`, `top`). New ground is seeded if the board was.
    pub(crate) fn resize(&mut self, size: Size, left: isize, top: isize) {
        let mut board = Board::new(size);
        if self.is_seeded() {
            let density = self.settings.number(Setting::Density);
            board.seed(self.random.word(), density, self.settings.colors());
        }
        board.paste(&self.board, left, top);
        self.board = board;
        self.territory.resize(size, left, top);
        self.apply_settings();
    }

    /// One generation of the pure rules.
    pub(crate) fn step(&mut self) {
        if self.settings.is_on(Setting::Territory) {
            self.territory.claim(&self.board);
        }
        self.board.step();
        self.generation += 1;
    }

    /// Brings the map up to date for a picture.
    pub(crate) fn fade(&mut self, elapsed_ms: f64) {
        self.territory.fade(&self.board, elapsed_ms, self.settings.is_on(Setting::Afterglow));
    }

    /// One generation under the referee.
    pub(crate) fn play(&mut self) -> Option<Verdict> {
        self.step();
        let Self { board, generation, settings, random, territory, referee, .. } = self;
        let referee = referee.as_mut().filter(|_| settings.is_on(Setting::Referee))?;
        referee.judge(board, *generation, settings, random, |arrival| territory.mark(arrival))
    }
}
