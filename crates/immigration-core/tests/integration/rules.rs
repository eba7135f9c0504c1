//! The rules of the game, against definitions that share no code with the engine.

use crate::support::*;
use immigration_core::{Board, Edges, Rule, RuleError, Size};
use proptest::prelude::*;

const CLOCKWISE: [(isize, isize); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

fn neighbors(board: &Board, x: usize, y: usize) -> [u8; 8] {
    let (columns, rows) = (board.size().columns() as isize, board.size().rows() as isize);
    CLOCKWISE.map(|(dx, dy)| {
        let (x, y) = (x as isize + dx, y as isize + dy);
        let is_outside = !(0..columns).contains(&x) || !(0..rows).contains(&y);
        if is_outside && board.edges() == Edges::Dead {
            return 0;
        }
        board.get(x.rem_euclid(columns) as usize, y.rem_euclid(rows) as usize)
    })
}

/// The colour of a newborn, word for word as `docs/rules.md` has it.
fn inherited(rule: Rule, around: [u8; 8]) -> u8 {
    let parents: Vec<usize> = (0..8).filter(|place| around[*place] != 0).collect();
    let votes = |place: &&usize| around.iter().filter(|color| **color == around[**place]).count();
    let commonest = parents.iter().rev().max_by_key(votes).unwrap();
    if parents.len() != 3 || votes(&commonest) > 1 {
        return around[*commonest];
    }
    if rule == Rule::QUAD_LIFE {
        return (1..=4).find(|color| !around.contains(color)).unwrap();
    }
    let distances = |from: usize| -> Vec<f64> {
        let distance = |to: &usize| {
            ((CLOCKWISE[from].0 - CLOCKWISE[*to].0) as f64)
                .hypot((CLOCKWISE[from].1 - CLOCKWISE[*to].1) as f64)
        };
        parents.iter().filter(|to| **to != from).map(distance).collect()
    };
    let even = parents.iter().find(|place| distances(**place)[0] == distances(**place)[1]);
    let total = |place: &&usize| (1e6 * distances(**place).iter().sum::<f64>()) as u64;
    around[*even.or(parents.iter().min_by_key(total)).unwrap()]
}

fn mapped(board: &Board, size: Size, source: impl Fn(usize, usize) -> u8) -> Board {
    let mut result = empty(size.columns(), size.rows(), board.edges());
    for index in 0..size.area() {
        let (x, y) = (index % size.columns(), index / size.columns());
        result.set(x, y, source(x, y));
    }
    result
}

fn commutes(board: Board, transform: impl Fn(&Board) -> Board) -> bool {
    cells(&after(3, transform(&board))) == cells(&transform(&after(3, board)))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn with_colour_ignored_it_is_plain_life(start in any_soup()) {
        let board = soup(start, Rule::LIFE);
        let next = after(1, board.clone());
        for (index, color) in next.cells().enumerate() {
            let (x, y) = (index % start.0, index / start.0);
            let count = neighbors(&board, x, y).iter().filter(|color| **color != 0).count();
            prop_assert_eq!(color != 0, count == 3 || count == 2 && board.get(x, y) != 0);
        }
    }

    #[test]
    fn any_rule_follows_its_definition(start in any_soup(), rule in any_rule()) {
        let board = soup(start, rule);
        for (index, color) in after(1, board.clone()).cells().enumerate() {
            let (x, y) = (index % start.0, index / start.0);
            let around = neighbors(&board, x, y);
            let count = around.iter().filter(|color| **color != 0).count() as u8;
            let expected = match board.get(x, y) {
                0 if rule.is_born(count) => inherited(rule, around),
                own if rule.survives(count) => own,
                _ => 0,
            };
            prop_assert_eq!(color, expected);
        }
    }

    #[test]
    fn a_step_commutes_with_turning_and_mirroring(start in any_soup()) {
        let (columns, rows, board) = (start.0, start.1, soup(start, Rule::LIFE));
        let turned = Size::new(rows, columns).unwrap();
        prop_assert!(commutes(board.clone(), |b| mapped(b, turned, |x, y| b.get(y, rows - 1 - x))));
        prop_assert!(commutes(board, |b| mapped(b, b.size(), |x, y| b.get(columns - 1 - x, y))));
    }

    #[test]
    fn a_step_commutes_with_shifting_a_torus(start in any_soup(), right in 0..99_usize, down in 0..99_usize) {
        let mut board = soup(start, Rule::LIFE);
        board.set_edges(Edges::Wrap);
        let shifted = |b: &Board| mapped(b, b.size(), |x, y| b.get((x + right) % start.0, (y + down) % start.1));
        prop_assert!(commutes(board, shifted));
    }

    #[test]
    fn a_step_commutes_with_recolouring(start in any_soup(), order in Just((1..=8).collect::<Vec<u8>>()).prop_shuffle()) {
        let recolor = |color: u8| if color == 0 { 0 } else { order[usize::from(color) - 1] };
        prop_assert!(commutes(soup(start, Rule::LIFE), |b| mapped(b, b.size(), |x, y| recolor(b.get(x, y)))));
    }

    #[test]
    fn the_census_counts_each_colour(start in any_soup()) {
        let board = after(2, soup(start, Rule::LIFE));
        for color in 1..=8 {
            let expected = board.cells().filter(|cell| *cell == color).count() as u32;
            prop_assert_eq!((board.census().counts()[usize::from(color) - 1], board.count(color)), (expected, expected));
        }
    }

    #[test]
    fn a_rule_reads_back_from_its_spelling(rule in any_rule()) {
        prop_assert_eq!(rule.to_string().parse(), Ok(rule));
    }
}

#[test]
fn every_placement_and_colouring_of_three_parents() {
    // 3 and 8 colours take different kernels; the third rule takes the general one.
    for (rule, colors) in
        [(Rule::LIFE, 3), (Rule::LIFE, 8), ("B36/S".parse().unwrap(), 8), (Rule::QUAD_LIFE, 4)]
    {
        for places in (0..=u8::MAX).filter(|places| places.count_ones() == 3) {
            let colorings = usize::pow(colors, 3);
            let mut board = empty(4 * colorings, 8, Edges::Dead);
            board.set_rule(rule);
            for coloring in 0..colorings {
                for (order, place) in (0..).zip((0..8).filter(|place| places >> place & 1 == 1)) {
                    let (dx, dy) = CLOCKWISE[place];
                    let color = coloring / colors.pow(order) % colors + 1;
                    board.set(
                        (4 * coloring + 1).wrapping_add_signed(dx),
                        (3 + dy) as usize,
                        color as u8,
                    );
                }
            }
            let next = after(1, board.clone());
            for x in (1..4 * colorings).step_by(4) {
                assert_eq!(next.get(x, 3), inherited(rule, neighbors(&board, x, 3)));
            }
        }
    }
}

#[test]
fn parents_at_north_north_east_and_south_give_north() {
    let mut board = empty(3, 3, Edges::Dead);
    draw(&mut board, 0, 0, ".21 ... .3.");
    assert_eq!(after(1, board).get(1, 1), 2);
}

#[test]
fn the_r_pentomino_has_116_cells_at_generation_1103() {
    let mut board = empty(640, 640, Edges::Dead);
    draw(&mut board, 320, 320, ".12 31. .2.");
    assert_eq!(after(1103, board).census().population(), 116);
}

#[test]
fn diehard_is_gone_at_generation_130() {
    let mut board = empty(64, 64, Edges::Wrap);
    draw(&mut board, 28, 28, "......1. 22...... .3...111");
    let last = after(129, board);
    assert_ne!(last.census().population(), 0);
    assert_eq!(after(1, last).census().population(), 0);
}

#[test]
fn rules_are_read_as_people_spell_them() {
    let spellings = [
        (
            "B3/S23",
            &["b3s23", "S23/B3", "s23b3", "23/3", " B3 / S32 ", "life", "Conway’s Life"][..],
        ),
        ("B2/S", &["B2/S", "/2", "seeds", "b2"]),
        ("B234/S", &["B234", "Persian Rug"]),
        ("B1357/S02468", &["Fredkin"]),
        ("B378/S012345678", &["Plow World"]),
        ("B/S", &["B/S"]),
        ("B3678/S34678", &["Day & Night", "day and night"]),
        ("B34/S34", &["34 Life"]),
        ("B36/S125", &["2x2", "125/36"]),
        ("QuadLife", &["quad life"]),
    ];
    for (canonical, texts) in spellings {
        for text in texts {
            assert_eq!(
                text.parse::<Rule>().map(|rule| rule.to_string()).as_deref(),
                Ok(canonical),
                "{text}"
            );
        }
    }
    for text in [
        "",
        "23",
        "B9/S",
        "sb3/s23",
        "B3/23",
        "345/2/4",
        "B3/S23/3",
        "B2-a/S12",
        "B3/B3",
        "WireWorld",
    ] {
        assert_eq!(text.parse::<Rule>(), Err(RuleError::Unknown), "{text}");
    }
    assert_eq!("B017/S01".parse::<Rule>(), Err(RuleError::BirthOnZero));
}

/// A seed is a promise: links depend on it. If this fails, the change is wrong, not these numbers.
#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let board = soup((240, 135, 1970, 30.0, 3, Edges::Wrap), Rule::LIFE);
    let first_row: String = board.row(0).take(24).map(|color| color.to_string()).collect();
    assert_eq!(first_row, "000311000003000020011010");
    assert_eq!(board.census().counts()[..3], [3243, 3253, 3207]);
    assert_eq!(after(1000, board).census().counts()[..3], [364, 915, 202]);
}
