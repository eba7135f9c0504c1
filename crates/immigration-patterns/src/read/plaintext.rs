//! Pictures of `.` and `O`, as in `.cells` files.

use super::canvas::{self, Canvas, Heading, Sink, no_data};
use super::rle::refuse_rule_in_words;
use super::text::{is_prose, lines, strip_prefix};
use crate::Pattern;
use crate::error::{Error, Result};
use std::ops::RangeInclusive;

/// Live cells as Life programs write them, and as hobby programs do. A picture uses one kind.
const USUAL_MARKS: [char; 3] = ['O', 'o', '*'];
const CROSSES: [char; 2] = ['X', 'x'];

pub(super) fn is_row(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'.' | b'O' | b'o' | b'*' | b'X' | b'x'))
}

/// Whether a row has a live cell.
pub(super) fn has_life(row: &str) -> bool {
    row.bytes().any(|byte| byte != b'.')
}

/// Draws one row of a picture, or names the character that does not belong in it.
pub(super) fn draw_row(row: &str, left: i64, y: i64, canvas: &mut Canvas) -> Result<()> {
    for (x, character) in (left..).zip(row.chars()) {
        match character {
            '.' => {}
            'O' | 'o' | '*' | 'X' | 'x' => canvas.run(x, y, 1, 1)?,
            _ => {
                return Err(Error::new(format!(
                    "unexpected character {character:?} in a row of cells"
                )));
            }
        }
    }
    Ok(())
}

pub(super) fn read(text: &str, sink: Sink) -> Result<Pattern> {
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
    let picture = find_picture(content.clone())?;
    refuse_rule_in_words(content.clone().take_while(|(number, _)| number < picture.start()))?;
    let rows = content.filter(|(number, _)| picture.contains(number));
    refuse_spaces_as_cells(text, &picture)?;
    refuse_mixed_marks(rows.clone())?;
    canvas::paint(heading, sink, |canvas| {
        for (y, (number, row)) in (0..).zip(rows.clone()) {
            draw_row(row, 0, y, canvas).map_err(|error| error.on_line(number))?;
        }
        Ok(())
    })
}

/// The numbers of the picture's lines. Words and lines of stars may stand before it and after it.
fn find_picture<'a>(
    content: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<RangeInclusive<usize>> {
    let written = content.filter(|(_, line)| !line.is_empty());
    let is_words = |line: &str| !is_row(line) && is_prose(line);
    let has_words = written.clone().any(|(_, line)| is_words(line));
    let rows = written.clone().filter(|(_, line)| !is_words(line));
    // Among words, a line of dots is no empty board.
    if !rows.clone().any(|(_, row)| is_row(row) && (has_life(row) || !has_words)) {
        return Err(no_data());
    }
    let draws_in_letters = rows.clone().any(|(_, row)| row.contains(['O', 'o', 'X', 'x']));
    let rows = rows.filter(|(_, row)| !(draws_in_letters && is_stars(row)));
    let (first, last) = rows.clone().next().zip(rows.clone().last()).ok_or_else(no_data)?;

    // Among words, one line of crosses is kisses.
    if has_words && first == last && first.1.trim_matches(CROSSES).is_empty() {
        return Err(no_data());
    }

    for (number, stars) in [first, last].into_iter().filter(|(_, row)| is_stars(row)) {
        let title = written.clone().find(|(other, line)| other + 1 == number && is_words(line));
        let others = rows.clone().filter(|(other, _)| *other != number);
        if may_be_decoration((number, stars), title.map(|(_, line)| line), others, has_words) {
            let advice = "remove it, or end it with a \".\" if it is cells";
            let doubt = format!("this line of stars may be cells or decoration: {advice}");
            return Err(Error::new(doubt).on_line(number));
        }
    }
    Ok(first.0..=last.0)
}

/// Judges the first or last row of a picture of stars, by the `title` right above it and the `others`.
fn may_be_decoration<'a>(
    (number, stars): (usize, &str),
    title: Option<&str>,
    others: impl Iterator<Item = (usize, &'a str)> + Clone,
    has_words: bool,
) -> bool {
    let dotted = others.clone().filter(|(_, row)| row.contains('.'));
    let width = dotted.clone().map(|(_, row)| row.len()).max();
    let is_apart = others.clone().all(|(other, _)| other.abs_diff(number) > 1);
    let is_alone = others.clone().next().is_none();

    let underlines =
        title.is_some_and(|title| title.len() <= stars.len() && width < Some(stars.len()));
    let overhangs = dotted.count() >= 2 && width.is_some_and(|width| stars.len() > 2 * width);
    let divides_words = is_alone && has_words && title.is_none();
    underlines || overhangs || divides_words || is_apart && width.is_some()
}

fn is_stars(row: &str) -> bool {
    row.len() >= 3 && row.bytes().all(|byte| byte == b'*')
}

/// Crosses beside other marks may mean another state, or may be no cells at all.
fn refuse_mixed_marks<'a>(rows: impl Iterator<Item = (usize, &'a str)> + Clone) -> Result<()> {
    let first_with = |marks: &[char]| {
        rows.clone().find(|(_, row)| is_row(row) && row.contains(marks)).map(|(number, _)| number)
    };
    match first_with(&USUAL_MARKS).zip(first_with(&CROSSES)) {
        Some((usual, cross)) => {
            let fault = Error::new("the picture mixes \"X\" with other marks for live cells");
            Err(fault.on_line(usual.max(cross)))
        }
        None => Ok(()),
    }
}

/// In a picture with no dots, uneven indentation may be dead cells or may be an accident.
fn refuse_spaces_as_cells(text: &str, picture: &RangeInclusive<usize>) -> Result<()> {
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
