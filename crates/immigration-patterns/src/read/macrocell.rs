//! Golly's quadtree format. A small file can describe an immense pattern, so every node's box is
//! worked out before any cell is.

use super::canvas::{self, Bounds, Canvas, Heading, Sink, no_data};
use super::text::{is_prose, lines};
use super::tree::{Content, Node, corner};
use crate::Pattern;
use crate::error::{Error, MOST_NODES, Result, excerpt};

const DEEPEST: u32 = 60;

pub(super) fn read(text: &str, first_line: usize, sink: Sink) -> Result<Pattern> {
    let mut heading = Heading::default();
    let body = lines(text).skip(first_line).filter(|(_, line)| !line.is_empty());
    // A rule's own table may follow the nodes.
    let body = body.take_while(|(_, line)| !line.starts_with('@'));
    let (mut count, mut last) = (0, 0);
    for (number, line) in body.clone() {
        match line.split_at_checked(2) {
            Some(("#R", rule)) => heading.set_rule(rule, number)?,
            Some(("#G", generation)) => heading.set_generation(generation),
            Some(("#N", name)) => heading.set_name(name),
            _ if line.starts_with('#') => heading.read_own_comment(line),
            _ if is_prose(line) => {}
            _ => (count, last) = (count + 1, number),
        }
    }
    if count > MOST_NODES {
        return Err(Error::new(format!(
            "too large: a macrocell file may hold {MOST_NODES} nodes at most"
        )));
    }
    let (mut nodes, mut boxes) = (Vec::with_capacity(count), Vec::with_capacity(count));
    canvas::paint(heading, sink, |canvas| {
        if canvas.is_first_pass() {
            for (number, line) in
                body.clone().filter(|(number, line)| *number <= last && !line.starts_with('#'))
            {
                let (node, bounds) = read_node(line, &nodes, &boxes, canvas)
                    .map_err(|error| error.on_line(number))?;
                nodes.push(node);
                boxes.push(bounds);
            }
        }
        let (&root, bounds) = nodes.last().zip(boxes.last()).ok_or_else(no_data)?;
        if let Some(sink) = &mut canvas.sink {
            return sink.add_tree(&nodes, root);
        }
        // Golly puts the corner of the root's south-east quarter at (0, 1).
        let half = 1 << (root.level - 1);
        if canvas.is_first_pass() {
            canvas.measure(bounds.moved(-half, 1 - half));
            return Ok(());
        }
        root.visit(&nodes, (-half, 1 - half), &mut |x, y, color| canvas.run(x, y, 1, color))
    })
}

/// A node, and the box round its live cells. `boxes` are those of the `earlier` nodes.
fn read_node(
    line: &str,
    earlier: &[Node],
    boxes: &[Bounds],
    canvas: &mut Canvas,
) -> Result<(Node, Bounds)> {
    let broken =
        |cause: &str| Error::new(format!("broken macrocell node \"{}\": {cause}", excerpt(line)));
    let cell = |x: i64, y: i64| Bounds { left: x, top: y, right: x + 1, bottom: y + 1 };
    let mut bounds = Bounds::EMPTY;
    if line.starts_with(['.', '*', '$']) {
        let (mut x, mut y, mut bits) = (0, 0, 0);
        for byte in line.bytes() {
            match byte {
                b'$' if y < 8 => (x, y) = (0, y + 1),
                b'.' if x < 8 => x += 1,
                b'*' if x < 8 && y < 8 => {
                    bits |= 1 << (8 * y + x);
                    bounds.include(cell(x, y));
                    x += 1;
                }
                _ => return Err(broken("a leaf is at most 8 rows of 8 cells")),
            }
        }
        return Ok((Node { level: 3, content: Content::Leaf(bits) }, bounds));
    }

    let numbers: Option<Vec<u32>> =
        line.split_ascii_whitespace().take(6).map(|word| word.parse().ok()).collect();
    let Some(&[level @ 1..=u32::MAX, nw, ne, sw, se]) = numbers.as_deref() else {
        return Err(broken("expected a level and four numbers"));
    };
    if level > DEEPEST {
        return Err(Error::new(format!(
            "too large: a macrocell tree may be {DEEPEST} levels deep at most"
        )));
    }
    let (mut quarters, mut colors) = ([0; 4], [0; 4]);
    for (place, number) in
        [nw, ne, sw, se].into_iter().enumerate().filter(|(_, number)| *number != 0)
    {
        let (x, y) = corner(place, level);
        if level == 1 {
            let state = u8::try_from(number).map_err(|_| broken("a state is at most 255"))?;
            colors[place] = canvas.color_of(state)?;
            if colors[place] != 0 {
                bounds.include(cell(x, y));
            }
        } else {
            let index = number as usize - 1;
            if earlier.get(index).is_none_or(|child| child.level != level - 1) {
                return Err(broken("each quarter must be an earlier node, one level down"));
            }
            quarters[place] = if boxes[index].is_empty() { 0 } else { number };
            bounds.include(boxes[index].moved(x, y));
        }
    }
    let content = if level == 1 { Content::Colors(colors) } else { Content::Quarters(quarters) };
    Ok((Node { level, content }, bounds))
}
