//! The web build's helper.
//!
//! - `bindings WASM FOLDER NAME` writes the JavaScript bindings. Linking the generator here keeps
//!   its version equal to the `wasm-bindgen` crate's.
//! - `describe` prints, as JSON, what Rust declares and the pages need to know.

mod describe;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bindings", wasm, folder, name] => wasm_bindgen_cli_support::Bindgen::new()
            .input_path(wasm)
            .out_name(name)
            .bundler(true)?
            .typescript(true)
            .generate(folder),
        ["describe"] => {
            println!("{}", describe::everything());
            Ok(())
        }
        _ => bail!("usage: immigration-build bindings WASM FOLDER NAME | describe"),
    }
}
