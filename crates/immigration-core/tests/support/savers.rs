//! Savers without a browser.
#![allow(dead_code)]

use immigration_core::internal::{Rgba, SPECS, Saver, Screen, Unreadable, Verdict};

/// Knows `#rrggbb` and `rgb(...)`, as a stand-in for the browser.
fn resolve(text: &str) -> Option<Rgba> {
    if text.starts_with("rgb(") {
        return Some(Rgba([1, 2, 3, 255]));
    }
    u32::from_str_radix(text.strip_prefix('#')?, 16).ok().map(|rgb| Rgba::from_bits(rgb << 8 | 255))
}

pub fn set(saver: &mut Saver, name: &str, text: &str) -> Result<(), Unreadable> {
    let spec = SPECS.iter().find(|spec| spec.name == name).unwrap();
    saver.set(spec.setting, Some(text), true, &resolve)
}

pub fn screen(width: usize, height: usize) -> Screen {
    Screen { width, height, ratio: 1.0 }
}

/// Settings are written `name=value name=value`.
pub fn saver(width: usize, height: usize, settings: &str) -> Saver {
    let mut saver = Saver::new(1);
    for (name, text) in settings.split(' ').filter_map(|setting| setting.split_once('=')) {
        set(&mut saver, name, text).unwrap();
    }
    saver.set_screen(screen(width, height));
    saver
}

pub fn verdict_within(generations: usize, saver: &mut Saver) -> Option<Verdict> {
    (0..generations).find_map(|_| saver.advance())
}
