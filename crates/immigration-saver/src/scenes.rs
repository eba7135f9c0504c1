//! The scenes: kinds of round, each with a name.

use Purpose::{Backdrop, Clock, Contest};

/// What `scene="shuffle"` plays, in this order. All are dark, and each is unlike its neighbours.
pub(crate) const USUAL_SCENES: &str =
    "frontier,siege,maze,replicators,rosette,world,puffers,frost,close,fillers";

/// A kind of round.
#[derive(Debug, PartialEq)]
pub struct Scene {
    /// In lower case.
    pub name: &'static str,
    /// One line on what it shows, with no full stop.
    pub about: &'static str,
    /// The round's seed chooses one.
    pub(crate) palettes: &'static [&'static str],
    /// With this, its board has about so many cells on any screen, and so fills at the same pace.
    pub(crate) cells: Option<u32>,
    /// Settings as in an address. A later one counts over an earlier.
    pub(crate) values: &'static [&'static str],
    /// What it is there for.
    pub purpose: Purpose,
}

/// What a scene is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To be watched, from its opening to its finale.
    Contest,
    /// To tell the time, which it holds in a clearing.
    Clock,
    /// To lie behind a page's text, in that page's colours.
    Backdrop,
}

/// What every scene starts from.
pub(crate) const EVERY_SCENE: &str = "look=glow&on-resize=keep";
/// The referee's immigrants decide it.
const PACED: &str = "camera=follow&opening=shuffle&round-length=3600";
/// Nobody arrives, and the leader at its limit wins.
const TIMED: &str = "when-quiet=stay&dominance=100";

/// Every scene. Links name them, so a scene keeps its name and its starting boards.
#[rustfmt::skip]
pub static SCENES: &[Scene] = &[
    Scene { name: "frontier", purpose: Contest, about: "Three colours fight for ground",
        palettes: &["aurora"], cells: None, values: &[PACED] },
    Scene { name: "siege", purpose: Contest, about: "Bill Gosper’s glider guns fire from four corners",
        palettes: &["neon", "meadow", "orchid"], cells: Some(58_000),
        values: &[TIMED, "opening=siege&colors=4&speed=24&round-limit=1400"] },
    Scene { name: "maze", purpose: Contest, about: "Mazes grow until they meet",
        palettes: &["orchid", "neon"], cells: Some(42_000),
        values: &[TIMED, "opening=patches&rule=B3/S12345&colors=6&speed=4&round-limit=150"] },
    Scene { name: "replicators", purpose: Contest, about: "Nathan Thompson’s replicator copies itself",
        palettes: &["neon", "orchid", "lagoon"], cells: Some(58_000),
        values: &[TIMED, "opening=replicators&rule=B36/S23&colors=4&speed=8&round-limit=380"] },
    Scene { name: "rosette", purpose: Contest, about: "A disc of Life keeps its eightfold symmetry",
        palettes: &["meadow", "orchid", "neon"], cells: Some(58_000),
        values: &[TIMED, "opening=rosette&colors=4&speed=6&round-limit=260"] },
    Scene { name: "world", purpose: Contest, about: "Eight nations, seen from far above",
        palettes: &["meadow", "lagoon", "neon"], cells: Some(82_000),
        values: &[TIMED, "opening=homelands&colors=8&round-limit=900"] },
    Scene { name: "puffers", purpose: Contest, about: "Bill Gosper’s puffer trains leave their smoke",
        palettes: &["ember", "orchid", "neon"], cells: Some(82_000),
        values: &[TIMED, "opening=puffers&colors=4&round-limit=660"] },
    Scene { name: "frost", purpose: Contest, about: "Frost spreads, and no cell ever dies",
        palettes: &["orchid", "lagoon"], cells: Some(58_000),
        values: &[TIMED, "opening=patches&rule=B3/S012345678&colors=5&speed=5&round-limit=210"] },
    Scene { name: "close", purpose: Contest, about: "Two colours, cell by cell",
        palettes: &["orchid", "lagoon", "neon"], cells: Some(3600),
        values: &["opening=homelands&colors=2&speed=5&round-limit=250"] },
    Scene { name: "fillers", purpose: Contest, about: "Tim Coe’s spacefiller paves all that it reaches",
        palettes: &["orchid", "neon", "lagoon"], cells: Some(82_000),
        values: &[TIMED, "opening=fillers&speed=5&round-limit=200"] },
    Scene { name: "kaleidoscope", purpose: Contest, about: "Five colours, mirrored to the end",
        palettes: &["orchid"], cells: None,
        values: &["opening=mirror&colors=5&cell-size=6&round-length=1800"] },
    Scene { name: "classic", purpose: Contest, about: "Two colours, a random soup, no immigrants",
        palettes: &["aurora"], cells: None, values: &["camera=follow&colors=2&when-quiet=reseed"] },
    Scene { name: "match", purpose: Contest, about: "Two minutes, with the scoreboard",
        palettes: &["meadow"], cells: None, values: &["opening=homelands&round-length=1800&scoreboard=on"] },
    Scene { name: "night", purpose: Contest, about: "Dim coasts on black, for a dark room",
        palettes: &["night"], cells: None, values: &[PACED] },
    Scene { name: "paper", purpose: Contest, about: "An atlas in pen and wash",
        palettes: &["paper"], cells: None, values: &[PACED, "look=atlas"] },
    Scene { name: "clock", purpose: Clock, about: "The time, with Life going on round it",
        palettes: &["neon"], cells: Some(24_000),
        values: &["opening=homelands&speed=8&look=drops&referee=off&on-resize=extend"] },
    Scene { name: "backdrop", purpose: Backdrop, about: "Faint and slow, to go behind text",
        palettes: &["orchid"], cells: None,
        values: &["opening=homelands&speed=4&round-length=3600&background=transparent"] },
];

impl Scene {
    /// A fresh soup would draw the eye from the time, or from the text.
    pub(crate) fn starts_developed(&self) -> bool {
        self.purpose != Contest
    }

    /// The scene that has this name, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        SCENES.iter().find(|scene| scene.name.eq_ignore_ascii_case(name.trim_ascii()))
    }
}
