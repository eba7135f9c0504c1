//! The census of objects.

use super::selection::CellBox;
use super::time::SLICE_MS;
use super::{LabEngine, refused};
use crate::engine::deadline_in;
use immigration_lab::{Fate, Kind, ObjectCensus, Objects, Rect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// All objects of one kind.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ObjectKind {
    name: String,
    /// Its period and its speed, in words.
    behavior: String,
    /// Whether it has no name but its apgcode.
    is_rare: bool,
    count: usize,
    /// How many are wholly of each colour.
    by_color: Vec<usize>,
    mixed: usize,
}

impl From<&Objects> for ObjectKind {
    fn from(Objects { kind, places, by_color, mixed }: &Objects) -> Self {
        Self {
            name: kind.name().into(),
            behavior: kind.behavior(),
            is_rare: matches!(kind, Kind::Periodic { code, .. } if code == kind.name()),
            count: places.len(),
            by_color: by_color.into(),
            mixed: *mixed,
        }
    }
}

#[wasm_bindgen]
impl LabEngine {
    /// Starts a census of the board as it is now, or throws if that has too many cells.
    #[wasm_bindgen(js_name = startCensus)]
    pub fn start_census(&mut self) -> Result<(), JsError> {
        let has_settled = self.lab.fate().is_some_and(Fate::has_settled);
        self.census = Some(ObjectCensus::of(self.lab.document(), has_settled).map_err(refused)?);
        Ok(())
    }

    /// Works on it for a few milliseconds. Once it has finished, this gives the kinds.
    #[wasm_bindgen(js_name = takeCensus)]
    pub fn take_census(&mut self) -> Result<Option<Vec<Ts<ObjectKind>>>, JsError> {
        let Some(objects) =
            self.census.as_mut().and_then(|census| census.work(deadline_in(SLICE_MS)))
        else {
            return Ok(None);
        };
        (self.census, self.objects) = (None, objects);
        Ok(Some(
            self.objects
                .iter()
                .map(|kind| ObjectKind::from(kind).into_ts())
                .collect::<Result<_, _>>()?,
        ))
    }

    /// Brings the objects of one of those kinds into view, and gives the box round each.
    #[wasm_bindgen(js_name = showObjects)]
    pub fn show_objects(&mut self, index: usize) -> Result<Vec<Ts<CellBox>>, JsError> {
        let places = self.objects.get(index).map_or(&[][..], |objects| &objects.places);
        if let Some(all) = places.iter().copied().reduce(Rect::hull) {
            self.lab.change_view(|viewport, document| viewport.show(document, all));
        }
        Ok(places.iter().map(|place| CellBox::from(*place).into_ts()).collect::<Result<_, _>>()?)
    }
}
