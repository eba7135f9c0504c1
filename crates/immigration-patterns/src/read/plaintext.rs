//! Pictures of `.` and `O`, as in `.cells` files.

use super::canvas::{self, Canvas, Heading, no_data};
use super::text::{is_prose, lines, strip_prefix};
use crate::Pattern;
use crate::error::{Error, Result};
use alloc::format;

pub(super) fn is_row(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'.' | b'O' | b'o' | b'*'))
}

/// Draws one row of a picture, or names the character that does not belong in it.
pub(super) fn draw_row(row: &str, left: i64, y: i64, canvas: &mut Canvas) -> Result<()> {
    for (x, character) in (left..).zip(row.chars()) {
        match character {
            '.' => {}
            'O' | 'o' | '*' => canvas.run(x, y, 1, 1)?,
            _ => {
                return Err(Error::new(format!(
                    "unexpected character {character:?} in a row of cells"
                )));
            }
        }
    }
    Ok(())
}

pub(super) fn read(text: &str) -> Result<Pattern> {
    let mut heading = Heading::default();
    for (number, line) in lines(text) {
        if let Some(name) = strip_prefix(line, "!Name:") {
            heading.set_name(name);
        } else if let Some(rule) = line.strip_prefix("#r ").or_else(|| strip_prefix(line, "!Rule:"))
        {
            heading.set_rule(rule, number)?;
        }
    }
    let content = lines(text).filter(|(_, line)| !line.starts_with(['!', '#']));
    // Words may stand before the picture and after it, but not within.
    let mut rows = content.clone().filter(|(_, line)| !line.is_empty() && !is_prose(line));
    if !rows.clone().any(|(_, line)| is_row(line)) {
        return Err(no_data());
    }
    let first = rows.next().map_or(0, |(number, _)| number);
    let picture = first..=rows.last().map_or(first, |(number, _)| number);
    refuse_spaces_as_cells(text, &picture)?;
    canvas::paint(heading, |canvas| {
        for (y, (number, row)) in
            (0..).zip(content.clone().filter(|(number, _)| picture.contains(number)))
        {
            draw_row(row, 0, y, canvas).map_err(|error| error.on_line(number))?;
        }
        Ok(())
    })
}

/// In a picture with no dots, uneven indentation may be dead cells or may be an accident.
fn refuse_spaces_as_cells(text: &str, picture: &core::ops::RangeInclusive<usize>) -> Result<()> {
    let rows = (1..).zip(text.split('\n')).filter(|(number, line)| {
        picture.contains(number) && !line.trim().is_empty() && is_row(line.trim())
    });
    if rows.clone().any(|(_, line)| line.contains('.')) {
        return Ok(());
    }
    let mut indents = rows.map(|(number, line)| (number, line.len() - line.trim_start().len()));
    let first = indents.next().map_or(0, |(_, indent)| indent);
    match indents.find(|(_, indent)| *indent != first) {
        Some((line, _)) => {
            Err(Error::new("the rows are indented unevenly; write dead cells as \".\"")
                .on_line(line))
        }
        None => Ok(()),
    }
}
