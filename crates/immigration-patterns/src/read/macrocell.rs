//! Golly's quadtree format. A small file can describe an immense pattern, so every node's box is
//! worked out before any cell is.

use super::canvas::{self, Bounds, Canvas, Heading, no_data};
use super::text::{is_prose, lines};
use crate::Pattern;
use crate::error::{Error, Result, excerpt};

const DEEPEST: u32 = 60;
const MOST_NODES: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Content {
    /// 8x8 cells, a bit apiece.
    Leaf(u64),
    States([u8; 4]),
    /// Node numbers; 0 is empty.
    Quarters([u32; 4]),
}

struct Node {
    level: u32,
    content: Content,
    bounds: Bounds,
}

pub(super) fn read(text: &str, first_line: usize) -> Result<Pattern> {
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
            _ if line.starts_with('#') || is_prose(line) => {}
            _ => (count, last) = (count + 1, number),
        }
    }
    if count > MOST_NODES {
        return Err(Error::new(format!(
            "too large: a macrocell file may hold {MOST_NODES} nodes at most"
        )));
    }
    let mut nodes = Vec::with_capacity(count);
    canvas::paint(heading, |canvas| {
        if canvas.is_measuring() {
            for (number, line) in
                body.clone().filter(|(number, line)| *number <= last && !line.starts_with('#'))
            {
                nodes.push(read_node(line, &nodes, canvas).map_err(|error| error.on_line(number))?);
            }
        }
        let root = nodes.last().ok_or_else(no_data)?;
        // Golly puts the corner of the root's south-east quarter at (0, 1).
        let half = 1 << (root.level - 1);
        if canvas.is_measuring() {
            canvas.measure(root.bounds.moved(-half, 1 - half));
            return Ok(());
        }
        draw(root, -half, 1 - half, &nodes, canvas)
    })
}

fn read_node(line: &str, earlier: &[Node], canvas: &mut Canvas) -> Result<Node> {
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
        return Ok(Node { level: 3, content: Content::Leaf(bits), bounds });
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
    let (quarters, mut states) = ([nw, ne, sw, se], [0; 4]);
    for (place, number) in quarters.into_iter().enumerate().filter(|(_, number)| *number != 0) {
        let (x, y) = corner(place, level);
        if level == 1 {
            states[place] = u8::try_from(number).map_err(|_| broken("a state is at most 255"))?;
            if canvas.color_of(states[place])? != 0 {
                bounds.include(cell(x, y));
            }
        } else {
            let child = earlier.get(number as usize - 1).filter(|child| child.level == level - 1);
            let child = child
                .ok_or_else(|| broken("each quarter must be an earlier node, one level down"))?;
            bounds.include(child.bounds.moved(x, y));
        }
    }
    let content = if level == 1 { Content::States(states) } else { Content::Quarters(quarters) };
    Ok(Node { level, content, bounds })
}

fn corner(place: usize, level: u32) -> (i64, i64) {
    ((place as i64 % 2) << (level - 1), (place as i64 / 2) << (level - 1))
}

fn draw(node: &Node, left: i64, top: i64, nodes: &[Node], canvas: &mut Canvas) -> Result<()> {
    if node.bounds.is_empty() {
        return Ok(());
    }
    if let Content::Leaf(bits) = node.content {
        let mut live = (0..64).filter(|bit| bits >> bit & 1 == 1);
        return live.try_for_each(|bit| canvas.run(left + bit % 8, top + bit / 8, 1, 1));
    }
    for place in 0..4 {
        let (x, y) = corner(place, node.level);
        match node.content {
            Content::States(states) => canvas.run(left + x, top + y, 1, states[place])?,
            Content::Quarters(quarters) if quarters[place] != 0 => {
                draw(&nodes[quarters[place] as usize - 1], left + x, top + y, nodes, canvas)?;
            }
            _ => {}
        }
    }
    Ok(())
}
