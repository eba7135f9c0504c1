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
    pub(crate) fn is_dark(self) -> bool {
        self.0[3] > 127 && self.0[1] < 128
    }

    /// A richer neighbour of this colour, for dim territory. Orange and yellow turn brown and olive
    /// when they are merely dimmed, so they lean towards crimson, and lime towards emerald.
    pub(crate) fn deepened(self) -> Self {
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
