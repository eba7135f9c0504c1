//! The setting that names scenes.

use super::colors::PaletteChoice;
use super::format::{Format, Kind, ResolveColor, Unreadable, Value};
use crate::scenes::{Purpose, Scene, USUAL_SCENES};

const SHUFFLE: &str = "shuffle";

/// Scenes that take turns, one a round. It may have none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneList {
    scenes: Vec<&'static Scene>,
    is_shuffle: bool,
    /// That of a backdrop. It is read with the list, as only then is a page there to ask.
    pub(crate) page_palette: Option<PaletteChoice>,
}

impl SceneList {
    /// In the order in which they play. None comes twice.
    pub fn scenes(&self) -> &[&'static Scene] {
        &self.scenes
    }

    /// The `present` scene if it is listed. Otherwise the first, or of the usual list the one that a lot picks.
    pub(crate) fn keep_or_start(
        &self,
        present: Option<&'static Scene>,
        lot: u32,
    ) -> Option<&'static Scene> {
        let first = if self.is_shuffle { lot as usize % self.scenes.len() } else { 0 };
        present.filter(|scene| self.scenes.contains(scene)).or(self.scenes.get(first).copied())
    }

    pub(crate) fn after(&self, present: Option<&'static Scene>) -> Option<&'static Scene> {
        let place = self.scenes.iter().position(|scene| Some(*scene) == present)?;
        Some(self.scenes[(place + 1) % self.scenes.len()])
    }
}

pub(super) struct SceneNames;

impl Format for SceneNames {
    type Type = SceneList;

    fn read(&self, text: &str, resolve_color: ResolveColor) -> Result<SceneList, Unreadable> {
        let mut list =
            SceneList { is_shuffle: text.eq_ignore_ascii_case(SHUFFLE), ..SceneList::default() };
        let names = if list.is_shuffle { USUAL_SCENES } else { text };
        for name in names.split(',').filter(|name| !name.trim_ascii().is_empty()) {
            let scene = Scene::named(name).ok_or(Unreadable::Value)?;
            if !list.scenes.contains(&scene) {
                list.scenes.push(scene);
            }
        }
        if list.scenes.iter().any(|scene| scene.purpose == Purpose::Backdrop) {
            list.page_palette = PaletteChoice::of_page(resolve_color);
        }
        Ok(list)
    }

    fn value(&self, list: &SceneList) -> Value {
        let names: Vec<_> = list.scenes.iter().map(|scene| scene.name).collect();
        Value::Text(if list.is_shuffle { SHUFFLE.into() } else { names.join(",") })
    }

    fn kind(&self) -> Kind {
        Kind::Scenes
    }
}
