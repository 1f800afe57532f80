//! The private pickers that change a setting.

use discord::{Message, limits::CHOICES, markup};
use ids::{ChannelId, InteractionId, RoleId};
use jiff::Timestamp;
use rules::{Language, Nation, Nations, Purpose, Rank, limits};
use text::say;
use twilight_model::{
    channel::{
        ChannelType,
        message::component::{ButtonStyle, SelectDefaultValue, SelectMenuOption, SelectMenuType},
    },
    id::Id,
};
use twilight_util::builder::message::SelectMenuBuilder;

use crate::{
    Action, Cards,
    parts::{button, choices, joined, option, select, stars},
};

const MODERATOR_ROLES: u8 = 10;

/// One menu holds 25 options, so the 43 nations take two.
pub fn server_bans_half(half: usize) -> Vec<Nation> {
    Nations::of_all_types().all().chunks(CHOICES).nth(half).unwrap_or_default().to_vec()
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

    pub fn server_bans_menu(&self, card: InteractionId, until: Timestamp) -> Message {
        let prompt = say!(self.text, "settings-bans-prompt", limit = limits::SERVER_BANS);
        (0..2).fold(Message::text(prompt), |message, half| {
            let nations = server_bans_half(half);
            let options = nations.iter().map(|&nation| {
                let banned = self.settings.bans.contains(&nation);
                let option = option(self.text.nation(nation), nation).default(banned).build();
                SelectMenuOption { emoji: self.badge(nation), ..option }
            });
            let ends = nations.first().into_iter().chain(nations.last());
            let menu = choices(Action::SetServerBans { card, half, until }, options)
                .placeholder(joined(ends.map(|nation| self.text.nation(*nation)), " – "))
                .min_values(0)
                .max_values(limits::SERVER_BANS as u8);
            message.row([menu.build()])
        })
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
        Message::text(joined([say!(text, "settings-ranks-prompt"), self.rank_roles()], "\n"))
            .row([choices(Action::ChooseRank { card, until }, ranks).build()])
            .row([role.placeholder(say!(text, "settings-item-ranks")).build()])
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
        message.row([menu.placeholder(say!(text, "settings-item-language")).build()]).row([zone])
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
