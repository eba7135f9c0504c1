//! What is particular to Windows.
#![expect(unsafe_code, reason = "every call into Windows is unsafe")]

mod dialog;
mod host_window;
mod settings_window;

pub use host_window::{HostWindow, window_id};

use anyhow::Result;
use glutin::context::{ContextApi, Version};
use glutin::display::DisplayApiPreference;
use windows_sys::Win32::Globalization::{GetLocaleInfoEx, LOCALE_ITIME};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::raw_window_handle::RawWindowHandle;
use winit::window::{Window, WindowAttributes};

pub const USAGE: &str = "
  /s, /p HWND, /c        run, preview and settings, as Windows calls them";
/// Not every driver for Windows has OpenGL ES.
pub const GL_API: ContextApi = ContextApi::OpenGl(Some(Version::new(3, 3)));

/// Opens the settings window, over another or over none.
pub struct Action {
    owner: u32,
}

impl Action {
    /// That of a flag, which may take a value.
    pub fn named(flag: &str, value: impl FnOnce() -> Result<String>) -> Result<Option<Self>> {
        (flag == "settings-over")
            .then(|| Ok(Self { owner: window_id(&value()?).unwrap_or(0) }))
            .transpose()
    }

    pub fn run(self) -> Result<()> {
        settings_window::open(self.owner)
    }
}

/// Lets a program with no console of its own print to the one that started it.
pub fn attach_console() {
    // SAFETY: It takes no pointer, and does nothing if there is no such console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Windows' own calls of a screensaver, as flags. A number follows a colon or a space, and no call at all asks for the settings.
pub fn as_flags(arguments: Vec<String>) -> Vec<String> {
    let first = arguments.first().map_or("/c".into(), |first| first.to_lowercase());
    let (call, joined) =
        first.split_once(':').map_or((&*first, None), |(call, number)| (call, Some(number)));
    let number = joined.or(arguments.get(1).map(String::as_str));
    match call {
        "/s" | "-s" => arguments[1..].to_vec(),
        "/p" | "-p" => ["--window-id"].into_iter().chain(number).map(String::from).collect(),
        "/c" | "-c" => vec!["--settings-over".into(), number.unwrap_or("0").into()],
        _ => arguments,
    }
}

pub fn has_twelve_hours() -> bool {
    let mut answer = [0; 2];
    // SAFETY: No name means the user's own locale, and the length is that of the answer's room.
    unsafe { GetLocaleInfoEx(std::ptr::null(), LOCALE_ITIME, answer.as_mut_ptr(), 2) };
    answer[0] == u16::from(b'0')
}

pub fn event_loop(_has_host: bool) -> Result<EventLoop<()>> {
    Ok(EventLoop::new()?)
}

/// A window here is white until its first picture, so it starts hidden.
pub fn window_attributes() -> WindowAttributes {
    Window::default_attributes().with_visible(false)
}

pub fn lays_out_in_scaled_units(_: &ActiveEventLoop) -> bool {
    false
}

/// Here it costs little to ask OpenGL.
pub fn may_have_gpu() -> bool {
    true
}

pub fn gl_display_preference(window: RawWindowHandle) -> DisplayApiPreference {
    DisplayApiPreference::Wgl(Some(window))
}
