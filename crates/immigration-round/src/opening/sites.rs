//! Coloured points, scattered evenly over a board that wraps.

use crate::random::Random;
use alloc::vec::Vec;

struct Site {
    /// How far through its plot it is, across and down.
    offset: [f64; 2],
    color: u8,
}

/// The board is divided into nearly square plots, each with one site.
pub(super) struct Sites {
    /// Across and down.
    plots: [usize; 2],
    plots_a_cell: [f64; 2],
    /// How far the plots are shifted, so that no place is special.
    shift: [f64; 2],
    sites: Vec<Site>,
}

impl Sites {
    /// About `count` of them, and as nearly the same number of each colour as can be.
    pub fn new(columns: usize, rows: usize, count: usize, colors: u8, random: &mut Random) -> Self {
        let across =
            (count as u64 * columns as u64 / rows as u64).isqrt().clamp(1, count as u64) as usize;
        let plots = [across, count.div_ceil(across)];
        let first_color = random.below(colors.into());
        let mut sites: Vec<Site> = Vec::new();
        for index in 0..plots[0] * plots[1] {
            let offset = [(); 2].map(|()| 0.2 + 0.6 * random.share());
            sites.push(Site {
                offset,
                color: 1 + ((first_color + index) % usize::from(colors)) as u8,
            });
            sites.swap(index, random.below(index + 1));
        }
        let plots_a_cell = [plots[0] as f64 / columns as f64, plots[1] as f64 / rows as f64];
        Self { plots, plots_a_cell, shift: [random.share(), random.share()], sites }
    }

    /// The colour of the site nearest to a place, and the square of its distance in plots.
    pub fn nearest(&self, x: f64, y: f64) -> (u8, f64) {
        // A whole lap keeps places just off the board positive.
        let in_plots = |axis: usize, cells: f64| {
            (cells * self.plots_a_cell[axis] + self.shift[axis] + self.plots[axis] as f64).max(1.0)
        };
        let (x, y, mut nearest) = (in_plots(0, x), in_plots(1, y), (0, f64::INFINITY));
        for row in y as usize - 1..=y as usize + 1 {
            for column in x as usize - 1..=x as usize + 1 {
                let site =
                    &self.sites[row % self.plots[1] * self.plots[0] + column % self.plots[0]];
                let (across, down) =
                    (column as f64 + site.offset[0] - x, row as f64 + site.offset[1] - y);
                if across * across + down * down < nearest.1 {
                    nearest = (site.color, across * across + down * down);
                }
            }
        }
        nearest
    }
}

/// So many colours in a random order, with as nearly the same number of each as can be.
pub(super) fn colors_by_lot(count: usize, colors: u8, random: &mut Random) -> Vec<u8> {
    let (first, mut lots) = (random.below(colors.into()), Vec::new());
    for index in 0..count {
        lots.push(1 + ((first + index) % usize::from(colors)) as u8);
        lots.swap(index, random.below(index + 1));
    }
    lots
}

/// About `count` coloured places, clear of the edges, with exactly as many of each colour.
pub(super) fn places(
    columns: usize,
    rows: usize,
    count: usize,
    colors: u8,
    random: &mut Random,
) -> Vec<([f64; 2], u8)> {
    let count = count.next_multiple_of(colors.into());
    let lines =
        (count as u64 * rows as u64 / columns as u64).isqrt().clamp(1, count as u64) as usize;
    let lots = colors_by_lot(count, colors, random);
    let place = |(index, color): (usize, u8)| {
        let line = index % lines;
        let in_line = (count - line).div_ceil(lines);
        let mut within =
            |plot: usize, plots: usize| (plot as f64 + 0.2 + 0.6 * random.share()) / plots as f64;
        (
            [within(index / lines, in_line) * columns as f64, within(line, lines) * rows as f64],
            color,
        )
    };
    lots.into_iter().enumerate().map(place).collect()
}
