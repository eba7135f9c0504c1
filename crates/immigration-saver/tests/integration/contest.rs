//! What viewers see of a round, and how they join in.

use crate::support::*;
use immigration_picture::{PALETTES, Playback};
use immigration_round::{Arrival, Call, Deviation};
use immigration_saver::Saver;

fn names(settings: &str) -> Vec<String> {
    saver(80, 80, settings).standing().teams().map(|(name, _)| name.into()).collect()
}

/// Plays in real time to the start of the finale.
fn at_finale(settings: &str, reduces_motion: bool) -> Saver {
    let mut saver = saver(400, 240, &format!("scoreboard=on seed=3 speed=1000 {settings}"));
    saver.picture_mut().set_playback(Playback::Painted);
    saver.set_reduces_motion(reduces_motion);
    while saver.tick(100.0, || false).is_none() {}
    saver
}

#[test]
fn every_palette_has_eight_names_of_its_own() {
    for palette in &PALETTES {
        let names = names(&format!("colors=8 palette={}", palette.name));
        assert!(names.iter().all(|name| !name.is_empty() && !name.contains(' ')), "{names:?}");
    }
    assert_eq!(names("palette=lagoon"), ["Teal", "Blue", "Coral"]);
}

#[test]
fn own_colours_and_given_names_are_never_alike() {
    assert_eq!(names("palette=#ff0000,#fe0000,#000080"), ["Red", "Red 2", "Navy"]);
    assert_eq!(
        names("colors=4 teams=gold,,<b>Ünï</b>，猫,Spare"),
        ["gold", "Gold 2", "<b>Ünï</b>", "猫"]
    );
}

#[test]
fn own_colours_can_keep_a_palettes_ground() {
    let mut saver = saver(80, 80, "");
    set(&mut saver, "palette", "#123456 ON Paper").unwrap();
    let (inks, paper) = (saver.picture().style().inks, PALETTES[7].inks);
    assert_eq!(
        (inks.of(1).0, inks.of(2), inks.background),
        ([0x12, 0x34, 0x56, 255], paper.of(2), paper.background)
    );
    assert!(set(&mut saver, "palette", "#123456 on toast").is_err());
}

#[test]
fn calls_are_true_and_few() {
    let mut saver = saver(800, 480, "scoreboard=on seed=2 colors=6 round-length=3600");
    let mut calls = Vec::new();
    while saver.advance().is_none() {
        let is_news =
            |call: &Call| calls.last() != Some(call) && saver.standing().call(*call).is_some();
        let Some(call) = saver.call().filter(is_news) else { continue };
        let board = saver.round().board();
        match call {
            Call::Leads(color) => assert_eq!(board.census().leader(), Some(color)),
            Call::Out(color) => assert_eq!(board.count(color), 0),
        }
        calls.push(call);
    }
    let eliminations = calls.iter().filter(|call| matches!(call, Call::Out(_))).count();
    assert!(eliminations > 0 && (eliminations + 2..50).contains(&calls.len()), "{calls:?}");
}

#[test]
fn the_finale_replays_the_map_over_a_board_that_stands_still() {
    let mut saver = at_finale("round-length=900", false);
    let (round, last) = (saver.round_count(), cells(saver.round().board()));
    let (mut maps, mut seconds) = (Vec::new(), 0.0);
    while saver.round_count() == round {
        assert!(saver.is_in_finale() && saver.standing().result().is_some());
        assert_eq!(cells(saver.round().board()), last);
        maps.extend(saver.next_replay_frame(screen(200, 120)).map(Painting::of));
        saver.tick(50.0, || false);
        seconds += 0.05;
    }
    maps.dedup();
    assert!(maps.len() > 60 && (9.0..12.0).contains(&seconds), "{} in {seconds} s", maps.len());
    assert!(!saver.is_in_finale() && saver.next_replay_frame(screen(200, 120)).is_none());
}

#[test]
fn the_finale_is_a_still_under_reduced_motion() {
    let mut saver = at_finale("round-length=900", true);
    let still = saver.next_replay_frame(screen(200, 120)).map(Painting::of).unwrap();
    assert_eq!(saver.replay_progress(), 1.0);
    for _ in 0..100 {
        saver.tick(50.0, || false);
        let next = saver.next_replay_frame(screen(200, 120)).map(Painting::of);
        assert!(next.is_none_or(|next| next.distance_to(&still.pixels) < 0.1));
    }
}

