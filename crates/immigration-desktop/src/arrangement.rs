//! How windows on several monitors make up one screen.

use immigration_picture::Screen;

#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// A window on the desktop.
pub struct Placement {
    /// In the units in which the pointer crosses from one monitor to the next.
    pub area: Area,
    /// The window's pixels in each of those.
    pub pixels_per_unit: f64,
    /// Its pixels in each CSS pixel, which is the system's scale for it.
    pub ratio: f64,
}

/// The screen that just holds some windows, as fine as the finest, and each window's part of it in pixels.
pub fn arrange(windows: &[Placement]) -> (Screen, Vec<Area>) {
    let least =
        |of: &dyn Fn(&Placement) -> f64| windows.iter().map(of).fold(f64::INFINITY, f64::min);
    let finest = windows.iter().map(|window| window.pixels_per_unit).fold(0.0, f64::max);
    let (left, top) = (least(&|window| window.area.left), least(&|window| window.area.top));
    let part = |Placement { area, .. }: &Placement| Area {
        left: ((area.left - left) * finest).round(),
        top: ((area.top - top) * finest).round(),
        width: (area.width * finest).round(),
        height: (area.height * finest).round(),
    };
    let parts: Vec<Area> = windows.iter().map(part).collect();
    let farthest = |of: fn(&Area) -> f64| parts.iter().map(of).fold(0.0, f64::max) as usize;
    let screen = Screen {
        width: farthest(|part| part.left + part.width),
        height: farthest(|part| part.top + part.height),
        // The least ratio makes the flash guard strict enough for every monitor.
        ratio: least(&|window| window.ratio * finest / window.pixels_per_unit),
    };
    (screen, parts)
}
