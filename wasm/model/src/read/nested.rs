//! The items of a list and the fields of an object. An error gains its path on the way out through each.

use std::iter::Enumerate;
use std::slice;

use serde::de::{DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess};
use serde_json::{Map, Value, map};

use super::error::ReadError;
use super::strict::Strict;

const LONGEST_SHOWN_KEY: usize = 80;

pub struct Items<'a>(Enumerate<slice::Iter<'a, Value>>);

impl<'a> Items<'a> {
    pub fn of(items: &'a [Value]) -> Self {
        Self(items.iter().enumerate())
    }
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = ReadError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, ReadError> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Strict(item)).map(Some).map_err(|error| at_index(error, index))
    }
}

pub struct Fields<'a> {
    rest: map::Iter<'a>,
    /// The field whose name was read last.
    current: (&'a str, &'a Value),
}

impl<'a> Fields<'a> {
    pub fn of(fields: &'a Map<String, Value>) -> Self {
        Self { rest: fields.iter(), current: ("", &Value::Null) }
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = ReadError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, ReadError> {
        let Some((name, value)) = self.rest.next() else { return Ok(None) };
        self.current = (name, value);
        seed.deserialize(name.as_str().into_deserializer()).map(Some).map_err(|error| at_key(error, name))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, ReadError> {
        let (name, value) = self.current;
        seed.deserialize(Strict(value)).map_err(|error| at_key(error, name))
    }
}

fn at_index(ReadError(problem): ReadError, index: usize) -> ReadError {
    ReadError(problem.within(&format!("[{index}]")))
}

fn at_key(ReadError(problem): ReadError, name: &str) -> ReadError {
    ReadError(problem.within(&name.chars().take(LONGEST_SHOWN_KEY).collect::<String>()))
}
