//! The plane, against the board's plain step.

use immigration_core::{Board, Edges, Region, Rule, Size};
use immigration_plane::{Builder, Counts, Plane, Point, Rect, Store};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::cell::Cell;

const SOUP: usize = 20;
const EVERYWHERE: Rect = Rect { left: -1 << 60, top: -1 << 60, right: 1 << 60, bottom: 1 << 60 };

/// A soup in the middle of a board that it cannot leave in so many generations.
fn soup(seed: u32, colors: &[u8], rule: Rule, generations: usize) -> Board {
    let mut small = Board::new(Size::clamped(SOUP, SOUP));
    small.seed(seed, 40.0, colors.len() as u8);
    let mut board = Board::new(Size::clamped(SOUP + 2 * generations, SOUP + 2 * generations));
    for (index, color) in small.cells().enumerate().filter(|(_, color)| *color != 0) {
        board.set(
            generations + index % SOUP,
            generations + index / SOUP,
            colors[usize::from(color - 1)],
        );
    }
    board.set_edges(Edges::Dead);
    board.set_rule(rule);
    board
}

fn cells_of_board(board: &Board, (left, top): Point) -> Vec<(Point, u8)> {
    let columns = board.size().columns();
    let live = board.cells().enumerate().filter(|(_, color)| *color != 0);
    live.map(|(index, color)| {
        ((left + (index % columns) as i64, top + (index / columns) as i64), color)
    })
    .collect()
}

fn cells_within(plane: &Plane, area: Rect) -> Vec<(Point, u8)> {
    let mut cells = Vec::new();
    plane.for_each_within(area, &mut |cell, color| cells.push((cell, color)));
    cells
}

fn plane_of(store: &Store, cells: &[(Point, u8)]) -> Plane {
    let mut builder = Builder::new(store);
    cells.iter().for_each(|&(cell, color)| builder.add_run(cell, 1, color).unwrap());
    builder.finish_runs().unwrap()
}

fn any_rule() -> impl Strategy<Value = Rule> {
    let digits = |bits: u16| {
        (0..=8)
            .filter(|count| bits >> count & 1 == 1)
            .map(|count| count.to_string())
            .collect::<String>()
    };
    let random = (0..256_u16, 0..512_u16).prop_map(move |(birth, survival)| {
        format!("B{}/S{}", digits(birth << 1), digits(survival)).parse().unwrap()
    });
    prop_oneof![
        Just(Rule::LIFE),
        Just(Rule::QUAD_LIFE),
        prop::sample::select(Rule::NAMED).prop_map(|(_, rule)| rule),
        random
    ]
}

fn any_colors() -> impl Strategy<Value = Vec<u8>> {
    prop::sample::subsequence((1..=8).collect::<Vec<u8>>(), 1..=8)
}

