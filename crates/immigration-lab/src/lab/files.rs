//! The board from a file, and into one.

use super::Lab;
use crate::document::{Document, Label, Rules};
use crate::limits::{Refusal, checked_size, clamped_size};
use crate::run::Run;
use crate::snapshot::Snapshot;
use crate::stored::{self, Extras, Saved};
use immigration_core::{Edges, Size};
use immigration_patterns::{Pattern, read};
use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;

/// Whether a file is a selection that the lab copied, to be stamped rather than opened.
pub fn is_copied_selection(file: &[u8]) -> bool {
    read(file).is_ok_and(|mut pattern| Extras::take_from(&mut pattern).is_selection)
}

impl Lab {
    /// Replaces the board with a file's, and gives what was changed or left out. With no grid of its
    /// own it gets a growing board, of `comfortable` size or more.
    pub fn open(&mut self, file: &[u8], comfortable: Size) -> Result<Vec<String>, Refusal> {
        let mut pattern = read(file).map_err(|error| error.to_string())?;
        checked_size(pattern.size.columns(), pattern.size.rows())?;
        let extras = Extras::take_from(&mut pattern);
        let (name, authors) = (take(&mut pattern.name), take(&mut pattern.authors));
        let mut label = Label { name, authors, comments: take(&mut pattern.comments) };
        let notes =
            pattern.notes.iter().cloned().chain(extras.note).chain(label.shorten()).collect();
        let may_grow = extras.may_grow || pattern.edges.is_none();
        let rules =
            rules_of(&pattern, Rules { edges: Edges::Dead, may_grow, ..self.document.rules() });

        let has_changed = self.try_edit(|document| {
            lay_out(document, &pattern, comfortable, rules);
            (document.generation, document.label) =
                (pattern.generation, Rc::new(RefCell::new(label)));
        });
        let start = extras.start.filter(|start| can_lead_to(start, &pattern));
        // The same cells may come with a longer past.
        let reaches_further =
            start.as_ref().is_some_and(|start| start.generation < self.first_generation());
        if reaches_further && !has_changed {
            self.commit(self.run.moment(&self.document, None));
        }
        if has_changed || reaches_further {
            self.run = match start {
                Some(start) => {
                    let mut origin = Document::new(Size::ONE_CELL, rules);
                    lay_out(&mut origin, &start, start.size, rules);
                    let grown = self.document.grown;
                    origin.grown = (grown.0 - extras.grown.0, grown.1 - extras.grown.1);
                    (origin.generation, origin.label) =
                        (start.generation, self.document.label.clone());
                    Run::leading_to(&self.document, Rc::new(Snapshot::take(&origin)), Rc::default())
                }
                None => Run::start(&self.document),
            };
        }
        self.selection = None;
        self.viewport.fit();
        Ok(notes)
    }

    /// Replaces the cells with a pattern's, from generation 0. With no grid of its own it keeps the
    /// board's edges, and its size if that is large enough: it may grow at the next step.
    pub fn load(&mut self, pattern: &Pattern) -> Result<(), Refusal> {
        checked_size(pattern.size.columns(), pattern.size.rows())?;
        let present = self.document.rules();
        let rules = rules_of(
            pattern,
            Rules { may_grow: present.may_grow && pattern.edges.is_none(), ..present },
        );
        if self.try_edit(|document| lay_out(document, pattern, document.board().size(), rules)) {
            self.run = Run::start(&self.document);
        }
        Ok(())
    }

    /// The whole document, for [`Lab::open`]. The start of its run is left out if the file would be
    /// longer than `longest` with it.
    pub fn save(&self, longest: usize) -> Saved {
        let origin = self.run.origin();
        let has_run = origin.generation < self.document.generation && self.stroke.is_none();
        stored::write(&self.document, has_run.then(|| origin.to_document()).as_ref(), longest)
    }

    /// The selected cells as RLE, marked so that they come back as a stamp.
    pub fn copy_selection(&self) -> Option<String> {
        let (stamp, Rules { rule, colors, .. }) = (self.selected_cells()?, self.document.rules());
        let pattern =
            Pattern { rule, colors: Some(colors), ..Pattern::new(stamp.size, stamp.cells) };
        Some(pattern.to_short_rle() + stored::SELECTION)
    }
}

/// The rules that a pattern states, and otherwise the `usual` ones.
fn rules_of(pattern: &Pattern, usual: Rules) -> Rules {
    Rules {
        rule: pattern.rule,
        colors: pattern.rule.colors().or(pattern.colors).unwrap_or(usual.colors),
        edges: pattern.edges.unwrap_or(usual.edges),
        ..usual
    }
}

/// Puts a pattern in the centre of its own grid, or else of a board of the `usual` size or more.
fn lay_out(document: &mut Document, pattern: &Pattern, usual: Size, rules: Rules) {
    let size = pattern.board_for(usual);
    document.reset(clamped_size(size.columns(), size.rows()), rules);
    pattern.draw_on(document.edit());
}

/// Whether a run could have gone from one pattern to another.
fn can_lead_to(start: &Pattern, end: &Pattern) -> bool {
    let fits = start.size.columns() <= end.size.columns() && start.size.rows() <= end.size.rows();
    fits && start.generation < end.generation
        && (start.colors, start.edges) == (end.colors, end.edges)
}
