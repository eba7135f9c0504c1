//! Savers without a browser.
#![allow(dead_code)]

use immigration_core::Board;
use immigration_picture::{Painter, Rgba, Screen};
use immigration_saver::{Saver, Setting, Unreadable, Verdict};

/// Knows `#rrggbb` and `rgb(...)`, as a stand-in for the browser.
fn resolve(text: &str) -> Option<Rgba> {
    if text.starts_with("rgb(") {
        return Some(Rgba([1, 2, 3, 255]));
    }
    u32::from_str_radix(text.strip_prefix('#')?, 16).ok().map(|rgb| Rgba::from_bits(rgb << 8 | 255))
}

pub fn set(saver: &mut Saver, name: &str, text: &str) -> Result<(), Unreadable> {
    saver.set(Setting::named(name).unwrap(), text, &resolve)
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

/// Paints the new picture, if there is one, and says whether there was.
pub fn paint(saver: &mut Saver, painter: &mut Painter) -> bool {
    saver.next_frame().map(|frame| painter.paint(frame, |_| {})).is_some()
}

/// Draws rows of `.` and colour digits, separated by spaces.
pub fn draw(saver: &mut Saver, left: usize, top: usize, picture: &str) {
    for (y, row) in (top..).zip(picture.split(' ')) {
        for (x, cell) in (left..).zip(row.chars()) {
            saver.edit().set(x, y, cell.to_digit(10).unwrap_or(0) as u8);
        }
    }
}

pub fn cells(board: &Board) -> Vec<u8> {
    board.cells().collect()
}

/// A board that is quiet from the start, under the referee.
pub fn two_rival_blocks(width: usize, height: usize) -> Saver {
    let mut saver = saver(width, height, "");
    saver.clear();
    draw(&mut saver, 1, 1, "11...22 11...22");
    saver.call_referee();
    saver
}
