//! The ways from Discord to the site. Only the site's own server has them.

use discord::Message;
use rules::{Game, Language, Player};
use serde_json::{Value, json};
use text::{Text, say};
use twilight_model::channel::message::component::{Button, ButtonStyle};
use twilight_util::builder::message::ButtonBuilder;

use crate::{Cards, parts::in_bold};

/// The names that Discord sends for the commands of the Apps menus, whatever the client's language.
pub const PROFILE_COMMAND: &str = "Profile on site";
pub const SAVE_COMMAND: &str = "Attach save to game";
const USER_COMMAND: u8 = 2;
const MESSAGE_COMMAND: u8 = 3;

/// What `civbot register` uploads for the site's server.
pub fn commands() -> Value {
    let command = |kind: u8, name: &str, called: fn(Text) -> String| {
        let [uk, ru] = [Language::Ukrainian, Language::Russian].map(Text::new).map(called);
        json!({ "type": kind, "name": name, "name_localizations": { "uk": uk, "ru": ru } })
    };
    json!([
        command(USER_COMMAND, PROFILE_COMMAND, |text| say!(text, "site-profile")),
        command(MESSAGE_COMMAND, SAVE_COMMAND, |text| say!(text, "site-attach-save")),
    ])
}

impl Cards<'_> {
    pub fn profile_link(&self, player: &Player) -> Message {
        let path = format!("/players/{}", player.id);
        match self.site_button(&path, say!(self.text, "site-profile")) {
            Some(link) => Message::text(in_bold(player)).row([link]),
            None => Message::text(say!(self.text, "site-none")),
        }
    }

    pub(crate) fn game_link(&self, game: &Game) -> Option<Button> {
        let label = match game.result() {
            Some(_) => say!(self.text, "site-results"),
            None => say!(self.text, "site-game"),
        };
        self.site_button(&format!("/games/{}", game.number), label)
    }

    pub fn has_site(&self) -> bool {
        self.site_url("").is_some()
    }

    pub(crate) fn game_url(&self, game: &Game) -> Option<String> {
        self.site_url(&format!("/games/{}", game.number))
    }

    pub(crate) fn site_button(&self, path: &str, label: String) -> Option<Button> {
        Some(ButtonBuilder::new(ButtonStyle::Link).url(self.site_url(path)?).label(label).build())
    }

    pub(crate) fn site_url(&self, path: &str) -> Option<String> {
        let site = self.assets.site.as_ref().filter(|site| site.server == self.server)?;
        Some(site.url.clone() + path)
    }
}
