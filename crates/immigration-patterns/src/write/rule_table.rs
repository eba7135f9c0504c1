//! A coloured rule as one of Golly's rule tables.
//!
//! A line lists a cell, its neighbours clockwise from north, and its next state. The first line
//! that matches wins, and a variable that a line uses twice has one value.

use immigration_core::{Rule, next_color};

/// What Golly shows each state as, in `0xRRGGBB`. A test holds them equal to the default palette.
const STATE_COLORS: [u32; 9] =
    [0x080a18, 0x44eeff, 0xffbb44, 0xaa66ff, 0xff4466, 0x33cc88, 0xcc88aa, 0xffffff, 0x4477aa];

/// A set of neighbours, a bit apiece, from north.
type Places = u8;

pub(super) fn rule_file(name: &str, rule: Rule, colors: u8) -> String {
    let mut text = format!(
        "@RULE {name}\n@TABLE\nn_states:{}\nneighborhood:Moore\nsymmetries:none\n",
        colors + 1
    );
    text += &variable("x", 1..=colors);
    for place in 0..8 {
        text += &variable(&format!("l{place}"), 1..=colors);
        text += &variable(&format!("a{place}"), 0..=colors);
    }
    if rule == Rule::QUAD_LIFE {
        for (absent, place) in (1..=4).flat_map(|absent| (0..8).map(move |place| (absent, place))) {
            text +=
                &variable(&format!("n{absent}{place}"), (1..=4).filter(|color| *color != absent));
        }
    }
    for live in 0..=Places::MAX {
        let count = live.count_ones() as u8;
        if rule.is_born(count) {
            text.extend(births(rule, colors, live));
        }
        if rule.survives(count) {
            text += &line("x", live, |place| format!("l{place}"), "x");
        }
    }
    text += &line("x", Places::MAX, |place| format!("a{place}"), "0");
    text += "@COLORS\n";
    for state in 0..=colors {
        let [_, red, green, blue] = STATE_COLORS[usize::from(state)].to_be_bytes();
        text += &format!("{state} {red} {green} {blue}\n");
    }
    text
}

fn variable(name: &str, states: impl Iterator<Item = u8>) -> String {
    let states: Vec<_> = states.map(|state| state.to_string()).collect();
    format!("var {name}={{{}}}\n", states.join(","))
}

fn line(cell: &str, live: Places, neighbor: impl Fn(u8) -> String, next: &str) -> String {
    let neighbors =
        (0..8).map(|place| if live >> place & 1 == 1 { neighbor(place) } else { "0".into() });
    format!("{cell},{},{next}\n", neighbors.collect::<Vec<_>>().join(","))
}

/// The lines for a birth from exactly these parents.
fn births(rule: Rule, colors: u8, parents: Places) -> Vec<String> {
    let inherits = |sharing: Places| {
        let parent =
            |place| if sharing >> place & 1 == 1 { "x".into() } else { format!("l{place}") };
        line("0", parents, parent, "x")
    };
    let count = parents.count_ones();
    if rule == Rule::QUAD_LIFE {
        let absent =
            |color: u8| line("0", parents, |place| format!("n{color}{place}"), &color.to_string());
        return groups(parents, 2).map(inherits).chain((1..=4).map(absent)).collect();
    }
    if count == 3 {
        // Unless the two outer parents agree, the middle one is in the majority or breaks the tie.
        let middle = middle_parent(parents);
        return [parents ^ middle, middle].map(inherits).into();
    }
    // Larger groups come first, and among equals the one that starts first clockwise.
    let smallest = count.div_ceil(colors.into());
    (smallest..=count / 2 + 1).rev().flat_map(|size| groups(parents, size)).map(inherits).collect()
}

/// Every group of `size` among the parents, those that start nearest north first.
fn groups(parents: Places, size: u32) -> impl Iterator<Item = Places> {
    let in_order = (0..=Places::MAX).rev().map(Places::reverse_bits);
    in_order.filter(move |group| group & parents == *group && group.count_ones() == size)
}

/// Asks the engine, by giving each parent a colour that names its place.
fn middle_parent(parents: Places) -> Places {
    let neighbors = std::array::from_fn(|place| (parents >> place & 1) * (place as u8 + 1));
    1 << (next_color(Rule::LIFE, 0, neighbors) - 1)
}
