//! The one declaration of the settings. The element's attributes and their types, the pages'
//! controls and the table in the docs are generated from it.

use super::colors::{Background, CssColor, PaletteChoice, PaletteText};
use super::format::{
    Amount, Choice, Count, Format, Optional, ResolveColor, RuleText, Spec, Unreadable, Value, Words,
};
use super::scene_list::{SceneList, SceneNames};
use immigration_core::{Edges, MAX_COLORS, Rule, Size};
use immigration_picture::{Look, RendererChoice};
use immigration_round::{Opening, WhenQuiet};

/// How the camera moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMode {
    /// Not at all.
    Still,
    /// It slides slowly over a board that wraps.
    Drift,
    /// It also eases in on a fight now and then.
    Follow,
}

/// What a change of screen does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnResize {
    /// It is cropped or extended.
    Extend,
    /// Nothing, until the next round.
    Keep,
}

const LOOKS: Choice<Option<Look>> = Choice(&[
    ("tiles", Some(Look::Tiles)),
    ("glow", Some(Look::Glow)),
    ("atlas", Some(Look::Atlas)),
    ("drops", Some(Look::Drops)),
    ("shuffle", None),
]);
const OPENINGS: Choice<Option<Opening>> = Choice(&[
    ("soup", Some(Opening::Soup)),
    ("homelands", Some(Opening::Homelands)),
    ("spiral", Some(Opening::Spiral)),
    ("mirror", Some(Opening::Mirror)),
    ("colonies", Some(Opening::Colonies)),
    ("patches", Some(Opening::Patches)),
    ("rosette", Some(Opening::Rosette)),
    ("siege", Some(Opening::Siege)),
    ("puffers", Some(Opening::Puffers)),
    ("fillers", Some(Opening::Fillers)),
    ("replicators", Some(Opening::Replicators)),
    ("clock", Some(Opening::Clock)),
    ("shuffle", None),
]);
const CAMERAS: Choice<CameraMode> = Choice(&[
    ("still", CameraMode::Still),
    ("drift", CameraMode::Drift),
    ("follow", CameraMode::Follow),
]);
const RENDERERS: Choice<RendererChoice> = Choice(&[
    ("auto", RendererChoice::Auto),
    ("cpu", RendererChoice::Cpu),
    ("gpu", RendererChoice::Gpu),
]);
const ON_RESIZE: Choice<OnResize> =
    Choice(&[("extend", OnResize::Extend), ("keep", OnResize::Keep)]);
/// Frameworks write `true` and `false`.
const SWITCH: Choice<bool> =
    Choice(&[("on", true), ("off", false), ("true", true), ("false", false)]);
const FLASHING: Choice<bool> = Choice(&[("limit", true), ("allow", false)]);
const HOURS: Choice<Option<bool>> =
    Choice(&[("auto", None), ("12", Some(true)), ("24", Some(false))]);
const EDGES: Choice<Edges> = Choice(&[("wrap", Edges::Wrap), ("dead", Edges::Dead)]);
const WHEN_QUIET: Choice<WhenQuiet> = Choice(&[
    ("immigrants", WhenQuiet::Immigrants),
    ("reseed", WhenQuiet::Reseed),
    ("stay", WhenQuiet::Stay),
]);
const GENERATIONS: Count<u32> = Count(0, u32::MAX);
const SIDE: Optional<Count<u32>> = Optional(Count(1, Size::MAX_CELLS as u32));

declare_settings! {
    /// The kind of round. Several take turns. Any other setting that is given counts over the scene's.
    scenes: SceneList = SceneList::default(),
    Scene { name: "scene", label: "Scene", format: SceneNames, stored: true }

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

    /// The shapes of cells and ground; `shuffle` gives another look each round, but never `atlas`.
    look: Option<Look> = Some(Look::Tiles),
    Look { name: "look", label: "Look", format: LOOKS, stored: true }

    /// Whether the view slides slowly over the board, and also eases in on fights.
    camera: CameraMode = CameraMode::Still,
    Camera { name: "camera", label: "Camera", format: CAMERAS, stored: true }

    /// How a round begins; `shuffle` lets its seed choose one of the first five.
    opening: Option<Opening> = Some(Opening::Soup),
    Opening { name: "opening", label: "Opening", format: OPENINGS, stored: true }

    /// Words that each round opens with, in place of `opening`.
    text: String = String::new(),
    Text { name: "text", label: "Text", format: Words, stored: true }

    /// How the clock shows the time; `auto` follows the viewer's language.
    has_twelve_hours: Option<bool> = None,
    Hours { name: "hours", label: "Hours", format: HOURS, stored: true }

    /// The colours. The default palette, or the one named, fills up a short list and gives the background.
    palette: PaletteChoice = PaletteChoice::default(),
    Palette { name: "palette", label: "Palette", format: PaletteText, stored: true }

    /// The colour behind the cells and their territory.
    background: Option<Background> = None,
    Background { name: "background", label: "Background", format: Optional(CssColor), stored: true }

    /// The colours' names, separated by commas. The palette's fill any gaps.
    teams: String = String::new(),
    Teams { name: "teams", label: "Team names", format: Words, stored: true }

    /// Show shares, names and calls over the board, and replay each round when it ends.
    scoreboard: bool = false,
    Scoreboard { name: "scoreboard", label: "Scoreboard", format: SWITCH, stored: true }

    /// Tint each dead cell in the colour of its last owner.
    territory: bool = true,
    Territory { name: "territory", label: "Territory", format: SWITCH, stored: true }

    /// The strength of that tint, in percent.
    ground: f64 = 100.0,
    Ground { name: "ground", label: "Ground", format: Amount(0, 100), stored: true }

    /// Let cells fade as they die.
    afterglow: bool = true,
    Afterglow { name: "afterglow", label: "Afterglow", format: SWITCH, stored: true }

    /// End rounds and send immigrants. Without it the game is pure and endless.
    referee: bool = true,
    Referee { name: "referee", label: "Referee", format: SWITCH, stored: true }

    /// Percent of the live cells that wins a round.
    dominance: f64 = 90.0,
    Dominance { name: "dominance", label: "Share that wins", format: Amount(60, 100), stored: true }

    /// Generations in which the referee's immigrants aim to decide a round; 0 leaves it to chance.
    round_length: u32 = 0,
    RoundLength { name: "round-length", label: "Round length", format: GENERATIONS, stored: true }

    /// Generations after which the leader wins; 0 for no limit.
    round_limit: u32 = 15_000,
    RoundLimit { name: "round-limit", label: "Round limit", format: GENERATIONS, stored: true }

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

    /// Whether generations are blended where they would flash harmfully. No address can set it.
    limits_flashing: bool = true,
    Flashing { name: "flashing", label: "Flashing", format: FLASHING, stored: true }

    /// Whether a resize crops or extends the board, or changes only the view until the next round.
    on_resize: OnResize = OnResize::Extend,
    OnResize { name: "on-resize", label: "On resize", format: ON_RESIZE, stored: false }

    /// What draws the picture; `auto` takes a real GPU for a large element.
    renderer: RendererChoice = RendererChoice::Auto,
    Renderer { name: "renderer", label: "Renderer", format: RENDERERS, stored: false }

    /// The colour that a press on the board lands settlers for.
    team: Option<u8> = None,
    Team { name: "team", label: "Team", format: Optional(Count(1, MAX_COLORS)), stored: false }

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
