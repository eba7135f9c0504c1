//! The one declaration of the settings. The element's attributes and their types, the pages'
//! controls and the table in the docs are generated from it.

use super::colors::{Background, CssColor, PaletteChoice, PaletteText};
use super::format::{
    Amount, Choice, Count, Format, Limit, Optional, ResolveColor, RuleText, Spec, Unreadable, Value,
};
use super::macros::declare_settings;
use core::num::NonZeroU32;
use immigration_core::{Edges, MAX_COLORS, Rule, Size};
use immigration_picture::PALETTES;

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

const SWITCH: Choice<bool> = Choice(&[("on", true), ("off", false)]);
const EDGES: Choice<Edges> = Choice(&[("wrap", Edges::Wrap), ("dead", Edges::Dead)]);
const WHEN_QUIET: Choice<WhenQuiet> = Choice(&[
    ("immigrants", WhenQuiet::Immigrants),
    ("reseed", WhenQuiet::Reseed),
    ("stay", WhenQuiet::Stay),
]);
const SIDE: Optional<Count<u32>> = Optional(Count(1, Size::MAX_CELLS as u32));

declare_settings! {
    /// Percent of cells alive at the start of a round.
    density: f64 = 30.0,
    Density { name: "density", label: "Starting density", format: Amount(1, 99), stored: true }

    /// Generations a second.
    speed: f64 = 15.0,
    Speed { name: "speed", label: "Generations/sec", format: Amount(1, 1000), stored: true }

    /// How many colours compete.
    colors: u8 = 3,
    Colors { name: "colors", label: "Colours", format: Count(2, MAX_COLORS), stored: true }

    /// Width of a cell in CSS pixels, rounded to whole device pixels.
    cell_size: f64 = 8.0,
    CellSize { name: "cell-size", label: "Cell size", format: Amount(1, 40), stored: true }

    /// The colours. The default palette fills up a short list.
    palette: PaletteChoice = PaletteChoice::Named(&PALETTES[0]),
    Palette { name: "palette", label: "Palette", format: PaletteText, stored: true }

    /// The colour behind the cells and their territory.
    background: Option<Background> = None,
    Background { name: "background", label: "Background", format: Optional(CssColor), stored: true }

    /// Tint each dead cell in the colour of its last owner.
    territory: bool = true,
    Territory { name: "territory", label: "Territory", format: SWITCH, stored: true }

    /// Let cells fade as they die.
    afterglow: bool = true,
    Afterglow { name: "afterglow", label: "Afterglow", format: SWITCH, stored: true }

    /// End rounds and send immigrants. Without it the game is pure and endless.
    referee: bool = true,
    Referee { name: "referee", label: "Referee", format: SWITCH, stored: true }

    /// Percent of the live cells that wins a round.
    dominance: f64 = 90.0,
    Dominance { name: "dominance", label: "Share that wins", format: Amount(60, 100), stored: true }

    /// Generations after which the leader wins; 0 for no limit.
    round_limit: Option<NonZeroU32> = NonZeroU32::new(15_000),
    RoundLimit { name: "round-limit", label: "Round limit", format: Limit, stored: true }

    /// What happens when the board settles without a winner.
    when_quiet: WhenQuiet = WhenQuiet::Immigrants,
    WhenQuiet { name: "when-quiet", label: "When quiet", format: WHEN_QUIET, stored: true }

    /// Which neighbour counts give birth and survival.
    rule: Rule = Rule::LIFE,
    Rule { name: "rule", label: "Rule", format: RuleText, stored: true }

    /// What lies beyond the sides of the board.
    edges: Edges = Edges::Wrap,
    Edges { name: "edges", label: "Edges", format: EDGES, stored: true }

    /// Hold the screen awake in fullscreen, and only there.
    keep_awake: bool = true,
    KeepAwake { name: "keep-awake", label: "Keep the screen awake", format: SWITCH, stored: true }

    /// Fixes the starting board. Random if not set.
    seed: Option<u32> = None,
    Seed { name: "seed", label: "Seed", format: Optional(Count(0, u32::MAX)), stored: false }

    /// A fixed board width. If not set, the board fills the element.
    columns: Option<u32> = None,
    Columns { name: "columns", label: "Columns", format: SIDE, stored: false }

    /// A fixed board height. If not set, the board fills the element.
    rows: Option<u32> = None,
    Rows { name: "rows", label: "Rows", format: SIDE, stored: false }
}
