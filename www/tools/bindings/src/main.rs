//! Usage: `bindings MODULE.wasm OUTPUT_FOLDER`.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bindings MODULE.wasm OUTPUT_FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        // The default path needs import.meta, which a classic script lacks.
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
