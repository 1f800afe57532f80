//! Discord's ids, one type for each kind, so that a role cannot be passed as a player.

use std::{fmt, num::ParseIntError, str::FromStr, time::Duration};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A JSON number loses digits above 2^53.
macro_rules! travels_as_text {
    ($name:ident) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    };
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        travels_as_text!($name);
    )*};
}

ids! {
    /// The bot's Discord application. Its bot user has the same id.
    ApplicationId,
    /// A Discord server; the API calls it a guild.
    ServerId,
    /// A Discord user.
    PlayerId,
    /// A channel or a thread.
    ChannelId,
    MessageId,
    RoleId,
    EmojiId,
    /// One press, command or submitted form. Also names the menu or proposal that it opened.
    InteractionId,
    /// A gathering, named after the press that asked for it.
    GatheringId,
    /// One telling of a season: its results, and everything that follows from them.
    Generation,
}

/// Counts from 1 on each server, with no gaps.
pub type GameNumber = u32;

impl InteractionId {
    /// By Discord's clock: above its low 22 bits, an id counts milliseconds.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0) >> 22)
    }
}

/// Discord's ids leave the top bit clear until 2084, so ours set it.
const PLACEHOLDER: u64 = 0b10 << 62;
const ANONYMOUS: u64 = 0b11 << 62;

impl PlayerId {
    /// Stands for an imported nickname until a moderator merges it into a member. Letter case and
    /// spacing make no difference. These ids are stored, so the hash (FNV-1a) never changes.
    pub fn placeholder(nickname: &str) -> Self {
        let plain = nickname.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(PLACEHOLDER | (plain.bytes().fold(0xcbf2_9ce4_8422_2325, mix) & !ANONYMOUS))
    }

    /// Takes the seats of a player who has erased their data.
    pub fn anonymous(random: u64) -> Self {
        Self(ANONYMOUS | random)
    }

    pub fn is_placeholder(self) -> bool {
        self.0 & ANONYMOUS == PLACEHOLDER
    }

    pub fn is_anonymous(self) -> bool {
        self.0 & ANONYMOUS == ANONYMOUS
    }

    /// Whether Discord knows this id.
    pub fn is_discord_user(self) -> bool {
        self.0 & PLACEHOLDER == 0
    }
}

/// One uploaded save. It is random, because whoever knows it may see the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UploadId(pub u128);

travels_as_text!(UploadId);

impl fmt::Display for UploadId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for UploadId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u128::from_str_radix(text, 16).map(Self)
    }
}

/// A credential. It has no `Display`, and `Debug` hides it, so it cannot reach a log by accident.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Token(String);

impl Token {
    pub fn new(secret: impl Into<String>) -> Self {
        Self(secret.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}
