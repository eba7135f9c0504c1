//! One generation as a PNG, with no display.

use crate::arrangement::Area;
use crate::choices::Choices;
use crate::fonts::Fonts;
use crate::output::{Canvas, paint};
use crate::show::Show;
use anyhow::{Context, Result};
use immigration_picture::{Painter, Screen};
use std::path::PathBuf;

pub struct Screenshot {
    pub file: PathBuf,
    pub size: [usize; 2],
    pub generation: u64,
}

impl Screenshot {
    pub fn to(file: PathBuf) -> Self {
        Self { file, size: [1920, 1080], generation: 0 }
    }
}

pub fn write(choices: &Choices, shot: &Screenshot) -> Result<()> {
    let Screenshot { ref file, size: [width, height], generation } = *shot;
    let mut show =
        Show::new(choices, Screen { width, height, ratio: 1.0 }, &mut Fonts::of_system());
    for _ in show.saver.round().generation()..generation {
        show.advance();
    }
    let mut pixels = vec![0; width * height];
    let part = Area { left: 0.0, top: 0.0, width: width as f64, height: height as f64 };
    let frame = show.saver.next_frame(0.0).context("the board has no picture")?;
    paint(&mut Painter::default(), frame, &mut [Canvas { pixels: &mut pixels, width, part }]);

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let bytes = pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
    encoder.write_header()?.write_image_data(&bytes.collect::<Vec<_>>())?;
    std::fs::write(file, png).with_context(|| format!("{} cannot be written", file.display()))
}
