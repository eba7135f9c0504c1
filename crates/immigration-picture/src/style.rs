use crate::palette::{Inks, PALETTES};

/// How a board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The background, and the colours of the cells.
    pub inks: Inks,
    /// Whether a dead cell is tinted in the colour of its last owner.
    pub shows_territory: bool,
    /// Whether cells fade as they die.
    pub shows_afterglow: bool,
}

impl Default for Style {
    /// Live cells alone, in the default palette.
    fn default() -> Self {
        Self { inks: PALETTES[0].inks, shows_territory: false, shows_afterglow: false }
    }
}
