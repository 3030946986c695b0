//! serde's complaints, in words for someone who edits a file by hand.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};
use serde_json::{Map, Value};

use crate::problem::{Problem, unknown_name};

#[derive(Debug)]
pub struct ReadError(pub Problem);

impl ReadError {
    fn new(field: &str, message: String) -> Self {
        Self(Problem::new(field, message))
    }

    pub fn expected(what: &str) -> Self {
        Self::new("", format!("This must be {what}."))
    }

    /// serde looks for an enum's tag before it reads the other fields, and so calls a misspelt one missing.
    pub fn or_misspelt(self, fields: &Map<String, Value>) -> Self {
        let Problem { field, message } = &self.0;
        let is_missing = *message == format!("\"{field}\" is missing.");
        let near = fields.keys().find(|name| is_missing && strsim::osa_distance(name, field) == 1);
        let misspelt = near.map(|name| Self::new(name, unknown_name("field", name, &mut [field.as_str()].into_iter())));
        misspelt.unwrap_or(self)
    }
}

impl de::Error for ReadError {
    fn custom<T: Display>(message: T) -> Self {
        Self::new("", message.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::expected(match expected.to_string().as_str() {
            "f64" => "a number",
            "u8" => "a whole number from 0 to 255",
            "u16" => "a whole number from 0 to 65535",
            "u32" | "u64" | "usize" => "a whole number from 0 to 4294967295",
            "a boolean" => "true or false",
            "a sequence" => "a list",
            "a string" => "text in quotes",
            other => other,
        })
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::expected(&expected.to_string())
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> Self {
        Self::new("", unknown_name("value", variant, &mut known.iter().copied()))
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::new("", unknown_name("field", field, &mut known.iter().copied()))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(field, format!("\"{field}\" is missing."))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::new(field, "This is given twice.".into())
    }
}

impl Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.message)
    }
}

impl std::error::Error for ReadError {}
