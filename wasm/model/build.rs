//! Runs each key exchange, and writes down what it counted. Curves then need none of the exchanges' code.

use std::path::PathBuf;

use airtoll_keys::{EXCHANGES, Exchange, Transcript, Turn};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let entries: String = EXCHANGES.iter().copied().map(counted).collect();
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
    std::fs::write(folder.join("exchanges.rs"), format!("&[{entries}]")).expect("Cargo made the folder");
}

fn counted(exchange: &Exchange) -> String {
    let Transcript { turns, once, secret_bytes, .. } = exchange.transcript();
    let turn = |Turn { by, work, message, .. }: &Turn| {
        format!(
            "CountedTurn {{ by: {by:?}, label: {:?}, ops: &{:?}, bytes: {} }},",
            work.label,
            work.ops,
            message.len()
        )
    };
    let (info, turns, once) = (exchange.info, turns.iter().map(turn).collect::<String>(), once.ops);
    format!("Counted {{ info: {info:?}, turns: &[{turns}], once: &{once:?}, secret_bytes: {secret_bytes} }},")
}
