//! What a player lands.

use crate::support::*;
use immigration_core::{Board, Edges, Size};
use immigration_round::{Deviation, Opening, Round, Setup, Terms, nearest_color};

#[test]
fn the_nearest_colour_may_lie_across_an_edge_that_wraps() {
    let mut board = Board::new(Size::clamped(40, 20));
    assert_eq!(nearest_color(&board, 1, 10), None);
    board.set(8, 10, 2);
    board.set(38, 10, 3);
    assert_eq!([1, 5].map(|x| nearest_color(&board, x, 10)), [Some(3), Some(2)]);
    board.set_edges(Edges::Dead);
    assert_eq!(nearest_color(&board, 1, 10), Some(2));
}

#[test]
fn settlers_land_where_they_are_sent_and_the_referee_stays() {
    let terms = Terms { dominance: 100.0, ..limited(30) };
    let mut round = Round::new(Setup { density: 1.0, terms, ..setup(1, 50, 50) });
    for (x, y) in [(25, 25), (0, 0), (49, 10)] {
        let before = cells(round.board());
        assert!(launch(&mut round, x, y, 2));
        let landed: Vec<_> = (0..)
            .zip(round.board().cells())
            .filter(|(index, cell)| before[*index] != *cell)
            .collect();
        assert_eq!(landed.len(), 5);
        for (index, color) in landed {
            assert!(color == 2 && x.abs_diff(index % 50).max(y.abs_diff(index / 50)) < 12);
        }
    }
    assert_eq!(round.deviation(), Some(Deviation::Player));
    assert!(verdict_within(30, &mut round).is_some());
    assert!(!launch(&mut round, 25, 25, 2));
}

#[test]
fn a_crowded_or_tiny_board_has_no_room_and_stays_as_it_is() {
    for (density, side, opening) in
        [(60.0, 50, Opening::Soup), (1.0, 6, Opening::Soup), (1.0, 1, Opening::Mirror)]
    {
        let mut round = Round::new(Setup { density, opening, ..setup(1, side, side) });
        let before = cells(round.board());
        assert!(!launch(&mut round, 0, 0, 1));
        assert_eq!((cells(round.board()), round.deviation()), (before, None));
    }
}

#[test]
fn settlers_keep_a_kaleidoscope_one() {
    let mut round =
        Round::new(Setup { density: 1.0, opening: Opening::Mirror, ..setup(1, 51, 41) });
    assert!(launch(&mut round, 44, 35, 1) && is_mirrored(round.board()));
}
