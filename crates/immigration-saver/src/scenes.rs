//! What the pages start from, and the scenes that they offer.

use crate::settings::Setting::{self, *};

/// A whole set of settings, with a name.
pub struct Scene {
    /// What its button says.
    pub name: &'static str,
    /// One line on what it shows.
    pub about: &'static str,
    /// Where it differs from the pages' defaults.
    pub values: &'static [(Setting, &'static str)],
}

impl Scene {
    /// Whether scenes decide a setting. The rest belong to the viewer, or to one round.
    pub fn decides(setting: Setting) -> bool {
        setting.is_shared() && !matches!(setting, KeepAwake | Teams | Text)
    }
}

/// The first is the pages' defaults.
#[rustfmt::skip]
pub const SCENES: &[Scene] = &[
    Scene { name: "Frontier", about: "Three colours, four minutes, one winner.", values: &[] },
    Scene { name: "Classic", about: "Two colours, a random soup, no immigrants.", values: &[
        (Colors, "2"), (Opening, "soup"), (WhenQuiet, "reseed"), (RoundLength, "0"),
    ] },
    Scene { name: "Match", about: "Two minutes, with the scoreboard. Join in.", values: &[
        (RoundLength, "1800"), (Scoreboard, "on"), (Opening, "homelands"), (Palette, "meadow"), (Camera, "still"),
    ] },
    Scene { name: "Kaleidoscope", about: "Five colours, mirrored to the end.", values: &[
        (Opening, "mirror"), (Colors, "5"), (Palette, "orchid"), (CellSize, "6"), (Camera, "still"),
    ] },
    Scene { name: "Night", about: "Dim coasts on black, for a dark room.", values: &[(Palette, "night")] },
    Scene { name: "Paper", about: "An atlas in pen and wash.", values: &[(Palette, "paper"), (Look, "atlas")] },
    Scene { name: "Day & Night", about: "Another rule: continents that boil.", values: &[
        (Rule, "B3678/S34678"), (Density, "50"), (Speed, "10"), (CellSize, "6"), (Palette, "ember"), (Look, "drops"),
        (Opening, "soup"), (WhenQuiet, "reseed"), (RoundLength, "0"), (RoundLimit, "1800"),
    ] },
    Scene { name: "Anneal", about: "Another rule: glass that slowly melts.", values: &[
        (Rule, "B4678/S35678"), (Density, "50"), (CellSize, "6"), (Colors, "5"), (Palette, "lagoon"), (Look, "drops"),
        (Opening, "soup"), (WhenQuiet, "stay"), (RoundLength, "0"), (RoundLimit, "1200"),
    ] },
];

/// Where the preview page and the one file start from, in place of the element's defaults.
pub const PAGE_DEFAULTS: &[(Setting, &str)] = &[
    (Look, "glow"),
    (Camera, "follow"),
    (OnResize, "keep"),
    (Opening, "shuffle"),
    (RoundLength, "3600"),
];
