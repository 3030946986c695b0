//! Hands parsed JSON to serde, in the shapes that the schemas allow and no others.
//!
//! serde_json alone would read a list as a struct, field by position, and `{"name": null}` as a name.

use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

use super::error::ReadError;
use super::nested::{Fields, Items};

pub struct Strict<'a>(pub &'a Value);

type Read<T> = Result<T, ReadError>;

impl<'de> Deserializer<'de> for Strict<'_> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match number.as_u64() {
                Some(whole) => visitor.visit_u64(whole),
                None => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => visitor.visit_seq(Items::of(items)),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        match self.0.as_array() {
            Some(items) if items.len() == length => self.deserialize_any(visitor),
            Some(_) => Err(ReadError::expected(&format!("a list of {length}"))),
            None => Err(ReadError::expected("a list")),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let fields = self.0.as_object().ok_or_else(|| ReadError::expected("an object"))?;
        visitor.visit_map(Fields::of(fields)).map_err(|error| error.or_misspelt(fields))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        let name = self.0.as_str().ok_or_else(|| ReadError::expected("a name in quotes"))?;
        visitor.visit_enum(name.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple_struct
        identifier ignored_any
    }
}
