//! What a viewer can choose, read from text as people type it.

/// Turns a list of fields into the `Settings` struct, the `Setting` enum that names them, and the
/// code that reads and describes each through its [`format::Format`].
macro_rules! declare_settings {
    ($(
        #[doc = $help:literal]
        $field:ident: $type:ty = $default:expr,
        $variant:ident { name: $name:literal, label: $label:literal, format: $format:expr, stored: $stored:literal }
    )*) => {
        /// The value of every setting.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(#[doc = $help] pub $field: $type,)*
        }

        /// One of the [`Settings`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $(#[doc = $help] $variant,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Settings {
            /// Reads a value. Empty or unreadable text restores the default.
            pub fn set(
                &mut self,
                setting: Setting,
                text: &str,
                resolve_color: ResolveColor,
            ) -> Result<(), Unreadable> {
                let text = text.trim_ascii();
                match setting {
                    $(Setting::$variant => {
                        self.$field = $default;
                        if !text.is_empty() {
                            self.$field = $format.read(text, resolve_color)?;
                        }
                    })*
                }
                Ok(())
            }

            /// Takes one setting from others.
            pub(crate) fn copy(&mut self, setting: Setting, others: &Self) {
                match setting {
                    $(Setting::$variant => self.$field.clone_from(&others.$field),)*
                }
            }

            /// A setting as a page sees it.
            pub fn value(&self, setting: Setting) -> Value {
                match setting {
                    $(Setting::$variant => $format.value(&self.$field),)*
                }
            }
        }

        impl Setting {
            /// Every setting, in the order of the declaration.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name of its attribute, URL parameter and control.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The setting that has this name.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|setting| setting.name() == name)
            }

            /// How it is offered and explained.
            pub fn spec(self) -> Spec {
                match self {
                    $(Self::$variant => Spec {
                        label: $label,
                        help: $help.trim_ascii(),
                        kind: $format.kind(),
                        stored: $stored,
                    },)*
                }
            }
        }
    };
}

mod colors;
mod declaration;
mod effects;
mod format;
mod scene_list;

pub use colors::{Background, PaletteChoice};
pub use declaration::{CameraMode, OnResize, Setting, Settings};
pub use effects::Effect;
pub use format::{Kind, ResolveColor, Spec, Unreadable, Value};
pub use scene_list::SceneList;
