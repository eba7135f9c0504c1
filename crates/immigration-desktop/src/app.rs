//! Opens the windows, and plays the show in them until it is time to leave.

use crate::arrangement::{Area, arrange};
use crate::choices::{APART, Choices, MONITORS};
use crate::fonts::Fonts;
use crate::input::InputWatch;
use crate::output::Output;
use crate::place::{Monitor, OpenWindow, Place};
use crate::show::Show;
use crate::system;
use anyhow::{Context, Result};
use immigration_picture::Screen;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents};
use winit::window::WindowId;

/// No event says that a monitor or a host's window has changed, so it looks this often.
const LOOK_INTERVAL: Duration = Duration::from_millis(500);

pub fn run(choices: Choices, place: Place) -> Result<()> {
    let has_host = matches!(place, Place::Within(_));
    let event_loop = system::event_loop(has_host).context("there is no display to draw on")?;
    let mut app = App {
        choices,
        place,
        fonts: Fonts::of_system(),
        boards: Vec::new(),
        input: InputWatch::default(),
        tick_time: Instant::now(),
        look_time: Instant::now(),
        outcome: Ok(()),
    };
    event_loop.run_app(&mut app)?;
    app.outcome
}

/// One show, and the windows that it spans.
struct Board {
    show: Show,
    output: Output,
    windows: Vec<OpenWindow>,
}

struct App {
    choices: Choices,
    place: Place,
    fonts: Fonts,
    boards: Vec<Board>,
    input: InputWatch,
    tick_time: Instant,
    look_time: Instant,
    outcome: Result<()>,
}

impl App {
    fn windows(&self) -> impl Iterator<Item = &OpenWindow> {
        self.boards.iter().flat_map(|board| &board.windows)
    }

    fn leaves_on_input(&self) -> bool {
        matches!(self.place, Place::Monitors)
    }

    /// Opens the windows afresh. The shows that there are go on in them.
    fn open_windows(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        // The old ones stay until the new ones have a picture, so that the desktop does not show.
        let _old_windows: Vec<OpenWindow> = self.windows().cloned().collect();
        let windows = self.place.open_windows(event_loop)?;
        let windows_a_board =
            if self.choices.get(MONITORS) == APART { 1 } else { windows.len().max(1) };
        let mut old_boards = std::mem::take(&mut self.boards).into_iter();
        for windows in windows.chunks(windows_a_board) {
            let new = || {
                let show = Show::new(
                    &self.choices,
                    arrangement_of(windows, event_loop).0,
                    &mut self.fonts,
                );
                // To wait for each monitor in turn would halve the rate.
                (show, Output::new(self.boards.is_empty()))
            };
            let (show, mut output) =
                old_boards.next().map_or_else(new, |board| (board.show, board.output));
            output.set_windows(windows.iter().map(|open| open.window.clone()));
            self.boards.push(Board { show, output, windows: windows.to_vec() });
        }
        self.input.watch(&windows);
        self.fit(event_loop);
        self.boards
            .iter_mut()
            .try_for_each(|board| board.output.draw(&mut board.show, &mut self.fonts))?;
        windows.iter().for_each(|open| open.window.set_visible(true));
        Ok(())
    }

    /// Gives each show the screen that its windows now make.
    fn fit(&mut self, event_loop: &ActiveEventLoop) {
        for Board { show, output, windows } in &mut self.boards {
            let (screen, parts) = arrangement_of(windows, event_loop);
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
        match &self.place {
            Place::Within(host) => match host.size() {
                Some(size) => {
                    let misfits = self.windows().filter(|open| open.window.inner_size() != size);
                    misfits.for_each(|open| _ = open.window.request_inner_size(size));
                }
                None => event_loop.exit(),
            },
            Place::Monitors => {
                let monitors =
                    event_loop.available_monitors().map(|handle| Some(Monitor::of(&handle)));
                let monitors: Vec<_> = monitors.collect();
                if !monitors.is_empty() && self.windows().map(|open| open.monitor).ne(monitors) {
                    self.open_windows(event_loop)?;
                }
            }
            Place::Window => {}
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
        if self.boards.iter().any(|board| board.output.needs_new_windows()) {
            self.open_windows(event_loop)?;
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
        let is_host_gone = || matches!(&self.place, Place::Within(host) if host.size().is_none());
        if outcome.is_err() {
            self.outcome = if is_host_gone() { Ok(()) } else { outcome };
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        // A window manager may keep the focus from a window that nobody has asked for.
        event_loop.listen_device_events(if self.leaves_on_input() {
            DeviceEvents::Always
        } else {
            DeviceEvents::Never
        });
        let outcome = self.open_windows(event_loop);
        self.stop_on_error(outcome, event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if !self.windows().any(|open| open.window.id() == id) {
            return;
        }
        if self.leaves_on_input() {
            self.input.note(id, &event);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested => self.fit(event_loop),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if self.leaves_on_input() {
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

fn arrangement_of(windows: &[OpenWindow], event_loop: &ActiveEventLoop) -> (Screen, Vec<Area>) {
    arrange(&windows.iter().map(|open| open.placement(event_loop)).collect::<Vec<_>>())
}
