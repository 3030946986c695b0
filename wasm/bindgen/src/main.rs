//! `airtoll-bindgen MODULE.wasm FOLDER`: wasm-bindgen's own tool, at the version that `Cargo.lock` holds.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: airtoll-bindgen MODULE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .reset_state_function(true)
        .generate(folder)?;
    Ok(())
}
