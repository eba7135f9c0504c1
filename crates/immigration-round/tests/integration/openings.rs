//! How rounds begin.

use crate::support::*;
use immigration_core::Edges;
use immigration_round::Opening::{Fillers, Patches, Puffers, Replicators, Rosette, Siege};
use immigration_round::{Opening, Round, Setup, Terms};
use std::num::NonZeroU32;

#[test]
fn every_opening_has_the_density() {
    for (opening, density) in
        OPENINGS.iter().flat_map(|&opening| [(opening, 15.0), (opening, 60.0)])
    {
        let round = Round::new(Setup { opening, density, ..setup(1, 240, 135) });
        let alive = f64::from(round.board().census().population()) / 324.0;
        // Colonies have it only where they are.
        let settled = if opening == Opening::Colonies { 0.27 } else { 1.0 };
        assert!((alive / settled / density - 1.0).abs() < 0.12, "{opening:?}");
    }
}

#[test]
fn every_opening_fits_any_board() {
    let terms = Terms { limit: NonZeroU32::new(2500), ..paced(50) };
    let figures = [Patches, Rosette, Siege, Puffers, Fillers, Replicators];
    for opening in OPENINGS.into_iter().chain(figures) {
        for (columns, rows) in [(1, 1), (1, 900), (900, 1), (2, 3), (15, 15)] {
            let setup = Setup { opening, colors: 8, terms, ..setup(1, columns, rows) };
            assert!(verdict_within(2500, &mut Round::new(setup)).is_some());
        }
    }
}

#[test]
fn no_opening_favours_a_colour_anywhere() {
    for (opening, colors) in
        OPENINGS.iter().flat_map(|&opening| [(opening, 2), (opening, 3), (opening, 8)])
    {
        // For each ninth of the board, the cells of each colour.
        let mut counts = [[0.0_f64; 8]; 9];
        for seed in 0..1000 {
            let round = Round::new(Setup { opening, colors, density: 90.0, ..setup(seed, 60, 40) });
            for (index, color) in
                cells(round.board()).into_iter().enumerate().filter(|(_, color)| *color > 0)
            {
                counts[index % 60 / 20 + 3 * (index / 60 * 3 / 40)][usize::from(color - 1)] += 1.0;
            }
        }
        for ninth in counts {
            let fair = ninth.iter().sum::<f64>() / f64::from(colors);
            assert!(
                ninth[..colors.into()].iter().all(|count| (count / fair - 1.0).abs() < 0.2),
                "{opening:?} {ninth:?}"
            );
        }
    }
}

#[test]
fn a_kaleidoscope_stays_one_for_the_whole_round() {
    let walled = Terms { edges: Edges::Dead, ..paced(900) };
    for (columns, terms) in [(100, paced(900)), (101, walled), (100, usual_terms())] {
        let mut round = Round::new(Setup {
            opening: Opening::Mirror,
            terms,
            ..setup(3, columns, columns - 40)
        });
        while advance(&mut round).is_none() {
            assert!(is_mirrored(round.board()));
        }
        assert!(round.generation() > 400, "{terms:?}");
    }
}

#[test]
fn a_round_that_is_restarted_is_the_same_as_a_new_one() {
    let mut used = four_minute_round(3, 70, 50);
    for opening in OPENINGS {
        let setup = Setup { opening, colors: 5, terms: paced(300), ..setup(8, 60, 40) };
        let mut new = Round::new(setup);
        used.restart(setup, None);
        assert_eq!(verdict_within(16_000, &mut used), verdict_within(16_000, &mut new));
        assert_eq!((used.next_seed(), cells(used.board())), (new.next_seed(), cells(new.board())));
    }
}
