//! One window's share of a show.

use crate::arrangement::Area;
use crate::fonts::{Fonts, Image};
use crate::labels::Label;
use std::num::NonZeroU32;
use std::rc::Rc;
use winit::window::Window;

pub struct Pane {
    pub window: Rc<Window>,
    /// In its own pixels. Neither side is ever 0.
    pub size: [usize; 2],
    /// Its part of the show's screen.
    pub part: Area,
    /// Each with its image, unless there are no fonts or there is no room.
    labels: Vec<(Label, Option<Image>)>,
}

impl Pane {
    pub fn new(window: Rc<Window>) -> Self {
        Self {
            window,
            size: [1, 1],
            part: Area { left: 0.0, top: 0.0, width: 1.0, height: 1.0 },
            labels: Vec::new(),
        }
    }

    /// Follows its window's size.
    pub fn fit(&mut self, part: Area) {
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.max(1) as usize);
        if std::mem::replace(&mut self.size, size) != size {
            self.labels.clear();
        }
        self.part = part;
    }

    pub fn sides(&self) -> [NonZeroU32; 2] {
        self.size.map(|side| NonZeroU32::new(side as u32).unwrap_or(NonZeroU32::MIN))
    }

    /// It draws only those whose words are new.
    pub fn set_labels(&mut self, labels: &[Label], fonts: &mut Fonts) {
        let mut old = std::mem::take(&mut self.labels);
        for label in labels {
            let image = match old.iter_mut().find(|(other, _)| other.wording == label.wording) {
                Some((_, image)) => image.take(),
                None => label.wording.draw(fonts, self.size),
            };
            self.labels.push((label.clone(), image));
        }
    }

    /// Each label's image, its top left corner and its opacity.
    pub fn labels(&self) -> impl Iterator<Item = (&Image, [usize; 2], f32)> {
        self.labels.iter().filter_map(|(label, image)| {
            let image = image.as_ref()?;
            let sides = [image.width, image.height()];
            let corner = [0, 1].map(|axis| {
                let middle = label.middle[axis] * self.size[axis] as f64;
                ((middle - sides[axis] as f64 / 2.0) as usize)
                    .min(self.size[axis].saturating_sub(sides[axis]))
            });
            Some((image, corner, label.opacity))
        })
    }
}
