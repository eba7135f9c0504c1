//! The saver, as the element calls it.

use immigration_core::Size;
use immigration_core::internal::{Rgba, Saver, Screen, Setting, Stripe, Verdict, View};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

/// A frame stops playing generations after this long, which leaves time to paint and take input.
const STEPPING_BUDGET_MS: f64 = 10.0;

#[wasm_bindgen(typescript_custom_section)]
const STAGE: &str = r#"
export interface Stage {
    resolveColor(text: string): number;
    place(width: number, height: number, scale: number, left: number, top: number, tiled: boolean): void;
    context(layer: number): CanvasRenderingContext2D;
}"#;

#[wasm_bindgen]
extern "C" {
    /// The page's side of the picture.
    #[wasm_bindgen(typescript_type = "Stage")]
    pub type Stage;

    /// A CSS colour as `0xRRGGBBAA`, or -1.
    #[wasm_bindgen(method, js_name = resolveColor)]
    fn resolve_color(this: &Stage, text: &str) -> f64;

    #[wasm_bindgen(method)]
    fn place(
        this: &Stage,
        width: usize,
        height: usize,
        scale: usize,
        left: isize,
        top: isize,
        tiled: bool,
    );

    #[wasm_bindgen(method)]
    fn context(this: &Stage, layer: usize) -> CanvasRenderingContext2d;
}

/// One element's saver. Settings go by their index in the generated list.
#[wasm_bindgen]
pub struct Engine {
    pub(crate) saver: Saver,
    stage: Stage,
    /// Present on the lab's own board.
    #[cfg(feature = "lab")]
    pub(crate) lab: Option<crate::lab::Desk>,
}

/// Gives a function that says whether this task has stepped for long enough.
pub(crate) fn stepping_deadline() -> impl Fn() -> bool {
    let deadline = js_sys::Date::now() + STEPPING_BUDGET_MS;
    move || js_sys::Date::now() > deadline
}

/// A verdict as `16 * (1 + reason) + winner`, or 0 for none.
fn packed(verdict: Option<Verdict>) -> i32 {
    verdict.map_or(0, |verdict| {
        16 * (1 + verdict.reason as i32) + i32::from(verdict.winner.unwrap_or(0))
    })
}

#[wasm_bindgen]
impl Engine {
    /// An engine that has no board until `resize`.
    #[wasm_bindgen(constructor)]
    pub fn new(stage: Stage) -> Self {
        // Without a source of randomness every visit looks the same, which beats not starting.
        let saver = Saver::new(getrandom::u32().unwrap_or(0));
        Self {
            saver,
            stage,
            #[cfg(feature = "lab")]
            lab: None,
        }
    }

    /// Changes a setting. Gives 0, or 1 if the text is unreadable, or 2 if it is a B0 rule.
    pub fn set(&mut self, setting: usize, text: &str, present: bool, may_reseed: bool) -> i32 {
        let resolve_color = |text: &str| {
            let bits = self.stage.resolve_color(text);
            (bits >= 0.0).then_some(Rgba::from_bits(bits as u32))
        };
        let text = present.then_some(text);
        match self.saver.set(Setting::ALL[setting], text, may_reseed, &resolve_color) {
            Ok(()) => 0,
            Err(unreadable) => 1 + unreadable as i32,
        }
    }

    /// The number in force for a setting, which the round or the rule may have decided.
    pub fn get(&self, setting: usize) -> f64 {
        let game = self.saver.game();
        match Setting::ALL[setting] {
            Setting::Colors => game.settings().colors().into(),
            Setting::Seed => game.seed().into(),
            Setting::Columns => game.board().size().columns() as f64,
            Setting::Rows => game.board().size().rows() as f64,
            setting => game.settings().number(setting),
        }
    }

    /// The rule's canonical spelling.
    pub fn rule(&self) -> js_sys::JsString {
        self.saver.game().settings().rule().spell(&mut [0; _]).into()
    }

    /// Generations played in this round.
    pub fn generation(&self) -> f64 {
        self.saver.game().generation() as f64
    }

