//! Opens the windows, and plays the show in them until it is time to leave.

use crate::arrangement::{Area, Placement, arrange};
use crate::choices::{APART, Choices, MONITORS};
use crate::fonts::Fonts;
use crate::input::InputWatch;
use crate::output::Output;
use crate::show::Show;
use crate::system::{self, HostWindow};
use anyhow::{Context, Result};
use std::rc::Rc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents};
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId, WindowLevel};

/// No event says that a monitor or a host's window has changed, so it looks this often.
const LOOK_INTERVAL: Duration = Duration::from_millis(500);
const WINDOW_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);

/// Where the show plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Over every monitor, until there is input.
    Monitors,
    /// In a window of its own.
    Window,
    /// In the window that XScreenSaver names.
    Root,
    /// In another program's window.
    Within(u32),
}

pub fn run(choices: Choices, place: Place) -> Result<()> {
    let host = match place {
        Place::Monitors | Place::Window => None,
        Place::Root => Some(HostWindow::root()?),
        Place::Within(id) => Some(HostWindow::open(id)?),
    };
    let event_loop =
        system::event_loop(host.is_some()).context("there is no display to draw on")?;
    let mut app = App {
        choices,
        place,
        host,
        fonts: Fonts::of_system(),
        monitors: Vec::new(),
        boards: Vec::new(),
        input: InputWatch::default(),
        tick_time: Instant::now(),
        look_time: Instant::now(),
        outcome: Ok(()),
    };
    event_loop.run_app(&mut app)?;
    app.outcome
}

#[derive(Clone, Copy, PartialEq)]
struct Monitor {
    corner: PhysicalPosition<i32>,
    size: PhysicalSize<u32>,
    scale: f64,
}

impl Monitor {
    fn of(handle: &MonitorHandle) -> Self {
        Self { corner: handle.position(), size: handle.size(), scale: handle.scale_factor() }
    }
}

/// One show, and the windows that it spans.
struct Board {
    show: Show,
    output: Output,
    /// Each with its monitor, if it fills one.
    windows: Vec<(Rc<Window>, Option<Monitor>)>,
}

struct App {
    choices: Choices,
    place: Place,
    host: Option<HostWindow>,
    fonts: Fonts,
    /// Those that there were when the windows were opened.
    monitors: Vec<Monitor>,
    boards: Vec<Board>,
    input: InputWatch,
    tick_time: Instant,
    look_time: Instant,
    outcome: Result<()>,
}

impl App {
    /// Opens the windows afresh. The shows that there are go on in them.
    fn open_windows(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let mut shows = std::mem::take(&mut self.boards)
            .into_iter()
            .map(|board| board.show)
            .collect::<Vec<_>>()
            .into_iter();
        let mut windows = Vec::new();
        for (attributes, handle) in self.windows_to_open(event_loop) {
            let window =
                event_loop.create_window(attributes).context("a window cannot be opened")?;
            let monitor = handle.as_ref().map(Monitor::of);
            if handle.is_some() {
                // On Windows, winit fakes a press of Alt for a window that is fullscreen from the start.
                window.set_fullscreen(Some(Fullscreen::Borderless(handle)));
                window.set_cursor_visible(false);
            }
            windows.push((Rc::new(window), monitor));
        }
        let windows_a_board =
            if self.choices.get(MONITORS) == APART { 1 } else { windows.len().max(1) };
        for windows in windows.chunks(windows_a_board) {
            let (screen, _) = arrange(&placements(windows, event_loop));
            let show =
                shows.next().unwrap_or_else(|| Show::new(&self.choices, screen, &mut self.fonts));
            let output = Output::new(windows.iter().map(|(window, _)| window.clone()).collect());
            self.boards.push(Board { show, output, windows: windows.to_vec() });
        }
        self.input.forget_pointer();
        self.fit(event_loop);
        Ok(())
    }

    fn windows_to_open(
        &mut self,
        event_loop: &ActiveEventLoop,
    ) -> Vec<(WindowAttributes, Option<MonitorHandle>)> {
        let usual = system::window_attributes().with_title("Immigration");
        if let Some(host) = &self.host {
            let child = host.adopt(usual).with_position(PhysicalPosition::new(0, 0));
            let size = host.size().unwrap_or(PhysicalSize::new(1, 1));
            return vec![(
                child.with_inner_size(size).with_decorations(false).with_active(false),
                None,
            )];
        }
        if self.place == Place::Window {
            return vec![(usual.with_inner_size(WINDOW_SIZE), None)];
        }
        self.monitors = monitors_of(event_loop);
        let filling = |handle: MonitorHandle| {
            // The place and the size are for an X display that has no window manager.
            let placed =
                usual.clone().with_position(handle.position()).with_inner_size(handle.size());
            (
                placed.with_decorations(false).with_window_level(WindowLevel::AlwaysOnTop),
                Some(handle),
            )
        };
        event_loop.available_monitors().map(filling).collect()
    }

