//! What the looks look like.

use crate::support::*;
use immigration_picture::{PALETTES, Playback, Textures, View};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::fs::File;
use std::io::BufReader;

/// Processors round a few things differently.
const TOLERANCE: f64 = 0.1;

fn brightness([red, green, blue, _]: [u8; 4]) -> u32 {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)
}

/// `UPDATE_REFERENCES=1` writes the picture first. Look at it before you commit it.
fn reference(name: &str, picture: &Painting) -> Vec<[u8; 4]> {
    let path = format!("{}/tests/references/{name}.png", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_REFERENCES").is_some() {
        let mut encoder = png::Encoder::new(
            File::create(&path).unwrap(),
            picture.width as u32,
            picture.view.height as u32,
        );
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(picture.pixels.as_flattened()).unwrap();
    }
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut pixels = vec![[0; 4]; reader.output_buffer_size().unwrap() / 4];
    reader.next_frame(pixels.as_flattened_mut()).unwrap();
    pixels
}

#[test]
fn each_look_matches_its_reference_image() {
    for (name, settings) in [
        ("tiles", "look=tiles"),
        ("glow", "look=glow"),
        ("atlas", "look=atlas"),
        ("drops", "look=drops"),
        ("glow-eight-on-clear", "look=glow colors=8 background=transparent"),
    ] {
        let mut saver = saver(400, 240, &format!("seed=5 referee=off {settings}"));
        (0..120).for_each(|_| saver.step());
        let picture = painted(&mut saver);
        let distance = picture.distance_to(&reference(name, &picture));
        assert!(distance < TOLERANCE, "{name} is {distance} off");
    }
}

#[test]
fn a_paused_picture_shows_every_live_cell_and_no_dead_one() {
    for look in ANIMATED_LOOKS {
        let mut saver =
            saver(400, 240, &format!("look={look} background=transparent territory=off"));
        play(&mut saver, Playback::Shaded, 4.02, |_| {});
        saver.picture_mut().set_playback(Playback::Paused);
        let picture = painted(&mut saver);
        let board = saver.round().board();
        let neighbors = |x: usize, y: usize| {
            (0..9).filter(|n| board.get((x + 49 + n % 3) % 50, (y + 29 + n / 3) % 30) > 0).count()
        };
        for (x, y) in (0..50 * 30).map(|index| (index % 50, index / 50)) {
            // Drops run together over a dead cell that they nearly surround.
            if look != "drops" || board.get(x, y) > 0 || neighbors(x, y) < 3 {
                assert_eq!(
                    picture.at_cell(x, y)[3] > if look == "drops" { 66 } else { 135 },
                    board.get(x, y) > 0,
                    "{look} at {x}, {y}: {:?}",
                    picture.at_cell(x, y)
                );
            }
        }
    }
}

#[test]
fn a_cell_has_its_own_colour_on_a_rivals_ground() {
    for look in ANIMATED_LOOKS {
        let mut saver = showing(
            &format!("look={look} palette=#ff0000,#0000ff"),
            "11111 11111 11211 11111 11111",
        );
        let [red, _, blue, _] = painted(&mut saver).at_cell(4, 4);
        assert!(blue > red, "{look}");
    }
}

#[test]
fn fights_are_brighter_than_still_lifes_and_blinkers() {
    let mut saver = saver(640, 480, "look=glow");
    saver.clear();
    for (left, top, picture) in [(2, 2, "11 11"), (9, 2, "111"), (40, 30, ".11 11. .1.")] {
        draw(&mut saver, left, top, picture);
    }
    (0..41).for_each(|_| saver.step());
    let picture = painted(&mut saver);
    let fight = (0..80 * 60)
        .map(|index| brightness(picture.at_cell(index % 80, index / 80)))
        .max()
        .unwrap();
    let (block, blinker) = (picture.at_cell(2, 2), picture.at_cell(10, 1));
    assert!(
        brightness(block).abs_diff(brightness(blinker)) < 40 && 4 * fight > 5 * brightness(block)
    );
}

#[test]
fn ground_that_nobody_has_held_is_exactly_the_background() {
    for look in ANIMATED_LOOKS {
        for (background, pixel) in
            [("#000000", [0, 0, 0, 255]), ("#ffffff", [255; 4]), ("transparent", [0; 4])]
        {
            let mut saver =
                saver(640, 80, &format!("look={look} background={background} edges=dead"));
            saver.clear();
            draw(&mut saver, 2, 2, "11 11");
            assert!((30..80).all({
                let picture = painted(&mut saver);
                move |x| picture.at_cell(x, 3) == pixel
            }));
        }
    }
}

