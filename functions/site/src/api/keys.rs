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
    GameType = GameType in rules::GameType::ALL,
    State = Stage in rules::Stage::ALL,

    Victory = Victory in rules::Victory::ALL,
    Control = Control in rules::Control::ALL,
    Confirm = Confirm in rules::Confirm::ALL,
    ScrapVote = ScrapVote in rules::ScrapVote::ALL,
    ResultKind = ResultKind in rules::ResultKind::ALL,
    RatingSystem = RatingSystem in rules::RatingSystem::ALL
);

/// Such as `rome`. The game type and the server's admin decide which there are.
#[derive(Serialize, ToSchema)]
pub struct Nation(String);

impl Nation {
    pub fn of(nation: rules::Nation) -> Self {
        Self(nation.to_string())
    }
}
