//! Writes the JavaScript that a compiled module needs. wasm-bindgen's own program is this library
//! and some 170 crates more, for a test runner that is not used here.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [name, module, folder] = arguments.as_slice() else {
        bail!("Usage: bindgen worker|engine MODULE FOLDER");
    };
    Bindgen::new()
        .web(true)?
        .input_path(module)
        .out_name(name)
        .typescript(true)
        // A panic logs its file and line, and the names are a third of the module.
        .remove_name_section(true)
        .omit_default_module_path(false)
        // The `worker` crate's handler has the module replaced after a panic.
        .force_enable_abort_handler(name == "worker")
        .generate(folder)
}