fn any_corner() -> impl Strategy<Value = Point> {
    prop_oneof![(-90..20_i64, -90..20_i64), (-1_i64 << 59..1 << 59, -1_i64 << 59..1 << 59)]
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn it_equals_the_scalar_step(seed: u32, colors in any_colors(), rule in any_rule(), corner in any_corner(), steps in prop::collection::vec(1..36_usize, 1..3)) {
        let mut board = soup(seed, &colors, rule, steps.iter().sum());
        let mut plane = plane_of(&Store::default(), &cells_of_board(&board, corner));
        // What the store remembers of another rule must not count.
        plane.clone().play("B2/S".parse().unwrap(), steps[0] as u64).unwrap();
        for generations in steps {
            (0..generations).for_each(|_| board.step_scalar());
            plane.play(rule, generations as u64).unwrap();
            prop_assert_eq!(cells_within(&plane, EVERYWHERE), cells_of_board(&board, corner));
            prop_assert_eq!(plane.census(), board.census().counts().map(f64::from));
            let live = board.live_region_within(Region::whole(board.size()));
            prop_assert_eq!(plane.live_box(), live.map(|live| Rect::from(live).shifted(corner)));
        }
    }

    #[test]
    fn a_part_is_read_erased_and_painted_as_its_cells_are(seed: u32, colors in any_colors(), corner in any_corner(), one in (-5..25_i64, -5..25_i64), other in (-5..25_i64, -5..25_i64)) {
        let (store, area) = (Store::default(), Rect::between(one, other).shifted(corner));
        let cells = cells_of_board(&soup(seed, &colors, Rule::LIFE, 0), corner);
        let (inside, outside): (Vec<_>, Vec<_>) = cells.iter().partition(|(cell, _)| area.covers(Rect::between(*cell, *cell)));
        let whole = plane_of(&store, &cells);
        prop_assert_eq!(&cells_within(&whole, area), &inside);
        prop_assert_eq!(whole.live_within(area), inside.iter().map(|&(cell, _)| Rect::between(cell, cell)).reduce(Rect::hull));

        let mut edited = whole.clone();
        edited.erase(area);
        prop_assert_eq!(&edited, &plane_of(&store, &outside));
        edited.paint(area, &|cell| inside.iter().find(|(other, _)| *other == cell).map(|(_, color)| *color));
        prop_assert_eq!(edited, whole);
    }

    #[test]
    fn a_shrunk_point_has_the_cells_under_it(seed: u32, colors in any_colors(), corner in any_corner(), level in 0..8_u32) {
        let cells = cells_of_board(&soup(seed, &colors, Rule::LIFE, 0), corner);
        let area = Rect::at((corner.0 >> level, corner.1 >> level), Size::clamped(9, 7));
        let commonest = |_, counts: &Counts| (1..=8).zip(counts).max_by(|a, b| a.1.total_cmp(b.1)).filter(|(_, count)| **count > 0.0).map_or(0, |(color, _)| color);
        let expected = area.rows().flat_map(|y| area.columns().map(move |x| (x, y))).map(|point| {
            let mut counts = Counts::default();
            cells.iter().filter(|((x, y), _)| (x >> level, y >> level) == point).for_each(|(_, color)| counts[usize::from(color - 1)] += 1.0);
            commonest(point, &counts)
        });
        prop_assert_eq!(plane_of(&Store::default(), &cells).shrunk(level, area, &commonest), expected.collect::<Vec<_>>());
    }
}

fn acorn(store: &Store) -> Plane {
    plane_of(
        store,
        &[
            ((1, 0), 1),
            ((3, 1), 2),
            ((0, 2), 1),
            ((1, 2), 3),
            ((4, 2), 2),
            ((5, 2), 3),
            ((6, 2), 1),
        ],
    )
}

#[test]
fn a_step_that_is_interrupted_goes_on_from_where_it_was() {
    let (mut direct, mut sliced, slices) =
        (acorn(&Store::default()), acorn(&Store::default()), Cell::new(0));
    direct.play(Rule::LIFE, 1 << 40).unwrap();
    let out_of_time = || {
        slices.set(slices.get() + 1);
        true
    };
    while sliced.play_some(Rule::LIFE, 1 << 40, &out_of_time).unwrap() == 0 {}
    assert!(slices.get() > 10);
    assert_eq!(
        (cells_within(&sliced, EVERYWHERE), sliced.population()),
        (cells_within(&direct, EVERYWHERE), 633.0)
    );
}

#[test]
fn the_collector_keeps_a_store_within_its_limit_and_every_plane_whole() {
    const LIMIT: usize = 1 << 19;
    let (roomy, tight) = (Store::default(), Store::with_limit(LIMIT));
    let (mut expected, mut plane, mut generation, mut kept) =
        (acorn(&roomy), acorn(&tight), 0, Vec::new());
    while generation < 1 << 30 {
        let played = plane.play_some(Rule::LIFE, (1 << 30) - generation, &|| false).unwrap();
        expected.play(Rule::LIFE, played).unwrap();
        generation += played;
        kept.push((plane.clone(), expected.clone()));
        kept.drain(..kept.len().saturating_sub(3));
        assert!(
            kept.iter().all(
                |(one, other)| cells_within(one, EVERYWHERE) == cells_within(other, EVERYWHERE)
            )
        );
        assert!(tight.bytes() <= LIMIT);
    }
    assert!(roomy.bytes() > 2 * LIMIT);
}

#[test]
fn a_pattern_that_outgrows_the_store_stops_and_is_as_it_was() {
    let (store, rule) = (Store::with_limit(1 << 20), "B2/S".parse().unwrap());
    let cells = cells_of_board(&soup(1, &[1, 2], rule, 0), (0, 0));
    let mut plane = plane_of(&store, &cells);
    let full = plane.play(rule, 1 << 20).unwrap_err();
    assert_eq!(full.to_string(), "the pattern needs more than the plane's 1 MB of memory");
    assert_eq!(cells_within(&plane, EVERYWHERE), cells);
    plane.play(rule, 10).unwrap();
}
