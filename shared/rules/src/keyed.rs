use std::fmt;

/// A word that names no value of its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownKey;

impl fmt::Display for UnknownKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unknown key")
    }
}

impl std::error::Error for UnknownKey {}

/// Defines an enum whose values each have a key. Keys are stored and sit in posted buttons, so
/// one that has been released never changes.
macro_rules! keyed {
    ($(#[$doc:meta])* $name:ident { $($(#[$mark:meta])* $variant:ident = $key:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$mark])* $variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),* }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.key())
            }
        }

        impl std::str::FromStr for $name {
            type Err = crate::UnknownKey;

            fn from_str(key: &str) -> Result<Self, Self::Err> {
                let named = |value: &Self| value.key().eq_ignore_ascii_case(key);
                Self::ALL.iter().copied().find(named).ok_or(crate::UnknownKey)
            }
        }
    };
}

pub(crate) use keyed;
