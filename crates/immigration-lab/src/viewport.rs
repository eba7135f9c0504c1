use crate::document::Document;
use crate::geometry::centered;
use immigration_core::Size;
use immigration_picture::{Placement, Screen};
use immigration_plane::Rect;

/// CSS pixels left around a fitted board, so that its edge shows.
const MARGIN: f64 = 14.0;
/// CSS pixels per cell at the closest.
const CLOSEST: f64 = 64.0;
/// Cells per device pixel at the farthest, on a flat board and on the plane.
const FARTHEST_FLAT: f64 = 16.0;
const FARTHEST_ENDLESS: f64 = (1_u64 << 56) as f64;
/// The middle of the view stays within so many cells of (0, 0), which is as far as a file can put one.
const REACH: f64 = (1_u64 << 60) as f64;
/// A fresh board's cells are about this many CSS pixels wide, which is large enough to tap.
const COMFORTABLE_CELL: usize = 18;
const SHORTEST_FRESH_SIDE: usize = 16;

/// Where the cells are on the screen, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// The width of a cell. It is a whole number, or one over a whole number, which on the plane is a power of two.
    pub cell: f64,
    /// The left side of column 0.
    pub left: f64,
    /// The top of row 0.
    pub top: f64,
}

impl Place {
    pub(crate) fn of_board(self) -> Placement {
        let (scale, shrink) =
            (self.cell.max(1.0) as usize, self.cell.recip().max(1.0).round() as usize);
        Placement { scale, shrink, left: self.left as isize, top: self.top as isize }
    }
}

#[derive(Clone, Copy)]
struct Aim {
    /// Device pixels per cell. The place rounds it; keeping the fraction makes a pinch smooth.
    zoom: f64,
    /// The point of the board, in cells, at the centre of the screen.
    x: f64,
    y: f64,
}

/// Zoom and pan. Positions on the screen are in device pixels.
#[derive(Default)]
pub struct Viewport {
    /// `None` until it has had an area.
    screen: Option<Screen>,
    /// `None` shows all of a flat board, or the `fitted` part of the plane.
    aim: Option<Aim>,
    fitted: Option<Rect>,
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

    /// Zooms by a factor, and keeps the cell at (`x`, `y`) where it is.
    pub fn zoom(&mut self, document: &Document, factor: f64, x: f64, y: f64) {
        let (old, screen) = (self.aim(document), self.screen());
        let farthest = if is_flat(document) { FARTHEST_FLAT } else { FARTHEST_ENDLESS };
        let zoom = (old.zoom * factor).max(1.0 / farthest).min(CLOSEST * screen.ratio);
        let slip = 1.0 / exact(old.zoom, document) - 1.0 / exact(zoom, document);
        let (x, y) = (x - screen.width as f64 / 2.0, y - screen.height as f64 / 2.0);
        self.set_aim(document, Aim { zoom, x: old.x + x * slip, y: old.y + y * slip });
    }

    /// Drags the board across the screen.
    pub fn pan(&mut self, document: &Document, right: f64, down: f64) {
        let Aim { zoom, x, y } = self.aim(document);
        let cell = exact(zoom, document);
        self.set_aim(document, Aim { zoom, x: x - right / cell, y: y - down / cell });
    }

    /// Moves to an area, unless all of that is in view.
    pub fn show(&mut self, document: &Document, area: Rect) {
        if !self.visible(document).covers(area) {
            self.aim = Some(self.aim_at(with_room(area, document), document));
        }
    }

    /// Where the cells are on the screen.
    pub fn place(&self, document: &Document) -> Place {
        let (aim, screen) = (self.aim(document), self.screen());
        let cell = exact(aim.zoom, document);
        let start = |pixels: usize, middle: f64| (pixels as f64 / 2.0 - middle * cell).trunc();
        Place { cell, left: start(screen.width, aim.x), top: start(screen.height, aim.y) }
    }

    /// Shows all of a flat board, or on the plane some `live` cells.
    pub(crate) fn fit(&mut self, document: &Document, live: Option<Rect>) {
        (self.aim, self.fitted) = (None, live.map(|live| with_room(live, document)));
    }

