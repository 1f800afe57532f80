//! The words by which values are stored and named in buttons. A released one never changes.

/// A word that names no value of its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown key")]
pub struct UnknownKey;

/// An enum whose keys are its variants' names, in kebab case.
#[macro_export]
macro_rules! keyed {
    ($(#[$doc:meta])* $name:ident $variants:tt) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        $(#[$doc])*
        pub enum $name $variants

        impl $name {
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            pub fn key(self) -> &'static str {
                self.into()
            }
        }
    };
}

pub(crate) const KEY_CHARS: usize = 24;

/// A key into a list that is data: small letters, digits and hyphens.
macro_rules! open_key {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(tinystr::TinyAsciiStr<{ crate::key::KEY_CHARS }>);

        impl $name {
            /// Whether any list has it is not asked.
            pub fn new(key: &str) -> Result<Self, crate::UnknownKey> {
                let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
                let key = tinystr::TinyAsciiStr::try_from_str(key).ok();
                let key = key.filter(|key| !key.is_empty() && key.bytes().all(is_plain));
                key.map(|key| Self(key.to_ascii_lowercase())).ok_or(crate::UnknownKey)
            }

            pub fn key(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.key())
            }
        }
    };
}
pub(crate) use open_key;
