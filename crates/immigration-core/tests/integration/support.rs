//! Boards from pictures and numbers, and the settings of every property test.

use immigration_core::{Board, Edges, Rule, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn empty(columns: usize, rows: usize, edges: Edges) -> Board {
    let mut board = Board::new(Size::new(columns, rows).unwrap());
    board.set_edges(edges);
    board
}

/// Draws rows of `.` and colour digits, separated by spaces.
pub fn draw(board: &mut Board, left: usize, top: usize, picture: &str) {
    for (y, row) in picture.split(' ').enumerate() {
        let colors: Vec<u8> =
            row.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as u8).collect();
        board.set_run(left, top + y, &colors);
    }
}

pub fn cells(board: &Board) -> Vec<u8> {
    board.cells().collect()
}

pub fn after(generations: usize, mut board: Board) -> Board {
    (0..generations).for_each(|_| board.step());
    board
}

pub fn any_edges() -> impl Strategy<Value = Edges> {
    prop_oneof![Just(Edges::Wrap), Just(Edges::Dead)]
}

pub fn any_rule() -> impl Strategy<Value = Rule> {
    let digits =
        |set: u16| (0..9).filter(move |count| set >> count & 1 == 1).map(|count| count.to_string());
    let spelt = (0..256_u16, 0..512_u16).prop_map(move |(birth, survival)| {
        format!(
            "B{}/S{}",
            digits(birth << 1).collect::<String>(),
            digits(survival).collect::<String>()
        )
    });
    let named =
        prop::sample::select(&["Life", "Life", "QuadLife", "HighLife", "Seeds", "Day & Night"][..]);
    prop_oneof![spelt, named.prop_map(String::from)].prop_map(|text| text.parse().unwrap())
}

/// Columns, rows, seed, density, colours and edges.
pub type Soup = (usize, usize, u32, f64, u8, Edges);

pub fn any_soup() -> impl Strategy<Value = Soup> {
    (1..90_usize, 1..40_usize, any::<u32>(), 5.0..80.0, 2..=8_u8, any_edges())
}

pub fn soup((columns, rows, seed, density, colors, edges): Soup, rule: Rule) -> Board {
    let mut board = empty(columns, rows, edges);
    board.set_rule(rule);
    board.seed(seed, density, rule.colors().unwrap_or(colors));
    board
}
