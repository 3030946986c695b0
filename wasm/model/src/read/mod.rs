//! Reads JSON into typed values, with errors that name the field.

mod error;
mod nested;
mod strict;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::problem::Problem;

pub fn parse(text: &str) -> Result<Value, Problem> {
    serde_json::from_str(text).map_err(|error| Problem::new("", format!("This is not valid JSON: {error}.")))
}

pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Problem> {
    T::deserialize(strict::Strict(value)).map_err(|error| error.0)
}
