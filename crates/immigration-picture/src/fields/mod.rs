//! The part of a picture that is in view, as rows of bytes and a few numbers: all that a renderer needs.

mod drawing;
mod reveal;
mod tiles;
mod window;

pub(crate) use drawing::DrawingParameters;
pub use reveal::Reveal;
pub(crate) use window::{Axis, Grid, Row, Window};

use crate::color::{Ramps, Rgba};
use crate::memory::shade::OWNER_BITS;
use crate::memory::{Animation, Ripple, Ripples, Samples, ShadeMap};
use crate::style::Style;
use crate::view::View;
use immigration_core::Edges;
use tiles::{draw_ripple, flat_tones, mark_borders, tones_in_layers};
use wide::u8x16;

/// The most tones that the ring of a ripple adds to animated ground.
const RIPPLE_TONE: f32 = 110.0;
/// In cells to each side.
const RIPPLE_WIDTH: f32 = 1.3;

/// One picture, ready for a renderer.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// What it shows, and where it belongs.
    pub view: View,
    /// Device pixels per pixel of the picture. It is above 1 when a painter cannot keep up.
    pub(crate) coarseness: usize,
    pub(crate) style: &'a Style,
    pub(crate) ramps: &'a Ramps,
    pub(crate) reveal: Reveal,
    pub(crate) edges: Edges,
    pub(crate) shades: &'a ShadeMap,
    pub(crate) ripples: &'a Ripples,
    pub(crate) animation: Option<&'a Animation>,
    /// Cells and land to show in place of the present ones.
    pub(crate) blend: Option<[&'a Grid; 2]>,
}

impl<'a> Frame<'a> {
    /// The same with a pixel for each device pixel, however slow that is.
    pub fn in_full_detail(self) -> Self {
        Self { coarseness: 1, ..self }
    }

    /// Its pixels across and down.
    pub fn pixels(&self) -> [usize; 2] {
        let view = self.view.coarsened(self.coarseness);
        [view.width, view.height]
    }

    /// What belongs behind it and round it.
    pub fn background(&self) -> Rgba {
        self.style.inks.background
    }

    pub(crate) fn fields(self) -> Fields<'a> {
        let (view, size) = (self.view.coarsened(self.coarseness), self.shades.plane.size());
        let cells = Window::new(&view, size, size, self.edges);
        let land = Window::new(&view, size, Samples::of(size).size, self.edges);
        let drawing = match self.style.parameters(size).zip(self.animation) {
            Some((mut parameters, animation)) => {
                // A blend spreads the liquid too thin to make drops, so its cells are dots.
                parameters.has_drops &= self.blend.is_none();
                DrawingParameters::of_look(
                    &parameters,
                    &cells,
                    &land,
                    view.ratio as f32,
                    animation.calm,
                )
            }
            None => DrawingParameters::of_tiles(&cells),
        };
        Fields { frame: self, cells, land, drawing }
    }
}

/// A frame as two grids: its cells, and the samples of its land.
pub(crate) struct Fields<'a> {
    pub frame: Frame<'a>,
    pub cells: Window,
    pub land: Window,
    pub drawing: DrawingParameters,
}

/// The owners, grounds, tones and sizes of a row of cells. A ground is the tone of the territory under
/// a tile, and an animated look has land in its place.
pub(crate) type CellRow = [Row; 4];

/// The owners, distances, tones and heights of a row of samples.
pub(crate) type LandRow = [Row; 4];

/// Room to read fields in.
#[derive(Clone, Default)]
pub(crate) struct Reader {
    scratch: [Row; 2],
}

impl Reader {
    pub fn read_cells(&mut self, fields: &Fields, row: usize, cells: &mut CellRow) {
        let Fields { frame, cells: window, .. } = fields;
        if let Some([blended, _]) = frame.blend {
            return cells.clone_from(&blended[row]);
        }
        let [owners, grounds, tones, sizes] = cells;
        window.read(frame.shades.plane.raster(), row as isize, owners, &mut self.scratch);
        window.fit(grounds);
        if let Some(Animation { spots, .. }) = frame.animation {
            window.read(spots.tones.raster(), row as isize, tones, &mut self.scratch);
            window.read(spots.sizes.raster(), row as isize, sizes, &mut self.scratch);
            frame.reveal.of_cells().dim(window, row, sizes);
        } else {
            self.read_tiles(fields, row, [owners, grounds, tones, sizes]);
            frame.reveal.dim_tiles(window, row, grounds, tones);
        }
        owners.iter_mut().for_each(|shades| *shades &= u8x16::splat(OWNER_BITS));
    }

    /// Only an animated look has land.
    pub fn read_land(
        &mut self,
        fields: &Fields,
        animation: &Animation,
        row: usize,
        land: &mut LandRow,
    ) {
        if let Some([_, blended]) = fields.frame.blend {
            return land.clone_from(&blended[row]);
        }
        let rasters = animation.land.rasters(Samples::of(fields.frame.shades.plane.size()));
        for (raster, entries) in rasters.into_iter().zip(&mut *land) {
            fields.land.read(raster, row as isize, entries, &mut self.scratch);
        }
        let ([_, distances, tones, heights], reveal) = (land, fields.frame.reveal);
        fields.land.draw_ripples(fields.frame.ripples, row, tones, light_ripple);
        reveal.of_ground().dim(&fields.land, row, tones);
        reveal.of_cells().raise(&fields.land, row, distances);
        reveal.of_cells().dim(&fields.land, row, heights);
    }

    /// The owners are still whole shades here.
    fn read_tiles(
        &mut self,
        Fields { frame, cells: window, drawing, .. }: &Fields,
        row: usize,
        [shades, grounds, tones, sizes]: [&mut Row; 4],
    ) {
        let shows_territory = frame.style.shows_territory;
        // A border one pixel wide would not be seen.
        if shows_territory && window.across.step <= 0.5 {
            let (above, below) = (&mut *tones, &mut *sizes);
            window.read(frame.shades.plane.raster(), row as isize - 1, above, &mut self.scratch);
            window.read(frame.shades.plane.raster(), row as isize + 1, below, &mut self.scratch);
            mark_borders([above, shades, below], grounds);
        } else {
            grounds.fill(u8x16::ZERO);
        }
        if !window.across.is_shrunk() {
            window.draw_ripples(frame.ripples, row, shades, draw_ripple);
        }
        window.fit(tones);
        window.fit(sizes);
        for ((&shades, ground), (tone, size)) in
            shades.iter().zip(grounds).zip(tones.iter_mut().zip(sizes))
        {
            if drawing.cell > 0.0 {
                (*ground, *tone) = tones_in_layers(*ground, shades);
                *size = tone.simd_gt(*ground);
            } else {
                (*ground, *size) = (flat_tones(*ground, shades, shows_territory), u8x16::ZERO);
            }
        }
    }
}

fn light_ripple(tone: &mut u8, ripple: &Ripple, miss: f32) {
    let light = (1.0 - miss / RIPPLE_WIDTH) * ripple.strength * ripple.strength;
    *tone = tone.saturating_add((light * RIPPLE_TONE) as u8);
}
