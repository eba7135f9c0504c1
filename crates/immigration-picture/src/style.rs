use crate::color::{
    Inks, PALETTES, Ramps, animated_ramps, dim_ground, ramps_behind_text, tile_ramps,
};
use crate::look::{Look, LookParameters};
use crate::memory::Samples;
use immigration_core::Size;

/// How a board is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The shapes of cells and ground.
    pub look: Look,
    /// The background, and the colours of the cells.
    pub inks: Inks,
    /// Whether a dead cell is tinted in the colour of its last owner.
    pub shows_territory: bool,
    /// How strong that tint is, from 0 to 1.
    pub ground: f32,
    /// Whether cells fade as they die.
    pub shows_afterglow: bool,
    /// Whether the flash guard is on.
    pub limits_flashing: bool,
    /// Whether it is faint enough for text on top to be read.
    pub is_behind_text: bool,
}

impl Default for Style {
    /// Live cells alone, as tiles in the default palette.
    fn default() -> Self {
        Self {
            look: Look::Tiles,
            inks: PALETTES[0].inks,
            shows_territory: false,
            ground: 1.0,
            shows_afterglow: false,
            limits_flashing: true,
            is_behind_text: false,
        }
    }
}

impl Style {
    /// The look's numbers, as the palette and the switches have them. Tiles have none.
    pub(crate) fn parameters(&self, board: Size) -> Option<LookParameters> {
        let mut parameters = *self.look.parameters()?;
        let tuning = self.inks.tuning;
        parameters.coast.width *= tuning.coasts * self.ground;
        parameters.contour *= tuning.contours;
        parameters.halo *= tuning.light;
        parameters.haze *= tuning.light;
        // Drops share their tones with the ground, so their ground is dimmed by its light and not by its ramp.
        if self.look == Look::Drops {
            let LookParameters { inland, near_rival, rim, halo, haze, .. } = &mut parameters;
            for light in [inland, near_rival, rim, halo, haze] {
                *light *= (self.ground * self.ground).max(0.001);
            }
        }
        // Drops are drawn from the land, so they need a sample for every cell.
        parameters.has_drops &= Samples::of(board).size == board;
        if !self.shows_afterglow {
            parameters.afterglow_size = 0.0;
        }
        Some(if self.shows_territory { parameters } else { parameters.without_ground() })
    }

    pub(crate) fn write_ramps(&self, ramps: &mut Ramps) {
        match self.look {
            _ if self.is_behind_text => ramps_behind_text(&self.inks, ramps),
            Look::Tiles => tile_ramps(&self.inks, ramps),
            _ => animated_ramps(&self.inks, ramps),
        }
        let between_ground_and_cells = if self.look == Look::Tiles { 98..170 } else { 150..184 };
        if self.ground < 1.0 && self.look != Look::Drops {
            dim_ground(ramps, self.ground, between_ground_and_cells);
        }
    }
}
