//! How rounds begin, and the arc of a paced one.

use crate::support::*;
use immigration_round::Reason;
use immigration_saver::Saver;

const OPENINGS: [&str; 5] = ["soup", "homelands", "spiral", "mirror", "colonies"];

fn is_mirrored(saver: &Saver) -> bool {
    let board = saver.round().board();
    let (columns, rows) = (board.size().columns(), board.size().rows());
    board.cells().enumerate().all(|(index, color)| {
        let (x, y) = (index % columns, index / columns);
        color == board.get(columns - 1 - x, y) && color == board.get(x, rows - 1 - y)
    })
}

#[test]
fn a_seed_gives_the_same_opening_in_every_release() {
    let digests = OPENINGS.map(|opening| {
        let saver = saver(800, 480, &format!("opening={opening} seed=7"));
        saver
            .round()
            .board()
            .cells()
            .fold(0_u32, |digest, color| digest.wrapping_mul(31).wrapping_add(color.into()))
    });
    assert_eq!(digests, [2406043891, 2129241531, 1352995267, 173304768, 2547005495]);
}

#[test]
fn shuffle_is_one_of_the_openings_by_the_seed_alone() {
    let board = |opening: &str, seed: u32| {
        cells(saver(400, 240, &format!("opening={opening} seed={seed}")).round().board())
    };
    for opening in OPENINGS {
        assert!((0..5).any(|seed| board("shuffle", seed) == board(opening, seed)), "{opening}");
    }
}

#[test]
fn every_opening_has_the_density_and_fits_any_board() {
    for opening in OPENINGS {
        let alive = |density: u32| {
            let saver = saver(1920, 1080, &format!("opening={opening} density={density}"));
            f64::from(saver.round().board().census().population()) / 324.0
        };
        // Colonies have it only where they are.
        let settled = if opening == "colonies" { 0.27 } else { 1.0 };
        assert!(
            [15, 60]
                .iter()
                .all(|&density| (alive(density) / settled / f64::from(density) - 1.0).abs() < 0.12),
            "{opening}"
        );
        for (columns, rows) in [(1, 1), (1, 900), (900, 1), (2, 3), (15, 15)] {
            let mut saver = saver(
                80,
                80,
                &format!(
                    "opening={opening} colors=8 round-length=50 columns={columns} rows={rows}"
                ),
            );
            assert!(verdict_within(16_000, &mut saver).is_some());
        }
    }
}

#[test]
fn no_opening_favours_a_colour_anywhere() {
    for (opening, colors) in
        OPENINGS.iter().flat_map(|opening| [(opening, 2), (opening, 3), (opening, 8)])
    {
        let mut saver = saver(480, 320, &format!("opening={opening} colors={colors} density=90"));
        // For each ninth of the board, the cells of each colour.
        let mut counts = [[0.0_f64; 8]; 9];
        for seed in 0..1000 {
            saver.reseed(Some(seed));
            for (index, color) in
                saver.round().board().cells().enumerate().filter(|(_, color)| *color > 0)
            {
                counts[index % 60 / 20 + 3 * (index / 60 * 3 / 40)][usize::from(color - 1)] += 1.0;
            }
        }
        for ninth in counts {
            let fair = ninth.iter().sum::<f64>() / colors as f64;
            assert!(
                ninth[..colors].iter().all(|count| (count / fair - 1.0).abs() < 0.2),
                "{opening} {ninth:?}"
            );
        }
    }
}

#[test]
fn a_kaleidoscope_stays_one_for_the_whole_round() {
    for (width, settings) in
        [(800, "round-length=900"), (808, "round-length=900 edges=dead"), (800, "")]
    {
        let mut saver = saver(width, width - 320, &format!("opening=mirror seed=3 {settings}"));
        while saver.advance().is_none() {
            assert!(is_mirrored(&saver));
        }
        assert!(saver.round().generation() > 400, "{settings}");
    }
}

#[test]
fn changing_the_opening_starts_a_round_and_changing_its_length_does_not() {
    let mut saver = saver(400, 240, "");
    saver.step();
    set(&mut saver, "round-length", "900").unwrap();
    assert_eq!(saver.round().generation(), 1);
    set(&mut saver, "opening", "mirror").unwrap();
    assert!(saver.round().generation() == 0 && is_mirrored(&saver));
}

#[test]
fn a_paced_round_is_decided_late_in_its_length_and_often_by_an_upset() {
    let mut saver = saver(1920, 1080, "opening=shuffle round-length=3600");
    let upsets = (0..24).filter(|&seed| {
        saver.reseed(Some(seed));
        assert_eq!(verdict_within(1800, &mut saver), None);
        let leader = saver.round().board().census().leader();
        let verdict = verdict_within(2250, &mut saver).expect("it ends on time");
        assert_eq!(verdict.reason, Reason::Dominance);
        verdict.winner != leader
    });
    assert!(upsets.count() >= 6);
}

#[test]
fn a_length_does_nothing_without_immigrants() {
    for settings in ["when-quiet=stay", "referee=off"] {
        let mut paced = saver(800, 480, &format!("seed=4 round-length=300 {settings}"));
        let mut pure = paced.round().board().clone();
        for _ in 0..400 {
            paced.advance();
            pure.step();
        }
        assert_eq!(cells(paced.round().board()), cells(&pure));
    }
}

#[test]
fn a_board_that_someone_laid_out_is_not_paced() {
    let mut saver = saver(800, 480, "round-length=100");
    saver.clear();
    draw(&mut saver, 5, 5, "11..11..11..22 11..11..11..22");
    saver.call_referee();
    assert_eq!(verdict_within(20, &mut saver), None);
    assert_eq!(saver.round().board().census().population(), 16);
}

#[test]
fn a_round_is_paced_to_its_limit_if_that_is_the_shorter() {
    let [limited, short] =
        ["round-length=9000 round-limit=700", "round-length=700"].map(|settings| {
            let mut saver = saver(1280, 720, &format!("seed=2 {settings}"));
            assert_eq!(verdict_within(500, &mut saver), None);
            cells(saver.round().board())
        });
    assert_eq!(limited, short);
}
