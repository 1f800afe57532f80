//! Settings from environment variables. An error names the setting and never repeats its value,
//! which may be a secret pasted into the wrong place.

use std::{env, str::FromStr};

/// A setting, and what belongs in it.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub name: &'static str,
    pub wants: &'static str,
}

pub const APPLICATION_ID: Setting = Setting {
    name: "DISCORD_APPLICATION_ID",
    wants: "the Application ID (digits) from General Information in Discord's developer portal",
};
pub const PUBLIC_KEY: Setting = Setting {
    name: "DISCORD_PUBLIC_KEY",
    wants: "the Public Key (64 hex digits) from General Information in Discord's developer portal",
};
pub const BOT_TOKEN: Setting = Setting {
    name: "DISCORD_BOT_TOKEN",
    wants: "the token from the Bot page of Discord's developer portal",
};
pub const DISCORD_URL: Setting =
    Setting { name: "DISCORD_URL", wants: "an http(s) address such as https://discord.com" };
pub const DISCORD_CDN_URL: Setting = Setting {
    name: "DISCORD_CDN_URL",
    wants: "an http(s) address such as https://cdn.discordapp.com",
};
pub const SITE_URL: Setting =
    Setting { name: "SITE_URL", wants: "the public address, such as https://civ.example.org" };
pub const SITE_GUILD_ID: Setting = Setting {
    name: "SITE_GUILD_ID",
    wants: "the id (digits) of the Discord server whose games the site shows",
};
pub const SITE_OPEN_API: Setting =
    Setting { name: "SITE_OPEN_API", wants: "true, to open the JSON API to everyone, or false" };
pub const CLIENT_SECRET: Setting = Setting {
    name: "DISCORD_CLIENT_SECRET",
    wants: "the Client Secret from the OAuth2 page of Discord's developer portal",
};
pub const STEAM_API_KEY: Setting =
    Setting { name: "STEAM_API_KEY", wants: "a key from https://steamcommunity.com/dev/apikey" };
pub const STEAM_URL: Setting =
    Setting { name: "STEAM_URL", wants: "an http(s) address such as https://steamcommunity.com" };
pub const STEAM_API_URL: Setting = Setting {
    name: "STEAM_API_URL",
    wants: "an http(s) address such as https://api.steampowered.com",
};
pub const INVITE_URL: Setting = Setting {
    name: "DISCORD_INVITE_URL",
    wants: "an invitation to your server, such as https://discord.gg/example",
};
pub const TABLE_NAME: Setting =
    Setting { name: "TABLE_NAME", wants: "the name of the bot's DynamoDB table" };
pub const BUCKET_NAME: Setting = Setting::from_template("BUCKET_NAME");
const QUOTA: &str = "a number of uploads a day, such as 10";
pub const UPLOADS_PER_ADDRESS: Setting = Setting { name: "UPLOADS_PER_ADDRESS", wants: QUOTA };
pub const ANONYMOUS_UPLOADS: Setting = Setting { name: "ANONYMOUS_UPLOADS", wants: QUOTA };
pub const UPLOADS_PER_ACCOUNT: Setting = Setting { name: "UPLOADS_PER_ACCOUNT", wants: QUOTA };

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} is not set: set it to {}", .0.name, .0.wants)]
    Missing(Setting),
    #[error("{} is malformed: set it to {}", .0.name, .0.wants)]
    Malformed(Setting),
}

impl Setting {
    /// One that no operator sets by hand.
    pub const fn from_template(name: &'static str) -> Self {
        Self { name, wants: "the value that template.yaml gives it" }
    }

    pub fn required<T: FromStr>(self) -> Result<T, Error> {
        self.optional()?.ok_or(Error::Missing(self))
    }

    /// An empty value counts as none.
    pub fn optional<T: FromStr>(self) -> Result<Option<T>, Error> {
        match env::var(self.name) {
            Err(env::VarError::NotPresent) => Ok(None),
            Err(env::VarError::NotUnicode(_)) => Err(Error::Malformed(self)),
            Ok(value) if value.trim().is_empty() => Ok(None),
            Ok(value) => value.trim().parse().map(Some).map_err(|_| Error::Malformed(self)),
        }
    }
}

/// An http(s) address with no trailing slash, ready to have a path appended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BaseUrl(pub String);

impl FromStr for BaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_end_matches('/');
        let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
        let plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/[]$%".contains(c);
        match rest {
            Some(rest) if !rest.starts_with('/') && rest.chars().all(plain) => {
                Ok(Self(text.to_owned()))
            }
            _ => Err("expected an address such as https://civ.example.org"),
        }
    }
}

/// A token: one word that fits in an HTTP header. It has no `Debug`, so it cannot be logged.
pub struct Secret(pub String);

impl FromStr for Secret {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_word = !text.is_empty() && text.chars().all(|c| c.is_ascii_graphic());
        is_word.then(|| Self(text.to_owned())).ok_or("expected one word, with no spaces")
    }
}

/// Where Discord's API is.
pub fn discord_url() -> Result<String, Error> {
    url_or(DISCORD_URL, "https://discord.com")
}

/// Where Discord keeps avatars and attachments.
pub fn discord_cdn_url() -> Result<String, Error> {
    url_or(DISCORD_CDN_URL, "https://cdn.discordapp.com")
}

fn url_or(setting: Setting, default: &str) -> Result<String, Error> {
    Ok(setting.optional::<BaseUrl>()?.map_or_else(|| default.to_owned(), |url| url.0))
}
