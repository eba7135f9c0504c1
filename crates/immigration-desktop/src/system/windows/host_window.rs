//! The small monitor in Windows' screen saver settings, which the show fills with a child.

use anyhow::{Context, Result, bail};
use std::num::NonZeroIsize;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::UI::WindowsAndMessaging::GetClientRect;
use winit::dpi::PhysicalSize;
use winit::raw_window_handle::Win32WindowHandle;
use winit::window::WindowAttributes;

pub struct HostWindow(HWND);

/// Only the low 32 bits of a window's handle count, and Windows may write them with a sign.
pub fn window_id(text: &str) -> Option<u32> {
    text.trim().parse::<i128>().ok().map(|number| number as u32)
}

pub fn handle_of(id: u32) -> HWND {
    id as i32 as HWND
}

impl HostWindow {
    pub fn open(id: u32) -> Result<Self> {
        let window = Self(handle_of(id));
        window.size().with_context(|| format!("there is no window {id}"))?;
        Ok(window)
    }

    pub fn root() -> Result<Self> {
        bail!("--root is for XScreenSaver")
    }

    /// `None` once it has closed.
    pub fn size(&self) -> Option<PhysicalSize<u32>> {
        let mut area = RECT { left: 0, top: 0, right: 0, bottom: 0 };
        // SAFETY: The rectangle is ours, and a handle that is no window's only makes the call fail.
        let is_open = unsafe { GetClientRect(self.0, &mut area) } != 0;
        is_open.then(|| PhysicalSize::new(area.right, area.bottom).cast())
    }

    /// Makes a window that is yet to open its child.
    pub fn adopt(&self, child: WindowAttributes) -> WindowAttributes {
        let parent = NonZeroIsize::new(self.0).map(|handle| Win32WindowHandle::new(handle).into());
        // SAFETY: The handle was a window's when this was opened. Should that have closed, no child opens.
        unsafe { child.with_parent_window(parent) }
    }
}
