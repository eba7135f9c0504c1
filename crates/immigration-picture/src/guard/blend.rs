//! The last generations laid over each other, as in a long exposure. What stands still stays sharp,
//! what moves leaves a trail, and what blinks glows evenly.

use crate::fields::{Fields, Grid, Reader, Row, Window};
use crate::lanes::{fraction, mix_bytes};
use bytemuck::{must_cast_slice, must_cast_slice_mut};
use core::mem::take;
use wide::{i16x8, u8x16};

/// A blend of the cells and of the land.
#[derive(Clone, Default)]
pub(super) struct Blend {
    cells: Layer,
    land: Layer,
    reader: Reader,
}

impl Blend {
    /// Moves a share of the way to the present fields.
    pub fn follow(&mut self, fields: &Fields, share: f32) {
        let Self { cells, land, reader } = self;
        cells.follow(&fields.cells, share, &mut |y, row| reader.read_cells(fields, y, row));
        if let Some(animation) = fields.frame.animation {
            land.follow(&fields.land, share, &mut |y, row| {
                reader.read_land(fields, animation, y, row)
            });
        } else {
            *land = Layer::default();
            cells.keep_tiles_whole();
        }
    }

    pub fn grids(&self) -> [&Grid; 2] {
        [&self.cells.shown, &self.land.shown]
    }
}

type ReadRow<'a> = &'a mut dyn FnMut(usize, &mut [Row; 4]);

/// Two grids in a chain. One alone would still shimmer in time with a fast board.
#[derive(Clone, Default)]
struct Layer {
    window: Option<Window>,
    /// It follows the present. In place of each owner it has the doubt in the one that is shown.
    leading: Grid,
    /// It follows the leading one.
    shown: Grid,
    present: [Row; 4],
}

impl Layer {
    fn follow(&mut self, window: &Window, share: f32, read: ReadRow) {
        let is_same = |old: &Window| {
            window.corner_in(old) == Some([0, 0]) && window.entries() == old.entries()
        };
        if !self.window.as_ref().is_some_and(is_same) {
            self.move_to(window, read);
        }
        let (fraction, doubt_step) =
            (i16x8::splat(fraction(share)), u8x16::splat((255.0 * share).max(1.0) as u8));
        for (row, (leading, shown)) in self.leading.iter_mut().zip(&mut self.shown).enumerate() {
            read(row, &mut self.present);
            follow_owners(&mut shown[0], &mut leading[0], &self.present[0], doubt_step);
            for channel in 1..self.present.len() {
                approach(&mut leading[channel], &self.present[channel], fraction);
                approach(&mut shown[channel], &leading[channel], fraction);
            }
        }
    }

    /// What comes into view starts as it is now.
    fn move_to(&mut self, window: &Window, read: ReadRow) {
        let old = take(self);
        self.window = Some(*window);
        self.shown.resize(window.down.entries, Default::default());
        self.shown.iter_mut().enumerate().for_each(|(row, channels)| read(row, channels));
        self.leading = self.shown.clone();
        self.leading.iter_mut().for_each(|[doubts, ..]| doubts.fill(u8x16::ZERO));
        if let Some(old_window) = &old.window {
            copy_shared(&mut self.leading, window, &old.leading, old_window);
            copy_shared(&mut self.shown, window, &old.shown, old_window);
        }
    }

    /// A tile fades, and never shrinks.
    fn keep_tiles_whole(&mut self) {
        for [_, grounds, tones, sizes] in &mut self.shown {
            for (size, (tone, ground)) in sizes.iter_mut().zip(tones.iter().zip(&*grounds)) {
                *size = tone.simd_gt(*ground);
            }
        }
    }
}

/// Takes from another grid the entries that its window shares with this one's.
fn copy_shared(grid: &mut Grid, window: &Window, other: &Grid, other_window: &Window) {
    let Some([left, top]) = window.corner_in(other_window) else { return };
    let skipped = |corner: isize| [-corner, corner].map(|entries| entries.max(0) as usize);
    let ([own_columns, other_columns], [own_rows, other_rows]) = (skipped(left), skipped(top));
    let rows = grid.iter_mut().skip(own_rows).zip(other.iter().skip(other_rows));
    for (to, from) in rows.flat_map(|(to, from)| to.iter_mut().zip(from)) {
        let to = must_cast_slice_mut::<_, u8>(to).iter_mut().skip(own_columns);
        let from = &must_cast_slice::<_, u8>(from)[..other_window.across.entries];
        to.zip(from.iter().skip(other_columns)).for_each(|(to, from)| *to = *from);
    }
}

/// Colours cannot be mixed, so an entry keeps its owner until rivals have had it for longer.
fn follow_owners(owners: &mut Row, doubts: &mut Row, present: &Row, step: u8x16) {
    for ((owners, doubts), &present) in owners.iter_mut().zip(doubts).zip(present) {
        let doubt = owners
            .simd_eq(present)
            .select(doubts.saturating_sub(step), doubts.saturating_add(step));
        let is_lost = doubt.simd_eq(u8x16::splat(u8::MAX));
        (*owners, *doubts) = (is_lost.select(present, *owners), doubt & !is_lost);
    }
}

/// Each byte moves by at least one, or rounding would leave a ghost of it for ever.
#[inline(never)]
fn approach(row: &mut Row, goal: &Row, fraction: i16x8) {
    let one = u8x16::splat(1);
    for (bytes, &goal) in row.iter_mut().zip(goal) {
        let mixed = mix_bytes(*bytes, goal, fraction);
        *bytes = goal.max(mixed.saturating_sub(one)).min(mixed.saturating_add(one));
    }
}
