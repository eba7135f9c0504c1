//! The picture, as bytes.

mod support;

use immigration_picture::{Layer, PALETTES, Painter, View};
use immigration_saver::Saver;
use support::*;

struct Picture {
    view: View,
    /// The cells, then the territory.
    layers: [Vec<[u8; 4]>; 2],
}

/// The new picture, put together from its stripes.
fn painted(saver: &mut Saver) -> Picture {
    let frame = saver.next_frame().expect("there is a new picture");
    let mut picture = Picture { view: frame.view, layers: Default::default() };
    Painter::default().paint(frame, |stripe| {
        let layer = &mut picture.layers[usize::from(stripe.layer == Layer::Territory)];
        assert_eq!(layer.len(), stripe.top * frame.view.width);
        layer.extend(stripe.pixels.as_chunks().0);
    });
    assert_eq!(picture.layers[0].len(), picture.view.width * picture.view.height);
    picture
}

fn pixel(picture: &Picture, layer: usize, x: usize, y: usize) -> [u8; 4] {
    picture.layers[layer][y * picture.view.width + x]
}

fn showing(settings: &str, picture: &str) -> Saver {
    let mut saver = saver(168, 80, &format!("edges=dead {settings}"));
    saver.clear();
    draw(&mut saver, 2, 2, picture);
    saver
}

#[test]
fn live_cells_are_their_exact_colour_and_unclaimed_ones_are_clear() {
    for cell_size in ["8", "2"] {
        let mut saver = showing(&format!("colors=8 cell-size={cell_size}"), "12345678");
        let picture = &painted(&mut saver);
        for color in 1..=8 {
            assert_eq!(pixel(picture, 0, 1 + usize::from(color), 2), PALETTES[0].inks.of(color).0);
        }
        assert_eq!(pixel(picture, 0, 0, 0)[3], 0);
    }
}

#[test]
fn a_picture_of_several_stripes_shows_every_cell_in_its_place() {
    for (cell_size, width, height) in [(1, 1001, 777), (4, 4004, 1600), (1, 300_000, 2)] {
        let mut saver = saver(width, height, &format!("cell-size={cell_size}"));
        let Picture { layers: [cells, territory], .. } = painted(&mut saver);
        let colors: Vec<u8> = saver.game().board().cells().collect();
        let ink = |color| {
            Some(color).filter(|color| *color > 0).map(|color| PALETTES[0].inks.of(color).0)
        };
        let lit = cells.iter().map(|pixel| Some(*pixel).filter(|pixel| pixel[3] > 0));
        assert!(lit.eq(colors.iter().copied().map(ink)));
        if cell_size == 4 {
            assert!(
                territory
                    .iter()
                    .map(|pixel| pixel[3] > 0)
                    .eq(colors.iter().map(|color| *color > 0))
            );
        }
    }
}

#[test]
fn the_map_is_the_same_however_often_it_is_painted() {
    for edges in ["edges=dead", "edges=wrap"] {
        let maps = [1, 3, 100].map(|interval| {
            let mut saver = saver(1600, 400, edges);
            for generation in 0..100 {
                if generation % interval == 0 {
                    painted(&mut saver);
                }
                saver.step();
            }
            painted(&mut saver).layers[1].clone()
        });
        assert!(maps[0] == maps[1] && maps[0] == maps[2], "{edges}");
    }
}

#[test]
fn a_border_shows_across_an_edge_only_while_it_wraps() {
    let mut saver = saver(168, 80, "");
    saver.clear();
    for (left, top, block) in [(0, 4, "1 1"), (20, 4, "2 2"), (9, 0, "11"), (9, 9, "33")] {
        draw(&mut saver, left, top, block);
    }
    for (edges, opacity) in [("wrap", 98), ("dead", 44)] {
        set(&mut saver, "edges", edges).unwrap();
        saver.step();
        let picture = &painted(&mut saver);
        let sides = [(0, 4), (20, 4), (9, 0), (9, 9)];
        assert_eq!(sides.map(|(x, y)| pixel(picture, 1, x, y)[3]), [opacity; 4], "{edges}");
    }
}

#[test]
fn a_dead_cell_fades_in_about_a_third_of_a_second_and_leaves_its_territory() {
    let mut saver = showing("", "1");
    let mut glow = Vec::new();
    for _ in 0..7 {
        saver.step();
        glow.push(pixel(&painted(&mut saver), 0, 2, 2)[3]);
    }
    assert!(glow.is_sorted_by(|a, b| a >= b) && glow[3] > 0 && glow[5] == 0, "{glow:?}");
    saver.step();
    assert_eq!(pixel(&painted(&mut saver), 1, 2, 2)[3], 44);
}

#[test]
fn territory_is_brighter_where_it_meets_a_rival() {
    let mut saver = showing("", "1122");
    let picture = &painted(&mut saver);
    assert_eq!([2, 3, 4, 5].map(|x| pixel(picture, 1, x, 2)[3]), [44, 98, 98, 44]);
}

#[test]
fn the_map_keeps_a_gliders_track_through_many_steps_and_a_resize() {
    let mut saver = showing("", ".1. ..1 111");
    (0..16).for_each(|_| saver.step());
    saver.set_screen(screen(200, 96));
    assert_ne!(pixel(&painted(&mut saver), 1, 4 + 2, 5 + 1)[3], 0);
}

#[test]
fn both_layers_can_be_switched_off() {
    let mut saver = showing("territory=off afterglow=off", "1");
    painted(&mut saver);
    saver.step();
    let picture = &painted(&mut saver);
    assert_eq!([0, 1].map(|layer| pixel(picture, layer, 2, 2)[3]), [0, 0]);
}

#[test]
fn a_shrunken_board_loses_no_cell() {
    let mut saver = showing("columns=1000 rows=500", "2");
    saver.edit().set(999, 499, 3);
    let picture = &painted(&mut saver);
    let (width, height) = (picture.view.width, picture.view.height);
    assert!(width <= 168 && height <= 80);
    assert_eq!(
        [pixel(picture, 0, 0, 0), pixel(picture, 0, width - 1, height - 1)],
        [2, 3].map(|color| PALETTES[0].inks.of(color).0)
    );
}

#[test]
fn the_narrowest_and_the_flattest_boards_are_painted() {
    for (columns, rows) in [(1, 1 << 22), (1 << 22, 1)] {
        let mut saver = saver(168, 80, &format!("columns={columns} rows={rows}"));
        saver.clear();
        saver.edit().set(columns - 1, rows - 1, 2);
        let [cells, _] = painted(&mut saver).layers;
        let lit: Vec<_> = cells.iter().map(|pixel| pixel[3] > 0).collect();
        assert_eq!(lit.iter().position(|lit| *lit), Some(cells.len() - 1));
    }
}

#[test]
fn an_arrival_is_marked_by_a_ring() {
    let mut saver = two_rival_blocks(400, 400);
    let mut lit = Vec::new();
    while saver.game().board().census().population() == 8 {
        saver.advance();
        lit.push(painted(&mut saver).layers[0].iter().filter(|pixel| pixel[3] > 0).count());
    }
    assert!(lit[0] == 8 && lit[lit.len() - 1] > 8 + 5 + 10, "{lit:?}");
}

#[test]
fn nothing_new_means_no_picture() {
    let mut saver = saver(400, 300, "");
    painted(&mut saver);
    let pictures = (0..600).filter(|_| {
        saver.tick(1000.0 / 60.0, || false);
        saver.next_frame().is_some()
    });
    assert_eq!(pictures.count(), 150);
}
