//! Reading parts of a board, against reading it cell by cell.

use crate::support::*;
use immigration_core::{Board, Region, Rule, Size};
use proptest::prelude::*;

fn any_board_and_region() -> impl Strategy<Value = (Soup, Region)> {
    (any_soup(), -9..90_isize, -9..40_isize, 1..90_usize, 1..40_usize).prop_filter_map(
        "the region is off the board",
        |(soup, left, top, columns, rows)| {
            let board = Size::clamped(soup.0, soup.1);
            Some((soup, Region::covered(board, left, top, Size::clamped(columns, rows))?))
        },
    )
}

/// Each live cell's column, row and colour.
fn live_cells(board: &Board, region: Region) -> Vec<(usize, usize, u8)> {
    let row = |y| region.columns().map(move |x| (x, y, board.get(x, y)));
    region.rows().flat_map(row).filter(|cell| cell.2 != 0).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_resized_board_plays_like_a_new_one_with_its_cells(
        start in any_soup(),
        (columns, rows, left, top) in (1..90_usize, 1..40_usize, -20..20_isize, -20..20_isize),
    ) {
        let (mut board, mut fresh) = (after(3, soup(start, Rule::LIFE)), empty(columns, rows, start.5));
        fresh.paste(&board, left, top);
        board.resize(fresh.size(), left, top);
        prop_assert_eq!(cells(&board), cells(&fresh));
        prop_assert_eq!(cells(&after(4, board)), cells(&after(4, fresh)));
    }

    #[test]
    fn a_run_holds_the_cells_of_its_row((start, region) in any_board_and_region()) {
        let (board, mut run) = (soup(start, Rule::LIFE), vec![9; region.size.columns()]);
        board.get_run(region.left, region.top, &mut run);
        prop_assert!(run.into_iter().eq(region.columns().map(|x| board.get(x, region.top))));
    }

    #[test]
    fn the_census_and_the_box_of_a_region_are_those_of_its_cells((start, region) in any_board_and_region()) {
        let board = after(3, soup(start, Rule::LIFE));
        let live = live_cells(&board, region);
        let count = |color| live.iter().filter(|cell| cell.2 == color).count() as u32;
        prop_assert_eq!(*board.census_within(region).counts(), [1, 2, 3, 4, 5, 6, 7, 8].map(count));

        let span = |places: Vec<usize>| Some(*places.iter().min()?..places.iter().max()? + 1);
        let (columns, rows) = live.iter().map(|cell| (cell.0, cell.1)).unzip();
        let found = board.live_region_within(region).map(|live| (live.columns(), live.rows()));
        prop_assert_eq!(found, span(columns).zip(span(rows)));
    }

    #[test]
    fn the_changes_of_a_step_are_counted_and_lie_in_active_regions(start in any_soup(), age in 0..40_usize) {
        let older = after(age, soup(start, Rule::LIFE));
        let old = after(1, older.clone());
        let new = after(1, old.clone());
        let changes = old.cells().zip(new.cells()).filter(|(old, new)| old != new).count();
        prop_assert_eq!(new.count_changes() as usize, changes);
        for (index, _) in older.cells().zip(new.cells()).enumerate().filter(|(_, (a, b))| a != b) {
            let (x, y) = (index % start.0, index / start.0);
            prop_assert!(new.active_regions().any(|region| region.columns().contains(&x) && region.rows().contains(&y)));
        }
    }
}
