//! Savers without a browser.

use immigration_core::Board;
use immigration_picture::{Frame, Painter, Playback, Rgba, Screen, View};
use immigration_round::Verdict;
use immigration_saver::{Saver, Setting, Unreadable};
use std::cell::Cell;

/// Knows `#rrggbb`, `transparent` and `rgb(...)`, as a stand-in for the browser.
fn resolve(text: &str) -> Option<Rgba> {
    if text == "transparent" {
        return Some(Rgba([0; 4]));
    }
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

thread_local!(static VIEWERS_CLOCK_MS: Cell<f64> = const { Cell::new(0.0) });

/// The new frame, if there is one, some time after the last was asked for.
pub fn frame_after(saver: &mut Saver, elapsed_ms: f64) -> Option<Frame<'_>> {
    VIEWERS_CLOCK_MS.set(VIEWERS_CLOCK_MS.get() + elapsed_ms);
    saver.next_frame(VIEWERS_CLOCK_MS.get())
}

/// The same after so long that no frame is a flash.
pub fn next_frame(saver: &mut Saver) -> Option<Frame<'_>> {
    frame_after(saver, 2000.0)
}

/// Paints the new picture, if there is one, and says whether there was.
pub fn paint(saver: &mut Saver, painter: &mut Painter) -> bool {
    next_frame(saver).map(|frame| painter.paint(frame, &mut |_, _| {})).is_some()
}

/// A frame, put together from its stripes.
#[derive(PartialEq)]
pub struct Painting {
    pub view: View,
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Painting {
    pub fn of(frame: Frame) -> Self {
        let ([width, height], mut pixels) = (frame.pixels(), Vec::new());
        Painter::default().paint(frame, &mut |stripe, top| {
            assert_eq!(pixels.len(), top * width);
            pixels.extend(stripe.as_chunks().0);
        });
        assert_eq!(pixels.len(), width * height);
        Self { view: frame.view, width, pixels }
    }

    /// The pixel in the middle of a cell, worked out from the view alone.
    pub fn at_cell(&self, x: usize, y: usize) -> [u8; 4] {
        let View { width, height, scale, is_turned, .. } = self.view;
        let (right, down) = (x as f64 + 0.5 - self.view.x, y as f64 + 0.5 - self.view.y);
        let (right, down) = if is_turned { (-down, right) } else { (right, down) };
        let [left, top] = [(width, right), (height, down)]
            .map(|(side, cells)| (side as f64 / 2.0 + cells * scale) as usize);
        self.pixels[top * self.width + left]
    }

    /// The mean difference of a channel.
    pub fn distance_to(&self, pixels: &[[u8; 4]]) -> f64 {
        assert_eq!(self.pixels.len(), pixels.len());
        let pairs = self.pixels.as_flattened().iter().zip(pixels.as_flattened());
        pairs.map(|(one, other)| f64::from(one.abs_diff(*other))).sum::<f64>()
            / (4 * pixels.len()) as f64
    }
}

/// The new picture.
pub fn painted(saver: &mut Saver) -> Painting {
    Painting::of(next_frame(saver).expect("there is a new picture"))
}

/// Plays for some seconds, waking only when the saver asks to, and gives each frame to `see`.
pub fn play(saver: &mut Saver, playback: Playback, seconds: f64, mut see: impl FnMut(Frame)) {
    saver.picture_mut().set_playback(playback);
    frame_after(saver, 0.0);
    let mut left_ms = 1000.0 * seconds;
    while left_ms > 0.0 {
        let sleep_ms =
            saver.picture().ms_to_next_frame().min(saver.ms_to_next_generation()).max(1.0);
        left_ms -= sleep_ms;
        saver.tick(sleep_ms, || false);
        frame_after(saver, sleep_ms).map(&mut see);
    }
}

/// A board of 21 by 10 cells of 8 pixels with dead edges, and a picture drawn from (2, 2).
pub fn showing(settings: &str, picture: &str) -> Saver {
    let mut saver = saver(168, 80, &format!("edges=dead {settings}"));
    saver.clear();
    draw(&mut saver, 2, 2, picture);
    saver
}

pub const ANIMATED_LOOKS: [&str; 3] = ["glow", "atlas", "drops"];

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
