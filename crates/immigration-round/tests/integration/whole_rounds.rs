//! What holds of many rounds, each played to its end.

use crate::support::*;
use immigration_round::{Reason, Round, Verdict};

const GENERATIONS_A_SECOND: u64 = 15;

/// Plays rounds of the usual setup, and checks that none is still for over ten seconds.
fn verdicts_of_lively_rounds(count: u32, columns: usize, rows: usize) -> Vec<Verdict> {
    let play = |seed| {
        let mut round = Round::new(setup(seed, columns, rows));
        let (mut last_changes, mut still_for) = (0, 0);
        loop {
            let verdict = advance(&mut round);
            // On a board that only stands or blinks, as many cells change in every generation.
            let changes = round.board().count_changes();
            still_for = if changes == last_changes { still_for + 1 } else { 0 };
            assert!(still_for <= 10 * GENERATIONS_A_SECOND, "seed {seed}");
            last_changes = changes;
            if let Some(verdict) = verdict {
                return verdict;
            }
        }
    };
    (1..=count).map(play).collect()
}

fn assert_favours_no_colour(verdicts: &[Verdict]) {
    let wins = [1, 2, 3].map(|color| {
        verdicts.iter().filter(|verdict| verdict.winner == Some(color)).count() as f64
    });
    let fair = wins.iter().sum::<f64>() / 3.0;
    // Chi-squared with two degrees of freedom: a fair game passes 99 times in 100.
    assert!(wins.iter().map(|count| (count - fair).powi(2) / fair).sum::<f64>() < 9.21, "{wins:?}");
}

#[test]
fn rounds_on_a_full_hd_board_are_never_still_and_at_least_half_end_by_dominance() {
    let verdicts = verdicts_of_lively_rounds(20, 240, 135);
    assert!(verdicts.iter().filter(|verdict| verdict.reason == Reason::Dominance).count() >= 10);
}

#[test]
fn rounds_on_a_small_board_are_never_still_and_favour_no_colour() {
    assert_favours_no_colour(&verdicts_of_lively_rounds(150, 40, 23));
}

#[test]
fn rounds_on_a_phones_board_are_never_still_and_favour_no_colour() {
    assert_favours_no_colour(&verdicts_of_lively_rounds(150, 49, 106));
}

/// The scripted player of `make rounds` draws the same lots, so both play the same rounds.
fn lot(round: &Round, attempt: u32) -> usize {
    let digest = md5::compute(format!("{} {} {attempt}", round.setup().seed, round.generation()));
    u32::from_le_bytes(*digest.first_chunk().unwrap()) as usize
}

#[test]
fn a_player_who_lands_among_rivals_every_six_seconds_wins_most_rounds_and_not_all() {
    const PLAYER: u8 = 2;
    let wins = (0..60).filter(|&seed| {
        let mut round = four_minute_round(seed, 160, 90);
        let mut next_turn = 0;
        while advance(&mut round).is_none() {
            if round.generation() < next_turn {
                continue;
            }
            let mut places = (0..2000)
                .map(|attempt| lot(&round, attempt))
                .map(|lot| [lot % 160, lot / 160 % 90]);
            let rival = places.find(|&[x, y]| ![0, PLAYER].contains(&round.board().get(x, y)));
            if rival.is_some_and(|[x, y]| launch(&mut round, x, y, PLAYER)) {
                next_turn = round.generation() + 6 * GENERATIONS_A_SECOND;
            }
        }
        round.verdict().unwrap().winner == Some(PLAYER)
    });
    let wins = wins.count();
    assert!((42..=54).contains(&wins), "{wins} of 60");
}
