//! Which input ends the screensaver.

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
    /// When the pointer went further than a tremble.
    stray_time: Option<Instant>,
    /// Where it last rested. Each system reports that as a move, when a window opens under it.
    rest: Option<(WindowId, PhysicalPosition<f64>)>,
    last_move: Option<(Instant, PhysicalPosition<f64>)>,
}

impl InputWatch {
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
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => self.forget_pointer(),
            _ => {}
        }
    }

    /// These come even to a program that has no focus.
    pub fn note_device(&mut self, event: &DeviceEvent) {
        self.is_pressed |= matches!(event, DeviceEvent::Key(key) if key.state.is_pressed());
    }

    /// Says that the windows have moved under the pointer.
    pub fn forget_pointer(&mut self) {
        *self = Self { is_pressed: self.is_pressed, ..Self::default() };
    }

    pub fn has_pointer_moved(&self) -> bool {
        self.stray_time.is_some_and(|time| time.elapsed() >= EXCUSE_WAIT)
    }

    pub fn is_someone_there(&self) -> bool {
        self.is_pressed || self.has_pointer_moved()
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
