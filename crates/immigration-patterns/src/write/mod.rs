//! Patterns as files that other programs open.

mod macrocell;
mod plane;
mod rule_table;
mod runs;

use crate::Pattern;
use crate::pattern::{LONGEST_NAME, OWN_COMMENT};
use crate::rule_name::own_name;
use immigration_core::{Edges, Rule};
use runs::RunWriter;

impl Pattern {
    /// As RLE. Coloured cells need a rule that stock programs lack, so its table follows the `!`.
    pub fn to_rle(&self) -> String {
        self.with_rule_table(self.to_short_rle())
    }

    /// As RLE with no rule table, for links and storage.
    pub fn to_short_rle(&self) -> String {
        let (columns, rows) = self.live_box();
        let offset = |start: usize, side: usize| start as i64 - (side / 2) as i64;
        let position =
            (offset(columns.start, self.size.columns()), offset(rows.start, self.size.rows()));
        let position = Some(position).filter(|_| self.edges.is_some() || self.generation > 0);
        let mut data = self.start_rle(position, columns.len() as i64, rows.len() as i64);
        let mut row_ends = 0;
        for row in self.rows().take(rows.end).skip(rows.start) {
            if let Some(last) = row.iter().rposition(|cell| *cell != 0) {
                data.push(std::mem::take(&mut row_ends), b'$');
                for run in row[columns.start..=last].chunk_by(|a, b| a == b) {
                    data.push_cells(run.len() as u64, run[0]);
                }
            }
            row_ends += 1;
        }
        data.finish()
    }

    /// As a `.cells` picture, which has no colour. Its rule is a comment that only this reader heeds.
    pub fn to_plaintext(&self) -> String {
        let (columns, rows) = self.live_box();
        let mut text = self.comments(["!Name: ", "!Author: ", "! "]);
        if self.rule.colorless() != Rule::LIFE {
            text += &format!("!Rule: {}\n", self.rule);
        }
        for row in self.rows().take(rows.end).skip(rows.start) {
            text.extend(row[columns.clone()].iter().map(|cell| if *cell == 0 { '.' } else { 'O' }));
            text.push('\n');
        }
        if rows.is_empty() { text + ".\n" } else { text }
    }

    /// The name of its coloured rule. Golly before 5.0 looks for a file of this name plus `.rule`.
    pub fn rule_name(&self) -> String {
        own_name(self.rule, self.table_colors())
    }

    /// The text of that `.rule` file.
    pub fn to_rule_file(&self) -> String {
        rule_table::rule_file(&self.rule_name(), self.rule, self.table_colors())
    }

    fn with_rule_table(&self, rle: String) -> String {
        if self.written_colors() > 1 { rle + &self.to_rule_file() } else { rle }
    }

    /// Writes all that comes before the data.
    fn start_rle(&self, position: Option<(i64, i64)>, width: i64, height: i64) -> RunWriter {
        let mut text = String::new();
        if let Some((x, y)) = position {
            let generation = if self.generation > 0 {
                format!(" Gen={}", self.generation)
            } else {
                String::new()
            };
            text += &format!("#CXRLE Pos={x},{y}{generation}\n");
        }
        text += &self.hash_comments();
        text += &format!("x = {width}, y = {height}, rule = {}\n", self.written_rule());
        RunWriter::new(text, self.written_colors())
    }

    /// The comments of RLE and macrocell.
    fn hash_comments(&self) -> String {
        let mut text = self.comments(["#N ", "#O ", "#C "]);
        if let Some(stated) = self
            .colors
            .filter(|stated| *stated != self.written_colors() || self.rule == Rule::IMMIGRATION)
        {
            text += &format!("{OWN_COMMENT} colors={stated} rule={}\n", self.rule);
        }
        text
    }

    /// With its grid, if it has one.
    fn written_rule(&self) -> String {
        let rule = if self.written_colors() > 1 {
            self.rule_name()
        } else {
            self.rule.colorless().to_string()
        };
        match self.edges {
            Some(edges) => format!(
                "{rule}:{}{},{}",
                if edges == Edges::Wrap { 'T' } else { 'P' },
                self.size.columns(),
                self.size.rows()
            ),
            None => rule,
        }
    }

    fn top_color(&self) -> u8 {
        self.cells.iter().copied().max().unwrap_or(0)
    }

    fn table_colors(&self) -> u8 {
        self.rule.colors().or(self.colors).unwrap_or(2).max(self.top_color())
    }

    /// Cells that are all of colour 1 are written as plain Life, which opens everywhere.
    fn written_colors(&self) -> u8 {
        if self.top_color() <= 1 { 1 } else { self.table_colors() }
    }

    /// The name, the authors and the other comments, each line after its mark.
    fn comments(&self, [name, author, comment]: [&str; 3]) -> String {
        let mut text =
            comment_line(name, &self.name.chars().take(LONGEST_NAME).collect::<String>());
        text.extend(self.authors.iter().map(|words| comment_line(author, words)));
        text.extend(self.comments.iter().map(|words| comment_line(comment, words)));
        text
    }
}

/// One line, with nothing in it that a reader would take for a script. No words give no line.
fn comment_line(mark: &str, words: &str) -> String {
    let ends_line =
        |character: char| character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
    match words.replace(ends_line, " ").replace("[[", "((").replace("]]", "))").trim() {
        "" => String::new(),
        words => format!("{mark}{words}\n"),
    }
}
