//! The JSON schema of a scenario, made from the declared parameters.

use std::borrow::Cow;

use airtoll_hardware::Custom;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::{Domain, Overrides, Parameter, SCENARIO_VERSION, ScenarioJson, Scope, parameters};

/// The schema of a field that holds a parameter's path, from which TypeScript gets their union.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct ParameterPath;

impl JsonSchema for ParameterPath {
    fn schema_name() -> Cow<'static, str> {
        "ParameterPath".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let paths: Vec<_> = parameters::all().map(|parameter| parameter.path).collect();
        json_schema!({ "type": "string", "enum": paths })
    }
}

impl JsonSchema for ScenarioJson {
    fn schema_name() -> Cow<'static, str> {
        "Scenario".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = object_of(parameters::all(), generator);
        schema["properties"]["version"] = json!({ "const": SCENARIO_VERSION });
        schema["properties"]["$schema"] = json!({ "type": "string" });
        schema["required"] = json!(["version"]);
        schema.try_into().expect("an object")
    }
}

impl JsonSchema for Overrides {
    fn schema_name() -> Cow<'static, str> {
        "Overrides".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let overridable = parameters::all().filter(|parameter| parameter.scope() != Scope::Shared);
        object_of(overridable, generator).try_into().expect("an object")
    }
}

fn object_of(parameters: impl Iterator<Item = &'static Parameter>, generator: &mut SchemaGenerator) -> Value {
    let mut schema = Value::Null;
    for parameter in parameters {
        let place = parameter.path.split('.').fold(&mut schema, |object, name| {
            object["type"] = "object".into();
            object["additionalProperties"] = false.into();
            &mut object["properties"][name]
        });
        *place = values_of(parameter, generator);
        place["description"] = parameter.help.into();
    }
    schema
}

fn values_of(parameter: &Parameter, generator: &mut SchemaGenerator) -> Value {
    let names: Vec<_> = parameter.domain.choices().iter().map(|choice| choice.value).collect();
    match parameter.domain {
        Domain::Number(range) => {
            let kind = if range.whole { "integer" } else { "number" };
            let kind = if parameter.is_optional() { json!([kind, "null"]) } else { json!(kind) };
            json!({ "type": kind, "minimum": range.min, "maximum": range.max })
        }
        Domain::Listed(values) => json!({ "enum": values }),
        Domain::Flag => json!({ "type": "boolean" }),
        Domain::Choice(_) => json!({ "enum": names }),
        Domain::Processor | Domain::Radio => {
            json!({ "anyOf": [{ "enum": names }, generator.subschema_for::<Custom>()] })
        }
    }
}
