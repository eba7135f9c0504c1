//! Life 1.05 (blocks of rows) and Life 1.06 (a coordinate pair a line). Files mix them freely.

use super::canvas::{self, Heading, Sink, no_data};
use super::pairs::{for_each_pair, pair};
use super::plaintext::{draw_row, is_row};
use super::text::{is_prose, lines, strip_prefix};
use crate::Pattern;
use crate::error::{Error, Result};

pub(super) fn read(text: &str, sink: Sink) -> Result<Pattern> {
    let mut heading = Heading::default();
    let opening = lines(text).position(|(_, line)| line.starts_with('#')).unwrap_or(0);
    let body = lines(text).skip(opening).filter(|(_, line)| !line.is_empty());
    for (number, line) in body.clone().filter(|(_, line)| line.starts_with('#')) {
        if let Some(rule) = strip_prefix(line, "#R ") {
            heading.set_rule(rule, number)?;
        } else if let Some(name) = line.strip_prefix("#N ") {
            heading.set_name(name);
        }
    }
    // Words may follow the last cell.
    let data = body.clone().filter(|(_, line)| !line.starts_with('#') && !is_prose(line));
    let (last, _) = data.last().ok_or_else(no_data)?;

    canvas::paint(heading, sink, |canvas| {
        let (mut left, mut y) = (0, 0);
        let mut read_line = |line: &str| {
            if let Some(corner) =
                strip_prefix(line, "#P").filter(|rest| !rest.starts_with(char::is_alphabetic))
            {
                (left, y) = if corner.is_empty() { (0, 0) } else { pair(corner)? };
            } else if is_row(line) || line.starts_with(['.', '*']) {
                draw_row(line, left, y, canvas)?;
                y += 1;
            } else if !line.starts_with('#') {
                for_each_pair(line, |x, y| canvas.run(x, y, 1, 1))?;
            }
            Ok(())
        };
        let mut lines = body.clone().take_while(|(number, _)| *number <= last);
        lines.try_for_each(|(number, line)| {
            read_line(line).map_err(|error: Error| error.on_line(number))
        })
    })
}