#[test]
fn the_record_spans_any_round_in_bounded_room() {
    for limit in [1, 50, 191, 192, 193, 40_000] {
        let saver = at_finale(
            &format!("round-limit={limit} when-quiet=stay dominance=100 colors=8"),
            false,
        );
        let chart = saver.chart();
        assert!((2.max(limit / 2).min(48)..=96).contains(&chart.times.len()), "{limit}");
        assert!(
            chart.times.is_sorted() && (chart.times[0], chart.times.last()) == (0.0, Some(&1.0))
        );
        for (shares, (_, share)) in chart.shares.iter().zip(saver.standing().teams()) {
            assert_eq!(shares.last(), Some(&share));
        }
    }
}

#[test]
fn a_round_spreads_in_except_on_a_bare_tag_and_under_a_slider() {
    let is_whole = |saver: &mut Saver| {
        saver.picture_mut().set_playback(Playback::Painted);
        painted(saver).pixels[..4000].iter().any(|pixel| pixel[3] > 0)
    };
    let start = |settings: &str| saver(400, 240, &format!("background=transparent {settings}"));
    assert!(is_whole(&mut start("")));
    for settings in ["look=glow", "opening=spiral", "scoreboard=on"] {
        let mut saver = start(settings);
        assert!(!is_whole(&mut saver));
        play(&mut saver, Playback::Painted, 3.0, |_| {});
        saver.picture_mut().request_frame();
        assert!(is_whole(&mut saver));
        saver.reseed(None);
        assert!(!is_whole(&mut saver));
        set(&mut saver, "density", "40").unwrap();
        assert!(is_whole(&mut saver));
    }
}

#[test]
fn a_pixel_gives_the_cell_that_it_shows_on_a_turned_screen_too() {
    for (width, height) in [(400, 240), (240, 400), (500, 240)] {
        let mut saver = saver(400, 240, "on-resize=keep territory=off background=transparent");
        saver.set_screen(screen(width, height));
        let picture = painted(&mut saver);
        let mut checked = 0;
        for (index, _) in picture.pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] == 255) {
            let [x, y] = saver
                .cell_at([index % width, index / width].map(|place| place as f64 + 0.5))
                .unwrap();
            assert_eq!(
                saver.picture().style().inks.of(saver.round().board().get(x, y)).0,
                picture.pixels[index]
            );
            checked += 1;
        }
        assert!(checked > 10_000);
    }
}

#[test]
fn a_round_knows_when_a_replay_would_go_otherwise() {
    let after = |change: &dyn Fn(&mut Saver)| {
        let mut saver = saver(400, 400, "seed=4");
        verdict_within(200, &mut saver);
        change(&mut saver);
        let deviation = saver.round().deviation();
        saver.reseed(None);
        assert_eq!(saver.round().deviation(), None);
        deviation
    };
    for (name, text) in [("speed", "9"), ("look", "glow"), ("teams", "A"), ("density", "40")] {
        assert_eq!(after(&|saver| set(saver, name, text).unwrap()), None);
    }
    for (name, text) in [("rule", "HighLife"), ("dominance", "70"), ("cell-size", "9")] {
        assert_eq!(after(&|saver| set(saver, name, text).unwrap()), Some(Deviation::Change));
    }
    let launch = |saver: &mut Saver| assert!(saver.launch(Arrival { x: 25, y: 25, color: 1 }));
    assert_eq!(after(&launch), Some(Deviation::Player));
}

#[test]
fn a_still_picture_is_the_round_that_others_see() {
    let [mut still, mut played] = [(); 2].map(|()| saver(800, 480, "seed=4 round-length=900"));
    still.play_to_still();
    verdict_within(240, &mut played);
    assert_eq!(cells(still.round().board()), cells(played.round().board()));
}

#[test]
fn a_player_lands_settlers_until_the_round_is_over() {
    let mut saver = saver(400, 400, "density=1 round-limit=30 dominance=100");
    let before = saver.round().board().count(2);
    assert!(saver.launch(Arrival { x: 25, y: 25, color: 2 }));
    assert_eq!(saver.round().board().count(2), before + 5);
    assert!(verdict_within(30, &mut saver).is_some());
    assert!(!saver.launch(Arrival { x: 25, y: 25, color: 2 }));
}
