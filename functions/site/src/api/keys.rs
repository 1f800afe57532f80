//! The rules' words, each described with all of its values.

use serde::{Serialize, Serializer};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

macro_rules! keys {
    ($($name:ident = $rule:ident),*) => {$(
        pub struct $name(pub rules::$rule);

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.0.key())
            }
        }

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let keys = rules::$rule::ALL.iter().map(|value| value.key());
                ObjectBuilder::new().schema_type(Type::String).enum_values(Some(keys)).into()
            }
        }

        impl ToSchema for $name {}
    )*};
}

keys!(Mode = Mode, GameType = GameType, State = Stage, Nation = Nation, Victory = Victory);
