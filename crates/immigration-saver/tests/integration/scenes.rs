//! Scenes: their boards, their turns, and the settings that count over theirs.

use crate::support::*;
use immigration_picture::Screen;
use immigration_round::{Source, Stencil};
use immigration_saver::{SCENES, Saver, Unreadable, read_link, write_link};
use std::collections::HashSet;

const NEW_SCENES: [&str; 9] =
    ["siege", "puffers", "fillers", "replicators", "maze", "frost", "rosette", "world", "close"];

fn name(saver: &Saver) -> &'static str {
    saver.scene().map_or("", |scene| scene.name)
}

fn next_names(saver: &mut Saver, count: usize) -> Vec<&'static str> {
    let next = |_| {
        let shown = name(saver);
        saver.start_next_round();
        shown
    };
    (0..count).map(next).collect()
}

#[test]
fn a_seed_gives_a_scene_the_same_board_in_every_release() {
    let digests = NEW_SCENES.map(|scene| {
        let board = cells(saver(1280, 720, &format!("scene={scene} seed=7")).round().board());
        board
            .into_iter()
            .fold(0_u32, |digest, color| digest.wrapping_mul(31).wrapping_add(color.into()))
    });
    assert_eq!(
        digests,
        [
            3764514432, 918486400, 2904144038, 807339504, 2517482846, 3651048421, 942813859,
            929281378, 394436657
        ]
    );
}

#[test]
fn each_scene_has_all_its_colours_and_names_a_winner_on_any_screen() {
    let screens = [(1170, 2532, 3.0), (3840, 2160, 1.0), (3440, 1440, 1.0), (300, 170, 1.0)];
    for (scene, (width, height, ratio)) in
        NEW_SCENES.iter().flat_map(|scene| screens.map(|screen| (scene, screen)))
    {
        let mut saver = Saver::new(5);
        set(&mut saver, "scene", scene).unwrap();
        saver.set_screen(Screen { width, height, ratio });
        let mut round = saver.round().clone();
        let colors = usize::from(round.setup().colors);
        assert!(
            round.board().census().counts()[..colors].iter().all(|count| *count > 0),
            "{scene} {width}"
        );
        let verdict = (0..2000).find_map(|_| round.advance(|_| {}));
        assert!(
            verdict.is_some_and(|verdict| verdict.winner.is_some()),
            "{scene} {width}: {verdict:?}"
        );
    }
}

#[test]
fn each_scene_is_laid_out_anew_and_every_colour_wins_some() {
    for scene in NEW_SCENES.into_iter().filter(|scene| *scene != "world") {
        let mut saver = saver(480, 400, &format!("scene={scene}"));
        let (mut boards, mut winners) = (HashSet::new(), HashSet::new());
        for _ in 0..40 {
            saver.start_next_round();
            let mut round = saver.round().clone();
            boards.insert(cells(round.board()));
            winners.extend(
                (0..2000).find_map(|_| round.advance(|_| {})).and_then(|verdict| verdict.winner),
            );
        }
        assert_eq!((boards.len(), winners.len()), (40, saver.settings().colors.into()), "{scene}");
    }
}

#[test]
fn the_usual_list_is_dark_and_repeats_no_scene_within_five_rounds() {
    let mut saver = saver(200, 120, "scene=shuffle");
    let names = next_names(&mut saver, 30);
    assert!(names.windows(5).all(|five| HashSet::<&&str>::from_iter(five).len() == 5));
    assert!(NEW_SCENES.iter().all(|scene| names.contains(scene)));
    for _ in 0..60 {
        saver.start_next_round();
        assert!(saver.picture().style().inks.background.0[..3].iter().all(|level| *level < 32));
    }
}

#[test]
fn a_list_plays_in_its_order_and_a_round_that_ends_brings_the_next() {
    let mut saver = saver(200, 120, "scene=Maze,close,maze,,night");
    assert_eq!(next_names(&mut saver, 3), ["maze", "close", "night"]);
    verdict_within(1000, &mut saver).unwrap();
    assert_eq!((name(&saver), saver.settings().rule.to_string()), ("maze", "B3/S12345".into()));
    saver.skip_fade();
    assert_eq!((name(&saver), saver.settings().rule.to_string()), ("close", "B3/S23".into()));
}

