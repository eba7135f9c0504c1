//! Pictures, on their way to a renderer that the page supplies.

use immigration_picture::{Frame, Inks, Layer, Painter, Rgba, Stripe, View};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Shows pictures that Rust has painted. */
export interface PixelRenderer {
    /** Comes first, once for each picture. */
    begin(layout: PictureLayout): void;
    /** Whole rows, from row `top` down. The pixels are wasm's own memory, lent until this returns. */
    putCells(pixels: Uint8ClampedArray<ArrayBuffer>, top: number): void;
    /** Likewise for the layer below, which only a tiled picture has. */
    putTerritory(pixels: Uint8ClampedArray<ArrayBuffer>, top: number): void;
}"#;

#[wasm_bindgen]
extern "C" {
    /// Shows pictures that Rust has painted.
    #[wasm_bindgen(typescript_type = "PixelRenderer")]
    pub type PixelRenderer;

    #[wasm_bindgen(method)]
    fn begin(this: &PixelRenderer, layout: Ts<PictureLayout>);

    #[wasm_bindgen(method, js_name = putCells)]
    fn put_cells(this: &PixelRenderer, pixels: Clamped<&[u8]>, top: usize);

    #[wasm_bindgen(method, js_name = putTerritory)]
    fn put_territory(this: &PixelRenderer, pixels: Clamped<&[u8]>, top: usize);
}

/// How large a picture is, and where it goes.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PictureLayout {
    /// Its pixels across.
    width: usize,
    /// Its pixels down.
    height: usize,
    /// Device pixels per pixel of the picture.
    scale: usize,
    /// Its left side, in device pixels from the element's.
    left: isize,
    /// Its top, likewise.
    top: isize,
    /// Whether the cells are cut into tiles, over a layer of territory.
    is_tiled: bool,
    /// As `#rrggbbaa`.
    background: String,
}

/// The colours of a picture, each as `#rrggbbaa`.
#[derive(Tsify, Serialize)]
pub struct CssInks {
    background: String,
    /// All eight, starting with colour 1.
    colors: Vec<String>,
}

impl From<&Inks> for CssInks {
    fn from(inks: &Inks) -> Self {
        Self { background: css(inks.background), colors: inks.colors.map(css).into() }
    }
}

fn css(ink: Rgba) -> String {
    format!("#{:08x}", ink.to_bits())
}

/// Paints a frame, if there is one, for a renderer. Says whether there was.
pub fn draw(
    frame: Option<Frame>,
    painter: &mut Painter,
    renderer: &PixelRenderer,
) -> Result<bool, JsError> {
    let Some(frame) = frame else { return Ok(false) };
    let View { width, height, scale, left, top, .. } = frame.view;
    let (is_tiled, background) = (frame.view.is_tiled(), css(frame.style.inks.background));
    renderer
        .begin(PictureLayout { width, height, scale, left, top, is_tiled, background }.into_ts()?);
    painter.paint(frame, |Stripe { layer, top, pixels }| match layer {
        Layer::Cells => renderer.put_cells(Clamped(pixels), top),
        Layer::Territory => renderer.put_territory(Clamped(pixels), top),
    });
    Ok(true)
}