    /// Keeps some cells of the plane in a fitted view as they play. It moves only when it must, and then leaves them room.
    pub(crate) fn follow(&mut self, document: &Document, live: Rect) {
        let (visible, wanted) = (self.visible(document), with_room(live, document));
        let is_lost =
            wanted.width() < visible.width() / 4 && wanted.height() < visible.height() / 4;
        if self.aim.is_none() && (is_lost || !visible.covers(live)) {
            let room =
                if wanted == document.frame { 0 } else { wanted.width().min(wanted.height()) / 8 };
            self.fitted = Some(wanted.grown(room));
        }
    }

    /// The cells that are wholly on the screen.
    fn visible(&self, document: &Document) -> Rect {
        let (Place { cell, left, top }, screen) = (self.place(document), self.screen());
        let (first, end) =
            (|pixel: f64| (pixel / cell).ceil() as i64, |pixel: f64| (pixel / cell).floor() as i64);
        let (right, bottom) = (end(screen.width as f64 - left), end(screen.height as f64 - top));
        let reach = Rect::between((0, 0), (0, 0)).grown(2 * REACH as i64);
        Rect { left: first(-left), top: first(-top), right, bottom }.overlap(reach).unwrap_or(reach)
    }

    /// Some of a flat board always stays on the screen.
    fn set_aim(&mut self, document: &Document, Aim { zoom, x, y }: Aim) {
        let (extent, screen) = (document.cells().extent(), self.screen());
        let held = |cell: f64, cells: Option<i64>, pixels: usize| {
            let slack = 0.45 * pixels as f64 / exact(zoom, document);
            cells.map_or(cell.clamp(-REACH, REACH), |cells| {
                cell.max(-slack).min(cells as f64 + slack)
            })
        };
        let (x, y) = (
            held(x, extent.map(Rect::width), screen.width),
            held(y, extent.map(Rect::height), screen.height),
        );
        self.aim = Some(Aim { zoom, x, y });
    }

    fn aim(&self, document: &Document) -> Aim {
        let area = self.fitted.filter(|_| !is_flat(document)).unwrap_or(document.frame);
        self.aim.unwrap_or_else(|| self.aim_at(area, document))
    }

    /// The closest view that shows all of an area.
    fn aim_at(&self, area: Rect, document: &Document) -> Aim {
        let screen = self.screen();
        let inside =
            |pixels: usize| (pixels as f64 - (2.0 * MARGIN * screen.ratio).floor()).max(1.0);
        let (width, height) = (area.width() as f64, area.height() as f64);
        let zoom = match (inside(screen.width) / width).min(inside(screen.height) / height) {
            zoom @ 1.0.. => zoom.floor().min(CLOSEST * screen.ratio),
            zoom if is_flat(document) => zoom.recip().ceil().recip(),
            zoom => zoom.log2().floor().exp2(),
        };
        Aim { zoom, x: area.left as f64 + width / 2.0, y: area.top as f64 + height / 2.0 }
    }
}

fn is_flat(document: &Document) -> bool {
    !document.rules().is_endless()
}

/// The frame if that holds an area, and otherwise the area, made as large as the frame so that it is not seen too close.
fn with_room(area: Rect, document: &Document) -> Rect {
    let size = document.frame.size().filter(|_| !document.frame.covers(area));
    size.map_or(document.frame, |size| area.hull(centered(size, area)))
}

/// The board that fills a screen with cells large enough to tap, and a cell's room all round.
pub fn comfortable_size(Screen { width, height, ratio }: Screen) -> Size {
    let side = |pixels: usize| {
        let css_pixels = (pixels as f64 / ratio).round() as usize;
        (css_pixels / COMFORTABLE_CELL).saturating_sub(2).max(SHORTEST_FRESH_SIDE)
    };
    Size::clamped(side(width), side(height))
}

/// The nearest zoom at which no cell is blurred.
fn exact(zoom: f64, document: &Document) -> f64 {
    match zoom {
        1.0.. => zoom.round(),
        _ if is_flat(document) => zoom.recip().round().recip(),
        _ => zoom.log2().round().exp2(),
    }
}