    /// Gives each show the screen that its windows now make.
    fn fit(&mut self, event_loop: &ActiveEventLoop) {
        for Board { show, output, windows } in &mut self.boards {
            let (screen, parts) = arrange(&placements(windows, event_loop));
            // A window that is minimised has no size.
            if screen.has_area() {
                show.set_screen(screen, &self.choices, &mut self.fonts);
                show.saver.picture_mut().request_frame();
            }
            output.set_parts(&parts);
        }
    }

    /// Follows the host's window, or the monitors. With none of those it keeps its windows, for when one wakes.
    fn look_round(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        if let Some(host) = &self.host {
            let (window, _) = &self.boards[0].windows[0];
            match host.size() {
                Some(size) if size != window.inner_size() => _ = window.request_inner_size(size),
                Some(_) => {}
                None => event_loop.exit(),
            }
        } else if self.place == Place::Monitors {
            let monitors = monitors_of(event_loop);
            if monitors != self.monitors && !monitors.is_empty() {
                self.open_windows(event_loop)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let now = Instant::now();
        // The pointer may have moved only because its monitor has gone.
        if now >= self.look_time || self.input.has_pointer_moved() {
            self.look_time = now + LOOK_INTERVAL;
            self.look_round(event_loop)?;
        }
        if self.input.is_someone_there() {
            event_loop.exit();
        }
        let elapsed = now - std::mem::replace(&mut self.tick_time, now);
        let mut wake_time = self.look_time;
        for Board { show, output, .. } in &mut self.boards {
            show.tick(1000.0 * elapsed.as_secs_f64(), &mut self.fonts);
            output.draw(show, &mut self.fonts)?;
            wake_time = wake_time.min(now + show.sleep());
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake_time));
        Ok(())
    }

    fn stop_on_error(&mut self, outcome: Result<()>, event_loop: &ActiveEventLoop) {
        // A host may close its window in the middle of a picture.
        let is_host_gone = || self.host.as_ref().is_some_and(|host| host.size().is_none());
        if outcome.is_err() {
            self.outcome = if is_host_gone() { Ok(()) } else { outcome };
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        // A window manager may keep the focus from a window that nobody has asked for.
        let leaves_on_input = self.place == Place::Monitors;
        event_loop.listen_device_events(if leaves_on_input {
            DeviceEvents::Always
        } else {
            DeviceEvents::Never
        });
        let outcome = self.open_windows(event_loop);
        self.stop_on_error(outcome, event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let mut windows = self.boards.iter().flat_map(|board| &board.windows);
        if !windows.any(|(window, _)| window.id() == id) {
            return;
        }
        if self.place == Place::Monitors {
            self.input.note(id, &event);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested => self.fit(event_loop),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if self.place == Place::Monitors {
            self.input.note_device(&event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !event_loop.exiting() {
            let outcome = self.play(event_loop);
            self.stop_on_error(outcome, event_loop);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Their surfaces must go before the display does.
        self.boards.clear();
    }
}

fn monitors_of(event_loop: &ActiveEventLoop) -> Vec<Monitor> {
    event_loop.available_monitors().map(|handle| Monitor::of(&handle)).collect()
}

fn placements(
    windows: &[(Rc<Window>, Option<Monitor>)],
    event_loop: &ActiveEventLoop,
) -> Vec<Placement> {
    let is_scaled = system::lays_out_in_scaled_units(event_loop);
    let placement = |(window, monitor): &(Rc<Window>, Option<Monitor>)| {
        let (size, ratio) = (window.inner_size().cast::<f64>(), window.scale_factor());
        let corner = monitor.map_or_else(Default::default, |Monitor { corner, scale, .. }| {
            corner.to_logical::<f64>(if is_scaled { scale } else { 1.0 })
        });
        let density = if is_scaled { ratio } else { 1.0 };
        let area = Area {
            left: corner.x,
            top: corner.y,
            width: size.width / density,
            height: size.height / density,
        };
        Placement { area, density, ratio }
    };
    windows.iter().map(placement).collect()
}
