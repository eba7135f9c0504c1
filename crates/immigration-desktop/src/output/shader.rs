//! The site's own shader, under OpenGL. It draws the whole picture unseen, and each window takes its part.
#![expect(unsafe_code, reason = "every call into OpenGL is unsafe")]

use super::pane::Pane;
use crate::system;
use anyhow::{Context as _, Result, anyhow, ensure};
use glow::HasContext;
use glutin::config::ConfigTemplateBuilder;
use glutin::context::{ContextAttributesBuilder, PossiblyCurrentContext};
use glutin::display::Display;
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use immigration_picture::{FRAGMENT_SHADER, Frame, Renderer, Texture, Textures, VERTEX_SHADER};
use std::num::NonZeroU32;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle};

const LABEL_SHADER: &str = include_str!("label.frag");
/// A renderer with one of these in its name is slower than the painter.
const SOFTWARE: [&str; 5] = ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"];
/// The texture in each unit. The last is the one that the picture is drawn in.
const UNITS: [&str; 5] = ["ramps", "cells", "land", "label", "picture"];

/// A context, and a surface for each window.
struct Target {
    surfaces: Vec<Surface<WindowSurface>>,
    context: PossiblyCurrentContext,
}

impl Drop for Target {
    /// A context that is current would outlive this, and so would its surface.
    fn drop(&mut self) {
        _ = self.context.make_not_current_in_place();
    }
}

pub struct Shader {
    target: Target,
    gl: Gl,
    textures: Textures,
}

impl Shader {
    /// `None` if a real GPU is asked for, and there is none. It must be dropped before the panes are.
    pub fn open(
        panes: &[Pane],
        renderer: Renderer,
        waits_for_display: bool,
    ) -> Result<Option<Self>> {
        let needs_hardware = renderer == Renderer::HardwareShader;
        if needs_hardware && !system::may_have_gpu() {
            return Ok(None);
        }
        let (display, first) =
            (panes[0].window.display_handle()?.as_raw(), panes[0].window.window_handle()?.as_raw());
        let is_wayland = matches!(display, RawDisplayHandle::Wayland(_));
        let template =
            ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
        let attributes =
            ContextAttributesBuilder::new().with_context_api(system::GL_API).build(Some(first));
        // SAFETY: The handles are those of open windows, which outlive the shader. The functions are
        // loaded while their context is current.
        unsafe {
            let display = Display::new(display, system::gl_display_preference(first))?;
            let configs =
                display.find_configs(template.compatible_with_native_window(first).build())?;
            // A window with opacity would show the desktop through a clear background.
            let config = configs
                .min_by_key(|config| (config.alpha_size(), config.num_samples()))
                .context("no format fits")?;
            let context = display.create_context(&config, &attributes)?.treat_as_possibly_current();
            let mut target = Target { surfaces: Vec::new(), context };
            for pane in panes {
                let ([width, height], window) =
                    (pane.sides(), pane.window.window_handle()?.as_raw());
                let attributes =
                    SurfaceAttributesBuilder::<WindowSurface>::new().build(window, width, height);
                let surface = display.create_window_surface(&config, &attributes)?;
                target.context.make_current(&surface)?;
                // One wait is enough for all the windows. Wayland never tears, and may wait for ever.
                let waits = waits_for_display && target.surfaces.is_empty() && !is_wayland;
                let interval = if waits {
                    SwapInterval::Wait(NonZeroU32::MIN)
                } else {
                    SwapInterval::DontWait
                };
                _ = surface.set_swap_interval(&target.context, interval);
                target.surfaces.push(surface);
            }
            let gl =
                glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            let name = gl.get_parameter_string(glow::RENDERER).to_lowercase();
            if needs_hardware && SOFTWARE.iter().any(|word| name.contains(word)) {
                return Ok(None);
            }
            // Windows with no driver gives its own OpenGL 1.1, whatever was asked for.
            ensure!(gl.version().major >= 3, "OpenGL is older than version 3");
            Ok(Some(Self { target, gl: Gl::new(gl)?, textures: Textures::default() }))
        }
    }

    pub fn draw(&mut self, frame: Frame, panes: &[Pane]) -> Result<()> {
        let Target { surfaces, context } = &self.target;
        for (index, (surface, pane)) in surfaces.iter().zip(panes).enumerate() {
            let [width, height] = pane.sides();
            surface.resize(context, width, height);
            context.make_current(surface)?;
            // SAFETY: The context has just been made current.
            unsafe {
                if index == 0 {
                    self.gl.draw_picture(frame, &mut self.textures);
                }
                self.gl.fill_window(frame, pane)?;
            }
            surface.swap_buffers(context)?;
        }
        Ok(())
    }
}

/// What lives in the context, and goes with it. Each method needs that context to be current.
struct Gl {
    gl: glow::Context,
    picture_program: glow::Program,
    label_program: glow::Program,
    picture: glow::Framebuffer,
    picture_size: [usize; 2],
}

