//! Files of an endless plane, which is never flattened on the way.

use super::macrocell::nodes_of;
use crate::error::{Error, MAX_BYTES, MOST_NODES, Result};
use crate::{Pattern, PlanePattern};
use immigration_plane::{Plane, Point, Rect, Store};

/// No more live cells than this are written one by one.
const MOST_CELLS_IN_RLE: f64 = (1 << 24) as f64;

impl PlanePattern {
    /// As RLE with its rule's table, as [`Pattern::to_rle`] has it.
    pub fn to_rle(&self) -> Result<String> {
        let about = self.stand_in();
        Ok(about.with_rule_table(rle_of(&about, &self.plane)?))
    }

    /// As RLE with no rule table. It is refused if it would be too large to read again.
    pub fn to_short_rle(&self) -> Result<String> {
        rle_of(&self.stand_in(), &self.plane)
    }

    /// The same in one colour.
    pub fn to_colorless_rle(&self) -> Result<String> {
        rle_of(&self.stand_in().colorless(), &self.plane)
    }

    /// As a macrocell file. It is refused if it would be too large to read again.
    pub fn to_macrocell(&self) -> Result<String> {
        macrocell_of(&self.stand_in(), &self.plane)
    }

    /// All but its cells, with one cell of its highest colour. That has the same rule's name and table.
    pub fn stand_in(&self) -> Pattern {
        Pattern { cells: vec![self.plane.top_color()], ..self.about.clone() }
    }
}

impl Pattern {
    /// As a macrocell file.
    pub fn to_macrocell(&self) -> Result<String> {
        let (columns, rows) = (self.size.columns() as i64, self.size.rows() as i64);
        // A grid lies about (0, 0), which Golly has a row above the middle of the tree.
        let area = Rect::at((-(columns / 2), -(rows / 2) - 1), self.size);
        let mut plane = Plane::new(&Store::default());
        plane.paint(area, &|(x, y)| {
            Some(self.cells[((y - area.top) * columns + x - area.left) as usize])
        });
        macrocell_of(self, &plane)
    }
}

fn rle_of(about: &Pattern, plane: &Plane) -> Result<String> {
    let too_large = || Error::new("too large for RLE: write it as macrocell");
    let Some(live) = plane.live_box() else { return Ok(about.to_short_rle()) };
    if plane.population() > MOST_CELLS_IN_RLE {
        return Err(too_large());
    }
    let mut data = about.start_rle(Some(live.corner()), live.width(), live.height());
    // The cell after the run in hand, and that run's length and colour.
    let (mut next, mut length, mut run_color): (Point, _, _) = (live.corner(), 0, 0);
    let top_color = about.written_colors();
    plane.for_each_within(live, &mut |(x, y), color| {
        if ((x, y), color.min(top_color)) != (next, run_color) {
            data.push_cells(std::mem::take(&mut length), run_color);
            data.push(y.abs_diff(next.1), b'$');
            data.push_cells(x.abs_diff(if y == next.1 { next.0 } else { live.left }), 0);
        }
        (next, length, run_color) = ((x + 1, y), length + 1, color.min(top_color));
    });
    data.push_cells(length, run_color);
    Some(data.finish()).filter(|rle| rle.len() <= MAX_BYTES).ok_or_else(too_large)
}

fn macrocell_of(about: &Pattern, plane: &Plane) -> Result<String> {
    let generation =
        if about.generation > 0 { format!("#G {}\n", about.generation) } else { String::new() };
    let heading = format!(
        "[M2] (Immigration)\n#R {}\n{generation}{}",
        about.written_rule(),
        about.hash_comments()
    );
    let file = nodes_of(plane, about.written_colors() > 1).map(|nodes| heading + &nodes);
    file.filter(|file| file.len() <= MAX_BYTES).ok_or_else(|| {
        Error::new(format!(
            "too large: a macrocell file may hold {MOST_NODES} nodes and {} MB at most",
            MAX_BYTES >> 20
        ))
    })
}
