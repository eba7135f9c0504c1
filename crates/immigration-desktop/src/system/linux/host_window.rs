//! An X window of another program's, which the show fills with a child.

use anyhow::{Context, Result};
use winit::dpi::PhysicalSize;
use winit::platform::x11::WindowAttributesExtX11;
use winit::window::WindowAttributes;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;

pub struct HostWindow {
    connection: RustConnection,
    id: u32,
}

/// XScreenSaver writes it in hexadecimal.
pub fn window_id(text: &str) -> Option<u32> {
    let text = text.trim().to_lowercase();
    text.strip_prefix("0x")
        .map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16))
        .ok()
}

impl HostWindow {
    pub fn open(id: u32) -> Result<Self> {
        let window = Self { connection: connect()?.0, id };
        window.size().with_context(|| format!("there is no window {id:#x}"))?;
        Ok(window)
    }

    /// The one that XScreenSaver names, or else the display's own root.
    pub fn root() -> Result<Self> {
        let (connection, screen) = connect()?;
        let named = std::env::var("XSCREENSAVER_WINDOW").ok().and_then(|text| window_id(&text));
        Self::open(named.unwrap_or(connection.setup().roots[screen].root))
    }

    /// `None` once it has closed.
    pub fn size(&self) -> Option<PhysicalSize<u32>> {
        let geometry = self.connection.get_geometry(self.id).ok()?.reply().ok()?;
        Some(PhysicalSize::new(geometry.width, geometry.height).cast())
    }

    /// Makes a window that is yet to open its child.
    pub fn adopt(&self, child: WindowAttributes) -> WindowAttributes {
        child.with_embed_parent_window(self.id)
    }
}

fn connect() -> Result<(RustConnection, usize)> {
    RustConnection::connect(None).context("there is no X display to draw on")
}