impl Gl {
    unsafe fn new(gl: glow::Context) -> Result<Self> {
        // SAFETY: The caller has made the context current.
        unsafe {
            gl.bind_vertex_array(gl.create_vertex_array().ok());
            gl.blend_func(glow::SRC_ALPHA, glow::ONE_MINUS_SRC_ALPHA);
            let picture = gl.create_framebuffer().map_err(|error| anyhow!(error))?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(picture));
            for (unit, name) in (glow::TEXTURE0..).zip(UNITS) {
                let texture = gl.create_texture().ok();
                gl.active_texture(unit);
                gl.bind_texture(glow::TEXTURE_2D, texture);
                gl.tex_parameter_i32(
                    glow::TEXTURE_2D,
                    glow::TEXTURE_MIN_FILTER,
                    glow::NEAREST as i32,
                );
                if name == "picture" {
                    gl.framebuffer_texture_2d(
                        glow::FRAMEBUFFER,
                        glow::COLOR_ATTACHMENT0,
                        glow::TEXTURE_2D,
                        texture,
                        0,
                    );
                }
            }
            let (picture_program, label_program) =
                (link(&gl, FRAGMENT_SHADER)?, link(&gl, LABEL_SHADER)?);
            Ok(Self { gl, picture_program, label_program, picture, picture_size: [0; 2] })
        }
    }

    unsafe fn draw_picture(&mut self, frame: Frame, textures: &mut Textures) {
        let size = frame.pixels();
        // SAFETY: The caller has made the context current.
        unsafe {
            if std::mem::replace(&mut self.picture_size, size) != size {
                self.set_texture("picture", size, None);
            }
            let uniforms = textures.pack(frame, &mut |Texture { name, width, bytes }| {
                self.set_texture(name, [width, bytes.len() / 4 / width], Some(bytes));
            });
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.picture));
            self.gl.disable(glow::BLEND);
            self.run(
                self.picture_program,
                [0, 0, size[0], size[1]].map(|pixels| pixels as i32),
                &uniforms,
            );
        }
    }

    unsafe fn fill_window(&self, frame: Frame, pane: &Pane) -> Result<()> {
        let (gl, view, part, height) = (&self.gl, frame.view, pane.part, pane.size[1] as i32);
        let background = frame.background();
        let [red, green, blue, _] = background
            .0
            .map(|level| if background.is_opaque() { f32::from(level) / 255.0 } else { 0.0 });
        // OpenGL counts rows from the bottom.
        let across =
            |x: isize| ((x as f64 - part.left) * pane.size[0] as f64 / part.width).round() as i32;
        let up = |y: isize| {
            height - ((y as f64 - part.top) * f64::from(height) / part.height).round() as i32
        };
        let [left, right] = [view.left, view.left + view.width as isize].map(across);
        let [top, bottom] = [view.top, view.top + view.height as isize].map(up);
        let [columns, rows] = self.picture_size.map(|side| side as i32);
        // SAFETY: The caller has made the context current.
        unsafe {
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            gl.clear_color(red, green, blue, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.blit_framebuffer(
                0,
                0,
                columns,
                rows,
                left,
                bottom,
                right,
                top,
                glow::COLOR_BUFFER_BIT,
                glow::LINEAR,
            );
            gl.enable(glow::BLEND);
            for (image, [left, top], opacity) in pane.labels() {
                let (left, top, rows) = (left as i32, height - top as i32, image.height() as i32);
                self.set_texture(
                    "label",
                    [image.width, image.height()],
                    Some(image.pixels.as_flattened()),
                );
                let uniforms = [("left", left as f32), ("top", top as f32), ("opacity", opacity)];
                self.run(
                    self.label_program,
                    [left, top - rows, image.width as i32, rows],
                    &uniforms,
                );
            }
            // A lost context, or a picture too large for the GPU, shows here.
            let error = gl.get_error();
            ensure!(error == glow::NO_ERROR, "OpenGL error {error:#x}");
        }
        Ok(())
    }

    /// Any bytes must be four for each point.
    unsafe fn set_texture(&self, name: &str, size: [usize; 2], bytes: Option<&[u8]>) {
        let unit = UNITS.iter().position(|other| *other == name).unwrap_or(0) as u32;
        let ([width, height], bytes) =
            (size.map(|side| side as i32), glow::PixelUnpackData::Slice(bytes));
        // SAFETY: The caller has made the context current, and given enough bytes.
        unsafe {
            self.gl.active_texture(glow::TEXTURE0 + unit);
            self.gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                glow::RGBA8 as i32,
                width,
                height,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                bytes,
            );
        }
    }

    /// Covers a rectangle, given as its left, bottom, width and height.
    unsafe fn run(
        &self,
        program: glow::Program,
        [left, bottom, width, height]: [i32; 4],
        uniforms: &[(&str, f32)],
    ) {
        let gl = &self.gl;
        // SAFETY: The caller has made the context current.
        unsafe {
            gl.use_program(Some(program));
            for (name, value) in uniforms {
                gl.uniform_1_f32(gl.get_uniform_location(program, name).as_ref(), *value);
            }
            gl.viewport(left, bottom, width, height);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
    }
}

unsafe fn link(gl: &glow::Context, fragment: &str) -> Result<glow::Program> {
    // SAFETY: The caller has made the context current.
    unsafe {
        let program = gl.create_program().map_err(|error| anyhow!(error))?;
        for (kind, source) in
            [(glow::VERTEX_SHADER, VERTEX_SHADER), (glow::FRAGMENT_SHADER, fragment)]
        {
            let shader = gl.create_shader(kind).map_err(|error| anyhow!(error))?;
            // The desktop's GLSL 3.30 reads these as they are.
            let version = if gl.version().is_embedded { "300 es" } else { "330" };
            gl.shader_source(shader, &source.replacen("300 es", version, 1));
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        ensure!(gl.get_program_link_status(program), gl.get_program_info_log(program));
        gl.use_program(Some(program));
        for (unit, name) in (0..).zip(UNITS) {
            gl.uniform_1_i32(gl.get_uniform_location(program, name).as_ref(), unit);
        }
        Ok(program)
    }
}
