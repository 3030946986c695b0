//! A part of a document that is read only when it is used, so that its reader stays out of the first download.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::problem::Problem;
use crate::read;

#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Deferred<T> {
    json: Value,
    #[serde(skip)]
    kind: PhantomData<T>,
}

impl<T: DeserializeOwned> Deferred<T> {
    /// `None` if it was left out. A problem is named as within `field`.
    pub fn read(&self, field: &str) -> Result<Option<T>, Problem> {
        (!self.json.is_null()).then(|| read::typed(&self.json).map_err(|problem| problem.within(field))).transpose()
    }
}

// Derived, these would ask the same of `T`.
impl<T> Default for Deferred<T> {
    fn default() -> Self {
        Self { json: Value::Null, kind: PhantomData }
    }
}

impl<T> Clone for Deferred<T> {
    fn clone(&self) -> Self {
        Self { json: self.json.clone(), kind: PhantomData }
    }
}

impl<T> PartialEq for Deferred<T> {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

impl<T> std::fmt::Debug for Deferred<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.json.fmt(formatter)
    }
}

impl<T: JsonSchema> JsonSchema for Deferred<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}
