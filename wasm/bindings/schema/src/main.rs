//! Prints the JSON schema of every call, from which the TypeScript types are made, those that we publish, and
//! the rules of a scene.

use airtoll_boundary::Signatures;
use airtoll_model::scene::rules::rules;
use serde_json::json;

fn main() {
    let mut signatures = Signatures::default();
    airtoll_explorer::describe(&mut signatures);
    let explorer = signatures.take_module();
    airtoll_lab::describe(&mut signatures);
    let lab = signatures.take_module();
    // No module has this call: it only brings the type of the rules.
    signatures.add("rules", |()| Ok(rules()));
    let calls = signatures.finish(json!({ "explorer": explorer, "lab": lab }));
    let document = schemars::schema_for!(airtoll_model::document::Document);
    let scenario = schemars::schema_for!(airtoll_model::scenario::ScenarioJson);
    println!(
        "{}",
        json!({ "calls": calls, "rules": rules(), "document.schema": document, "scenario.schema": scenario })
    );
}
