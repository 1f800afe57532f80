use std::collections::BTreeMap;

use ids::{EmojiId, ServerId};

/// What the operator has published for all servers. Cards do without whatever is missing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assets {
    /// The application's emojis, by name: each nation's key, and [`Assets::WAITING`].
    pub emojis: BTreeMap<String, Emoji>,
    /// Where the bot's own routes are reached from outside, with no trailing slash.
    pub public_url: Option<String>,
    pub site: Option<SiteAddress>,
}

/// The one server that the site shows, and where the site is, with no trailing slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteAddress {
    pub server: ServerId,
    pub url: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emoji {
    pub id: EmojiId,
    pub animated: bool,
}

impl Assets {
    /// The name of the animated icon that stands in for a card that is on its way.
    pub const WAITING: &str = "waiting";

    /// Discord takes no hyphen in an emoji's name.
    pub fn badge_name(nation: rules::Nation) -> String {
        nation.key().replace('-', "_")
    }
}
