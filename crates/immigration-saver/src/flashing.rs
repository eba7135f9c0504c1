//! Where flashing can pass WCAG 2.3.1's threshold. `docs/accessibility.md` has the measurements.

/// Settings up to which Conway's rule passes.
pub struct Limit {
    /// The values of `look` that it holds for.
    pub looks: &'static [&'static str],
    /// Generations a second.
    pub speed: u32,
    /// In CSS pixels, on the screen.
    pub cell_size: u32,
}

/// At this speed or below, any rule and cell size pass.
pub const SAFE_SPEED: u32 = 6;
/// The fastest first. Drops cover more of the picture than cells that stand apart.
pub const LIMITS: &[Limit] = &[
    Limit { looks: &["tiles"], speed: 18, cell_size: 12 },
    Limit { looks: &["tiles", "glow", "atlas"], speed: 15, cell_size: 20 },
    Limit { looks: &["drops", "shuffle"], speed: 15, cell_size: 10 },
];
