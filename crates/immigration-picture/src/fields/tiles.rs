//! The tones of tiles and of the territory under them, from the cells' shades.

use super::window::Row;
use crate::lanes::{BYTE_LANES, high_nibbles};
use crate::memory::Ripple;
use crate::memory::shade::{ALIVE, BORDER, LEVEL, OWNER_BITS, plain, shade};
use bytemuck::{must_cast_slice, must_cast_slice_mut};
use wide::u8x16;

/// By pairs of levels: no owner, territory, border, the afterglow, and alive.
const OPACITIES: [u8; 16] = [0, 44, 98, 56, 62, 70, 78, 88, 98, 110, 122, 136, 152, 170, 255, 255];

/// Those tones, laid over territory of a tone. They leave territory itself as it is.
const fn laid_over(territory: u8) -> u8x16 {
    let mut tones = [territory; 16];
    let mut pair = 3;
    while pair < tones.len() {
        tones[pair] += (OPACITIES[pair] as u32 * (255 - territory as u32) / 255) as u8;
        pair += 1;
    }
    u8x16::from_array(tones)
}

const OVER_NOTHING: u8x16 = laid_over(0);
const OVER_TERRITORY: u8x16 = laid_over(OPACITIES[1]);
const OVER_BORDER: u8x16 = laid_over(OPACITIES[2]);

/// Gives each shade's territory: plain, or a border where it touches a rival's. The first entry is
/// a spare one, and is left out.
pub(super) fn mark_borders([above, shades, below]: [&Row; 3], territory: &mut Row) {
    fn from(row: &Row, start: usize) -> impl Iterator<Item = u8x16> {
        must_cast_slice::<_, u8>(row)[start..]
            .as_chunks()
            .0
            .iter()
            .map(|bytes| u8x16::from_array(*bytes))
    }
    let lift = u8x16::splat((BORDER - 1) * LEVEL);
    let neighbors = from(above, 1).zip(from(below, 1)).zip(from(shades, 0).zip(from(shades, 2)));
    let outputs = must_cast_slice_mut::<_, u8>(territory)[1..].as_chunks_mut::<BYTE_LANES>().0;
    for (territory, (here, ((above, below), (left, right)))) in
        outputs.iter_mut().zip(from(shades, 1).zip(neighbors))
    {
        // Not zero where the other cell has an owner, and it is another one.
        let rival = |other: u8x16| ((other ^ here) & u8x16::splat(OWNER_BITS)).min(other);
        let rivals = rival(above) | rival(below) | rival(left) | rival(right);
        // The mask of cells with no rival, or no owner, takes all of the lift away.
        let lift = lift.saturating_sub(rivals.min(here).simd_eq(u8x16::ZERO));
        *territory = (plain(here) + lift).to_array();
    }
}

pub(super) fn draw_ripple(entry: &mut u8, ripple: &Ripple, miss: f32) {
    let level = ((1.0 - miss) * ripple.strength * f32::from(ALIVE - BORDER - 4)) as u8;
    if level > 1 {
        *entry = shade(ripple.color, BORDER + level).max(*entry);
    }
}

/// The tones of some territory, and of the tiles of some shades on it.
#[inline(always)]
pub(super) fn tones_in_layers(territory: u8x16, shades: u8x16) -> (u8x16, u8x16) {
    let (ground, pairs) =
        (u8x16::from_array(OPACITIES).shuffle_zeroing(level_pairs(territory)), level_pairs(shades));
    let over = |table: u8x16| {
        table.shuffle_zeroing(pairs) & ground.simd_ge(u8x16::splat(table.as_array()[0]))
    };
    (ground, over(OVER_NOTHING).max(over(OVER_TERRITORY)).max(over(OVER_BORDER)))
}

/// The tones of cells too small for tiles, where a cell takes the place of its territory.
#[inline(always)]
pub(super) fn flat_tones(territory: u8x16, shades: u8x16, shows_territory: bool) -> u8x16 {
    let table = if shows_territory { u8x16::from_array(OPACITIES) } else { OVER_NOTHING };
    table.shuffle_zeroing(level_pairs(shades.max(territory)))
}

/// Half of each shade's level, rounded up: an index into [`OPACITIES`].
#[inline(always)]
fn level_pairs(shades: u8x16) -> u8x16 {
    high_nibbles(shades + u8x16::splat(LEVEL))
}
