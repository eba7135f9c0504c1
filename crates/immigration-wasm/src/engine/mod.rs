//! What the saver's engine and the lab's have in common.

pub mod picture;
pub mod settings;

/// A frame stops playing generations after this long, which leaves time to paint and take input.
pub const STEPPING_BUDGET_MS: f64 = 10.0;

/// Gives a function that says whether this long has passed.
pub fn deadline_in(milliseconds: f64) -> impl Fn() -> bool {
    let elapsed_ms = stopwatch();
    move || elapsed_ms() > milliseconds
}

/// Gives a function that says how many milliseconds have passed.
pub fn stopwatch() -> impl Fn() -> f64 {
    let start = js_sys::Date::now();
    move || js_sys::Date::now() - start
}

/// Gives an engine the methods by which the frame loop gets its pictures. `$owner` is the field that
/// has the picture. The engine has an `output`, and a method `settings`.
macro_rules! picture_methods {
    ($engine:ident, $owner:ident) => {
        use $crate::engine::picture::{PlaybackName, RendererName, ShaderStateName, Surface};

        #[wasm_bindgen]
        impl $engine {
            #[wasm_bindgen(js_name = chooseRenderer)]
            pub fn choose_renderer(
                &mut self,
                shader: ShaderStateName,
                pixels: usize,
                is_moving: bool,
                now_ms: f64,
            ) -> RendererName {
                let (choice, pace) = (self.settings().renderer, self.$owner.picture().pace());
                self.output
                    .chooser
                    .choose(choice, shader.into(), pace, pixels, is_moving, now_ms)
                    .into()
            }

            #[wasm_bindgen(js_name = setPlayback)]
            pub fn set_playback(&mut self, playback: PlaybackName) {
                self.$owner.picture_mut().set_playback(playback.into());
            }

            pub fn draw(&mut self, surface: &Surface, now_ms: f64) -> Result<bool, JsError> {
                let elapsed_ms = $crate::engine::stopwatch();
                let Some(frame) = self.$owner.next_frame(now_ms) else { return Ok(false) };
                self.output.draw(frame, surface)?;
                self.$owner.picture_mut().note_cost(elapsed_ms());
                Ok(true)
            }

            #[wasm_bindgen(js_name = requestPicture)]
            pub fn request_picture(&mut self) {
                self.$owner.picture_mut().request_frame();
            }

            #[wasm_bindgen(js_name = msToNextPicture)]
            pub fn ms_to_next_picture(&self) -> f64 {
                self.$owner.picture().ms_to_next_frame()
            }

            #[wasm_bindgen(js_name = isGuarded)]
            pub fn is_guarded(&self) -> bool {
                self.$owner.picture().is_guarded()
            }
        }
    };
}

pub(crate) use picture_methods;
