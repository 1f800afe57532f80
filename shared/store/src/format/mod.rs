//! The stored form of each type, kept apart from the rules so that they can change freely. A
//! change to a rules type stops this module compiling until someone decides how it is stored.

mod evening;
mod league;
mod ledger;
mod macros;
mod saves;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The format that this release writes. It reads every earlier one and refuses a later one.
pub const FORMAT: u32 = 2;

pub trait Stored: Sized {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;
}

// These two make the module usable as `#[serde(with = "format")]`.
pub fn serialize<T: Stored, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.write(serializer)
}

pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::read(deserializer)
}

/// For fields that most rows leave out, to stay small.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn to_json<T: Stored>(value: &T) -> String {
    serde_json::to_string(&Writing(value)).expect("stored forms hold nothing that JSON lacks")
}

pub fn from_json<T: Stored>(json: &str) -> serde_json::Result<T> {
    serde_json::from_str(json).map(|Reading(value)| value)
}

#[derive(Serialize)]
#[serde(transparent, bound = "")]
struct Writing<'a, T: Stored>(#[serde(serialize_with = "write_borrowed")] &'a T);

fn write_borrowed<T: Stored, S: Serializer>(value: &&T, to: S) -> Result<S::Ok, S::Error> {
    value.write(to)
}

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(transparent, bound = "")]
struct Reading<T: Stored>(#[serde(deserialize_with = "deserialize")] T);

/// Implements [`Stored`] from an expression for each direction.
macro_rules! stored_by {
    ($(<$item:ident>)? $type:path, |$value:ident, $to:ident| $write:expr, |$from:ident| $read:expr) => {
        impl$(<$item: crate::format::Stored>)? crate::format::Stored for $type {
            fn write<S: serde::Serializer>(&self, $to: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                $write
            }

            fn read<'de, D: serde::Deserializer<'de>>($from: D) -> Result<Self, D::Error> {
                $read
            }
        }
    };
}

/// For types whose own serde form is the stored one.
macro_rules! stored_as_is {
    ($($type:path),* $(,)?) => {$(
        crate::format::stored_by!(
            $type,
            |value, to| serde::Serialize::serialize(value, to),
            |from| serde::Deserialize::deserialize(from)
        );
    )*};
}

pub(crate) use {stored_as_is, stored_by};

stored_as_is!(bool, u32, u64, i64, usize, String, jiff::Timestamp);
stored_as_is!(ids::PlayerId, ids::ChannelId, ids::RoleId, ids::EmojiId);
stored_as_is!(
    ids::GatheringId,
    ids::InteractionId,
    ids::Generation,
    jiff::civil::Date,
    jiff::civil::DateTime
);

stored_by!(<T> Vec<T>, |items, to| to.collect_seq(items.iter().map(Writing)), |from| {
    Ok(Vec::deserialize(from)?.into_iter().map(|Reading(item)| item).collect())
});
stored_by!(<T> Option<T>, |item, to| item.as_ref().map(Writing).serialize(to), |from| {
    Ok(Option::deserialize(from)?.map(|Reading(item)| item))
});
stored_by!(<T> Box<T>, |item, to| T::write(item, to), |from| T::read(from).map(Box::new));

impl<T: Stored + Ord> Stored for BTreeSet<T> {
    fn write<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter().map(Writing))
    }

    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Vec::read(from)?.into_iter().collect())
    }
}

impl<K: Stored + Ord, V: Stored> Stored for BTreeMap<K, V> {
    fn write<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter().map(|(key, value)| (Writing(key), Writing(value))))
    }

    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let map = BTreeMap::deserialize(from)?;
        Ok(map.into_iter().map(|(Reading(key), Reading(value))| (key, value)).collect())
    }
}
