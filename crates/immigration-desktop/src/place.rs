//! Where the show plays, and the windows that it takes there.

use crate::arrangement::{Area, Placement};
use crate::system::{self, HostWindow};
use anyhow::{Context, Result};
use std::rc::Rc;
use winit::dpi::{LogicalPosition, LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window, WindowAttributes, WindowLevel};

const WINDOW_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);

pub enum Place {
    /// Over every monitor, until there is input.
    Monitors,
    /// In a window of its own.
    Window,
    /// In another program's window.
    Within(Box<HostWindow>),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Monitor {
    pub corner: PhysicalPosition<i32>,
    pub size: PhysicalSize<u32>,
    ratio: f64,
}

#[derive(Clone)]
pub struct OpenWindow {
    pub window: Rc<Window>,
    /// The one that it fills, as that was when it opened.
    pub monitor: Option<Monitor>,
}

impl Place {
    /// They may stay hidden until they are made visible.
    pub fn open_windows(&self, event_loop: &ActiveEventLoop) -> Result<Vec<OpenWindow>> {
        let usual = system::window_attributes().with_title("Immigration");
        let open = |attributes: WindowAttributes, monitor| {
            let window =
                event_loop.create_window(attributes).context("a window cannot be opened")?;
            anyhow::Ok(OpenWindow { window: Rc::new(window), monitor })
        };
        let fill = |handle: MonitorHandle| {
            // The place and the size are for an X display that has no window manager.
            let placed =
                usual.clone().with_position(handle.position()).with_inner_size(handle.size());
            let on_top = placed.with_decorations(false).with_window_level(WindowLevel::AlwaysOnTop);
            let opened = open(on_top, Some(Monitor::of(&handle)))?;
            // On Windows, winit fakes a press of Alt for a window that is fullscreen from the start.
            opened.window.set_fullscreen(Some(Fullscreen::Borderless(Some(handle))));
            opened.window.set_cursor_visible(false);
            Ok(opened)
        };
        match self {
            Self::Monitors => event_loop.available_monitors().map(fill).collect(),
            Self::Window => Ok(vec![open(usual.with_inner_size(WINDOW_SIZE), None)?]),
            Self::Within(host) => {
                let size = host.size().context("the host’s window has closed")?;
                let child = host
                    .adopt(usual)
                    .with_position(PhysicalPosition::new(0, 0))
                    .with_inner_size(size);
                Ok(vec![open(child.with_decorations(false).with_active(false), None)?])
            }
        }
    }
}

impl Monitor {
    pub fn of(handle: &MonitorHandle) -> Self {
        Self { corner: handle.position(), size: handle.size(), ratio: handle.scale_factor() }
    }
}

impl OpenWindow {
    pub fn placement(&self, event_loop: &ActiveEventLoop) -> Placement {
        let in_a_unit =
            |ratio: f64| if system::lays_out_in_scaled_units(event_loop) { ratio } else { 1.0 };
        let corner =
            self.monitor.map(|monitor| monitor.corner.to_logical(in_a_unit(monitor.ratio)));
        let LogicalPosition { x: left, y: top } = corner.unwrap_or_default();
        let ratio = self.window.scale_factor();
        let LogicalSize { width, height } = self.window.inner_size().to_logical(in_a_unit(ratio));
        Placement {
            area: Area { left, top, width, height },
            pixels_per_unit: in_a_unit(ratio),
            ratio,
        }
    }
}
