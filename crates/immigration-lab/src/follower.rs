//! Keeps a picture in step with a document, which knows nothing of it.

use crate::document::{Changes, Document};
use crate::geometry::Point;
use immigration_picture::Picture;

pub(crate) struct Follower {
    pub picture: Picture,
    /// The document's, when the picture last followed it.
    changes: Changes,
    grown: Point,
}

impl Follower {
    pub fn new(document: &Document) -> Self {
        let picture = Picture::new(document.board().size());
        Self { picture, changes: document.changes, grown: document.grown }
    }

    /// Tells the picture what has been done to the document since the last call, other than steps.
    pub fn follow(&mut self, document: &Document) -> &mut Picture {
        let (size, grown) = (document.board().size(), document.grown);
        if document.changes.resets != self.changes.resets {
            self.picture.reset(size);
        } else if (size, grown) != (self.picture.size(), self.grown) {
            self.picture.resize(size, grown.0 - self.grown.0, grown.1 - self.grown.1);
        } else if document.changes.edits != self.changes.edits {
            self.picture.note_edit();
        }
        (self.changes, self.grown) = (document.changes, grown);
        &mut self.picture
    }

    /// Call it before each step.
    pub fn before_step(&mut self, document: &Document) {
        self.follow(document).before_step(document.board());
    }
}
