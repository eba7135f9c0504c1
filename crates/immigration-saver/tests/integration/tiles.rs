//! The look of release 1, as bytes. On a transparent background a pixel's opacity is its tone.

use crate::support::*;
use immigration_picture::PALETTES;
use immigration_saver::Saver;

const CLEAR: &str = "background=transparent";

/// The corner of a cell of 8 pixels is in the gap between tiles.
fn territory(picture: &Painting, x: usize, y: usize) -> u8 {
    picture.pixels[(8 * y + 7) * picture.width + 8 * x + 7][3]
}

fn clear_board(settings: &str, picture: &str) -> Saver {
    showing(&format!("{CLEAR} {settings}"), picture)
}

#[test]
fn live_cells_are_their_exact_colour_and_unclaimed_ones_the_background() {
    for cell_size in ["8", "2"] {
        let picture = painted(&mut showing(&format!("colors=8 cell-size={cell_size}"), "12345678"));
        for color in 1..=8 {
            assert_eq!(picture.at_cell(1 + usize::from(color), 2), PALETTES[0].inks.of(color).0);
        }
        assert_eq!(picture.at_cell(0, 0), PALETTES[0].inks.background.0);
    }
}

#[test]
fn a_tile_has_sharp_sides_round_corners_and_a_gap_to_its_right_and_below() {
    let picture = painted(&mut clear_board("territory=off", "1"));
    let row = |y: usize| {
        picture.pixels[(16 + y) * picture.width + 15..][..9]
            .iter()
            .map(|pixel| pixel[3])
            .collect::<Vec<_>>()
    };
    assert_eq!(row(3), [0, 255, 255, 255, 255, 255, 255, 255, 0]);
    assert!(row(0)[1] < 128 && row(0)[4] == 255 && row(0) == row(6));
    assert_eq!(row(7), [0; 9]);
}

#[test]
fn a_picture_of_several_stripes_shows_every_cell_in_its_place() {
    for (cell_size, width, height) in [(1, 1001, 777), (4, 4004, 1600), (1, 300_000, 2)] {
        let mut saver = saver(width, height, &format!("cell-size={cell_size}"));
        let (picture, board) = (painted(&mut saver), saver.round().board());
        for (index, color) in board.cells().enumerate() {
            let ink =
                if color == 0 { PALETTES[0].inks.background } else { PALETTES[0].inks.of(color) };
            let columns = board.size().columns();
            assert_eq!(picture.at_cell(index % columns, index / columns), ink.0);
        }
    }
}

#[test]
fn the_map_is_the_same_however_often_it_is_painted() {
    for edges in ["edges=dead", "edges=wrap"] {
        let maps = [1, 3, 100].map(|interval| {
            let mut saver = saver(1600, 400, &format!("{edges} afterglow=off"));
            for generation in 0..100 {
                if generation % interval == 0 {
                    painted(&mut saver);
                }
                saver.step();
            }
            painted(&mut saver)
        });
        assert!(maps[0] == maps[1] && maps[0] == maps[2], "{edges}");
    }
}

#[test]
fn a_border_shows_across_an_edge_only_while_it_wraps() {
    let mut saver = saver(168, 80, CLEAR);
    saver.clear();
    for (left, top, block) in [(0, 4, "1 1"), (20, 4, "2 2"), (9, 0, "11"), (9, 9, "33")] {
        draw(&mut saver, left, top, block);
    }
    for (edges, opacity) in [("wrap", 98), ("dead", 44)] {
        set(&mut saver, "edges", edges).unwrap();
        saver.step();
        let picture = &painted(&mut saver);
        let sides = [(0, 4), (20, 4), (9, 0), (9, 9)];
        assert_eq!(sides.map(|(x, y)| territory(picture, x, y)), [opacity; 4], "{edges}");
    }
}

#[test]
fn a_dead_cell_fades_in_about_a_third_of_a_second_and_leaves_its_territory() {
    let mut saver = clear_board("", "1");
    let mut glow = Vec::new();
    for _ in 0..7 {
        saver.step();
        glow.push(painted(&mut saver).at_cell(2, 2)[3]);
    }
    assert!(glow.is_sorted_by(|a, b| a >= b) && glow[3] > 44 && glow[5] == 44, "{glow:?}");
}

#[test]
fn territory_is_brighter_where_it_meets_a_rival() {
    let picture = &painted(&mut clear_board("", "1122"));
    assert_eq!([2, 3, 4, 5].map(|x| territory(picture, x, 2)), [44, 98, 98, 44]);
}

#[test]
fn the_map_keeps_a_gliders_track_through_many_steps_and_a_resize() {
    let mut saver = clear_board("", ".1. ..1 111");
    (0..16).for_each(|_| saver.step());
    saver.set_screen(screen(200, 96));
    assert_ne!(territory(&painted(&mut saver), 4 + 2, 5 + 1), 0);
}

#[test]
fn territory_and_afterglow_can_be_switched_off() {
    let mut saver = clear_board("territory=off afterglow=off", "1");
    painted(&mut saver);
    saver.step();
    assert!(painted(&mut saver).pixels.iter().all(|pixel| pixel[3] == 0));
}

#[test]
fn a_shrunken_board_loses_no_cell() {
    let mut saver = showing("columns=1000 rows=500", "2");
    saver.edit().set(999, 499, 3);
    let Painting { view, pixels, .. } = painted(&mut saver);
    assert!(view.width <= 168 && view.height <= 80);
    assert_eq!(
        [pixels[0], pixels[pixels.len() - 1]],
        [2, 3].map(|color| PALETTES[0].inks.of(color).0)
    );
}

#[test]
fn the_narrowest_and_the_flattest_boards_are_painted() {
    for (columns, rows) in [(1, 1 << 22), (1 << 22, 1)] {
        let mut saver = saver(168, 80, &format!("{CLEAR} columns={columns} rows={rows}"));
        saver.clear();
        saver.edit().set(columns - 1, rows - 1, 2);
        let pixels = painted(&mut saver).pixels;
        assert_eq!(pixels.iter().position(|pixel| pixel[3] > 0), Some(pixels.len() - 1));
    }
}
