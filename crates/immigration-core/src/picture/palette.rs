//! Colours, and the named sets of them.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    /// From `0xRRGGBBAA`.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits.to_be_bytes())
    }

    /// As `0xRRGGBBAA`.
    pub const fn to_bits(self) -> u32 {
        u32::from_be_bytes(self.0)
    }

    /// A transparent background counts as light: the page behind it is unknown.
    pub(super) fn is_dark(self) -> bool {
        self.0[3] > 127 && self.0[1] < 128
    }

    /// A richer neighbour of this colour, for dim ground. Orange and yellow turn brown and olive
    /// when they are merely dimmed, so they lean towards crimson, and lime towards emerald.
    pub(super) fn deepened(self) -> Self {
        let [red, green, blue, alpha] = self.0;
        let warmth = red.min(green).saturating_sub(blue);
        let grey = red.min(green).min(blue) / 3 * 2;
        if red >= green && warmth > 0 {
            Self([
                red - red / 16,
                green - grey - warmth + warmth / 8,
                blue - grey + warmth / 2,
                alpha,
            ])
        } else {
            Self([red - grey - warmth, green - grey, blue - grey + warmth / 2, alpha])
        }
    }
}

/// A background, then eight colours, as `0xRRGGBB`.
pub struct Palette([u32; 9]);

impl Palette {
    /// The names of [`PALETTES`] in order, then the choice that cycles through them.
    pub const NAMES: &str = "aurora ember lagoon orchid meadow neon night paper shuffle";
    /// `shuffle` leaves out the last two, which are made for particular screens.
    pub(crate) const SHUFFLED: usize = 6;

    /// The background (0) or a colour (1 to 8).
    pub fn ink(&self, color: u8) -> Rgba {
        Rgba::from_bits(self.0[usize::from(color)] << 8 | 0xff)
    }
}

/// The named palettes. The first is the default.
#[rustfmt::skip]
pub static PALETTES: [Palette; 8] = [
    Palette([0x080a18, 0x44eeff, 0xffbb44, 0xaa66ff, 0xff4466, 0x33cc88, 0xcc88aa, 0xffffbb, 0x4477aa]),
    Palette([0x110811, 0xff9933, 0xff55dd, 0x88aaff, 0xffee88, 0xff4444, 0xaa66ff, 0xffffff, 0x33ddcc]),
    Palette([0x031018, 0x33eecc, 0x5588ff, 0xff8877, 0xffeeaa, 0xbbeeff, 0x99dd44, 0xcc88ff, 0x119999]),
    Palette([0x0e081c, 0xff77cc, 0x8877ff, 0x55ffdd, 0xffddaa, 0xcc44ff, 0x44aaff, 0xff5566, 0xffffff]),
    Palette([0x080e11, 0x99ee66, 0xff66bb, 0x55bbff, 0xffdd44, 0xffffff, 0xff7744, 0xaa88ff, 0x22aa77]),
    Palette([0x050511, 0x00ffbb, 0xff22cc, 0x3377ff, 0xffff33, 0xff7700, 0xaa44ff, 0xffffff, 0x77ff00]),
    Palette([0x000000, 0x227788, 0x886622, 0x553399, 0x882233, 0x226644, 0x775566, 0x888866, 0x224466]),
    Palette([0xfaf7f0, 0x0055bb, 0xdd4400, 0x008866, 0x222233, 0xbb1188, 0x6633cc, 0x997700, 0x0099bb]),
];
