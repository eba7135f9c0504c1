//! What is worth a closer look: a fight, or a pattern that someone laid out.

use super::shot::Shot;
use immigration_core::{Board, Edges, Region, Size};
use immigration_picture::View;

/// A fight is shown in this share of the wide view.
const FIGHT_SPAN: f64 = 0.55;
/// In CSS pixels. Larger cells could flash harmfully.
const LARGEST_FIGHTING_CELL: f64 = 15.0;
const LARGEST_PATTERN_CELL: f64 = 24.0;
/// A fight is looked for at this many places across the view, and as many down it.
const PLACES: usize = 11;
/// A pattern starts out filling this much of the picture.
const PATTERN_SHARE: f64 = 0.55;
/// The camera pulls back from a pattern when less of it than this is well inside the picture.
const LEAST_SHOWN: f64 = 0.8;

/// The place that is thickest with live cells, above all if they are rivals. It is looked for in a
/// shot, and the middle of that is preferred.
pub(super) fn fiercest_fight(board: &Board, wide: &View, around: Shot) -> Option<Shot> {
    let [columns, rows] = wide.cells().map(|cells| cells * around.span);
    let (mut best, mut best_score) = (None, 0.0);
    for place in 0..PLACES * PLACES {
        let [right, down] = [place % PLACES, place / PLACES]
            .map(|step| (step as f64 / (PLACES - 1) as f64 - 0.5) * 0.7);
        let offset = [around.offset[0] + right * columns, around.offset[1] + down * rows];
        let square = Shot { offset, span: 0.14 };
        let score = ferocity(board, square.view(wide)) * (1.0 - right * right - down * down);
        if score > best_score {
            (best, best_score) = (Some(square), score);
        }
    }
    let View { x, y, .. } = best?.view(wide);
    let shot = Shot::of([x, y], FIGHT_SPAN, LARGEST_FIGHTING_CELL, wide);
    Some(if board.edges() == Edges::Wrap { shot } else { shot.within(wide) })
}

fn ferocity(board: &Board, view: View) -> f64 {
    let (size, [columns, rows]) = (board.size(), view.cells());
    // The view of a board that wraps may have drifted any way round it.
    let corner = |middle: f64, cells: f64, side: usize| {
        (middle as isize).rem_euclid(side as isize) - (cells / 2.0) as isize
    };
    let (left, top) = (corner(view.x, columns, size.columns()), corner(view.y, rows, size.rows()));
    let Some(region) =
        Region::covered(size, left, top, Size::clamped(columns as usize, rows as usize))
    else {
        return 0.0;
    };
    let census = board.census_within(region);
    let most = census.counts().iter().copied().max().unwrap_or(0);
    f64::from(census.population() + 4 * (census.population() - most))
}

/// All the live cells, with room round them.
pub(super) fn whole_pattern(board: &Board, wide: &View) -> Option<Shot> {
    let Region { left, top, size } = board.live_region_within(Region::whole(board.size()))?;
    let ([columns, rows], [wide_columns, wide_rows]) =
        ([size.columns() as f64, size.rows() as f64], wide.cells());
    let span = (columns / wide_columns).max(rows / wide_rows) / PATTERN_SHARE;
    let middle = [left as f64 + columns / 2.0, top as f64 + rows / 2.0];
    Some(Shot::of(middle, span, LARGEST_PATTERN_CELL, wide).within(wide))
}

/// A shot of a pattern, widened until it shows most of what that has grown into.
pub(super) fn grown_pattern(board: &Board, wide: &View, mut shot: Shot) -> Shot {
    let population = f64::from(board.census().population());
    while shot != Shot::WIDE {
        let inside = Shot { span: 0.85 * shot.span, ..shot }.region(wide, board.size());
        let shown = inside.map_or(0, |region| board.census_within(region).population());
        if f64::from(shown) >= LEAST_SHOWN * population {
            break;
        }
        shot = Shot { span: (1.9 * shot.span).min(1.0), ..shot }.within(wide);
    }
    shot
}
