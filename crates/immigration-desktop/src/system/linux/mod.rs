//! What is particular to Linux, under X11 or Wayland.

mod host_window;
mod xscreensaver_list;
mod xscreensaver_xml;

pub use host_window::{HostWindow, window_id};

use crate::settings_file;
use anyhow::{Context, Result};
use glutin::context::{ContextApi, Version};
use glutin::display::DisplayApiPreference;
use std::ffi::CStr;
use std::path::Path;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::wayland::ActiveEventLoopExtWayland;
use winit::platform::x11::{EventLoopBuilderExtX11, WindowAttributesExtX11};
use winit::raw_window_handle::RawWindowHandle;
use winit::window::{Window, WindowAttributes};

pub const USAGE: &str = "
  --add-to-xscreensaver       add this program to XScreenSaver's list, and select it
  --remove-from-xscreensaver  undo that
  --xscreensaver-xml          print the controls for XScreenSaver's settings
  --root, --window-id ID      draw in XScreenSaver's window";
pub const GL_API: ContextApi = ContextApi::Gles(Some(Version::new(3, 0)));

pub enum Action {
    AddToXScreenSaver,
    RemoveFromXScreenSaver,
    PrintXml,
}

impl Action {
    /// That of a flag, which may take a value.
    pub fn named(flag: &str, _value: impl FnOnce() -> Result<String>) -> Result<Option<Self>> {
        Ok(match flag {
            "add-to-xscreensaver" => Some(Self::AddToXScreenSaver),
            "remove-from-xscreensaver" => Some(Self::RemoveFromXScreenSaver),
            "xscreensaver-xml" => Some(Self::PrintXml),
            _ => None,
        })
    }

    pub fn run(self) -> Result<()> {
        let note = || anyhow::Ok(settings_file::folder()?.join("xscreensaver-before.txt"));
        let list = || {
            std::env::home_dir()
                .map(|home| home.join(".xscreensaver"))
                .context("there is no home folder")
        };
        match self {
            Self::AddToXScreenSaver => xscreensaver_list::add(&list()?, &note()?)?,
            Self::RemoveFromXScreenSaver => xscreensaver_list::remove(&list()?, &note()?)?,
            Self::PrintXml => print!("{}", xscreensaver_xml::describe_settings()),
        }
        Ok(())
    }
}

/// A program here has its parent's console already.
pub fn attach_console() {}

/// They are flags already.
pub fn as_flags(arguments: Vec<String>) -> Vec<String> {
    arguments
}

#[expect(unsafe_code, reason = "only the C library knows the locale")]
pub fn has_twelve_hours() -> bool {
    // SAFETY: No other thread uses the locale, and the text is read before the next call can free it.
    let format = unsafe {
        libc::setlocale(libc::LC_TIME, c"".as_ptr());
        CStr::from_ptr(libc::nl_langinfo(libc::T_FMT)).to_string_lossy()
    };
    ["%r", "%I", "%l"].iter().any(|hours| format.contains(hours))
}

/// A host's window is an X window, even on a Wayland desktop.
pub fn event_loop(has_host: bool) -> Result<EventLoop<()>> {
    let mut builder = EventLoop::builder();
    if has_host {
        builder.with_x11();
    }
    // The library's own error names a file of its source.
    builder.build().ok().context("neither Wayland nor X11 answers")
}

/// The name ties a window to the desktop entry, on Wayland too.
pub fn window_attributes() -> WindowAttributes {
    Window::default_attributes().with_name("immigration", "immigration")
}

pub fn lays_out_in_scaled_units(event_loop: &ActiveEventLoop) -> bool {
    event_loop.is_wayland()
}

/// To ask OpenGL would load its software renderer, which takes more memory than all the rest.
pub fn may_have_gpu() -> bool {
    ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].iter().any(|device| Path::new(device).exists())
}

pub fn gl_display_preference(_: RawWindowHandle) -> DisplayApiPreference {
    DisplayApiPreference::Egl
}
