//! The colours that a picture is painted in, and the named sets of them.

use super::rgba::{Rgba, luma};
use immigration_core::MAX_COLORS;

/// What the background and each of a board's colours look like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inks {
    /// What lies behind the cells and their territory.
    pub background: Rgba,
    /// Starting with colour 1.
    pub colors: [Rgba; MAX_COLORS as usize],
    /// How the animated looks treat them.
    pub tuning: &'static PaletteTuning,
}

/// What sets a palette's map apart, besides its hues. Its numbers multiply those of the look.
#[derive(Debug, PartialEq)]
pub struct PaletteTuning {
    /// The background of the atlas.
    pub paper: Rgba,
    /// What ground leans towards, far inland.
    pub(crate) inland_tint: Rgba,
    /// What the hottest cells lean towards.
    pub(crate) heat_tint: Rgba,
    /// How far they lean, from 0 to 1.
    pub(crate) glare: f32,
    /// The brightness of the ground.
    pub(crate) ground: f32,
    /// The width of the coasts.
    pub(crate) coasts: f32,
    /// The strength of the contour lines.
    pub(crate) contours: f32,
    /// The strength of the light that hot cells shed.
    pub(crate) light: f32,
}

impl Inks {
    /// The ink of a colour, from 1 to 8.
    pub fn of(&self, color: u8) -> Rgba {
        self.colors[usize::from(color - 1)]
    }

    /// A colour for words on the background. It is dim in a palette for a dark room.
    pub fn lettering(&self) -> Rgba {
        if luma(self.background.opaque().to_floats()) >= 0.5 {
            rgb(0x16182a)
        } else if self.tuning.glare < 0.5 {
            rgb(0x909090)
        } else {
            rgb(0xf2f4ff)
        }
    }
}

/// A named set of inks.
#[derive(Debug, PartialEq)]
pub struct Palette {
    /// In lower case.
    pub name: &'static str,
    /// All opaque.
    pub inks: Inks,
    /// What its colours are called, with spaces between. No two are alike.
    pub(crate) color_names: &'static str,
}

/// The named palettes. The first is the default. A dark one has only one warm colour, as the grounds of
/// two would both be crimson.
#[rustfmt::skip]
pub static PALETTES: [Palette; 8] = [
    // Polar night, with fine bright coasts.
    palette("aurora", 0x080a18, [0x44eeff, 0xffbb44, 0xaa66ff, 0xff4466, 0x33cc88, 0xcc88aa, 0xffffff, 0x4477aa],
        "Blue Gold Violet Red Green Rose White Steel", &PaletteTuning {
        paper: rgb(0xf6f1e4), inland_tint: rgb(0x1030a0), heat_tint: rgb(0xffffff), glare: 0.74, ground: 1.0, coasts: 1.0, contours: 1.0, light: 1.0,
    }),
    // Coals: dark ground, thin coasts, and a fierce yellow light.
    palette("ember", 0x110811, [0xff9933, 0xff55dd, 0x88aaff, 0x99ee66, 0xff3377, 0xaa66ff, 0xffffff, 0x33ddcc],
        "Orange Pink Blue Green Rose Violet White Teal", &PaletteTuning {
        paper: rgb(0xf8ead2), inland_tint: rgb(0xa00830), heat_tint: rgb(0xfff0b0), glare: 0.74, ground: 0.72, coasts: 0.75, contours: 0.4, light: 1.7,
    }),
    // Clear shallows, ringed like a sea chart.
    palette("lagoon", 0x031018, [0x33eecc, 0x5588ff, 0xff8877, 0xff77dd, 0xbbeeff, 0x99dd44, 0xcc88ff, 0x119999],
        "Teal Blue Coral Pink Ice Lime Violet Pine", &PaletteTuning {
        paper: rgb(0xecf5f1), inland_tint: rgb(0x1060b0), heat_tint: rgb(0xe0fff8), glare: 0.74, ground: 1.25, coasts: 0.8, contours: 1.7, light: 0.7,
    }),
    // Velvet, with no contours and a soft pink bloom.
    palette("orchid", 0x0e081c, [0xff77cc, 0x8877ff, 0x55ffdd, 0xffddaa, 0xcc44ff, 0x44aaff, 0xff5566, 0xffffff],
        "Pink Indigo Mint Peach Purple Blue Red White", &PaletteTuning {
        paper: rgb(0xf9eef2), inland_tint: rgb(0x7010a0), heat_tint: rgb(0xffe8f8), glare: 0.74, ground: 1.1, coasts: 1.25, contours: 0.0, light: 1.3,
    }),
    // Fields at evening: full, even colour and little glare.
    palette("meadow", 0x080e11, [0x99ee66, 0xff66bb, 0x55bbff, 0xffbb33, 0xffffff, 0x22dddd, 0xaa88ff, 0x22aa77],
        "Green Pink Blue Amber White Teal Violet Jade", &PaletteTuning {
        paper: rgb(0xf3f3de), inland_tint: rgb(0x286020), heat_tint: rgb(0xfffbd8), glare: 0.74, ground: 1.3, coasts: 0.7, contours: 1.3, light: 0.45,
    }),
    // Tubes: thick coasts on ground that is nearly black.
    palette("neon", 0x050511, [0x00ffbb, 0xff22cc, 0x3377ff, 0xff9922, 0x22ccff, 0xaa44ff, 0xffffff, 0x77ff00],
        "Mint Pink Blue Orange Sky Violet White Lime", &PaletteTuning {
        paper: rgb(0xffffff), inland_tint: rgb(0x000040), heat_tint: rgb(0xffffff), glare: 0.74, ground: 0.5, coasts: 1.6, contours: 0.7, light: 1.1,
    }),
    // For a dark room: dim coasts and cells, on ground that is all but black.
    palette("night", 0x000000, [0x227788, 0x886622, 0x553399, 0x882233, 0x226644, 0x775566, 0x888866, 0x224466],
        "Teal Bronze Violet Red Green Mauve Olive Navy", &PaletteTuning {
        paper: rgb(0xf0efec), inland_tint: rgb(0x000000), heat_tint: rgb(0xffffff), glare: 0.14, ground: 0.14, coasts: 1.0, contours: 1.2, light: 0.6,
    }),
    // Pen and wash.
    palette("paper", 0xfaf7f0, [0x0055bb, 0xdd4400, 0x008866, 0x222233, 0xbb1188, 0x6633cc, 0x997700, 0x0099bb],
        "Blue Orange Green Black Pink Violet Gold Teal", &PaletteTuning {
        paper: rgb(0xfaf7f0), inland_tint: rgb(0x203080), heat_tint: rgb(0xffffff), glare: 0.74, ground: 1.0, coasts: 0.8, contours: 1.2, light: 0.6,
    }),
];

const fn palette(
    name: &'static str,
    background: u32,
    colors: [u32; MAX_COLORS as usize],
    color_names: &'static str,
    tuning: &'static PaletteTuning,
) -> Palette {
    let mut inks = Inks { background: rgb(background), colors: [rgb(0); _], tuning };
    let mut index = 0;
    while index < colors.len() {
        inks.colors[index] = rgb(colors[index]);
        index += 1;
    }
    Palette { name, inks, color_names }
}

/// From `0xRRGGBB`.
pub(super) const fn rgb(bits: u32) -> Rgba {
    Rgba::from_bits(bits << 8).opaque()
}
