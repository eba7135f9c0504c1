//! The scene that lies behind text.

use crate::support::*;
use immigration_picture::{PALETTES, Playback, Rgba};
use immigration_saver::{Saver, Setting};

/// As WCAG defines it, for a pixel over a grey page.
fn luminance([red, green, blue, alpha]: [u8; 4], page: u8) -> f64 {
    let opacity = f64::from(alpha) / 255.0;
    let [red, green, blue] = [red, green, blue].map(|level| {
        let share = (f64::from(level) * opacity + f64::from(page) * (1.0 - opacity)) / 255.0;
        if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn black_and_white_text_keep_their_contrast_over_every_pixel_in_any_colours() {
    let extremes = "#000000,#ffffff,#ff0000,#00ff00,#0000ff,#ffff00,#00ffff,#ff00ff";
    let palettes = PALETTES.iter().map(|palette| palette.name).chain([extremes]);
    for (palette, look) in
        palettes.flat_map(|palette| ["glow", "drops", "tiles"].map(|look| (palette, look)))
    {
        let mut saver =
            saver(240, 160, &format!("scene=backdrop colors=8 look={look} palette={palette}"));
        // Its start is the fiercest that it gets.
        saver.rewind();
        saver.step();
        for pixel in painted(&mut saver).pixels {
            let under_black = (luminance(pixel, 0xcc) + 0.05) / 0.05;
            let under_white = 1.05 / (luminance(pixel, 0x33) + 0.05);
            assert!(under_black.min(under_white) >= 4.5, "{palette} {look}: {pixel:?}");
        }
    }
}

#[test]
fn each_round_is_developed_from_its_first_picture_and_has_no_caption_or_finale() {
    let mut saver = saver(640, 360, "scene=backdrop round-limit=500");
    let first = painted(&mut saver);
    assert!(10 * first.pixels.iter().filter(|pixel| pixel[3] > 0).count() > 9 * first.pixels.len());
    assert_eq!((saver.round().generation(), saver.caption()), (240, None));
    verdict_within(260, &mut saver).unwrap();
    assert!(!saver.is_in_finale());
    play(&mut saver, Playback::Painted, 4.0, |_| {});
    assert!((240..250).contains(&saver.round().generation()));
}

#[test]
fn it_follows_the_pages_colour_unless_that_has_no_hue_or_a_palette_is_given() {
    let mut saver = saver(200, 120, "scene=backdrop");
    let (usual, round) = (saver.picture().style().inks.of(1), saver.round_count());
    let on_page = |saver: &mut Saver, color: Rgba| {
        saver.set(Setting::Scene, "backdrop", &|_| Some(color)).unwrap();
        saver.picture().style().inks.of(1)
    };
    let red = Rgba([200, 20, 40, 255]);
    assert_eq!(on_page(&mut saver, red), red);
    assert_eq!(on_page(&mut saver, Rgba([20, 20, 30, 255])), usual);
    set(&mut saver, "palette", "#123456").unwrap();
    assert_eq!(on_page(&mut saver, red), Rgba([0x12, 0x34, 0x56, 255]));
    assert_eq!(saver.round_count(), round);
}

#[test]
fn a_short_limit_leaves_it_half_its_round_to_play() {
    assert_eq!(saver(640, 360, "scene=backdrop round-limit=240").round().generation(), 120);
}
