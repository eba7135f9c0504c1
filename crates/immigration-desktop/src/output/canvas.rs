//! The painter's pixels, shared out among windows.

use crate::arrangement::Area;
use crate::fonts::Image;
use crate::labels::mix;
use immigration_picture::{Frame, Painter};

/// A window's pixels, each `0x00RRGGBB`, and its part of the show's screen.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    pub part: Area,
}

impl Canvas<'_> {
    /// Lays an image over it, with its top left corner at a pixel.
    pub fn lay_over(&mut self, image: &Image, [left, top]: [usize; 2], opacity: f32) {
        for (row, over) in
            self.pixels.chunks_mut(self.width).skip(top).zip(image.pixels.chunks(image.width))
        {
            for (pixel, over) in row[left..].iter_mut().zip(over) {
                let (under, share) = (pixel.to_be_bytes(), opacity * f32::from(over[3]) / 255.0);
                let [red, green, blue] =
                    [0, 1, 2].map(|channel| mix(under[1 + channel], over[channel], share));
                *pixel = word(&[red, green, blue, 255]);
            }
        }
    }
}

/// Which of a picture's pixels each of a window's shows, across or down. The rest show the background.
struct Mapping {
    /// The window's first pixel that shows the picture.
    start: usize,
    /// For that one and those after it.
    sources: Vec<usize>,
}

impl Mapping {
    /// The window and the picture each have a start and a length on the screen, and a number of pixels.
    fn new(window: (f64, f64, usize), picture: (isize, usize, usize)) -> Self {
        let source = |pixel: usize| {
            let on_screen = window.0 + (pixel as f64 + 0.5) * window.1 / window.2 as f64;
            (on_screen - picture.0 as f64) * picture.2 as f64 / picture.1 as f64
        };
        let start = (0..window.2).take_while(|pixel| source(*pixel) < 0.0).count();
        let sources = (start..window.2).map(|pixel| source(pixel) as usize);
        Self { start, sources: sources.take_while(|source| *source < picture.2).collect() }
    }

    fn copy_row(&self, from: &[[u8; 4]], to: &mut [u32]) {
        let (Some(&first), Some(&last)) = (self.sources.first(), self.sources.last()) else {
            return;
        };
        let to = to[self.start..].iter_mut();
        // Pixel for pixel is the usual case, and far the fastest.
        if last - first + 1 == self.sources.len() {
            to.zip(&from[first..=last]).for_each(|(to, from)| *to = word(from));
        } else {
            to.zip(&self.sources).for_each(|(to, source)| *to = word(&from[*source]));
        }
    }
}

/// Paints a frame once, and gives each canvas its part.
pub fn paint(painter: &mut Painter, frame: Frame, canvases: &mut [Canvas]) {
    let (view, [columns, rows], background) = (frame.view, frame.pixels(), frame.background());
    let mappings_of = |Canvas { pixels, width, part }: &mut Canvas| {
        let across =
            Mapping::new((part.left, part.width, *width), (view.left, view.width, columns));
        let down = Mapping::new(
            (part.top, part.height, pixels.len() / *width),
            (view.top, view.height, rows),
        );
        if across.sources.len() * down.sources.len() < pixels.len() {
            pixels.fill(if background.is_opaque() { word(&background.0) } else { 0 });
        }
        [across, down]
    };
    let mappings: Vec<_> = canvases.iter_mut().map(mappings_of).collect();

    let mut darkened = Vec::new();
    painter.paint(frame, &mut |bytes, top| {
        let mut stripe = bytes.as_chunks::<4>().0;
        // There is no page behind a screensaver, only black.
        if !background.is_opaque() {
            darkened.clear();
            darkened.extend(stripe.iter().map(on_black));
            stripe = &darkened;
        }
        for (canvas, [across, down]) in canvases.iter_mut().zip(&mappings) {
            copy_stripe(stripe, top, columns, across, down, canvas);
        }
    });
}

/// Copies some whole rows of a picture, from row `top` down.
fn copy_stripe(
    stripe: &[[u8; 4]],
    top: usize,
    columns: usize,
    across: &Mapping,
    down: &Mapping,
    canvas: &mut Canvas,
) {
    let [first, end] = [top, top + stripe.len() / columns]
        .map(|row| down.sources.partition_point(|source| *source < row));
    for index in first..end {
        let (source, start) = (down.sources[index], (down.start + index) * canvas.width);
        if index > first && source == down.sources[index - 1] {
            canvas.pixels.copy_within(start - canvas.width..start, start);
        } else {
            across.copy_row(
                &stripe[(source - top) * columns..],
                &mut canvas.pixels[start..][..canvas.width],
            );
        }
    }
}

fn word(pixel: &[u8; 4]) -> u32 {
    u32::from_be_bytes(*pixel) >> 8
}

fn on_black(pixel: &[u8; 4]) -> [u8; 4] {
    pixel.map(|level| (u16::from(level) * u16::from(pixel[3]) / 255) as u8)
}
