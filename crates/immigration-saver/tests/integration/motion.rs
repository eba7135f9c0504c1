//! Pictures in time: what moves between generations, how often they come, and when they stop.

use crate::support::*;
use immigration_picture::Playback::{self, Painted, Paused, Shaded};
use immigration_picture::{Renderer, RendererChoice, RendererChooser, ShaderState};
use immigration_saver::Saver;

fn count_pictures(saver: &mut Saver, playback: Playback, seconds: f64) -> usize {
    let mut pictures = 0;
    play(saver, playback, seconds, |_| pictures += 1);
    pictures
}

#[test]
fn pictures_come_at_the_rate_of_their_renderer() {
    for (width, playback, settings, rate) in [
        (1920, Painted, "look=glow", 15),
        (1920, Painted, "look=glow speed=3", 15),
        (1920, Painted, "look=tiles", 15),
        (1920, Painted, "look=tiles speed=1000", 30),
        (640, Painted, "look=glow speed=3", 30),
        (640, Painted, "look=tiles", 15),
        (640, Shaded, "look=atlas", 60),
        (640, Shaded, "look=tiles speed=1000", 60),
    ] {
        let mut saver =
            saver(width, width * 9 / 16, &format!("referee=off flashing=allow {settings}"));
        play(&mut saver, playback, 0.5, |_| {});
        let pictures = count_pictures(&mut saver, playback, 2.0);
        assert!(pictures.abs_diff(2 * rate) <= 1 + rate / 10, "{width} {settings}: {pictures}");
    }
}

#[test]
fn a_fast_display_gets_no_more_than_sixty() {
    for hertz in [120, 144, 240] {
        let mut saver = saver(320, 180, "look=glow");
        saver.picture_mut().set_playback(Shaded);
        next_frame(&mut saver);
        let pictures = (0..hertz).filter(|_| {
            saver.tick(1000.0 / f64::from(hertz), || false);
            next_frame(&mut saver).is_some()
        });
        assert!((45..=60).contains(&pictures.count()), "{hertz}");
    }
}

#[test]
fn a_slow_game_moves_a_little_in_every_picture() {
    for look in ANIMATED_LOOKS {
        let mut saver = saver(320, 180, &format!("look={look} speed=3 seed=2"));
        (0..30).for_each(|_| saver.step());
        play(&mut saver, Shaded, 1.0, |_| {});
        let mut pictures = Vec::new();
        play(&mut saver, Shaded, 1.0, |frame| pictures.push(Painting::of(frame)));
        let changes: Vec<_> =
            pictures.windows(2).map(|pair| pair[0].distance_to(&pair[1].pixels)).collect();
        let generation = pictures[0].distance_to(&pictures[20].pixels);
        assert!(
            changes.iter().all(|change| (0.01..generation / 4.0).contains(change)),
            "{look} {generation} {changes:?}"
        );
    }
}

#[test]
fn a_still_board_cools_and_then_asks_for_no_picture_until_it_is_edited() {
    for look in ANIMATED_LOOKS.iter().chain(&["tiles"]) {
        let mut saver = showing(&format!("look={look} camera=follow"), "11 11");
        play(&mut saver, Shaded, 5.0, |_| {});
        assert_eq!(count_pictures(&mut saver, Shaded, 5.0), 0, "{look}");
        assert!(
            saver.picture().ms_to_next_frame().is_infinite() && saver.round().generation() > 130
        );
        draw(&mut saver, 9, 5, "222");
        play(&mut saver, Shaded, 5.0, |_| {});
        assert!(count_pictures(&mut saver, Shaded, 1.0) >= 15, "{look}");
    }
}

#[test]
fn an_arrival_is_marked_by_a_ring() {
    for look in ANIMATED_LOOKS.iter().chain(&["tiles"]) {
        let mut saver = two_rival_blocks(400, 400);
        for (name, text) in [("look", *look), ("background", "transparent"), ("territory", "off")] {
            set(&mut saver, name, text).unwrap();
        }
        while saver.round().board().census().population() == 8 {
            play(&mut saver, Painted, 0.03, |_| {});
        }
        let mut lit = Vec::new();
        play(&mut saver, Painted, 3.0, |frame| {
            lit.push(Painting::of(frame).pixels.iter().filter(|pixel| pixel[3] > 30).count())
        });
        assert!(lit[..30].iter().max().unwrap() > &(4 * lit[lit.len() - 1] / 3), "{look} {lit:?}");
    }
}

#[test]
fn a_painter_that_cannot_keep_up_does_less_and_then_recovers() {
    let mut saver = saver(800, 600, "look=glow");
    let mut width_after = |seconds: u32, full_cost_ms: f64| {
        let mut width = 0;
        for _ in 0..15 * seconds {
            play(&mut saver, Painted, 0.06, |frame| width = frame.pixels()[0]);
            saver.picture_mut().note_cost(full_cost_ms * (width * width) as f64 / 800.0 / 800.0);
        }
        (width, saver.picture().pace().is_smooth())
    };
    assert_eq!(width_after(2, 4.0), (800, true));
    assert_eq!(width_after(3, 20.0), (800, false));
    assert_eq!(width_after(3, 90.0), (400, false));
    assert_eq!(width_after(20, 90.0), (400, false));
    assert_eq!(width_after(40, 4.0), (800, true));
    width_after(5, 300.0);
    saver.picture_mut().set_playback(Paused);
    assert_eq!(painted(&mut saver).width, 800);
}

#[test]
fn a_paused_board_is_never_left_half_faded() {
    let mut saver = saver(168, 80, "round-limit=5 background=transparent");
    let strongest = |picture: Painting| picture.pixels.iter().map(|pixel| pixel[3]).max().unwrap();
    let mut opacities = Vec::new();
    play(&mut saver, Painted, 3.6, |frame| opacities.push(strongest(Painting::of(frame))));
    assert!(
        opacities[0] == 255
            && opacities.is_sorted_by(|a, b| a >= b)
            && opacities[opacities.len() - 1] < 80
    );
    saver.picture_mut().set_playback(Paused);
    assert_eq!(strongest(painted(&mut saver)), 255);
}

#[test]
fn a_hosts_frame_limit_slows_the_pictures_and_not_the_game() {
    for (playback, limit) in
        [(Playback::Shaded, 25), (Playback::Painted, 10), (Playback::Painted, 5)]
    {
        let mut saver = saver(400, 240, "look=glow camera=drift speed=30 referee=off");
        saver.picture_mut().pace_mut().limit_ms = 1000.0 / f64::from(limit);
        let mut pictures = 0;
        play(&mut saver, playback, 10.0, |_| pictures += 1);
        assert!((9 * limit..=10 * limit).contains(&pictures), "{pictures} at {limit}");
        assert!(saver.round().generation() >= 299);
        // A GPU is given up if its pictures seem to lag.
        let (mut chooser, pace) = (RendererChooser::default(), saver.picture().pace());
        for _ in 0..2 {
            let renderer =
                chooser.choose(RendererChoice::Auto, ShaderState::Open, pace, 1 << 20, true, 0.0);
            assert_eq!(renderer, Renderer::HardwareShader);
        }
    }
}
