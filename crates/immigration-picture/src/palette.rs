//! The colours that a picture is painted in, and the named sets of them.

use crate::rgba::Rgba;
use immigration_core::MAX_COLORS;

/// What the background and each of a board's colours look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inks {
    /// What lies behind the cells and their territory.
    pub background: Rgba,
    /// Starting with colour 1.
    pub colors: [Rgba; MAX_COLORS as usize],
}

impl Inks {
    /// The ink of a colour, from 1 to 8.
    pub fn of(&self, color: u8) -> Rgba {
        self.colors[usize::from(color - 1)]
    }
}

/// A named set of inks.
#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// In lower case.
    pub name: &'static str,
    /// All opaque.
    pub inks: Inks,
}

/// The named palettes. The first is the default.
#[rustfmt::skip]
pub static PALETTES: [Palette; 8] = [
    palette("aurora", 0x080a18, [0x44eeff, 0xffbb44, 0xaa66ff, 0xff4466, 0x33cc88, 0xcc88aa, 0xffffbb, 0x4477aa]),
    palette("ember", 0x110811, [0xff9933, 0xff55dd, 0x88aaff, 0xffee88, 0xff4444, 0xaa66ff, 0xffffff, 0x33ddcc]),
    palette("lagoon", 0x031018, [0x33eecc, 0x5588ff, 0xff8877, 0xffeeaa, 0xbbeeff, 0x99dd44, 0xcc88ff, 0x119999]),
    palette("orchid", 0x0e081c, [0xff77cc, 0x8877ff, 0x55ffdd, 0xffddaa, 0xcc44ff, 0x44aaff, 0xff5566, 0xffffff]),
    palette("meadow", 0x080e11, [0x99ee66, 0xff66bb, 0x55bbff, 0xffdd44, 0xffffff, 0xff7744, 0xaa88ff, 0x22aa77]),
    palette("neon", 0x050511, [0x00ffbb, 0xff22cc, 0x3377ff, 0xffff33, 0xff7700, 0xaa44ff, 0xffffff, 0x77ff00]),
    palette("night", 0x000000, [0x227788, 0x886622, 0x553399, 0x882233, 0x226644, 0x775566, 0x888866, 0x224466]),
    palette("paper", 0xfaf7f0, [0x0055bb, 0xdd4400, 0x008866, 0x222233, 0xbb1188, 0x6633cc, 0x997700, 0x0099bb]),
];

/// From colours written as `0xRRGGBB`.
const fn palette(
    name: &'static str,
    background: u32,
    colors: [u32; MAX_COLORS as usize],
) -> Palette {
    const fn opaque(rgb: u32) -> Rgba {
        Rgba::from_bits(rgb << 8 | 0xff)
    }
    let mut inks = Inks { background: opaque(background), colors: [opaque(0); _] };
    let mut index = 0;
    while index < colors.len() {
        inks.colors[index] = opaque(colors[index]);
        index += 1;
    }
    Palette { name, inks }
}
