//! Pictures, on their way to a surface that the page supplies.

use immigration_picture::{
    self as picture, Frame, Painter, Playback, RendererChooser, Rgba, ShaderState, Texture,
    Textures, View,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Shows pictures. The bytes that it is given are wasm's own memory, lent until the call returns. */
export interface Surface {
    /** Comes first, once for each picture. Gives a shader if it has one, and then gets no pixels. */
    begin(layout: PictureLayout): Shader | undefined;
    /** Whole rows, from row `top` down. */
    putPixels(pixels: Uint8ClampedArray<ArrayBuffer>, top: number): void;
}

/** Enlarges a picture's fields to pixels. */
export interface Shader {
    /** Rows of `width` points, each of four bytes. */
    setTexture(name: string, width: number, bytes: Uint8Array): void;
    setUniform(name: string, value: number): void;
    /** Comes last. */
    draw(): void;
}"#;

#[wasm_bindgen]
extern "C" {
    /// Shows pictures.
    #[wasm_bindgen(typescript_type = "Surface")]
    pub type Surface;

    #[wasm_bindgen(method)]
    fn begin(this: &Surface, layout: Ts<PictureLayout>) -> Option<Shader>;

    #[wasm_bindgen(method, js_name = putPixels)]
    fn put_pixels(this: &Surface, pixels: Clamped<&[u8]>, top: usize);

    type Shader;

    #[wasm_bindgen(method, js_name = setTexture)]
    fn set_texture(this: &Shader, name: &str, width: usize, bytes: &[u8]);

    #[wasm_bindgen(method, js_name = setUniform)]
    fn set_uniform(this: &Shader, name: &str, value: f32);

    #[wasm_bindgen(method)]
    fn draw(this: &Shader);
}

/// What becomes of an engine's pictures: they are paused, Rust paints them, or a shader does.
#[wasm_bindgen(js_name = Playback)]
pub enum PlaybackName {
    Paused = "paused",
    Painted = "painted",
    Shaded = "shaded",
}

impl From<PlaybackName> for Playback {
    fn from(name: PlaybackName) -> Self {
        match name {
            PlaybackName::Painted => Self::Painted,
            PlaybackName::Shaded => Self::Shaded,
            _ => Self::Paused,
        }
    }
}

/// What to draw the next picture with.
#[wasm_bindgen(js_name = Renderer)]
pub enum RendererName {
    Painter = "painter",
    HardwareShader = "hardware-shader",
    AnyShader = "any-shader",
}

impl From<picture::Renderer> for RendererName {
    fn from(renderer: picture::Renderer) -> Self {
        match renderer {
            picture::Renderer::Painter => Self::Painter,
            picture::Renderer::HardwareShader => Self::HardwareShader,
            picture::Renderer::AnyShader => Self::AnyShader,
        }
    }
}

/// How a surface's shader is doing.
#[wasm_bindgen(js_name = ShaderState)]
pub enum ShaderStateName {
    Closed = "closed",
    Open = "open",
    Failed = "failed",
}

impl From<ShaderStateName> for ShaderState {
    fn from(name: ShaderStateName) -> Self {
        match name {
            ShaderStateName::Open => Self::Open,
            ShaderStateName::Failed => Self::Failed,
            _ => Self::Closed,
        }
    }
}

/// How large a picture is, and where it goes.
#[derive(Tsify, Serialize)]
pub struct PictureLayout {
    /// Its pixels across.
    columns: usize,
    /// Its pixels down.
    rows: usize,
    /// Its left side, in device pixels from the element's.
    left: isize,
    /// Its top, likewise.
    top: isize,
    /// In device pixels.
    width: usize,
    /// In device pixels.
    height: usize,
    /// As `#rrggbbaa`.
    background: String,
}

/// As `#rrggbbaa`.
pub fn css(ink: Rgba) -> String {
    format!("#{:08x}", ink.to_bits())
}

/// Room to prepare pictures in, for either renderer.
#[derive(Default)]
pub struct Output {
    pub chooser: RendererChooser,
    painter: Painter,
    textures: Textures,
}

impl Output {
    /// Gives a frame to a surface.
    pub fn draw(&mut self, frame: Frame, surface: &Surface) -> Result<(), JsError> {
        let (View { left, top, width, height, .. }, [columns, rows]) = (frame.view, frame.pixels());
        let background = css(frame.background());
        let layout = PictureLayout { columns, rows, left, top, width, height, background };
        if let Some(shader) = surface.begin(layout.into_ts()?) {
            let upload = &mut |Texture { name, width, bytes }: Texture| {
                shader.set_texture(name, width, bytes)
            };
            for (name, value) in &self.textures.pack(frame, upload) {
                shader.set_uniform(name, *value);
            }
            shader.draw();
        } else {
            self.painter.paint(frame, &mut |pixels, top| surface.put_pixels(Clamped(pixels), top));
        }
        Ok(())
    }
}
