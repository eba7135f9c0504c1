//! Whether the painter or the shader enlarges a picture to pixels.

use crate::pace::Pace;

/// A screen of fewer pixels than this is cheap to paint, and leaves the GPU to others.
const SMALLEST_FOR_GPU: usize = 600_000;
/// A GPU may be lost or slow for a passing reason. Each failure makes the wait four times as long.
const FIRST_RETRY_MS: f64 = 20_000.0;

/// What the viewer has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RendererChoice {
    /// A real GPU if there is one.
    Auto,
    /// The painter.
    Cpu,
    /// The shader, even in software.
    Gpu,
}

/// What a shell should draw the next picture with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// A [`Painter`](crate::Painter).
    Painter,
    /// The shader, if it can have a real GPU.
    HardwareShader,
    /// The shader, on whatever runs it.
    AnyShader,
}

/// How a shell's shader is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShaderState {
    /// It has none.
    Closed,
    /// It has one.
    Open,
    /// Since it last asked, it has lost one or been refused one.
    Failed,
}

/// Chooses the renderer for one screen.
#[derive(Default)]
pub struct RendererChooser {
    choice: Option<RendererChoice>,
    /// After a GPU has let it down, it does without one until this time.
    retry_time_ms: f64,
    retry_delay_ms: f64,
}

impl RendererChooser {
    /// Left to choose, it takes a GPU only for a large picture that moves, and gives up a slow one.
    pub fn choose(
        &mut self,
        choice: RendererChoice,
        shader: ShaderState,
        pace: &Pace,
        pixels: usize,
        is_moving: bool,
        now_ms: f64,
    ) -> Renderer {
        let is_open = shader == ShaderState::Open;
        if self.choice.replace(choice) != Some(choice) {
            self.retry_time_ms = 0.0;
        } else if shader == ShaderState::Failed
            || is_open && choice == RendererChoice::Auto && pace.is_lagging()
        {
            self.retry_delay_ms = (4.0 * self.retry_delay_ms).max(FIRST_RETRY_MS);
            self.retry_time_ms = now_ms + self.retry_delay_ms;
        }
        match choice {
            _ if now_ms < self.retry_time_ms => Renderer::Painter,
            RendererChoice::Gpu => Renderer::AnyShader,
            RendererChoice::Auto if pixels >= SMALLEST_FOR_GPU && (is_open || is_moving) => {
                Renderer::HardwareShader
            }
            _ => Renderer::Painter,
        }
    }
}
