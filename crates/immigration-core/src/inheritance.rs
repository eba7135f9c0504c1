//! The game, for one cell. Everything under `step/` is tested against this.

use crate::rule::Rule;

/// Where each neighbour lies, clockwise from north. Every array of neighbours is in this order, and
/// a neighbour's *place* is its index in it.
pub const CLOCKWISE: [(i8, i8); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The next colour of a cell, from its own and its neighbours' colours; 0 is dead.
pub fn next_color(rule: Rule, color: u8, neighbors: [u8; 8]) -> u8 {
    let count = neighbors.iter().filter(|neighbor| **neighbor != 0).count() as u8;
    match color {
        0 if rule.is_born(count) => newborn(rule, neighbors),
        _ if rule.survives(count) => color,
        _ => 0,
    }
}

fn newborn(rule: Rule, neighbors: [u8; 8]) -> u8 {
    let votes = |color: u8| neighbors.iter().filter(|neighbor| **neighbor == color).count();
    let mut parents = (0..8).filter(|place| neighbors[*place] != 0);
    // Of equals `max_by_key` takes the last, so going backwards a tie goes to the first from north.
    let colors = parents.clone().rev().map(|place| neighbors[place]);
    let commonest = colors.max_by_key(|color| votes(*color)).unwrap_or(0);

    match [parents.next(), parents.next(), parents.next(), parents.next()] {
        [Some(a), Some(b), Some(c), None] if votes(commonest) == 1 => match rule {
            Rule::QUAD_LIFE => absent_color(neighbors),
            _ => neighbors[middle_parent(a, b, c)],
        },
        _ => commonest,
    }
}

/// The one of QuadLife's four colours that none of three parents has.
pub(crate) fn absent_color(neighbors: [u8; 8]) -> u8 {
    (1..=3).find(|color| !neighbors.contains(color)).unwrap_or(4)
}

/// Of three places: the one equally far from the other two, or else the nearest to them together.
pub(crate) const fn middle_parent(a: usize, b: usize, c: usize) -> usize {
    match (distance_squared(a, b), distance_squared(a, c), distance_squared(b, c)) {
        (ab, ac, _) if ab == ac => a,
        (ab, _, bc) if ab == bc => b,
        (_, ac, bc) if ac == bc => c,
        // The corner of a triangle nearest to the other two is opposite its longest side.
        (ab, ac, bc) if bc > ab && bc > ac => a,
        (ab, ac, _) if ac > ab => b,
        _ => c,
    }
}

const fn distance_squared(from: usize, to: usize) -> i8 {
    (CLOCKWISE[from].0 - CLOCKWISE[to].0).pow(2) + (CLOCKWISE[from].1 - CLOCKWISE[to].1).pow(2)
}
