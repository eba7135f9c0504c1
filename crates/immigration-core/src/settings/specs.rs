//! The one declaration of the settings. The element's attributes, the pages' controls and the
//! table in the docs are generated from it.

use crate::Size;

/// The values that a setting takes.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A number, clamped to its range.
    Number {
        /// The least value.
        min: u8,
        /// The greatest value.
        max: u32,
        /// The default, or -1 if there is none.
        default: i16,
        /// Whether fractions are rounded away.
        whole: bool,
    },
    /// One of some space-separated words. The first is the default.
    Choice(&'static str),
    /// A palette's name, `shuffle` or a list of CSS colours.
    Palette,
    /// A CSS colour.
    Color,
    /// A birth/survival rule.
    Rule,
}

impl Kind {
    pub(super) fn default(&self) -> f64 {
        match *self {
            Self::Number { default, .. } => f64::from(default),
            Self::Color => -1.0,
            _ => 0.0,
        }
    }
}

/// How a setting is named and explained.
pub struct Spec {
    pub setting: Setting,
    /// The attribute, URL parameter and control name.
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    /// Whether the preview page remembers it.
    pub stored: bool,
    pub help: &'static str,
}

const fn amount(min: u8, max: u32, default: i16) -> Kind {
    Kind::Number { min, max, default, whole: false }
}

const fn count(min: u8, max: u32, default: i16) -> Kind {
    Kind::Number { min, max, default, whole: true }
}

const SWITCH: Kind = Kind::Choice("on off");
const SIDE: Kind = count(1, Size::MAX_CELLS as u32, -1);

macro_rules! declare {
    ($($setting:ident, $name:literal, $label:literal, $kind:expr, $stored:literal, $help:literal;)*) => {
        /// Something that a viewer can choose.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $(#[doc = $help] $setting,)*
        }

        impl Setting {
            /// Every setting, in the order of [`SPECS`].
            pub const ALL: &[Self] = &[$(Self::$setting,)*];
        }

        /// Every setting with its name and range.
        pub const SPECS: &[Spec] = &[$(Spec {
            setting: Setting::$setting,
            name: $name,
            label: $label,
            kind: $kind,
            stored: $stored,
            help: $help,
        },)*];

        /// Apart from [`SPECS`], so that the names and help stay out of the download.
        pub(super) const KINDS: [Kind; SPECS.len()] = [$($kind,)*];
    };
}

declare! {
    Density, "density", "Starting density", amount(1, 99, 30), true,
        "Percent of cells alive at the start of a round.";
    Speed, "speed", "Generations/sec", amount(1, 1000, 15), true,
        "Generations a second.";
    Colors, "colors", "Colours", count(2, 8, 3), true,
        "How many colours compete.";
    CellSize, "cell-size", "Cell size", amount(1, 40, 8), true,
        "Width of a cell in CSS pixels, rounded to whole device pixels.";
    Palette, "palette", "Palette", Kind::Palette, true,
        "The colours. The default palette fills up a short list.";
    Background, "background", "Background", Kind::Color, true,
        "The colour of unclaimed ground.";
    Territory, "territory", "Territory", SWITCH, true,
        "Tint the ground in the colour of its last owner.";
    Afterglow, "afterglow", "Afterglow", SWITCH, true,
        "Let cells fade as they die.";
    Referee, "referee", "Referee", SWITCH, true,
        "End rounds and send immigrants. Without it the game is pure and endless.";
    Dominance, "dominance", "Share that wins", amount(60, 100, 90), true,
        "Percent of the live cells that wins a round.";
    RoundLimit, "round-limit", "Round limit", count(0, u32::MAX, 15000), true,
        "Generations after which the leader wins; 0 for no limit.";
    WhenQuiet, "when-quiet", "When quiet", Kind::Choice("immigrants reseed stay"), true,
        "What happens when the board settles without a winner.";
    Rule, "rule", "Rule", Kind::Rule, true,
        "Which neighbour counts give birth and survival.";
    Edges, "edges", "Edges", Kind::Choice("wrap dead"), true,
        "What lies beyond the sides of the board.";
    KeepAwake, "keep-awake", "Keep the screen awake", SWITCH, true,
        "Hold the screen awake in fullscreen, and only there.";
    Seed, "seed", "Seed", count(0, u32::MAX, -1), false,
        "Fixes the starting board. Random if not set.";
    Columns, "columns", "Columns", SIDE, false,
        "A fixed board width. If not set, the board fills the element.";
    Rows, "rows", "Rows", SIDE, false,
        "A fixed board height. If not set, the board fills the element.";
}

/// Where flashing can pass WCAG 2.3.1's threshold. `docs/accessibility.md` has the measurements.
pub mod flashing {
    /// At this speed or below, any rule and cell size pass.
    pub const SAFE_SPEED: u32 = 6;
    /// Under Conway's rule, cells up to [`LIFE_CELL_SIZE`] pass at up to this speed.
    pub const LIFE_SPEED: u32 = 18;
    /// In CSS pixels.
    pub const LIFE_CELL_SIZE: u32 = 12;
}

/// Named groups of settings.
pub const PRESETS: &[(&str, &[(&str, &str)])] = &[
    ("Classic", &[("colors", "2"), ("when-quiet", "reseed")]),
    ("Night", &[("palette", "night")]),
    ("Paper", &[("palette", "paper")]),
];
