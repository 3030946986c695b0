//! Reads JSON into typed values, with errors that name the field.

mod error;
mod strict;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use crate::problem::Problem;

const LONGEST_SHOWN_KEY: usize = 80;

pub fn parse(text: &str) -> Result<Value, Problem> {
    serde_json::from_str(text).map_err(|error| Problem::new("", format!("This is not valid JSON: {error}.")))
}

pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Problem> {
    serde_path_to_error::deserialize(strict::Strict(value))
        .map_err(|error| error.path().iter().rfold(error.inner().0.clone(), within))
}

fn within(problem: Problem, parent: &Segment) -> Problem {
    problem.within(&parent.to_string().chars().take(LONGEST_SHOWN_KEY).collect::<String>())
}
