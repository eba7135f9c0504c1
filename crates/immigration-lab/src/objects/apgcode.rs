//! The codes by which Catagolue's census knows objects, such as `xq4_153` for the glider.

use super::shape::{box_of, shape_of};
use immigration_plane::Point;

/// A larger object has a code that gives only its size or its period.
const LONGEST_SIDE: i64 = 40;
/// A code has strips of so many rows, and a letter for each column of one.
const STRIP: i64 = 5;

/// The code of an object, from each of its phases. It is the same however the object is turned.
pub(super) fn apgcode(phases: &[Vec<Point>], is_moving: bool) -> String {
    let kind = match phases.len() {
        period if is_moving => format!("q{period}"),
        1 => format!("s{}", phases[0].len()),
        period => format!("p{period}"),
    };
    let turned = |cells: &Vec<Point>, way: u8| {
        let flipped = |value: i64, bit: u8| if way & bit == 0 { value } else { -value };
        let cells = cells.iter().map(move |&(x, y)| if way & 4 == 0 { (x, y) } else { (y, x) });
        shape_of(cells.map(move |(x, y)| (flipped(x, 1), flipped(y, 2)))).0
    };
    let codes =
        phases.iter().flat_map(|cells| (0..8).filter_map(move |way| strips(&turned(cells, way))));
    match codes.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b))) {
        Some(code) => format!("x{kind}_{code}"),
        None => format!("ov_{kind}"),
    }
}

fn strips(shape: &[Point]) -> Option<String> {
    let area = box_of(shape.iter().copied())
        .filter(|area| area.width().max(area.height()) <= LONGEST_SIDE)?;
    let mut strips =
        vec![vec![0; area.width() as usize]; (area.height() as usize).div_ceil(STRIP as usize)];
    shape.iter().for_each(|&(x, y)| strips[(y / STRIP) as usize][x as usize] |= 1 << (y % STRIP));
    Some(strips.iter().map(|columns| strip(columns)).collect::<Vec<_>>().join("z"))
}

fn strip(columns: &[u32]) -> String {
    let digit = |value: u32| char::from_digit(value, 36).unwrap_or('z');
    let (mut code, mut empty) = (String::new(), 0);
    for &column in columns {
        if column == 0 {
            empty += 1;
            continue;
        }
        match std::mem::take(&mut empty) {
            0 => {}
            1 => code.push('0'),
            2 => code.push('w'),
            3 => code.push('x'),
            many => code.extend(['y', digit(many - 4)]),
        }
        code.push(digit(column));
    }
    code
}
