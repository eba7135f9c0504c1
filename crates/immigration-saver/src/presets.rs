use crate::settings::Setting;

/// A named group of settings.
pub struct Preset {
    /// What its button says.
    pub name: &'static str,
    /// Each setting that it changes, with the text to give it.
    pub values: &'static [(Setting, &'static str)],
}

/// The presets that the preview page offers.
pub const PRESETS: &[Preset] = &[
    Preset {
        name: "Classic",
        values: &[
            (Setting::Colors, "2"),
            (Setting::Opening, "soup"),
            (Setting::WhenQuiet, "reseed"),
        ],
    },
    Preset { name: "Night", values: &[(Setting::Palette, "night")] },
    Preset { name: "Paper", values: &[(Setting::Palette, "paper")] },
];

/// Where the preview page and the one file start from, in place of the element's defaults.
pub const PAGE_DEFAULTS: &[(Setting, &str)] = &[
    (Setting::Look, "glow"),
    (Setting::Camera, "follow"),
    (Setting::OnResize, "keep"),
    (Setting::Opening, "shuffle"),
    (Setting::RoundLength, "3600"),
];
