//! A frame as a shader takes it: three small images, and some named numbers.

use crate::color::{Pixel, TONES};
use crate::fields::{Frame, Reader, Row};
use crate::lanes::BYTE_LANES;
use alloc::vec::Vec;
use bytemuck::must_cast;
use wide::u8x16;

/// An image of four bytes a point, under the name that the shader has for it.
pub struct Texture<'a> {
    /// `cells`, `land` or `ramps`.
    pub name: &'static str,
    /// Its points across.
    pub width: usize,
    /// Row by row.
    pub bytes: &'a [u8],
}

/// Packs frames for a shader. It holds only room to work in.
#[derive(Default)]
pub struct Textures {
    reader: Reader,
    row: [Row; 4],
    points: Vec<Pixel>,
}

impl Textures {
    /// Gives each texture to `upload`, and then the shader's uniforms.
    pub fn pack(
        &mut self,
        frame: Frame,
        upload: &mut dyn FnMut(Texture),
    ) -> [(&'static str, f32); 22] {
        let fields = frame.fields();
        let (cells, land, drawing) = (fields.cells, fields.land, fields.drawing);
        upload(Texture { name: "ramps", width: TONES, bytes: frame.ramps.as_flattened() });

        let width = cells.across.entries;
        for row in 0..cells.down.entries {
            self.reader.read_cells(&fields, row, &mut self.row);
            put_row(&self.row, row, width, &mut self.points);
        }
        upload(Texture { name: "cells", width, bytes: self.points.as_flattened() });

        if let Some(animation) = frame.animation {
            let width = land.across.entries;
            for row in 0..land.down.entries {
                self.reader.read_land(&fields, animation, row, &mut self.row);
                put_row(&self.row, row, width, &mut self.points);
            }
            upload(Texture { name: "land", width, bytes: self.points.as_flattened() });
        }
        [
            ("height", frame.pixels()[1] as f32),
            ("hasLand", frame.animation.is_some().into()),
            ("cellsLeft", cells.across.origin),
            ("cellsTop", cells.down.origin),
            ("cellsAcross", cells.across.step),
            ("cellsDown", cells.down.step),
            ("landLeft", land.across.origin),
            ("landTop", land.down.origin),
            ("landAcross", land.across.step),
            ("landDown", land.down.step),
            ("cell", drawing.cell),
            ("spotRadius", drawing.spot_radius),
            ("roundness", drawing.roundness),
            ("spotShift", drawing.spot_shift),
            ("coastWidth", drawing.coast_width),
            ("coastTone", drawing.coast_tone),
            ("seamWidth", drawing.seam_width),
            ("seamTone", drawing.seam_tone),
            ("contourWidth", drawing.contour_width),
            ("contourTone", drawing.contour_tone),
            ("dropTone", drawing.drop_tone),
            ("dropLevel", drawing.drop_level),
        ]
    }
}

/// Weaves four rows of bytes into a row of points, which becomes the last.
#[inline(never)]
fn put_row(
    [red, green, blue, alpha]: &[Row; 4],
    row: usize,
    width: usize,
    points: &mut Vec<Pixel>,
) {
    let zip = |a: u8x16, b: u8x16| [a.interleave_low(b), a.interleave_high(b)];
    points.truncate(row * width);
    for index in 0..width.div_ceil(BYTE_LANES) {
        let (red_blue, green_alpha) =
            (zip(red[index], blue[index]), zip(green[index], alpha[index]));
        let woven: [Pixel; BYTE_LANES] =
            must_cast([zip(red_blue[0], green_alpha[0]), zip(red_blue[1], green_alpha[1])]);
        points.extend_from_slice(&woven);
    }
    points.truncate((row + 1) * width);
}