#[test]
fn a_given_setting_counts_over_every_scene_until_it_is_taken_away() {
    let mut saver = saver(200, 120, "speed=15 scene=maze,siege");
    assert_eq!((saver.settings().speed, saver.settings().colors), (15.0, 6));
    saver.start_next_round();
    set(&mut saver, "colors", "2").unwrap();
    assert_eq!((name(&saver), saver.settings().speed, saver.settings().colors), ("siege", 15.0, 2));
    set(&mut saver, "speed", "").unwrap();
    assert_eq!(set(&mut saver, "colors", "many"), Err(Unreadable::Value));
    assert_eq!((saver.settings().speed, saver.settings().colors), (24.0, 4));
    assert_eq!(set(&mut saver, "scene", "siege,nowhere"), Err(Unreadable::Value));
    assert_eq!((name(&saver), saver.settings()), ("", Saver::new(0).settings()));
}

#[test]
fn a_round_goes_on_while_its_scene_is_listed_and_through_a_resize() {
    let mut saver = saver(1280, 720, "scene=siege");
    saver.step();
    saver.set_screen(screen(2560, 1440));
    for (setting, text) in [("scene", "maze,siege"), ("speed", "9"), ("cell-size", "")] {
        set(&mut saver, setting, text).unwrap();
    }
    assert_eq!((name(&saver), saver.round().generation()), ("siege", 1));
    set(&mut saver, "scene", "frost").unwrap();
    assert_eq!((name(&saver), saver.round().generation()), ("frost", 0));
}

#[test]
fn words_open_only_the_scenes_that_have_no_figure() {
    let mut saver = saver(400, 240, "scene=siege,maze,frontier text=Hi");
    let stencil = || Stencil::new(&[[0, 0, 0, 255], [0; 4], [0; 4], [0, 0, 0, 255]], 2, 4.0);
    saver.step();
    saver.set_stencil(stencil());
    assert_eq!(saver.round().generation(), 1);
    for source in [Source::Seed, Source::Seed, Source::Stencil] {
        assert_eq!(saver.round().source(), source);
        saver.start_next_round();
    }
    set(&mut saver, "opening", "rosette").unwrap();
    assert_eq!((name(&saver), saver.round().source()), ("siege", Source::Stencil));
}

#[test]
fn a_caption_names_a_rule_that_is_not_lifes_and_is_never_untrue() {
    let caption = |settings: &str| saver(200, 120, settings).caption();
    assert_eq!(
        caption("scene=maze").unwrap(),
        "Mazes grow until they meet, under the rule B3/S12345."
    );
    assert_eq!(caption("scene=close speed=9").unwrap(), "Two colours, cell by cell.");
    for settings in
        ["", "scene=close colors=3", "scene=frontier rule=Seeds", "scene=siege opening=soup"]
    {
        assert_eq!(caption(settings), None);
    }
}

#[test]
fn a_link_names_only_what_differs_from_its_scene() {
    let saver = saver(1280, 720, "scene=siege,maze seed=7 speed=24 edges=dead");
    assert_eq!(write_link(&saver), "scene=siege&edges=dead&seed=7&columns=320&rows=180");
}

#[test]
fn a_still_picture_leaves_a_short_scene_half_to_play() {
    let mut saver = saver(400, 240, "scene=maze");
    saver.play_to_still();
    assert_eq!(saver.round().generation(), 75);
}

#[test]
fn a_link_replays_any_scene_on_another_screen() {
    for scene in SCENES {
        let mut sender = saver(900, 500, &format!("scene={},night", scene.name));
        let mut receiver = Saver::new(3);
        set(&mut receiver, "density", "70").unwrap();
        for (name, text) in read_link(&write_link(&sender)) {
            set(&mut receiver, name, &text).unwrap();
        }
        receiver.set_screen(screen(400, 800));
        for saver in [&mut sender, &mut receiver] {
            verdict_within(60, saver);
        }
        assert_eq!(name(&receiver), scene.name);
        assert_eq!(
            cells(receiver.round().board()),
            cells(sender.round().board()),
            "{}",
            scene.name
        );
    }
}
