//! Where flashing can pass WCAG 2.3.1's threshold. `docs/accessibility.md` has the measurements.

/// At this speed or below, any rule and cell size pass.
pub const SAFE_SPEED: u32 = 6;
/// Under Conway's rule, cells up to [`LIFE_CELL_SIZE`] pass at up to this speed.
pub const LIFE_SPEED: u32 = 15;
/// Tiles do so at up to this one.
pub const TILED_LIFE_SPEED: u32 = 18;
/// In CSS pixels.
pub const LIFE_CELL_SIZE: u32 = 12;
