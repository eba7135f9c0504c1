//! The picture, as bytes.

#[path = "support/savers.rs"]
mod savers;
mod support;

use immigration_core::internal::{PALETTES, Picture, Saver};
use savers::*;
use support::draw;

fn pixel(picture: &Picture, layer: usize, x: usize, y: usize) -> [u8; 4] {
    picture.layer(layer).as_chunks().0[y * picture.view().width + x]
}

fn showing(settings: &str, picture: &str) -> Saver {
    let mut saver = saver(168, 80, &format!("edges=dead {settings}"));
    saver.clear();
    draw(saver.edit(), 2, 2, picture);
    saver
}

#[test]
fn live_cells_are_their_exact_colour_and_unclaimed_ground_is_clear() {
    for cell_size in ["8", "2"] {
        let mut saver = showing(&format!("colors=8 cell-size={cell_size}"), "12345678");
        let picture = saver.paint().unwrap();
        for color in 1..=8 {
            assert_eq!(pixel(picture, 0, 1 + usize::from(color), 2), PALETTES[0].ink(color).0);
        }
        assert_eq!(pixel(picture, 0, 0, 0)[3], 0);
    }
}

#[test]
fn a_dead_cell_fades_in_about_a_third_of_a_second_and_leaves_its_ground() {
    let mut saver = showing("", "1");
    let mut glow = Vec::new();
    for _ in 0..7 {
        saver.step();
        glow.push(pixel(saver.paint().unwrap(), 0, 2, 2)[3]);
    }
    assert!(glow.is_sorted_by(|a, b| a >= b) && glow[3] > 0 && glow[5] == 0, "{glow:?}");
    saver.step();
    assert_eq!(pixel(saver.paint().unwrap(), 1, 2, 2)[3], 44);
}

#[test]
fn ground_is_brighter_where_it_meets_a_rival() {
    let mut saver = showing("", "1122");
    let picture = saver.paint().unwrap();
    assert_eq!([2, 3, 4, 5].map(|x| pixel(picture, 1, x, 2)[3]), [44, 98, 98, 44]);
}

#[test]
fn the_map_keeps_a_gliders_track_through_many_steps_and_a_resize() {
    let mut saver = showing("", ".1. ..1 111");
    (0..16).for_each(|_| saver.step());
    saver.set_screen(screen(200, 96));
    assert_ne!(pixel(saver.paint().unwrap(), 1, 4 + 2, 5 + 1)[3], 0);
}

#[test]
fn both_layers_can_be_switched_off() {
    let mut saver = showing("territory=off afterglow=off", "1");
    saver.paint();
    saver.step();
    let picture = saver.paint().unwrap();
    assert_eq!([0, 1].map(|layer| pixel(picture, layer, 2, 2)[3]), [0, 0]);
}

#[test]
fn a_shrunken_board_loses_no_cell() {
    let mut saver = showing("columns=1000 rows=500", "2");
    saver.edit().set(999, 499, 3);
    let picture = saver.paint().unwrap();
    let (width, height) = (picture.view().width, picture.view().height);
    assert!(width <= 168 && height <= 80);
    assert_eq!(
        [pixel(picture, 0, 0, 0), pixel(picture, 0, width - 1, height - 1)],
        [2, 3].map(|color| PALETTES[0].ink(color).0)
    );
}

#[test]
fn an_arrival_is_marked_by_a_ring() {
    let mut saver = saver(400, 400, "");
    saver.clear();
    draw(saver.edit(), 1, 1, "11...22 11...22");
    saver.contest();
    let mut lit = Vec::new();
    while saver.game().board().census().population() == 8 {
        saver.advance();
        lit.push(saver.paint().unwrap().layer(0).chunks(4).filter(|pixel| pixel[3] > 0).count());
    }
    assert!(lit[0] == 8 && lit[lit.len() - 1] > 8 + 5 + 10, "{lit:?}");
}

#[test]
fn nothing_new_means_no_picture() {
    let mut saver = saver(400, 300, "");
    saver.paint();
    let pictures = (0..600).filter(|_| {
        saver.tick(1000.0 / 60.0, |_| false);
        saver.paint().is_some()
    });
    assert_eq!(pictures.count(), 150);
}
