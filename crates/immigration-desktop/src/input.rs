//! Which input ends the screensaver.

use crate::place::{Monitor, OpenWindow};
use std::collections::HashMap;
use std::time::{Duration, Instant};
use winit::dpi::PhysicalPosition;
use winit::event::{DeviceEvent, ElementState, WindowEvent};
use winit::window::WindowId;

/// A pointer that strays by no more pixels than this only trembles.
const TREMBLE: f64 = 10.0;
/// Trembles this far apart do not add up.
const REST: Duration = Duration::from_secs(2);
/// The system itself moves the pointer, or windows under it. It says so within this long.
const EXCUSE_WAIT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct InputWatch {
    is_pressed: bool,
    /// Each window's corner and size, as last heard of.
    areas: HashMap<WindowId, Monitor>,
    /// When the pointer went further than a tremble.
    stray_time: Option<Instant>,
    /// Where it last rested. Each system reports that as a move, when a window opens under it.
    rest: Option<(WindowId, PhysicalPosition<f64>)>,
    last_move: Option<(Instant, PhysicalPosition<f64>)>,
}

impl InputWatch {
    /// Starts afresh, for new windows.
    pub fn watch(&mut self, windows: &[OpenWindow]) {
        self.areas =
            windows.iter().filter_map(|open| Some((open.window.id(), open.monitor?))).collect();
        self.forget_pointer();
    }

    pub fn note(&mut self, window: WindowId, event: &WindowEvent) {
        match event {
            // The key that started the program may still be down.
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.is_pressed |= event.state.is_pressed() && !event.repeat && !is_synthetic;
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, .. }
            | WindowEvent::MouseWheel { .. }
            | WindowEvent::Touch(_) => self.is_pressed = true,
            WindowEvent::CursorMoved { position, .. } if self.has_strayed(window, *position) => {
                self.stray_time.get_or_insert_with(Instant::now);
            }
            WindowEvent::Moved(corner) => self.change_area(window, |area| area.corner = *corner),
            WindowEvent::Resized(size) => self.change_area(window, |area| area.size = *size),
            _ => {}
        }
    }

    /// These come even to a program that has no focus.
    pub fn note_device(&mut self, event: &DeviceEvent) {
        self.is_pressed |= matches!(event, DeviceEvent::Key(key) if key.state.is_pressed());
    }

    pub fn has_pointer_moved(&self) -> bool {
        self.stray_time.is_some_and(|time| time.elapsed() >= EXCUSE_WAIT)
    }

    pub fn is_someone_there(&self) -> bool {
        self.is_pressed || self.has_pointer_moved()
    }

    /// A window that moves under the pointer changes the pointer's place in it.
    fn change_area(&mut self, window: WindowId, change: impl FnOnce(&mut Monitor)) {
        let Some(area) = self.areas.get_mut(&window) else { return };
        let old = *area;
        change(area);
        if *area != old {
            self.forget_pointer();
        }
    }

    fn forget_pointer(&mut self) {
        (self.stray_time, self.rest, self.last_move) = (None, None, None);
    }

    fn has_strayed(&mut self, window: WindowId, place: PhysicalPosition<f64>) -> bool {
        let last_move = self.last_move.replace((Instant::now(), place));
        let Some((_, rest)) = self.rest.as_mut().filter(|(of, _)| *of == window) else {
            self.rest = Some((window, place));
            return false;
        };
        if let Some((_, last_place)) = last_move.filter(|(time, _)| time.elapsed() > REST) {
            *rest = last_place;
        }
        (place.x - rest.x).hypot(place.y - rest.y) > TREMBLE
    }
}
