//! Ways of saying how a rules type is stored.

macro_rules! stored_as_text {
    ($($type:path),*) => {$(
        stored_by!($type, |value, to| to.collect_str(value), |from| {
            let text = String::deserialize(from)?;
            text.parse().map_err(|_| D::Error::custom(format!("unknown value `{text}`")))
        });
    )*};
}

/// Has serde read and write a rules type through a definition that stands here.
macro_rules! stored {
    ($(struct $type:ident { $($(#[$meta:meta])* $field:ident: $kind:ty),* $(,)? })*) => {$(
        stored!(@through $type, struct Format {
            $($(#[$meta])* #[serde(with = "format")] $field: $kind),*
        });
    )*};
    ($(enum $type:ident { $($variant:ident $({ $($(#[$meta:meta])* $field:ident: $kind:ty),* $(,)? })?),* $(,)? })*) => {$(
        stored!(@through $type, #[serde(tag = "is", rename_all = "snake_case")] enum Format {
            $($variant $({ $($(#[$meta])* #[serde(with = "format")] $field: $kind),* })?),*
        });
    )*};
    (@through $type:ident, $($definition:tt)*) => {
        const _: () = {
            type Remote = $type;
            #[derive(Serialize, Deserialize)]
            #[serde(remote = "Remote")]
            $($definition)*
            stored_by!($type, |value, to| Format::serialize(value, to), |from| Format::deserialize(from));
        };
    };
}

/// Stores a struct as a JSON array, for those that a row holds by the hundred. A field added later
/// goes last, with `#[serde(default)]`.
macro_rules! stored_as_list {
    ($($type:ident { $($(#[$meta:meta])* $field:ident: $kind:ty),* $(,)? })*) => {$(
        const _: () = {
            #[derive(Serialize, Deserialize)]
            struct Format($($(#[$meta])* #[serde(with = "format")] $kind),*);
            stored_by!($type, |value, to| Format($(value.$field.to_owned()),*).serialize(to), |from| {
                let Format($($field),*) = Format::deserialize(from)?;
                Ok($type { $($field),* })
            });
        };
    )*};
}

pub(super) use {stored, stored_as_list, stored_as_text};
