//! All that fixes a round.

use core::num::NonZeroU32;
use immigration_core::{Edges, Rule, Size};

/// What a round starts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// Its first cells, its immigrants and the next round's seed all follow from this.
    pub seed: u32,
    /// That of the board.
    pub size: Size,
    /// How many compete, from 2 to 8.
    pub colors: u8,
    /// The percent of cells that start alive.
    pub density: f64,
    /// How those are coloured.
    pub opening: Opening,
    /// How it goes on from there.
    pub terms: Terms,
}

impl Setup {
    /// A soup of three colours under Conway's rule, which chance decides.
    pub fn new(seed: u32, size: Size) -> Self {
        let terms = Terms {
            rule: Rule::LIFE,
            edges: Edges::Wrap,
            has_referee: true,
            dominance: 90.0,
            limit: NonZeroU32::new(15_000),
            length: None,
            when_quiet: WhenQuiet::Immigrants,
        };
        Self { seed, size, colors: 3, density: 30.0, opening: Opening::Soup, terms }
    }
}

/// How a round is played and judged. These can change on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// Births and deaths.
    pub rule: Rule,
    /// What lies beyond the sides.
    pub edges: Edges,
    /// Without one the game is pure and endless.
    pub has_referee: bool,
    /// The percent of the live cells that wins.
    pub dominance: f64,
    /// The generation at which the leader wins.
    pub limit: Option<NonZeroU32>,
    /// The generations in which the referee's immigrants aim to decide it.
    pub length: Option<NonZeroU32>,
    /// What happens when the board settles without a winner.
    pub when_quiet: WhenQuiet,
}

impl Terms {
    /// The generations that a paced round aims for. Only immigrants can pace one.
    pub(crate) fn paced_length(&self) -> Option<NonZeroU32> {
        let length = self.length.filter(|_| self.when_quiet == WhenQuiet::Immigrants)?;
        // A round that is cut short is still decided.
        Some(self.limit.map_or(length, |limit| limit.min(length)))
    }
}

/// What the referee does with a board that has settled without a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenQuiet {
    /// Gliders arrive for the rest of the round.
    Immigrants,
    /// The round ends.
    Reseed,
    /// Nothing.
    Stay,
}

/// How a round begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Every cell's colour is random.
    Soup,
    /// Each colour has a few countries.
    Homelands,
    /// Each colour has an arm of a spiral.
    Spiral,
    /// Homelands in a kaleidoscope, whose arrivals are mirrored too.
    Mirror,
    /// Small settlements in the dark.
    Colonies,
    /// A few small squares of soup, far apart, for a rule under which they grow.
    Patches,
    /// A disc of soup with eightfold symmetry, in rings of colour.
    Rosette,
    /// Glider guns in the four corners.
    Siege,
    /// Puffer trains from opposite sides.
    Puffers,
    /// A spacefiller for each colour.
    Fillers,
    /// Scattered replicators, which need the rule B36/S23.
    Replicators,
    /// The time of day. Only a shell can write it, so without its stencil this is a soup.
    Clock,
}

impl Opening {
    /// Whether it is a figure on an empty board, and not a map that covers it.
    pub fn is_figure(self) -> bool {
        matches!(self, Self::Patches | Self::Rosette) || !self.has_density()
    }

    /// Whether it is made from a soup, and so follows the density.
    pub fn has_density(self) -> bool {
        !matches!(self, Self::Siege | Self::Puffers | Self::Fillers | Self::Replicators)
    }

    /// The smallest board that has room for it, with the usual number of colours.
    pub fn least_size(self) -> Size {
        if self.has_density() { Size::ONE_CELL } else { Size::clamped(128, 128) }
    }
}
