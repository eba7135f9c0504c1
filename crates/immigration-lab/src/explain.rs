use crate::document::Document;
use crate::geometry::neighbors;
use immigration_core::{Rule, next_color};
use immigration_plane::Point;

/// Says what the next generation holds for a cell, and why. `None` off the board.
pub fn explain(document: &Document, cell: Point) -> Option<String> {
    let (cells, rule) = (document.cells(), document.rules().rule);
    let color = cells.get(cell)?;
    let around = neighbors(cell, |near| cells.get(cells.cell_at(near)).unwrap_or(0));
    let count = around.iter().filter(|color| **color != 0).count() as u8;
    let has = format!("{count} live neighbour{}", if count == 1 { "" } else { "s" });
    Some(match (color, next_color(rule, color, around)) {
        (0, 0) => format!("Stays empty: {has} cannot give a birth."),
        (0, born) => format!(
            "Will be born in colour {born}: it has {has}, {}.",
            parentage(rule, born, around, count)
        ),
        (_, 0) if (0..9).all(|any| !rule.survives(any)) => {
            "Will die: under this rule no cell survives.".into()
        }
        (_, 0) if (0..count).all(|fewer| !rule.survives(fewer)) => {
            format!("Will die, too lonely with {has}.")
        }
        (_, 0) if (count..9).all(|more| !rule.survives(more)) => {
            format!("Will die, too crowded with {has}.")
        }
        (_, 0) => format!("Will die: under this rule no cell survives with {has}."),
        _ => format!("Will live on in colour {color}: it has {has}."),
    })
}

fn parentage(rule: Rule, born: u8, parents: [u8; 8], count: u8) -> String {
    let votes = |color: u8| parents.iter().filter(|parent| **parent == color).count();
    let is_tied = (1..=8).any(|other| other != born && votes(other) >= votes(born));
    match (is_tied, count) {
        (false, _) => format!("{} of that colour", votes(born)),
        (true, 3) if rule == Rule::QUAD_LIFE => {
            "all different, which gives the fourth colour".into()
        }
        (true, 3) => "all different, so the middle parent decides".into(),
        (true, _) => "and their tie goes to the first clockwise from north".into(),
    }
}
