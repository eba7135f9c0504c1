//! The vectorised step against the scalar one. `make test` runs these as wasm too, with SIMD128.

use crate::support::*;
use immigration_core::{Board, CLOCKWISE, Edges, Rule, Size};
use proptest::prelude::*;

fn assert_steps_agree(generations: usize, mut fast: Board) {
    let mut plain = fast.clone();
    for generation in 1..=generations {
        fast.step();
        plain.step_scalar();
        assert!(
            fast.cells().eq(plain.cells()),
            "{:?} under {} at {generation}",
            fast.size(),
            fast.rule()
        );
    }
}

#[test]
fn they_agree_for_every_colour_count_and_width_near_a_vector() {
    for rule in ["Life", "HighLife", "Day & Night", "Seeds", "QuadLife"] {
        for (colors, edges) in
            (2..=8).flat_map(|colors| [(colors, Edges::Wrap), (colors, Edges::Dead)])
        {
            for columns in [1, 2, 15, 16, 17, 30, 31, 32, 33, 47, 63, 64, 65, 130] {
                let rows = 7 + (columns + usize::from(colors)) % 12;
                assert_steps_agree(
                    6,
                    soup((columns, rows, 5, 35.0, colors, edges), rule.parse().unwrap()),
                );
            }
        }
    }
}

/// Every way to choose `count` cells from dead and the colours up to `top`, in no order.
fn mixtures(count: usize, top: u8) -> Vec<Vec<u8>> {
    if count == 0 {
        return vec![vec![]];
    }
    let ending_in =
        |last| mixtures(count - 1, last).into_iter().map(move |rest| [rest, vec![last]].concat());
    (0..=top).flat_map(ending_in).collect()
}

/// The kernels work on sums that wrap, and a soup seldom holds the crowds that make the extreme ones.
#[test]
fn they_agree_on_every_mixture_of_neighbors_around_every_cell() {
    for colors in [3, 8] {
        let mixtures = mixtures(8, colors);
        let mut board = empty(3 * mixtures.len(), 3 * 9, Edges::Dead);
        for (column, mixture) in mixtures.iter().enumerate() {
            for middle in 0..=colors {
                let (x, y) = (3 * column as isize + 1, 3 * isize::from(middle) + 1);
                board.set(x as usize, y as usize, middle);
                for (&(dx, dy), color) in CLOCKWISE.iter().cycle().skip(column % 8).zip(mixture) {
                    board.set((x + dx as isize) as usize, (y + dy as isize) as usize, *color);
                }
            }
        }
        for rule in ["Life", "QuadLife", "B1357/S02468", "B2468/S1357"] {
            board.set_rule(rule.parse().unwrap());
            assert_steps_agree(1, board.clone());
        }
    }
}

#[test]
fn they_agree_on_boards_with_wide_tiles() {
    for columns in [4096, 4097, 8200] {
        let mut board = empty(columns, 9, Edges::Wrap);
        draw(&mut board, columns - 6, 3, ".1. ..2 333");
        assert_steps_agree(60, board);
    }
}

/// Ties in every block of several strips, and in the blocks that overlap at the edges.
#[test]
fn they_agree_on_a_wide_fresh_soup() {
    for (rule, colors) in [("Life", 3), ("Life", 8), ("HighLife", 5)] {
        assert_steps_agree(
            2,
            soup((2070, 33, 9, 30.0, colors, Edges::Wrap), rule.parse().unwrap()),
        );
    }
}

#[test]
fn the_extreme_sizes_work() {
    assert_eq!(Size::new(4097, 4096), None);
    assert_eq!(Size::new(0, 1), None);
    for (columns, rows) in [(4096, 4096), (1 << 20, 16)] {
        let mut board = empty(columns, rows, Edges::Wrap);
        draw(&mut board, columns - 3, rows - 1, "122");
        let board = after(1, board);
        assert_eq!([rows - 2, rows - 1, 0].map(|y| board.get(columns - 2, y)), [2, 2, 2]);
    }
    // On a torus one cell wide, a cell is its own neighbour twice, and the next row's three times.
    for (columns, rows) in [(1, 1 << 24), (1 << 24, 1)] {
        let mut board = empty(columns, rows, Edges::Wrap);
        board.set(0, 0, 5);
        assert_eq!(after(1, board).count(5), 3);
    }
}

#[test]
fn an_edit_wakes_only_the_tiles_that_it_touches() {
    let mut board = after(2, empty(1024, 512, Edges::Wrap));
    let active_cells =
        |board: &Board| board.active_regions().map(|region| region.size.area()).sum();
    assert_eq!(active_cells(&board), 0);
    draw(&mut board, 100, 100, "11 11");
    // A tile is 64x8 cells. It stays awake until both of the board's grids hold the block.
    for expected in [64 * 8, 64 * 8, 0] {
        let cells: usize = active_cells(&board);
        assert_eq!((cells, board.count(1)), (expected, 4));
        board.step();
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn they_agree_under_any_rule(start in any_soup(), rule in any_rule()) {
        assert_steps_agree(8, soup(start, rule));
    }

    /// Most of such a board is skipped, so this is the test of waking it in time.
    #[test]
    fn they_agree_on_a_sparse_board_that_is_edited_on_the_way(
        (columns, rows) in (60..200_usize, 9..50_usize),
        edits in prop::collection::vec((any::<u32>(), -4..200_isize, -4..50_isize, any_edges(), 1..50), 1..5),
    ) {
        let mut fast = empty(columns, rows, Edges::Wrap);
        let mut plain = fast.clone();
        for (seed, left, top, edges, generations) in edits {
            let patch = soup((7, 7, seed, 40.0, 3, edges), Rule::LIFE);
            for board in [&mut fast, &mut plain] {
                board.paste(&patch, left % columns as isize, top % rows as isize);
                board.set_edges(edges);
            }
            for _ in 0..generations {
                fast.step();
                plain.step_scalar();
            }
            prop_assert!(fast.cells().eq(plain.cells()));
        }
    }

    /// Single cells, also on the edges and where the last band and the last block overlap.
    #[test]
    fn they_agree_when_cells_are_set_and_unset_between_steps(
        (columns, rows, edges) in (60..200_usize, 9..30_usize, any_edges()),
        edits in prop::collection::vec((-3..3_isize, -9..3_isize, 0..=3_u8, 0..3), 1..120),
    ) {
        let mut fast = after(2, empty(columns, rows, edges));
        let mut plain = fast.clone();
        for (x, y, color, generations) in edits {
            let (x, y) = (x.rem_euclid(columns as isize), y.rem_euclid(rows as isize));
            for board in [&mut fast, &mut plain] {
                board.set_run(x as usize, y as usize, &[color; 3][..3.min(columns - x as usize)]);
            }
            for _ in 0..generations {
                fast.step();
                plain.step_scalar();
            }
            prop_assert!(fast.cells().eq(plain.cells()));
        }
    }
}