#[test]
fn light_fades_evenly_into_empty_space() {
    let mut saver = saver(640, 160, "look=glow background=transparent edges=dead");
    saver.clear();
    draw(&mut saver, 2, 6, &["11111111"; 8].join(" "));
    let picture = painted(&mut saver);
    let opacities: Vec<_> = (11..40).map(|x| picture.at_cell(x, 10)[3]).collect();
    assert!(opacities[0] > 20 && opacities.is_sorted_by(|a, b| a + 2 >= *b), "{opacities:?}");
}

#[test]
fn the_atlas_has_a_light_paper_in_every_palette_unless_it_is_given_a_background() {
    for palette in &PALETTES {
        let saver = saver(80, 80, &format!("look=atlas palette={}", palette.name));
        assert!(brightness(saver.picture().style().inks.background.0) > 2200);
    }
    assert_eq!(
        saver(80, 80, "look=atlas background=#010203").picture().style().inks.background.0,
        [1, 2, 3, 255]
    );
}

#[test]
fn shuffle_shows_every_dark_look_in_three_rounds() {
    let mut shuffled = saver(168, 80, "look=shuffle");
    let mut seen = Vec::new();
    for _ in 0..3 {
        shuffled.reseed(None);
        let (picture, seed) = (painted(&mut shuffled), shuffled.round().setup().seed);
        let is_shown = |look: &&str| {
            painted(&mut saver(168, 80, &format!("look={look} seed={seed}"))) == picture
        };
        seen.extend(ANIMATED_LOOKS.into_iter().chain(["tiles"]).find(is_shown));
    }
    seen.sort_unstable();
    assert_eq!(seen, ["drops", "glow", "tiles"]);
}

#[test]
fn a_board_that_wraps_has_no_seam() {
    for look in ANIMATED_LOOKS {
        let [middle, corner] = [0, 20].map(|shift| {
            let mut saver = saver(320, 320, &format!("look={look}"));
            saver.clear();
            for index in 0..144 {
                saver.edit().set(
                    (14 + shift + index % 12) % 40,
                    (14 + shift + index / 12) % 40,
                    1 + u8::from(index % 12 > index / 12),
                );
            }
            let picture = painted(&mut saver);
            (0..1600)
                .map(|index| picture.at_cell((index % 40 + shift) % 40, (index / 40 + shift) % 40))
                .collect::<Vec<_>>()
        });
        // Only the dither differs.
        let worst = middle
            .iter()
            .zip(&corner)
            .map(|(one, other)| brightness(*one).abs_diff(brightness(*other)))
            .max();
        assert!(worst < Some(50), "{look}: {worst:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_board_is_painted_on_any_screen(
        look in prop::sample::select(&["tiles", "glow", "atlas", "drops"][..]),
        sides in prop::collection::vec(prop_oneof![1..4_usize, 1..40_usize, 1..700_usize], 6),
        switches in any::<[bool; 4]>(),
        cell_size in 1..=40,
    ) {
        let pick = |index: usize, one: &str| if switches[index] { one.to_string() } else { String::new() };
        let fixed = pick(0, &format!("columns={} rows={}", sides[0], sides[1]));
        let settings = [fixed, pick(1, "edges=dead"), pick(2, "on-resize=keep"), pick(3, "camera=follow")].join(" ");
        let mut saver = saver(sides[2], sides[3], &format!("look={look} cell-size={cell_size} {settings}"));
        painted(&mut saver);
        saver.set_screen(screen(sides[4], sides[5]));
        play(&mut saver, Playback::Shaded, 0.05, |frame| {
            let View { left, top, width, height, .. } = Painting::of(frame).view;
            assert!(left >= 0 && top >= 0 && left as usize + width <= sides[4] && top as usize + height <= sides[5]);
            Textures::default().pack(frame, &mut |texture| assert_eq!(texture.bytes.len() % (4 * texture.width), 0));
        });
        Painting::of(saver.frame_on(sides[0], sides[1]).unwrap());
    }
}

#[test]
fn ground_scales_the_territory_and_leaves_the_cells() {
    for look in ["tiles", "glow", "atlas", "drops"] {
        let [none, half, usual] = [0, 50, 100].map(|ground| {
            let mut saver = saver(
                400,
                240,
                &format!("look={look} seed=2 background=transparent ground={ground}"),
            );
            (0..150).for_each(|_| saver.step());
            let opacities: Vec<_> =
                painted(&mut saver).pixels.iter().map(|pixel| u32::from(pixel[3])).collect();
            assert!(opacities.iter().any(|opacity| *opacity > 220), "{look} {ground}");
            opacities.iter().sum::<u32>()
        });
        assert!(4 * none < usual && none < half && half < usual, "{look}");
    }
}
