//! What viewers are told of a round, word for word.

use crate::support::*;
use immigration_round::{
    Call, Headline, Opening, Round, Setup, Standing, Terms, WhenQuiet, percent, team_names,
};
use std::num::NonZeroU32;

const NAMES: [&str; 8] = ["Teal", "Gold", "Rose", "Blue", "Lime", "Plum", "Rust", "Snow"];
/// Gold has four cells, Teal three and Rose none.
const GOLD_LEADS: [(usize, usize, &str); 2] = [(2, 2, "111"), (8, 2, "22 22")];
const TIE: [(usize, usize, &str); 2] = [(2, 2, "11 11"), (8, 2, "22 22")];

fn standing(round: &Round) -> Standing<'_> {
    Standing::new(round, NAMES.map(String::from).into())
}

fn soup(terms: Terms) -> Round {
    Round::new(Setup { terms, ..setup(1, 40, 23) })
}

fn clock(terms: Terms) -> Round {
    stenciled(Setup { opening: Opening::Clock, terms, ..setup(1, 100, 60) })
}

fn headline(text: &str, color: Option<u8>, detail: &str) -> Option<Headline> {
    Some(Headline { text: text.into(), color, detail: detail.into() })
}

fn result(terms: Terms, pictures: &[(usize, usize, &str)]) -> Option<Headline> {
    let mut round = refereed(terms, pictures);
    assert_eq!(standing(&round).result(), None);
    verdict_within(20_000, &mut round);
    standing(&round).result()
}

#[test]
fn a_share_is_rounded_down_but_never_to_nothing() {
    let shares = [0.0, 0.0001, 0.01, 0.29, 0.57, 0.8999, 0.9, 1.0];
    assert_eq!(shares.map(percent), ["0%", "<1%", "1%", "29%", "57%", "89%", "90%", "100%"]);
}

#[test]
fn the_goal_says_what_wins() {
    let at = |dominance| Terms { dominance, ..usual_terms() };
    let when = |when_quiet, limit| Terms { when_quiet, ..limited(limit) };
    let unjudged = Terms { has_referee: false, ..usual_terms() };
    for (round, goal) in [
        (soup(usual_terms()), "First to 90% of the living cells wins."),
        (soup(at(66.66)), "First to 66.7% of the living cells wins."),
        (soup(at(99.99)), "First to 100% of the living cells wins."),
        (stenciled(setup(1, 100, 60)), "First to 90% of the living cells wins."),
        (
            refereed(at(75.5), &TIE),
            "75.5% of the living cells wins, once half the rivals have fallen.",
        ),
        (soup(when(WhenQuiet::Reseed, 900)), "Who leads when the board settles?"),
        (soup(when(WhenQuiet::Stay, 900)), "Most living cells at the end wins."),
        (soup(when(WhenQuiet::Stay, 0)), "First to 90% of the living cells wins."),
        (clock(when(WhenQuiet::Reseed, 900)), "Most cells when the minute turns wins."),
        (clock(unjudged), "No referee, so nobody wins."),
        (soup(unjudged), "No referee, so nobody wins."),
        (refereed(usual_terms(), &[(2, 2, "11 11")]), "No referee, so nobody wins."),
    ] {
        assert_eq!(standing(&round).goal(), goal);
    }
}

#[test]
fn the_mark_is_the_winning_share_if_there_is_a_referee() {
    assert_eq!(standing(&soup(Terms { dominance: 75.0, ..usual_terms() })).mark(), Some(0.75));
    assert_eq!(standing(&soup(Terms { has_referee: false, ..usual_terms() })).mark(), None);
}

