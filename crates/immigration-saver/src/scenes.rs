//! The scenes: kinds of round, each with a name.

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
    Scene { name: "frontier", about: "Conway’s Life, in colours that fight for ground",
        palettes: &["aurora"], cells: None, values: &[PACED] },
    Scene { name: "siege", about: "Bill Gosper’s glider guns fire from four corners",
        palettes: &["neon", "meadow", "orchid"], cells: Some(58_000),
        values: &[TIMED, "opening=siege&colors=4&speed=24&round-limit=1400"] },
    Scene { name: "maze", about: "Mazes grow until they meet",
        palettes: &["orchid", "neon"], cells: Some(42_000),
        values: &[TIMED, "opening=patches&rule=B3/S12345&colors=6&speed=4&round-limit=150"] },
    Scene { name: "replicators", about: "Nathan Thompson’s replicator copies itself",
        palettes: &["neon", "orchid", "lagoon"], cells: Some(58_000),
        values: &[TIMED, "opening=replicators&rule=B36/S23&colors=4&speed=8&round-limit=380"] },
    Scene { name: "rosette", about: "A disc of Life keeps its eightfold symmetry",
        palettes: &["meadow", "orchid", "neon"], cells: Some(58_000),
        values: &[TIMED, "opening=rosette&colors=4&speed=6&round-limit=260"] },
    Scene { name: "world", about: "Eight nations, seen from far above",
        palettes: &["meadow", "lagoon", "neon"], cells: Some(82_000),
        values: &[TIMED, "opening=homelands&colors=8&round-limit=900"] },
    Scene { name: "puffers", about: "Bill Gosper’s puffer trains leave their smoke",
        palettes: &["ember", "orchid", "neon"], cells: Some(82_000),
        values: &[TIMED, "opening=puffers&colors=4&round-limit=660"] },
    Scene { name: "frost", about: "Frost spreads, and no cell ever dies",
        palettes: &["orchid", "lagoon"], cells: Some(58_000),
        values: &[TIMED, "opening=patches&rule=B3/S012345678&colors=5&speed=5&round-limit=210"] },
    Scene { name: "close", about: "Two colours, cell by cell",
        palettes: &["orchid", "lagoon", "neon"], cells: Some(3600),
        values: &["opening=homelands&colors=2&speed=5&round-limit=250"] },
    Scene { name: "fillers", about: "Tim Coe’s spacefiller paves all that it reaches",
        palettes: &["orchid", "neon", "lagoon"], cells: Some(82_000),
        values: &[TIMED, "opening=fillers&speed=5&round-limit=200"] },
    Scene { name: "kaleidoscope", about: "Five colours, mirrored to the end",
        palettes: &["orchid"], cells: None,
        values: &["opening=mirror&colors=5&cell-size=6&round-length=1800"] },
    Scene { name: "classic", about: "Two colours, a random soup, no immigrants",
        palettes: &["aurora"], cells: None, values: &["camera=follow&colors=2&when-quiet=reseed"] },
    Scene { name: "match", about: "Two minutes, with the scoreboard",
        palettes: &["meadow"], cells: None, values: &["opening=homelands&round-length=1800&scoreboard=on"] },
    Scene { name: "night", about: "Dim coasts on black, for a dark room",
        palettes: &["night"], cells: None, values: &[PACED] },
    Scene { name: "paper", about: "An atlas in pen and wash",
        palettes: &["paper"], cells: None, values: &[PACED, "look=atlas"] },
];

impl Scene {
    /// The scene that has this name, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        SCENES.iter().find(|scene| scene.name.eq_ignore_ascii_case(name.trim_ascii()))
    }
}
