//! The board from a file, and into one.

use super::Lab;
use crate::document::{Document, Rules};
use crate::limits::{Refusal, size_of_board};
use crate::run::Run;
use crate::snapshot::Snapshot;
use crate::stamp::Stamp;
use crate::stored::{self, Extras, Opened, Saved, laid_out, on_plane, rules_of};
use immigration_core::Size;
use immigration_patterns::{Pattern, Unflattened, read, read_unflattened};
use std::rc::Rc;

/// Whether a file is a selection that the lab copied, to be stamped rather than opened.
pub fn is_copied_selection(file: &[u8]) -> bool {
    read(file).is_ok_and(|mut pattern| Extras::take_from(&mut pattern).is_selection)
}

impl Lab {
    /// Replaces the board with a file's, and gives what was changed or left out. With no grid of its
    /// own it opens on the plane, with a frame of `comfortable` size.
    pub fn open(&mut self, file: &[u8], comfortable: Size) -> Result<Vec<String>, Refusal> {
        self.run.forget_checkpoints();
        let (colors, store) = (self.document.rules().colors, self.document.store());
        let Opened { present, start, notes } = stored::open(file, colors, comfortable, store)?;
        let has_changed = self.try_edit(|document| document.replace(present));
        // The same cells may come with a longer past.
        let reaches_further =
            start.as_ref().is_some_and(|start| start.generation < self.first_generation());
        if reaches_further && !has_changed {
            self.commit(self.run.moment(&self.document, None));
        }
        if has_changed || reaches_further {
            self.run = match start {
                Some(mut origin) => {
                    origin.label = self.document.label.clone();
                    Run::leading_to(&self.document, Rc::new(Snapshot::take(&origin)), Rc::default())
                }
                None => Run::start(&self.document),
            };
        }
        self.selection = None;
        self.fit();
        Ok(notes)
    }

    /// Replaces the cells with a pattern's, from generation 0. With no grid of its own it keeps the
    /// board's edges, and its size if that is large enough.
    pub fn load(&mut self, pattern: &Pattern) -> Result<(), Refusal> {
        let rules = rules_of(pattern, self.document.rules());
        let usual = self.document.frame.size().unwrap_or(pattern.size);
        self.start_from(laid_out(pattern, usual, rules, self.document.store())?);
        Ok(())
    }

    /// The same for a file, and gives what was changed or left out. One that no flat board could hold goes on the plane.
    pub fn load_file(&mut self, file: &[u8]) -> Result<Vec<String>, Refusal> {
        self.run.forget_checkpoints();
        let (rules, frame) = (self.document.rules(), self.document.frame);
        let pattern = match read_unflattened(file, self.document.store())
            .map_err(|error| error.to_string())?
        {
            Unflattened::Bounded(pattern) => pattern,
            Unflattened::Endless(pattern) => {
                let rules = Rules { edges: None, ..rules_of(&pattern.about, rules) };
                let live = pattern.plane.live_box().unwrap_or(frame);
                let document =
                    on_plane(pattern.plane, frame.size().unwrap_or(Size::ONE_CELL), rules);
                if self.document.rules().is_endless() || size_of_board(live).is_err() {
                    self.start_from(document);
                    return Ok(pattern.about.notes);
                }
                let Stamp { size, cells } = document.cells().copy(live);
                Pattern { size, cells, ..pattern.about }
            }
        };
        self.load(&pattern).map(|()| pattern.notes)
    }

    /// Replaces the cells of the board's bounds, which they must fill, and starts from generation 0.
    pub fn set_cells(&mut self, cells: Vec<u8>) {
        let bounds = self.document.bounds();
        let frame = size_of_board(bounds).map_or(self.document.frame, |_| bounds);
        let mut document = Document::new(frame, self.document.rules(), self.document.store());
        if let Some(size) = bounds.size() {
            document.edit().cover(&Stamp { size, cells }, bounds.corner());
            self.start_from(document);
        }
    }

    /// The whole document, for [`Lab::open`]. The start of its run is left out if the file would be
    /// longer than `longest` with it.
    pub fn save(&self, longest: usize) -> Result<Saved, Refusal> {
        let origin = self.run.origin();
        let has_run = origin.generation < self.document.generation && self.stroke.is_none();
        stored::write(&self.document, has_run.then(|| origin.to_document()).as_ref(), longest)
    }

    /// The selected cells as RLE, marked so that they come back as a stamp.
    pub fn copy_selection(&self) -> Result<Option<String>, Refusal> {
        let Rules { rule, colors, .. } = self.document.rules();
        Ok(self.selected_cells()?.map(|Stamp { size, cells }| {
            Pattern { rule, colors: Some(colors), ..Pattern::new(size, cells) }.to_short_rle()
                + stored::SELECTION
        }))
    }

    fn start_from(&mut self, other: Document) {
        let is_elsewhere = other.frame != self.document.frame;
        if self.try_edit(|document| document.replace(other)) {
            self.run = Run::start(&self.document);
        }
        if is_elsewhere { self.fit() } else { self.follow_cells() }
    }
}
