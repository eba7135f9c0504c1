//! Settings, by the names of their attributes.

use immigration_picture::Rgba;
use immigration_saver::{Setting, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { SettingName } from "./settings.ts";

export interface ColorResolver {
    /** The red, green, blue and opacity of a CSS colour, if the text is one. */
    resolve(text: string): Uint8Array | undefined;
}"#;

#[wasm_bindgen]
extern "C" {
    /// The browser's knowledge of CSS colours.
    #[wasm_bindgen(typescript_type = "ColorResolver")]
    pub type ColorResolver;

    #[wasm_bindgen(method)]
    fn resolve(this: &ColorResolver, text: &str) -> Option<Vec<u8>>;

    /// The name of a setting's attribute.
    #[wasm_bindgen(typescript_type = "SettingName")]
    pub type SettingName;

    /// A setting as the element's property gives it.
    #[wasm_bindgen(typescript_type = "number | string")]
    pub type SettingValue;
}

/// The settings and flags in the query of an address, each as its name and its text.
#[cfg(any(feature = "pages", feature = "lab"))]
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "[string, string][]")]
pub fn read_link(query: &str) -> js_sys::Array {
    let values = immigration_saver::read_link(query).into_iter();
    values.map(|(name, text)| js_sys::Array::of2(&name.into(), &text.into())).collect()
}

impl ColorResolver {
    pub fn ink(&self, text: &str) -> Option<Rgba> {
        self.resolve(text)?.try_into().ok().map(Rgba)
    }
}

impl SettingName {
    pub fn setting(&self) -> Result<Setting, JsError> {
        let name = self.as_string().unwrap_or_default();
        Setting::named(&name)
            .ok_or_else(|| JsError::new(&format!("No setting is called \"{name}\".")))
    }
}

impl From<Setting> for SettingName {
    fn from(setting: Setting) -> Self {
        JsValue::from(setting.name()).unchecked_into()
    }
}

impl From<Value> for SettingValue {
    fn from(value: Value) -> Self {
        let value = match value {
            Value::Number(number) => JsValue::from(number),
            Value::Text(text) => JsValue::from(text),
            Value::Unset => JsValue::from(""),
        };
        value.unchecked_into()
    }
}
