//! Moves the profiles' notes to a table of their own, which only the code that shows them links.

use std::path::Path;
use std::{env, fs};

use serde_json::Value;

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = Path::new(&env::var("OUT_DIR").unwrap()).to_owned();
    let mut notes = vec![String::new()];
    let mut files = vec![Path::new("data/overheads.json").to_owned()];
    for folder in ["data/processors", "data/radios", "data/batteries"] {
        fs::create_dir_all(out.join(folder)).unwrap();
        files.extend(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    }
    files.sort();
    for file in files.iter().filter(|file| file.extension().is_some_and(|end| end == "json")) {
        let text = fs::read_to_string(file).unwrap();
        let mut profile = serde_json::from_str(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        number_notes(&mut profile, &mut notes);
        fs::write(out.join(file), profile.to_string()).unwrap();
    }
    fs::write(out.join("notes.rs"), format!("&{notes:?}")).unwrap();
}

fn number_notes(value: &mut Value, notes: &mut Vec<String>) {
    for (name, field) in value.as_object_mut().into_iter().flatten() {
        match field {
            Value::String(note) if name == "note" => {
                notes.push(note.clone());
                *field = (notes.len() - 1).into();
            }
            _ => number_notes(field, notes),
        }
    }
}
