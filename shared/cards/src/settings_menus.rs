//! The private pickers that change a setting.

use discord::{Message, limits::CHOICES, markup};
use ids::{ChannelId, InteractionId, RoleId};
use jiff::Timestamp;
use rules::{Language, Nation, Purpose, Rank, Settings, limits};
use text::say;
use twilight_model::{
    channel::{
        ChannelType,
        message::component::{ButtonStyle, SelectDefaultValue, SelectMenuType},
    },
    id::Id,
};
use twilight_util::builder::message::SelectMenuBuilder;

use crate::{
    Action, Cards,
    parts::{button, choices, joined, option, select, stars},
};

const MODERATOR_ROLES: u8 = 10;
/// Of buttons or menus, in one message.
const ROWS: usize = 5;

/// The nations of each menu of server bans, which holds 25.
pub fn server_ban_parts(settings: &Settings) -> Vec<Vec<Nation>> {
    settings.nations().chunks(CHOICES).map(<[Nation]>::to_vec).collect()
}

impl Cards<'_> {
    pub fn channels_menu(&self, card: InteractionId, until: Timestamp) -> Message {
        let picker = |purpose: Purpose, current: Option<ChannelId>| {
            let current =
                current.and_then(|id| Id::new_checked(id.0)).map(SelectDefaultValue::Channel);
            select(SelectMenuType::Channel, Action::SetChannel { card, purpose, until })
                .placeholder(self.text.of("purpose", purpose.key()))
                .channel_types(vec![ChannelType::GuildText])
                .default_values(current.into_iter().collect())
                .build()
        };
        Message::text(say!(self.text, "settings-channels-prompt"))
            .row([picker(Purpose::Gathering, self.settings.gathering_channel)])
            .row([picker(Purpose::History, self.settings.history_channel)])
    }

    pub fn moderators_menu(&self, card: InteractionId, until: Timestamp) -> Message {
        let picker =
            role_picker(Action::SetModerators { card, until }, &self.settings.moderator_roles)
                .placeholder(say!(self.text, "settings-moderators"))
                .max_values(MODERATOR_ROLES);
        Message::text(say!(self.text, "settings-roles-prompt")).row([picker.build()])
    }

    /// The page that has the menu `with_part`.
    pub fn server_bans_menu(
        &self,
        card: InteractionId,
        with_part: usize,
        until: Timestamp,
    ) -> Message {
        let prompt = say!(self.text, "settings-bans-prompt", limit = limits::SERVER_BANS);
        let parts = server_ban_parts(self.settings);
        // A second page needs a row for the button that turns it.
        let per_page = if parts.len() > ROWS { ROWS - 1 } else { ROWS };
        let first = with_part - with_part % per_page;
        let menus = parts.iter().enumerate().skip(first).take(per_page);
        let message = menus.fold(Message::text(prompt), |message, (part, nations)| {
            let menu = self
                .nation_menu(
                    Action::SetServerBans { card, part, until },
                    nations,
                    &self.settings.bans,
                )
                .min_values(0)
                .max_values(limits::SERVER_BANS.min(nations.len()) as u8);
            message.row([menu.build()])
        });
        let part = Some(first + per_page).filter(|next| *next < parts.len()).unwrap_or(0);
        let turn =
            button(ButtonStyle::Secondary, Action::ServerBansPage { card, part, until }, ">");
        message.row((parts.len() > ROWS).then_some(turn))
    }

    pub fn rank_roles_menu(&self, card: InteractionId, chosen: Rank, until: Timestamp) -> Message {
        let text = self.text;
        let ranks = Rank::all().map(|rank| {
            let label = say!(text, "settings-rank", stars = rank.stars(), rating = rank.floor().0);
            option(label, rank.stars()).default(rank == chosen).build()
        });
        let stars = chosen.stars();
        let role = role_picker(
            Action::SetRankRole { card, stars, until },
            self.settings.rank_roles[stars].as_slice(),
        );
        let rated = Vec::from_iter(self.settings.modes.iter().filter(|mode| mode.is_rated()));
        let about = say!(text, "settings-rank-ladder");
        let ladders = rated.iter().map(|mode| {
            option(&mode.name, mode.key)
                .description(&about)
                .default(mode.key == self.settings.rank_ladder())
                .build()
        });
        let ladder = (rated.len() > 1).then(|| {
            choices(Action::SetRankLadder { card, until }, ladders).placeholder(&about).build()
        });
        Message::text(joined([say!(text, "settings-ranks-prompt"), self.rank_roles()], "\n"))
            .row([choices(Action::ChooseRank { card, until }, ranks).build()])
            .row([role.placeholder(say!(text, "settings-item-ranks")).build()])
            .row(ladder)
    }

    pub fn locale_menu(&self, card: Option<InteractionId>) -> Message {
        self.with_locale_menu(Message::text(self.locale_prompt()), card)
    }

    pub(crate) fn locale_prompt(&self) -> String {
        let language = self.text.of("language", self.settings.language().key());
        let zone = markup::escape(&self.settings.time_zone);
        say!(self.text, "locale-prompt", language = language, zone = zone)
    }

    pub(crate) fn with_locale_menu(
        &self,
        message: Message,
        card: Option<InteractionId>,
    ) -> Message {
        let (text, chosen) = (self.text, self.settings.chosen_language);
        let languages = Language::ALL.iter().map(|&language| {
            option(text.of("language", language.key()), language)
                .default(chosen == Some(language))
                .build()
        });
        let follow = option(say!(text, "settings-follow-discord"), "discord").build();
        let menu = choices(Action::SetLanguage { card }, languages.chain([follow]));
        let zone = button(
            ButtonStyle::Secondary,
            Action::TimeZone { card },
            say!(text, "settings-item-zone"),
        );
        let translate = !self.settings.translates_labels;
        let label = if translate {
            say!(text, "settings-translate")
        } else {
            say!(text, "settings-untranslate")
        };
        let labels =
            button(ButtonStyle::Secondary, Action::TranslateLabels { card, translate }, label);
        message
            .row([menu.placeholder(say!(text, "settings-item-language")).build()])
            .row([zone, labels])
    }

    pub(crate) fn rank_roles(&self) -> String {
        let lines = Rank::all().zip(self.settings.rank_roles).filter_map(|(rank, role)| {
            Some(joined(
                [format!("{}+", rank.floor().0), stars(rank.floor()), markup::role(role?)],
                " ",
            ))
        });
        joined(lines, "\n")
    }
}

fn role_picker(action: Action, current: &[RoleId]) -> SelectMenuBuilder {
    let current =
        current.iter().filter_map(|id| Id::new_checked(id.0)).map(SelectDefaultValue::Role);
    select(SelectMenuType::Role, action).min_values(0).default_values(current.collect())
}
