//! The rules' words, each described with all of its values.

use serde::{Serialize, Serializer};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

macro_rules! keys {
    ($($name:ident = $rule:ident in $all:expr),*) => {$(
        pub struct $name(pub rules::$rule);

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.0.key())
            }
        }

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let keys = Vec::from_iter($all.iter().map(ToString::to_string));
                ObjectBuilder::new().schema_type(Type::String).enum_values(Some(keys)).into()
            }
        }

        impl ToSchema for $name {}
    )*};
}

keys!(
    Mode = ModeKey in Vec::from_iter(rules::Mode::presets().iter().map(|mode| mode.key)),
    GameType = GameType in rules::GameType::ALL,
    State = Stage in rules::Stage::ALL,
    Nation = Nation in rules::Nations::of_all_types().all(),
    Victory = Victory in rules::Victory::ALL
);
