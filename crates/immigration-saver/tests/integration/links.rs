//! Links to a round: what they give, what they name, and what they promise.

use crate::support::*;
use immigration_round::Opening::{Colonies, Homelands, Mirror, Soup, Spiral};
use immigration_round::{Arrival, Stencil};
use immigration_saver::{Saver, Setting, link_promise, read_link, write_link};

fn values_in(query: &str) -> Vec<String> {
    read_link(query).iter().map(|(name, text)| format!("{name}={text}")).collect()
}

fn link_to(saver: &Saver) -> String {
    write_link(saver)
}

/// A page that opens a link, on a screen of its own and over settings of its own.
fn opened(query: &str, own_settings: &str) -> Saver {
    let mut saver = Saver::new(99);
    let defaults = [("scene", "frontier")].into_iter();
    let (own, linked) =
        (own_settings.split(' ').filter_map(|pair| pair.split_once('=')), read_link(query));
    for (name, text) in
        defaults.chain(own).chain(linked.iter().map(|(name, text)| (*name, &**text)))
    {
        set(&mut saver, name, text).unwrap();
    }
    saver.set_screen(screen(333, 777));
    saver
}

fn with_stencil(mut saver: Saver) -> Saver {
    saver.set_stencil(Stencil::new(&[[0, 0, 0, 255], [0; 4], [0; 4], [0, 0, 0, 255]], 2, 4.0));
    saver
}

#[test]
fn a_link_gives_its_settings_in_any_case_and_nothing_else() {
    assert_eq!(
        values_in("?SPEED=9&+look%20=Glow&utm_source=mail&teams=A+%26+B%2C%E7%8C%AB&palette=&&=3"),
        ["speed=9", "look=Glow", "teams=A & B,猫", "palette="]
    );
    assert_eq!(values_in("text=100%&teams=%ff"), ["text=100%", "teams=\u{fffd}"]);
    assert!(values_in("").is_empty() && values_in("?").is_empty());
}

#[test]
fn no_link_allows_flashing() {
    assert!(values_in("flashing=allow&FLASHING=allow&%20flashing=allow").is_empty());
    assert!(!link_to(&saver(80, 80, "flashing=allow")).contains("flashing"));
}

#[test]
fn a_flag_is_on_unless_it_is_switched_off() {
    assert_eq!(values_in("paused&Controls=1"), ["paused=paused", "controls=controls"]);
    for off in ["0", "false", "OFF", "+no+"] {
        assert_eq!(values_in(&format!("paused={off}")), ["paused="]);
    }
}

#[test]
fn a_seed_with_no_opening_is_an_unpaced_soup_with_no_words() {
    assert_eq!(values_in("seed=8"), ["opening=soup", "text=", "round-length=0", "seed=8"]);
    assert_eq!(
        values_in("seed=8&round-length=900&text=Hi"),
        ["opening=soup", "seed=8", "round-length=900", "text=Hi"]
    );
    assert_eq!(values_in("seed=8&opening=mirror"), ["text=", "seed=8", "opening=mirror"]);
}

#[test]
fn a_link_names_every_shared_setting_with_the_seed_and_the_size_at_the_start() {
    let mut saver = saver(320, 160, "seed=4 rule=QuadLife team=2 renderer=cpu");
    saver.step();
    saver.set_screen(screen(800, 480));
    let values = read_link(&link_to(&saver));
    let shared =
        Setting::ALL.iter().filter(|setting| setting.is_shared()).map(|setting| setting.name());
    assert!(values.iter().map(|(name, _)| *name).eq(shared.chain(["seed", "columns", "rows"])));
    for (name, text) in [("colors", "4"), ("seed", "4"), ("columns", "40"), ("rows", "20")] {
        assert!(values.contains(&(name, text.into())), "{name}");
    }
}

#[test]
fn a_link_to_words_leaves_the_size_to_the_receivers_screen() {
    let link = link_to(&with_stencil(saver(320, 160, "text=Hi")));
    assert!(link.contains("&text=Hi&") && !link.contains("columns") && !link.contains("rows"));
}

#[test]
fn a_link_replays_its_round_whatever_the_receiver_has_chosen() {
    let own = "density=70 colors=2 rule=Seeds edges=dead opening=spiral round-limit=9 referee=off text=Mine";
    for settings in [
        "",
        "opening=shuffle round-length=300 colors=5 density=33.5",
        "teams=A&B+C,猫 palette=#ff0000,#0000ff",
    ] {
        let mut sender = saver(400, 240, settings);
        sender.reseed(None);
        let mut receiver = opened(&link_to(&sender), own);
        assert_eq!(link_to(&receiver), link_to(&sender));
        assert_eq!(verdict_within(16_000, &mut receiver), verdict_within(16_000, &mut sender));
        assert_eq!(cells(receiver.round().board()), cells(sender.round().board()));
    }
}

#[test]
fn a_link_promises_no_more_than_it_can_keep() {
    let mut saver = saver(400, 400, "seed=4");
    assert_eq!(
        link_promise(with_stencil(saver.clone()).round()),
        "It opens the same way, but in the receiver’s font, so the round will go otherwise."
    );
    verdict_within(200, &mut saver);
    assert_eq!(link_promise(saver.round()), "It replays this round from its start.");
    let mut joined = saver.clone();
    assert!(joined.launch(Arrival { x: 25, y: 25, color: 1 }));
    assert_eq!(
        link_promise(joined.round()),
        "It starts as this round did, but may end differently, as a player has joined in."
    );
    set(&mut saver, "rule", "HighLife").unwrap();
    assert_eq!(
        link_promise(saver.round()),
        "It starts as this round did, but may end differently, as the game was changed on the way."
    );
}

#[test]
fn a_link_that_was_copied_from_release_2_gives_the_board_that_it_gave_then() {
    // Each paragraph is a link, and then the rows of its starting board.
    let fixture = include_str!("../../../../tests/fixtures/release-2/round-links.txt");
    let mut openings = Vec::new();
    for paragraph in fixture.split("\n\n") {
        let (link, rows) = paragraph.split_once('\n').unwrap();
        let saver = opened(link, "");
        let board = saver.round().board();
        let row = |y| {
            board
                .row(y)
                .map(|color| char::from(b".12345678"[usize::from(color)]))
                .collect::<String>()
        };
        assert!((0..board.size().rows()).map(row).eq(rows.lines()), "{link}");
        if link.contains("opening=shuffle") {
            openings.push(saver.round().setup().opening);
        }
    }
    assert_eq!(openings, [Soup, Homelands, Spiral, Mirror, Colonies]);
}
