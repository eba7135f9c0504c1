//! Puts a show's pictures in its windows, with the painter or the shader.

mod canvas;
mod pane;
mod shader;

pub use canvas::{Canvas, paint};

use crate::arrangement::Area;
use crate::fonts::Fonts;
use crate::show::Show;
use anyhow::{Result, anyhow};
use immigration_picture::{Frame, Painter, Playback, Renderer, RendererChooser, ShaderState};
use pane::Pane;
use shader::Shader;
use softbuffer::{Context, SoftBufferError, Surface};
use std::rc::Rc;
use std::time::Instant;
use winit::window::Window;

pub struct Output {
    /// It must go before its windows do.
    shader: Option<Shader>,
    has_shader_failed: bool,
    /// Whether a shader has drawn in these windows. Some drivers then show nothing that the painter does.
    were_windows_shaded: bool,
    waits_for_display: bool,
    chooser: RendererChooser,
    painter: Painter,
    /// One for each pane, while the painter is in use.
    surfaces: Vec<Surface<Rc<Window>, Rc<Window>>>,
    panes: Vec<Pane>,
}

/// Since the first call. The flash guard needs one clock, whatever becomes of the windows.
fn now_ms() -> f64 {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    1000.0 * START.elapsed().as_secs_f64()
}

impl Output {
    /// It has no windows yet.
    pub fn new(waits_for_display: bool) -> Self {
        Self {
            shader: None,
            has_shader_failed: false,
            were_windows_shaded: false,
            waits_for_display,
            chooser: RendererChooser::default(),
            painter: Painter::default(),
            surfaces: Vec::new(),
            panes: Vec::new(),
        }
    }

    pub fn set_windows(&mut self, windows: impl Iterator<Item = Rc<Window>>) {
        (self.shader, self.were_windows_shaded) = (None, false);
        self.surfaces.clear();
        self.panes = windows.map(Pane::new).collect();
    }

    /// It draws nothing until it has them.
    pub fn needs_new_windows(&self) -> bool {
        self.were_windows_shaded && self.shader.is_none()
    }

    /// Says which part of the show's screen each window has.
    pub fn set_parts(&mut self, parts: &[Area]) {
        self.panes.iter_mut().zip(parts).for_each(|(pane, part)| pane.fit(*part));
    }

    /// Draws the show's next picture, if one is due.
    pub fn draw(&mut self, show: &mut Show, fonts: &mut Fonts) -> Result<()> {
        self.choose_renderer(show);
        if self.needs_new_windows() {
            return Ok(());
        }
        let start_ms = now_ms();
        let Some(frame) = show.saver.next_frame(start_ms) else { return Ok(()) };
        self.panes.iter_mut().for_each(|pane| pane.set_labels(&show.labels, fonts));
        if let Some(shader) = &mut self.shader {
            self.were_windows_shaded = true;
            let outcome = shader.draw(frame, &self.panes);
            outcome.unwrap_or_else(|error| self.give_up_shader(&error));
        } else {
            self.paint(frame).map_err(|error| anyhow!("a window cannot be painted: {error}"))?;
        }
        show.saver.picture_mut().note_cost(now_ms() - start_ms);
        Ok(())
    }

    fn choose_renderer(&mut self, show: &mut Show) {
        let state = match self.shader {
            _ if std::mem::take(&mut self.has_shader_failed) => ShaderState::Failed,
            Some(_) => ShaderState::Open,
            None => ShaderState::Closed,
        };
        let pixels = self.panes.iter().map(|pane| pane.size[0] * pane.size[1]).sum();
        let (choice, pace) = (show.saver.settings().renderer, show.saver.picture().pace());
        match self.chooser.choose(choice, state, pace, pixels, true, now_ms()) {
            Renderer::Painter => self.shader = None,
            renderer if self.shader.is_none() => {
                match Shader::open(&self.panes, renderer, self.waits_for_display) {
                    Ok(Some(shader)) => (self.shader, self.surfaces) = (Some(shader), Vec::new()),
                    Ok(None) => self.has_shader_failed = true,
                    Err(error) => self.give_up_shader(&error),
                }
            }
            _ => {}
        }
        let playback = if self.shader.is_some() { Playback::Shaded } else { Playback::Painted };
        show.saver.picture_mut().set_playback(playback);
    }

    fn give_up_shader(&mut self, error: &anyhow::Error) {
        eprintln!("immigration: painting without the GPU: {error:#}");
        (self.shader, self.has_shader_failed) = (None, true);
    }

    fn paint(&mut self, frame: Frame) -> Result<(), SoftBufferError> {
        for Pane { window, .. } in &self.panes[self.surfaces.len()..] {
            self.surfaces.push(Surface::new(&Context::new(window.clone())?, window.clone())?);
        }
        let mut buffers = Vec::new();
        for (surface, pane) in self.surfaces.iter_mut().zip(&self.panes) {
            let [width, height] = pane.sides();
            surface.resize(width, height)?;
            buffers.push(surface.buffer_mut()?);
        }
        let canvases = buffers.iter_mut().zip(&self.panes);
        let mut canvases: Vec<_> = canvases
            .map(|(pixels, pane)| Canvas { pixels, width: pane.size[0], part: pane.part })
            .collect();
        paint(&mut self.painter, frame, &mut canvases);
        for (canvas, pane) in canvases.iter_mut().zip(&self.panes) {
            pane.labels()
                .for_each(|(image, corner, opacity)| canvas.lay_over(image, corner, opacity));
        }
        buffers.into_iter().try_for_each(|buffer| buffer.present())
    }
}
