use crate::document::Document;
use immigration_core::Size;
use immigration_picture::{Placement, Screen};

/// CSS pixels left around a fitted board, so that its edge shows.
const MARGIN: f64 = 14.0;
/// CSS pixels per cell at the closest, and cells per device pixel at the farthest.
const CLOSEST: f64 = 64.0;
const FARTHEST: f64 = 16.0;
/// A fresh board's cells are about this many CSS pixels wide, which is large enough to tap.
const COMFORTABLE_CELL: usize = 18;
const SHORTEST_FRESH_SIDE: usize = 16;

#[derive(Clone, Copy)]
struct Aim {
    /// Device pixels per cell. The placement rounds it; keeping the fraction makes a pinch smooth.
    zoom: f64,
    /// The point of the board, in cells, at the centre of the screen.
    x: f64,
    y: f64,
}

impl Aim {
    fn shifted(self, right: isize, down: isize) -> Self {
        Self { x: self.x + right as f64, y: self.y + down as f64, ..self }
    }
}

/// Zoom and pan. Positions on the screen are in device pixels.
#[derive(Default)]
pub struct Viewport {
    /// `None` until it has had an area.
    screen: Option<Screen>,
    /// `None` follows the whole board. It leaves growth out, so growth moves no cell on the screen.
    aim: Option<Aim>,
}

impl Viewport {
    /// The area that it draws on.
    pub fn screen(&self) -> Screen {
        self.screen.unwrap_or(Screen::STAND_IN)
    }

    /// Changes the screen, unless the new one has no area.
    pub fn set_screen(&mut self, screen: Screen) {
        if screen.has_area() {
            self.screen = Some(screen);
        }
    }

    /// Shows the whole board, and keeps doing so as it grows.
    pub fn fit(&mut self) {
        self.aim = None;
    }

    /// Zooms by a factor, and keeps the cell at (`x`, `y`) where it is.
    pub fn zoom(&mut self, document: &Document, factor: f64, x: f64, y: f64) {
        let (old, screen) = (self.aim(document), self.screen());
        let zoom = (old.zoom * factor).max(1.0 / FARTHEST).min(CLOSEST * screen.ratio);
        let slip = 1.0 / exact(old.zoom) - 1.0 / exact(zoom);
        let (x, y) = (x - screen.width as f64 / 2.0, y - screen.height as f64 / 2.0);
        self.set_aim(document, Aim { zoom, x: old.x + x * slip, y: old.y + y * slip });
    }

    /// Drags the board across the screen.
    pub fn pan(&mut self, document: &Document, right: f64, down: f64) {
        let Aim { zoom, x, y } = self.aim(document);
        self.set_aim(document, Aim { zoom, x: x - right / exact(zoom), y: y - down / exact(zoom) });
    }

    pub(crate) fn placement(&self, document: &Document) -> Placement {
        let (aim, screen) = (self.aim(document), self.screen());
        let (scale, shrink) = steps(aim.zoom);
        let offset =
            |pixels: usize, cell: f64| (pixels as f64 / 2.0 - cell * exact(aim.zoom)) as isize;
        Placement {
            scale,
            shrink,
            left: offset(screen.width, aim.x),
            top: offset(screen.height, aim.y),
        }
    }

    /// Some of the board always stays on the screen.
    fn set_aim(&mut self, document: &Document, Aim { zoom, x, y }: Aim) {
        let (size, screen, grown) = (document.board().size(), self.screen(), document.grown());
        let held = |cell: f64, cells: usize, pixels: usize| {
            let slack = 0.45 * pixels as f64 / exact(zoom);
            cell.max(-slack).min(cells as f64 + slack)
        };
        let (x, y) = (held(x, size.columns(), screen.width), held(y, size.rows(), screen.height));
        self.aim = Some(Aim { zoom, x, y }.shifted(-grown.0, -grown.1));
    }

    fn aim(&self, document: &Document) -> Aim {
        let (size, screen, grown) = (document.board().size(), self.screen(), document.grown());
        if let Some(aim) = self.aim {
            return aim.shifted(grown.0, grown.1);
        }
        let inset =
            |pixels: usize| pixels.saturating_sub((2.0 * MARGIN * screen.ratio) as usize).max(1);
        let inner = Screen { width: inset(screen.width), height: inset(screen.height), ..screen };
        let Placement { scale, shrink, .. } = Placement::fitting(size, inner);
        let zoom = (scale as f64 / shrink as f64).min(CLOSEST * screen.ratio);
        Aim { zoom, x: size.columns() as f64 / 2.0, y: size.rows() as f64 / 2.0 }
    }
}

/// The board that fills a screen with cells large enough to tap, and a cell's room all round.
pub fn comfortable_size(Screen { width, height, ratio }: Screen) -> Size {
    let side = |pixels: usize| {
        let css_pixels = (pixels as f64 / ratio).round() as usize;
        (css_pixels / COMFORTABLE_CELL).saturating_sub(2).max(SHORTEST_FRESH_SIDE)
    };
    Size::clamped(side(width), side(height))
}

/// The nearest whole scale, or whole shrink.
fn steps(zoom: f64) -> (usize, usize) {
    ((zoom.round() as usize).max(1), if zoom < 1.0 { zoom.recip().round() as usize } else { 1 })
}

fn exact(zoom: f64) -> f64 {
    let (scale, shrink) = steps(zoom);
    scale as f64 / shrink as f64
}
