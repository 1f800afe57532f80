use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;

use crate::json::Json;

/// A snowflake as a string or a number. Browsers need the string: ids do not fit their numbers.
#[derive(Clone, Copy)]
pub struct Id(pub u64);

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer)?
            .id()
            .map(Self)
            .ok_or_else(|| D::Error::custom("expected an id"))
    }
}
