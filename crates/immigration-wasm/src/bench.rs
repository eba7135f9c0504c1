//! The contestants of `make bench` that live in wasm.

use crate::engine::Engine;
use alloc::vec::Vec;
use core::hint::black_box;
use immigration_core::internal::Stripe;
use immigration_core::{Board, Edges, Size};
use wasm_bindgen::prelude::*;
use wide::u8x16;

/// A bare board, and two buffers of its size to copy between.
#[wasm_bindgen]
pub struct Contestant {
    board: Board,
    bytes: [Vec<u8>; 2],
}

#[wasm_bindgen]
impl Contestant {
    /// A board with these cells.
    #[wasm_bindgen(constructor)]
    pub fn new(cells: &[u8], columns: usize, rule: &str, wrap: bool) -> Self {
        let mut board = Board::new(Size::clamped(columns, cells.len() / columns));
        board.set_rule(rule.parse().expect("the benchmark's rules are valid"));
        board.set_edges(if wrap { Edges::Wrap } else { Edges::Dead });
        for (y, row) in cells.chunks(columns).enumerate() {
            board.set_run(0, y, row);
        }
        Self { board, bytes: [cells.into(), cells.into()] }
    }

    /// Replaces the cells with the saver's 30% soup.
    pub fn seed(&mut self, seed: u32, colors: u8) {
        self.board.seed(seed, 30.0, colors);
    }

    /// One generation of the vectorised step.
    pub fn simd(&mut self) {
        self.board.step();
    }

    /// One generation of the scalar step.
    pub fn scalar(&mut self) {
        self.board.step_scalar();
    }

    /// Moves the bytes that a step must move, and does nothing else.
    pub fn copy(&mut self) {
        let [from, to] = &mut self.bytes;
        to.copy_from_slice(from);
        self.bytes.swap(0, 1);
    }

    /// Every cell's colour, row by row.
    pub fn cells(&self) -> Vec<u8> {
        self.board.cells().collect()
    }
}

/// Does some multiple of 24 of the cheapest vector operations, as many at once as the processor can.
#[wasm_bindgen]
pub fn operate(operations: u32) {
    let [operand, mut start] = black_box([u8x16::ZERO, u8x16::ZERO]);
    macro_rules! churn {
        ($($register:ident)*) => {
            $(start += operand; let mut $register = start;)*
            for _ in 0..operations / 24 {
                $($register = ($register + operand) ^ operand;)*
            }
            black_box($($register)|*);
        };
    }
    churn!(a b c d e f g h i j k l);
}

/// Paints every pixel of the screen: the way that the saver does not draw.
#[wasm_bindgen]
#[derive(Default)]
pub struct FullResolution {
    pixels: Vec<u8>,
}

#[wasm_bindgen]
impl FullResolution {
    /// A painter with no buffer yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Paints the engine's picture at its scale, with gaps, and puts it on a canvas.
    pub fn draw(
        &mut self,
        engine: &mut Engine,
        canvas: &web_sys::CanvasRenderingContext2d,
    ) -> Result<(), JsValue> {
        let mut line = 0;
        let is_new = engine.saver.paint(|Stripe { view, layer, top, pixels }| {
            if layer > 0 {
                return;
            }
            line = 4 * view.width * view.scale;
            self.pixels.resize(line * view.height * view.scale, 0);
            let bands = self.pixels.chunks_mut(line * view.scale).skip(top);
            for (band, row) in bands.zip(pixels.chunks(4 * view.width)) {
                let tiles = band[..line].as_chunks_mut::<4>().0.chunks_mut(view.scale);
                for (tile, color) in tiles.zip(row.as_chunks::<4>().0) {
                    tile[..view.scale - 1].fill(*color);
                }
                for copy in 1..view.scale - 1 {
                    band.copy_within(..line, copy * line);
                }
            }
        });
        if !is_new {
            return Ok(());
        }
        let pixels = wasm_bindgen::Clamped(&self.pixels[..]);
        let image = web_sys::ImageData::new_with_u8_clamped_array(pixels, (line / 4) as u32)?;
        canvas.put_image_data(&image, 0.0, 0.0)
    }
}
