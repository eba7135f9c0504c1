//! The words that lie over a board: its scene's caption, its standings and its winner.

use crate::fonts::{Fonts, Image, Span};
use immigration_picture::Rgba;
use immigration_round::{Headline, percent};
use immigration_saver::Saver;

/// A caption and a winner stay this long, with a fade of this long at each end.
const SHOWN_MS: f64 = 9000.0;
const FADE_MS: f64 = 800.0;
/// The standings wander this share of the way across and down, in these periods, so that they do not burn in.
const WANDER: [(f64, f64); 2] = [(0.04, 194_000.0), (0.015, 122_000.0)];
/// Letters are this share of a window's height, or of its width if that gives less.
const SIZE: [f32; 2] = [0.034, 0.023];
/// A host's small preview would be all label.
const SMALLEST_LETTERS: f32 = 7.0;
const PANEL_OPACITY: f32 = 0.88;

/// What a label says.
#[derive(Clone, PartialEq)]
pub struct Wording {
    spans: Vec<Span>,
    panel: Rgba,
}

#[derive(Clone, PartialEq)]
pub struct Label {
    pub wording: Wording,
    /// Where its middle is, as shares of a window's width and height.
    pub middle: [f64; 2],
    pub opacity: f32,
}

/// Those of a saver, some time after its round or its finale began.
pub fn labels_of(saver: &Saver, age_ms: f64) -> Vec<Label> {
    let inks = saver.solid_inks();
    let plain = |text: String| Span { text, ink: inks.lettering(), scale: 1.0, is_bold: false };
    let mark = |color: u8| Span { ink: inks.of(color), ..plain("● ".into()) };
    let label = |spans, middle, opacity| Label {
        wording: Wording { spans, panel: inks.background },
        middle,
        opacity,
    };
    let opacity = (age_ms.min(SHOWN_MS - age_ms) / FADE_MS).clamp(0.0, 1.0) as f32;

    let mut labels = Vec::new();
    if saver.is_in_finale() {
        labels.extend(saver.standing().result().map(|Headline { text, color, detail }| {
            let headline = color.map(mark).into_iter().chain([plain(text + "\n")]);
            let large = headline.map(|span| Span { scale: 2.6, is_bold: true, ..span });
            label(large.chain([plain(detail)]).collect(), [0.5, 0.5], opacity)
        }));
    } else {
        labels.extend(
            saver.caption().map(|caption| label(vec![plain(caption)], [0.5, 0.93], opacity)),
        );
        if saver.settings().scoreboard {
            let standing = saver.standing();
            let teams = (1..).zip(standing.teams());
            let spans = teams.flat_map(|(color, (name, share))| {
                [mark(color), plain(format!("{name} {}   ", percent(share)))]
            });
            let [across, down] = WANDER
                .map(|(reach, period)| reach * (std::f64::consts::TAU * age_ms / period).sin());
            labels.push(label(spans.collect(), [0.5 + across, 0.06 + down], 1.0));
        }
    }
    labels.retain(|label| label.opacity > 0.0);
    labels
}

impl Wording {
    /// On a panel with round corners, for a window of some size.
    pub fn draw(&self, fonts: &mut Fonts, [width, height]: [usize; 2]) -> Option<Image> {
        let size = (SIZE[0] * width as f32).min(SIZE[1] * height as f32);
        if size < SMALLEST_LETTERS {
            return None;
        }
        let mut image = fonts.draw(
            &self.spans,
            size,
            0.8 * width as f32,
            [size as usize, size as usize / 2],
        )?;
        let (sides, radius) = ([image.width, image.height()], 1.1 * size);
        for (index, pixel) in image.pixels.iter_mut().enumerate() {
            let place = [index % sides[0], index / sides[0]];
            let [across, down] = [0, 1].map(|axis| {
                let from_edge = place[axis].min(sides[axis] - 1 - place[axis]);
                (radius - from_edge as f32).max(0.0)
            });
            let panel = PANEL_OPACITY * (radius + 1.0 - across.hypot(down)).clamp(0.0, 1.0);
            let ink = f32::from(pixel[3]) / 255.0;
            let [red, green, blue] =
                [0, 1, 2].map(|channel| mix(self.panel.0[channel], pixel[channel], ink));
            *pixel = [red, green, blue, mix((255.0 * panel) as u8, 255, ink)];
        }
        Some(image)
    }
}

/// A share of the way from one level to another.
pub fn mix(from: u8, to: u8, share: f32) -> u8 {
    (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
}
