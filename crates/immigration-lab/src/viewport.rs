use immigration_core::Size;
use immigration_core::internal::{Camera, Screen};

/// CSS pixels left around a fitted board, so that its edge shows.
const MARGIN: f64 = 14.0;
/// CSS pixels per cell at the closest, and cells per device pixel at the farthest.
const CLOSEST: f64 = 64.0;
const FARTHEST: f64 = 16.0;

#[derive(Clone, Copy)]
struct Aim {
    /// Device pixels per cell. The camera rounds it; keeping the fraction makes a pinch smooth.
    zoom: f64,
    /// The point of the board, in cells, at the centre of the screen.
    x: f64,
    y: f64,
}

/// Zoom and pan. Positions on the screen are in device pixels.
#[derive(Default)]
pub struct Viewport {
    /// `None` follows the whole board.
    aim: Option<Aim>,
    /// Columns and rows that growth has added before the first.
    pub(crate) grown: (isize, isize),
}

impl Viewport {
    /// Shows the whole board, and keeps doing so as it grows.
    pub fn fit(&mut self) {
        self.aim = None;
    }

    /// Columns and rows that growth has added before the first, which shift every cell's position.
    pub fn grown(&self) -> (isize, isize) {
        self.grown
    }

    pub(crate) fn set_grown(&mut self, grown: (isize, isize)) {
        if let Some(aim) = &mut self.aim {
            aim.x += (grown.0 - self.grown.0) as f64;
            aim.y += (grown.1 - self.grown.1) as f64;
        }
        self.grown = grown;
    }

    /// The camera that shows it.
    pub fn camera(&self, size: Size, screen: Screen) -> Camera {
        let aim = self.aim(size, screen);
        let (scale, shrink) = steps(aim.zoom);
        let offset =
            |pixels: usize, cell: f64| (pixels as f64 / 2.0 - cell * exact(aim.zoom)) as isize;
        Camera {
            scale,
            shrink,
            left: offset(screen.width, aim.x),
            top: offset(screen.height, aim.y),
        }
    }

    /// Zooms by a factor, and keeps the cell at (`x`, `y`) where it is.
    pub fn zoom(&mut self, size: Size, screen: Screen, factor: f64, x: f64, y: f64) {
        let old = self.aim(size, screen);
        let zoom = (old.zoom * factor).max(1.0 / FARTHEST).min(CLOSEST * screen.ratio);
        let slip = 1.0 / exact(old.zoom) - 1.0 / exact(zoom);
        let (x, y) = (x - screen.width as f64 / 2.0, y - screen.height as f64 / 2.0);
        self.set_aim(size, screen, Aim { zoom, x: old.x + x * slip, y: old.y + y * slip });
    }

    /// Drags the board across the screen.
    pub fn pan(&mut self, size: Size, screen: Screen, right: f64, down: f64) {
        let Aim { zoom, x, y } = self.aim(size, screen);
        self.set_aim(
            size,
            screen,
            Aim { zoom, x: x - right / exact(zoom), y: y - down / exact(zoom) },
        );
    }

    /// Some of the board always stays on the screen.
    fn set_aim(&mut self, size: Size, screen: Screen, Aim { zoom, x, y }: Aim) {
        let held = |cell: f64, cells: usize, pixels: usize| {
            let slack = 0.45 * pixels as f64 / exact(zoom);
            cell.max(-slack).min(cells as f64 + slack)
        };
        let (x, y) = (held(x, size.columns(), screen.width), held(y, size.rows(), screen.height));
        self.aim = Some(Aim { zoom, x, y });
    }

    fn aim(&self, size: Size, screen: Screen) -> Aim {
        self.aim.unwrap_or_else(|| {
            let inset = |pixels: usize| {
                pixels.saturating_sub((2.0 * MARGIN * screen.ratio) as usize).max(1)
            };
            let inner =
                Screen { width: inset(screen.width), height: inset(screen.height), ..screen };
            let Camera { scale, shrink, .. } = Camera::fitting(size, inner);
            let zoom = (scale as f64 / shrink as f64).min(CLOSEST * screen.ratio);
            Aim { zoom, x: size.columns() as f64 / 2.0, y: size.rows() as f64 / 2.0 }
        })
    }
}

/// The nearest whole scale, or whole shrink.
fn steps(zoom: f64) -> (usize, usize) {
    (((zoom + 0.5) as usize).max(1), if zoom < 1.0 { (1.0 / zoom + 0.5) as usize } else { 1 })
}

fn exact(zoom: f64) -> f64 {
    let (scale, shrink) = steps(zoom);
    scale as f64 / shrink as f64
}
