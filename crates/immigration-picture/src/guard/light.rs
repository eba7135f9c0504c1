//! The two things whose swings the guideline counts: luminance, and saturated red.

use crate::color::Rgba;
use wide::f32x4;

/// A pixel's brightness and its redness.
pub(super) type Light = [u8; 2];

/// The least change of each that is a swing: 0.1 of luminance and 20/320 of red, rounded down.
pub(super) const SWING: Light = [12, 15];

pub(super) fn light_of(pixel: Rgba, background: Rgba) -> Light {
    let transparency = |color: f32x4| 1.0 - color.to_array()[3];
    let color = pixel.to_floats() + background.to_floats() * transparency(pixel.to_floats());
    let (on_black, on_white) = (linear(color), linear(color + transparency(color)));
    // The page behind may be dark or light, so to hide it counts as light too. That is the same for
    // all opaque pixels.
    let hidden = 1.0 - (luminance(on_white) - luminance(on_black));
    let brightness = (luminance(on_black) + hidden) / 2.0;

    let [red, green, blue, _] = on_black.to_array();
    let redness = if red >= 0.8 * (red + green + blue) { red - green - blue } else { 0.0 };
    [brightness, redness].map(|share| (255.0 * share + 0.5) as u8)
}

/// The curve of sRGB, to within 0.003. `powf` needs `std`.
fn linear(color: f32x4) -> f32x4 {
    color * (0.01 + color * (0.69 + color * 0.3))
}

fn luminance(linear: f32x4) -> f32 {
    (linear * f32x4::from_array([0.2126, 0.7152, 0.0722, 0.0])).reduce_add()
}
