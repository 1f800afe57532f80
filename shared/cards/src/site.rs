//! The ways from Discord to the site. Only the site's own server has them.

use discord::Message;
use rules::{Game, Language, Player};
use serde_json::{Value, json};
use text::{Text, say};
use twilight_model::channel::message::component::{Button, ButtonStyle};
use twilight_util::builder::message::ButtonBuilder;

use crate::{Cards, parts::in_bold};

/// The name that Discord sends for the user command, whatever the client's language.
pub const PROFILE_COMMAND: &str = "Profile on site";
const USER_COMMAND: u8 = 2;

/// What `civbot register` uploads for the site's server.
pub fn commands() -> Value {
    let name = |language| say!(Text::new(language), "site-profile");
    let names = json!({ "uk": name(Language::Ukrainian), "ru": name(Language::Russian) });
    json!([{ "type": USER_COMMAND, "name": PROFILE_COMMAND, "name_localizations": names }])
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

    fn site_button(&self, path: &str, label: String) -> Option<Button> {
        let site = self.assets.site.as_ref().filter(|site| site.server == self.server)?;
        Some(
            ButtonBuilder::new(ButtonStyle::Link).url(site.url.clone() + path).label(label).build(),
        )
    }
}
