//! Text as pixels, in the system's own fonts.

use cosmic_text::{
    Align, Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, SwashCache, Weight, Wrap,
};
use immigration_picture::{Rgba, Screen};
use immigration_round::{FIELD, Stencil};

const LINE_HEIGHT: f32 = 1.25;
/// Words for a stencil are drawn at this size, and a cell should stand for at most this many of those pixels.
const STENCIL_PIXELS: f32 = 96.0;
const COARSEST: f64 = 6.0;
/// Their lines are no narrower than this many ems, so that only a freak of a word is broken.
const NARROWEST_LINE: f32 = 7.0;
const MOST_LINES: usize = 10;
/// Hardly any emoji has this colour, so their marks are not taken for a part of the letters.
const STENCIL_INK: Rgba = Rgba([255, 0, 255, 255]);

/// Rows of red, green, blue and opacity. The colours are not multiplied by the opacity.
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Some text in one style.
#[derive(Clone, PartialEq)]
pub struct Span {
    pub text: String,
    pub ink: Rgba,
    /// As a share of its text's size.
    pub scale: f32,
    pub is_bold: bool,
}

pub struct Fonts(FontSystem);

impl Fonts {
    pub fn of_system() -> Self {
        Self(FontSystem::new())
    }

    /// Words for a round to open with, in the lines that make them largest on a screen.
    pub fn stencil(&mut self, text: &str, screen: Screen) -> Option<Stencil> {
        let words = [Span { text: text.into(), ink: STENCIL_INK, scale: 1.0, is_bold: true }];
        let [whole, _] = extent(&self.lay_out(&words, STENCIL_PIXELS, f32::MAX)?);
        // Lines are seldom full, so each may be a little longer than its share.
        let widths = (1..=MOST_LINES)
            .map(|lines| (whole / (lines as f32 - 0.3)).max(NARROWEST_LINE * STENCIL_PIXELS));
        let mut size_on_screen = |width: f32| {
            let [across, down] =
                self.lay_out(&words, STENCIL_PIXELS, width).map_or([1.0; 2], |text| extent(&text));
            (FIELD[0] * screen.width as f64 / f64::from(across))
                .min(FIELD[1] * screen.height as f64 / f64::from(down))
        };
        let sizes = widths.rev().map(|width| (width, size_on_screen(width)));
        let (width, _) = sizes.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        // An em to spare all round holds any accent or flourish.
        let image = self.draw(&words, STENCIL_PIXELS, width, [STENCIL_PIXELS as usize; 2])?;
        Stencil::new(&image.pixels, image.width, COARSEST)
    }

    /// Centred lines of at most some width, with a clear margin. `None` on a system that has no fonts.
    pub fn draw(
        &mut self,
        spans: &[Span],
        size: f32,
        widest: f32,
        margin: [usize; 2],
    ) -> Option<Image> {
        let mut text = self.lay_out(spans, size, widest)?;
        let [across, down] = extent(&text).map(|pixels| pixels.ceil() as usize + 1);
        text.set_size(Some(across as f32), None);
        let (width, height) = (across + 2 * margin[0], down + 2 * margin[1]);
        let mut pixels = vec![[0; 4]; width * height];
        text.draw(&mut self.0, &mut SwashCache::new(), Color(0), |x, y, _, _, color| {
            let [x, y] = [(x, margin[0]), (y, margin[1])]
                .map(|(at, margin)| margin.wrapping_add_signed(at as isize));
            // The boxes of two letters may overlap.
            if x < width && y < height && color.a() > pixels[y * width + x][3] {
                pixels[y * width + x] = color.as_rgba();
            }
        });
        Some(Image { width, pixels })
    }

    fn lay_out(&mut self, spans: &[Span], size: f32, widest: f32) -> Option<Buffer> {
        if self.0.db().is_empty() {
            return None;
        }
        let usual = Attrs::new().family(Family::SansSerif);
        let styled =
            spans.iter().map(|Span { text, ink: Rgba([red, green, blue, _]), scale, is_bold }| {
                let attrs = usual
                    .clone()
                    .color(Color::rgb(*red, *green, *blue))
                    .metrics(Metrics::relative(size * scale, LINE_HEIGHT))
                    .weight(if *is_bold { Weight::BOLD } else { Weight::NORMAL });
                (text.as_str(), attrs)
            });
        let mut text = Buffer::new_empty(Metrics::relative(size, LINE_HEIGHT));
        text.set_wrap(Wrap::WordOrGlyph);
        text.set_size(Some(widest), None);
        text.set_rich_text(styled, &usual, Shaping::Advanced, Some(Align::Center));
        text.shape_until_scroll(&mut self.0, false);
        Some(text)
    }
}

/// Its width and its height.
fn extent(text: &Buffer) -> [f32; 2] {
    text.layout_runs().fold([0.0; 2], |[width, _], line| {
        [line.line_w.max(width), line.line_top + line.line_height]
    })
}
