use wide::f32x4;

pub(super) const WHITE: f32x4 = f32x4::ONE;
pub(super) const BLACK: f32x4 = f32x4::from_array([0.0, 0.0, 0.0, 1.0]);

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

    /// Whether nothing shows through it.
    pub fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }

    /// Whether it is clearly more than a black, a white or a grey.
    pub fn has_hue(self) -> bool {
        let [red, green, blue, _] = self.0;
        red.max(green).max(blue) - red.min(green).min(blue) >= 40
    }

    /// Whether more of the page behind it shows than of itself.
    pub(crate) fn is_clear(self) -> bool {
        self.0[3] < 128
    }

    pub(crate) const fn opaque(self) -> Self {
        Self::from_bits(self.to_bits() | 0xff)
    }

    /// Each channel from 0 to 1. The colours are multiplied by the opacity, so that they can be mixed.
    pub(crate) fn to_floats(self) -> f32x4 {
        let [red, green, blue, opacity] = self.0.map(f32::from);
        f32x4::from_array([red, green, blue, 255.0]) * (opacity / 255.0 / 255.0)
    }

    pub(crate) fn from_floats(floats: f32x4) -> Self {
        let [red, green, blue, opacity] = floats.to_array();
        let channels =
            f32x4::from_array([red, green, blue, opacity * opacity]) * (255.0 / opacity.max(1e-6));
        Self((channels + 0.5).to_array().map(|channel| channel as u8))
    }
}

pub(super) fn luma(color: f32x4) -> f32 {
    (color * f32x4::from_array([0.3, 0.59, 0.11, 0.0])).reduce_add()
}

/// The curve of sRGB, to within 0.003. `powf` needs `std`.
pub(crate) fn linear(color: f32x4) -> f32x4 {
    color * (0.01 + color * (0.69 + color * 0.3))
}

pub(crate) fn luminance(linear: f32x4) -> f32 {
    (linear * f32x4::from_array([0.2126, 0.7152, 0.0722, 0.0])).reduce_add()
}
