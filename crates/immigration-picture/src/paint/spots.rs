//! The cells, as rounded squares, and the flat territory under tiles.

use super::blocks::{Block, PRECISION, Taps};
use crate::fields::{CellRow, DrawingParameters, Fields, Reader};
use crate::lanes::{LANES, fraction, to_floats, to_whole};
use alloc::vec::Vec;
use wide::{f32x8, i16x8};

/// A pixel takes a cell's colour if the cell covers this much of it.
const OWNING_COVER: f32 = 0.25;

/// The spots in one block. Lengths are in pixels.
#[derive(Clone)]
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
    most_cover: i16x8,
}

/// Some cells, and the fraction of each pixel that their spots cover.
pub(super) struct Cover {
    cells: Block,
    share: i16x8,
}

impl Cover {
    #[inline(always)]
    pub fn over(self, Block { owner, tone }: Block) -> Block {
        Block {
            owner: self
                .share
                .simd_gt(i16x8::splat(fraction(OWNING_COVER)))
                .select(self.cells.owner, owner),
            tone: tone + (self.cells.tone - tone).max(i16x8::ZERO).mul_scale_round(self.share),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct SpotPass {
    taps: Vec<Taps>,
    /// Which row `cells` is.
    row: Option<usize>,
    cells: CellRow,
    /// Most blocks have no spot, so only those that do are listed.
    shapes: Vec<Shapes>,
}

impl SpotPass {
    pub fn begin(&mut self, fields: &Fields, columns: &[[usize; LANES]]) {
        Taps::lay_out(&fields.cells.across, columns, &mut self.taps);
        self.row = None;
    }

    /// Reads the row of cells that a row of pixels is in, and says whether that is a new one.
    pub fn move_to(&mut self, fields: &Fields, reader: &mut Reader, y: usize) -> bool {
        let row = fields.cells.down.position(y) as usize;
        let is_new = self.row.replace(row) != Some(row);
        if is_new {
            reader.read_cells(fields, row, &mut self.cells);
            self.find_shapes(&fields.drawing);
        }
        is_new
    }

    /// What lies under a row of tiles.
    pub fn territory(&self) -> impl Iterator<Item = Block> {
        let [owners, grounds, ..] = &self.cells;
        self.taps.iter().map(|taps| Block {
            owner: taps.nearest(owners),
            tone: taps.nearest(grounds) << PRECISION,
        })
    }

    /// Each block that has spots, and what they cover of it in a row of pixels.
    #[inline(always)]
    pub fn in_row(&self, fields: &Fields, y: usize) -> impl Iterator<Item = (usize, Cover)> {
        let position = fields.cells.down.position(y);
        let down = from_middle(f32x8::splat(position - position as usize as f32), &fields.drawing);
        self.shapes.iter().map(move |shapes| {
            let below = (down - shapes.core).fast_max(f32x8::ZERO);
            let distance = (shapes.beside_squared + below * below).sqrt();
            let share =
                to_whole((shapes.rim - distance).fast_min(f32x8::ONE) * f32::from(i16::MAX));
            (
                shapes.block,
                Cover { cells: shapes.cells, share: share.max(i16x8::ZERO).min(shapes.most_cover) },
            )
        })
    }

    #[inline(never)]
    fn find_shapes(&mut self, drawing: &DrawingParameters) {
        let [owners, _, tones, sizes] = &self.cells;
        self.shapes.clear();
        if drawing.spot_radius == 0.0 {
            return;
        }
        self.shapes.reserve(self.taps.len());
        for (block, taps) in self.taps.iter().enumerate() {
            let sizes = taps.nearest(sizes);
            if sizes == i16x8::ZERO {
                continue;
            }
            let radius = to_floats(sizes) * (drawing.spot_radius / 255.0);
            // Half a pixel of rounding is what softens a square's edge.
            let corner = (radius * drawing.roundness).fast_max(f32x8::HALF);
            let core = radius - corner;
            let beside = (from_middle(taps.along, drawing) - core).fast_max(f32x8::ZERO);
            self.shapes.push(Shapes {
                block,
                cells: Block {
                    owner: taps.nearest(owners),
                    tone: taps.nearest(tones) << PRECISION,
                },
                beside_squared: beside * beside,
                core,
                rim: corner + 0.5,
                most_cover: to_whole(
                    (radius * radius * 4.0).fast_min(f32x8::ONE) * f32::from(i16::MAX),
                ),
            });
        }
    }
}

/// How many pixels a point that is some way through its cell is from the middle of the spot.
#[inline(always)]
fn from_middle(along: f32x8, drawing: &DrawingParameters) -> f32x8 {
    ((along - 0.5) * drawing.cell + drawing.spot_shift).abs()
}