    /// The columns (axis 0) or rows (axis 1) that this round began with.
    pub fn started(&self, axis: usize) -> usize {
        let size = self.saver.starting_size();
        if axis == 0 { size.columns() } else { size.rows() }
    }

    /// The background (0) or a colour (1 to 8), as `0xRRGGBBAA`.
    pub fn ink(&self, color: u8) -> u32 {
        self.saver.game().ink(color).to_bits()
    }

    /// The live cells of one colour.
    pub fn census(&self, color: u8) -> u32 {
        self.saver.game().board().count(color)
    }

    /// Writes every cell's colour into `cells`, row by row.
    pub fn read(&self, cells: &mut [u8]) {
        let (board, mut index) = (self.saver.game().board(), 0);
        for y in 0..board.size().rows() {
            for color in board.row(y) {
                cells[index] = color;
                index += 1;
            }
        }
    }

    /// Empties the board, and puts rows of `width` cells in its centre. They must fit.
    pub fn put(&mut self, cells: &[u8], width: usize) {
        self.saver.clear();
        let board = self.saver.edit();
        let left = board.size().columns() / 2 - width / 2;
        let top = board.size().rows() / 2 - cells.len() / width / 2;
        for (y, row) in cells.chunks(width).enumerate() {
            board.set_run(left, top + y, row);
        }
    }

    /// Empties the board, and makes it at least this large unless its size is fixed.
    pub fn reserve(&mut self, columns: usize, rows: usize) {
        self.saver.make_room(Size::clamped(columns, rows));
    }

    /// Has the referee judge the board that `put` laid out.
    pub fn contest(&mut self) {
        self.saver.contest();
    }

    /// Starts a round from a seed, or from the next seed if it is negative.
    pub fn reseed(&mut self, seed: f64) {
        self.saver.reseed((seed >= 0.0).then_some(seed as u32));
    }

    /// Sets the screen, in device pixels.
    pub fn resize(&mut self, width: usize, height: usize, ratio: f64) {
        self.saver.set_screen(Screen { width, height, ratio });
    }

    /// One generation of the pure rules.
    pub fn step(&mut self) {
        #[cfg(feature = "lab")]
        if let Some(desk) = &mut self.lab {
            return desk.lab.step(&mut self.saver);
        }
        self.saver.step();
    }

    /// One generation under the referee. Gives a packed verdict; `settle` must follow one.
    pub fn advance(&mut self) -> i32 {
        #[cfg(feature = "lab")]
        if self.lab.is_some() {
            self.step();
            return 0;
        }
        packed(self.saver.advance())
    }

    /// Begins the next round at once, if this one is over.
    pub fn settle(&mut self) {
        self.saver.skip_fade();
    }

    /// Lets some milliseconds pass. Gives a packed verdict.
    pub fn tick(&mut self, elapsed: f64) -> i32 {
        let out_of_time = stepping_deadline();
        #[cfg(feature = "lab")]
        if let Some(desk) = &mut self.lab {
            desk.lab.refresh(&mut self.saver);
            return packed(self.saver.tick(elapsed, |saver| {
                desk.lab.after_step(saver);
                out_of_time()
            }));
        }
        packed(self.saver.tick(elapsed, |_| out_of_time()))
    }

    /// How visible the picture should be, from 0 to 1.
    pub fn opacity(&self) -> f64 {
        self.saver.opacity()
    }

    /// Puts the picture on the stage if it is new, and says whether it was.
    pub fn draw(&mut self) -> bool {
        #[cfg(feature = "lab")]
        if let Some(desk) = &self.lab {
            self.saver.look(desk.camera(&self.saver));
        }
        self.saver.paint(|Stripe { view, layer, top, pixels }| {
            if (layer, top) == (0, 0) {
                let View { width, height, scale, left, top, .. } = view;
                self.stage.place(width, height, scale, left, top, view.is_tiled());
            }
            // A fresh view of wasm memory each time copies nothing, and survives the memory growing.
            let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), view.width as u32);
            // Only a lost canvas refuses, and the stage asks for a new picture when it is back.
            if let Ok(image) = image {
                let _ = self.stage.context(layer).put_image_data(&image, 0.0, top as f64);
            }
        })
    }
}
