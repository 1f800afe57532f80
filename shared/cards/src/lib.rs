//! League state drawn as Discord messages. Pure: the same state always gives the same message.
//! This crate also owns the custom ids and the command definitions.

mod action;
mod adjourning;
mod announcements;
mod ballots;
pub mod commands;
mod conduct;
mod draw;
pub mod forms;
mod game;
mod game_lists;
mod game_menus;
mod game_seats;
mod gathering;
mod gathering_menus;
mod imports;
mod leaderboard;
mod modes;
mod notices;
mod panel;
mod parts;
mod pictures;
pub mod places;
mod queue;
mod recap;
mod records;
mod refusals;
mod rulings;
mod saves;
mod settings;
mod settings_menus;
pub mod site;
mod stats;

pub use action::Action;
pub use discord::Message;
pub use game::thread_name;
pub use game_lists::GameList;
use ids::ServerId;
pub use imports::{PLACEHOLDERS_PER_PAGE, Suggestion};
use jiff::Timestamp;
pub use leaderboard::LADDER_ROWS;
pub use pictures::Chart;
pub use refusals::{refusal, trouble};
use rules::{Language, Settings};
pub use saves::SentFile;
use screens::Assets;
pub use settings::{SettingsItem, needed_in};
pub use settings_menus::server_ban_parts;
pub use stats::opponents_shown;
use text::Text;

/// Draws for one server, in one language, at one moment.
#[derive(Clone, Copy)]
pub struct Cards<'a> {
    pub text: Text,
    server: ServerId,
    settings: &'a Settings,
    assets: &'a Assets,
    now: Timestamp,
}

impl<'a> Cards<'a> {
    /// In the server's language, as public messages are.
    pub fn new(
        server: ServerId,
        settings: &'a Settings,
        assets: &'a Assets,
        now: Timestamp,
    ) -> Self {
        Self { text: Text::on(settings, settings.language()), server, settings, assets, now }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { text: Text::on(self.settings, language), ..self }
    }
}
