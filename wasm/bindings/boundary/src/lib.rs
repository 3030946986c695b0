//! How a Rust function becomes a typed call from JavaScript: JSON in, JSON out, and a schema of both.

use std::sync::Once;

pub use airtoll_model::problem::Problem;
use airtoll_model::read;
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// Exports functions of the shape `fn(Request) -> Result<Response, Problem>` under their JavaScript names,
/// and defines `describe`, from which their TypeScript types are made.
#[macro_export]
macro_rules! calls {
    ($($name:ident => $function:expr),* $(,)?) => {
        $(
            #[allow(non_snake_case)]
            #[wasm_bindgen::prelude::wasm_bindgen]
            pub fn $name(request: &str) -> String {
                $crate::answer(request, $function)
            }
        )*

        pub fn describe(signatures: &mut $crate::Signatures) {
            $(signatures.add(stringify!($name), $function);)*
        }
    };
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Answer<Response> {
    Value(Response),
    Error(Problem),
}

pub fn answer<Request: DeserializeOwned, Response: Serialize>(
    request: &str,
    function: impl FnOnce(Request) -> Result<Response, Problem>,
) -> String {
    throw_panics();
    let answer = match read::parse(request).and_then(|value| read::typed(&value)).and_then(function) {
        Ok(response) => Answer::Value(response),
        Err(problem) => Answer::Error(problem),
    };
    serde_json::to_string(&answer).expect("responses have string keys")
}

/// Makes a panic a JavaScript error with its message and place. Left alone, WASM only says "unreachable".
fn throw_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string()))));
}

/// The request and response schemas of a module's calls.
pub struct Signatures {
    generator: SchemaGenerator,
    calls: serde_json::Map<String, Value>,
}

impl Default for Signatures {
    fn default() -> Self {
        let mut generator = SchemaSettings::draft07().into_generator();
        generator.subschema_for::<Problem>();
        Self { generator, calls: serde_json::Map::new() }
    }
}

impl Signatures {
    pub fn add<Request: JsonSchema, Response: JsonSchema>(
        &mut self,
        name: &str,
        _function: impl FnOnce(Request) -> Result<Response, Problem>,
    ) {
        let request = self.generator.subschema_for::<Request>();
        let response = self.generator.subschema_for::<Response>();
        self.calls.insert(name.into(), all_required(json!({ "request": request, "response": response })));
    }

    /// The calls added since the last time, as the schema of one object.
    pub fn take_module(&mut self) -> Value {
        all_required(Value::Object(std::mem::take(&mut self.calls)))
    }

    /// The schema of `modules`, with every type that they name.
    pub fn finish(mut self, modules: Value) -> Value {
        let mut schema = all_required(modules);
        schema["definitions"] = Value::Object(self.generator.take_definitions(true));
        schema
    }
}

fn all_required(properties: Value) -> Value {
    let names: Vec<&String> = properties.as_object().into_iter().flat_map(|object| object.keys()).collect();
    json!({ "type": "object", "required": names, "properties": properties, "additionalProperties": false })
}