#[test]
fn the_time_played_is_given_against_the_length_or_the_limit() {
    for (mut round, speed, time) in [
        (soup(paced(3600)), 15.0, "0:06 of about 4:00"),
        (soup(paced(3600)), 1.5, "1:06 of about 40:00"),
        (soup(Terms { limit: NonZeroU32::new(900), ..paced(3600) }), 15.0, "0:06 of about 1:00"),
        (soup(usual_terms()), 1.0, "1:40 of at most 250:00"),
        (soup(Terms { when_quiet: WhenQuiet::Stay, ..paced(3600) }), 15.0, "0:06 of at most 16:40"),
        (refereed(paced(3600), &TIE), 15.0, "0:06 of at most 16:40"),
        (soup(limited(0)), 15.0, "0:06"),
        (soup(Terms { has_referee: false, ..paced(3600) }), 15.0, "0:06"),
        (clock(paced(3600)), 15.0, "0:06"),
    ] {
        (0..100).for_each(|_| round.step());
        assert_eq!(standing(&round).time_played(speed), time);
    }
}

#[test]
fn a_call_has_words_only_while_it_is_true() {
    let round = refereed(usual_terms(), &GOLD_LEADS);
    let words = |call| standing(&round).call(call);
    assert_eq!(words(Call::Leads(2)), headline("Gold takes the lead", Some(2), ""));
    assert_eq!(words(Call::Out(3)), headline("Rose is out", Some(3), ""));
    assert_eq!((words(Call::Leads(1)), words(Call::Out(1))), (None, None));
}

#[test]
fn a_result_names_the_winner_its_share_and_the_generation() {
    assert_eq!(
        result(usual_terms(), &[(2, 2, "1"), (8, 2, "22 22")]),
        headline("Gold wins", Some(2), "100% of the living cells at generation 1")
    );
    assert_eq!(
        result(Terms { when_quiet: WhenQuiet::Stay, ..limited(12_005) }, &GOLD_LEADS),
        headline(
            "Gold wins",
            Some(2),
            "57% of the living cells when time ran out, at generation 12,005"
        )
    );
}

#[test]
fn a_result_with_no_winner_says_why() {
    let settling = Terms { when_quiet: WhenQuiet::Reseed, ..usual_terms() };
    assert_eq!(
        result(settling, &GOLD_LEADS),
        headline(
            "Gold leads as the board settles",
            Some(2),
            "57% of the living cells at generation 34"
        )
    );
    assert_eq!(result(settling, &TIE), headline("A draw", None, "No winner at generation 34"));
    assert_eq!(
        result(limited(7), &TIE),
        headline("A draw", None, "No winner when time ran out, at generation 7")
    );
    assert_eq!(
        result(usual_terms(), &[(2, 2, "1"), (8, 2, "2")]),
        headline("Nobody survives", None, "No winner at generation 1")
    );
}

#[test]
fn a_clock_with_no_referee_has_no_result() {
    let mut round = clock(Terms { has_referee: false, ..usual_terms() });
    round.call_time();
    assert!(advance(&mut round).is_some() && standing(&round).result().is_none());
}

#[test]
fn the_summary_ranks_the_teams_in_play_and_keeps_a_tie_in_order() {
    let rest = "90% of the living cells wins, once half the rivals have fallen. 0:00 of at most 16:40 played.";
    for (pictures, scores) in
        [(GOLD_LEADS, "Gold 57%, Teal 42%, Rose 0%"), (TIE, "Teal 50%, Gold 50%, Rose 0%")]
    {
        let round = refereed(usual_terms(), &pictures);
        assert_eq!(standing(&round).summary(15.0), format!("{scores}. {rest}"));
    }
}

#[test]
fn given_names_take_the_places_of_the_usual_ones_and_no_two_are_alike() {
    let names = |list| team_names(list, NAMES.into_iter().take(4));
    assert_eq!(names(""), NAMES[..4]);
    assert_eq!(names(" Cats ,, Dogs"), ["Cats", "Gold", "Dogs", "Blue"]);
    assert_eq!(names("甲，乙、ج،D,Spare"), ["甲", "乙", "ج", "D"]);
    assert_eq!(names("blue,BLUE,Blue 2"), ["blue", "BLUE 2", "Blue 2 2", "Blue 3"]);
}
