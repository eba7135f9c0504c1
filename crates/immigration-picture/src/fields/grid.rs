//! All the rows of a window, kept from one picture to the next.

use super::window::{Row, Window};
use alloc::vec::Vec;
use bytemuck::{must_cast_slice, must_cast_slice_mut};

/// Four bytes for each entry of a window. The first is its owner.
#[derive(Clone, Default)]
pub(crate) struct Grid {
    pub rows: Vec<[Row; 4]>,
}

impl Grid {
    pub fn read(&self, row: usize, channels: [&mut Row; 4]) {
        channels.into_iter().zip(&self.rows[row]).for_each(|(to, from)| to.clone_from(from));
    }

    /// Takes from another grid the entries that its window shares with this one's.
    pub fn copy_shared(&mut self, window: &Window, other: &Self, other_window: &Window) {
        let Some([left, top]) = window.corner_in(other_window) else { return };
        let skipped = |corner: isize| [-corner, corner].map(|entries| entries.max(0) as usize);
        let ([own_columns, other_columns], [own_rows, other_rows]) = (skipped(left), skipped(top));
        let rows = self.rows.iter_mut().skip(own_rows).zip(other.rows.iter().skip(other_rows));
        for (to, from) in rows.flat_map(|(to, from)| to.iter_mut().zip(from)) {
            let to = must_cast_slice_mut::<_, u8>(to).iter_mut().skip(own_columns);
            let from = &must_cast_slice::<_, u8>(from)[..other_window.across.entries];
            to.zip(from.iter().skip(other_columns)).for_each(|(to, from)| *to = *from);
        }
    }
}
