//! The cells, as rounded squares, and the flat territory under tiles.

use super::blocks::{Block, PRECISION, Taps};
use crate::fields::{Brush, CellRow, Fields, Reader};
use crate::lanes::{fraction, saturated, to_floats, to_whole};
use alloc::vec::Vec;
use wide::{f32x8, i16x8};

/// A pixel takes a cell's colour if the cell covers this much of it.
const OWNING_COVER: f32 = 0.25;

/// The spots in one block. Lengths are in pixels.
struct Shapes {
    block: usize,
    cells: Block,
    /// How far each pixel is to the side of the square that is left without the rounded rim, squared.
    beside_squared: f32x8,
    /// Half the side of that square.
    core: f32x8,
    /// How far from that square the spot has faded to nothing.
    rim: f32x8,
    /// A spot that is smaller than a pixel covers no more of it than this.
    most_cover: f32x8,
}

#[derive(Default)]
pub(super) struct Spots {
    taps: Vec<Taps>,
    /// Which row `cells` is.
    row: Option<usize>,
    cells: CellRow,
    /// Most blocks have no spot, so only those that do are listed.
    shapes: Vec<Shapes>,
}

impl Spots {
    pub fn begin(&mut self, fields: &Fields, width: usize) {
        Taps::lay_out(&fields.cells.across, width, &mut self.taps);
        self.row = None;
    }

    #[inline(never)]
    pub fn paint(&mut self, fields: &Fields, reader: &mut Reader, y: usize, blocks: &mut [Block]) {
        let (brush, position) = (&fields.brush, fields.cells.down.position(y));
        let row = position as usize;
        if self.row.replace(row) != Some(row) {
            reader.read_cells(fields, row, &mut self.cells);
            self.find_shapes(brush);
        }
        if fields.frame.living.is_none() {
            for (block, taps) in blocks.iter_mut().zip(&self.taps) {
                let tone = taps.nearest(&self.cells.grounds) << PRECISION;
                *block = Block { owner: taps.nearest(&self.cells.owners), tone };
            }
        }
        let down = from_middle(f32x8::splat(position - row as f32), brush);
        for shapes in &self.shapes {
            let below = (down - shapes.core).fast_max(f32x8::ZERO);
            let distance = (shapes.beside_squared + below * below).sqrt();
            let cover = saturated(shapes.rim - distance).fast_min(shapes.most_cover);
            let cover = to_whole(cover * f32::from(i16::MAX));

            let Block { owner, tone } = &mut blocks[shapes.block];
            *tone += (shapes.cells.tone - *tone).max(i16x8::ZERO).mul_scale_round(cover);
            *owner = cover
                .simd_gt(i16x8::splat(fraction(OWNING_COVER)))
                .select(shapes.cells.owner, *owner);
        }
    }

    #[inline(never)]
    fn find_shapes(&mut self, brush: &Brush) {
        let CellRow { owners, tones, sizes, .. } = &self.cells;
        self.shapes.clear();
        if brush.spot_radius == 0.0 {
            return;
        }
        self.shapes.reserve(self.taps.len());
        for (block, taps) in self.taps.iter().enumerate() {
            let sizes = taps.nearest(sizes);
            if sizes == i16x8::ZERO {
                continue;
            }
            let radius = to_floats(sizes) * (brush.spot_radius / 255.0);
            // Half a pixel of rounding is what softens a square's edge.
            let corner = (radius * brush.roundness).fast_max(f32x8::HALF);
            let core = radius - corner;
            let beside = (from_middle(taps.along, brush) - core).fast_max(f32x8::ZERO);
            self.shapes.push(Shapes {
                block,
                cells: Block {
                    owner: taps.nearest(owners),
                    tone: taps.nearest(tones) << PRECISION,
                },
                beside_squared: beside * beside,
                core,
                rim: corner + 0.5,
                most_cover: radius * radius * 4.0,
            });
        }
    }
}

/// How many pixels a point that is some way through its cell is from the middle of the spot.
#[inline(always)]
fn from_middle(along: f32x8, brush: &Brush) -> f32x8 {
    ((along - 0.5) * brush.cell + brush.spot_shift).abs()
}
