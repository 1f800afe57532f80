//! The `/guild config` card and the report of `/guild setup`.

use discord::{Message, markup, permissions};
use ids::{ChannelId, InteractionId};
use rules::Purpose;
use screens::Trouble;
use text::say;
use twilight_util::builder::embed::{EmbedBuilder, EmbedFieldBuilder};

use crate::{
    Action, Cards,
    parts::{GOLD, GREEN, YELLOW, card, choices, embed, joined, option, role_mentions},
};

rules::keyed! {
    /// An entry of the menu under the `/guild config` card.
    SettingsItem {
        Channels,
        Roles,
        #[strum(serialize = "bans")] ServerBans,
        #[strum(serialize = "zone")] TimeZone,
        Language,
        #[strum(serialize = "ranks")] RankRoles,
    }
}

/// The permissions that the bot needs in a channel used for this.
pub fn needed_in(purpose: Purpose) -> permissions::Permissions {
    if purpose == Purpose::History { permissions::FOR_THREADS } else { permissions::FOR_CARDS }
}

impl Cards<'_> {
    pub fn settings_card(&self, id: InteractionId, troubles: &[Trouble], live: bool) -> Message {
        let (text, settings) = (self.text, self.settings);
        let or_none =
            |list: String| if list.is_empty() { say!(text, "settings-none") } else { list };
        let mut notifications = self.channel_or_none(settings.notifications.map(|n| n.channel));
        if let Some(on) = settings.notifications {
            let role = on.role.map_or_else(|| say!(text, "settings-no-role"), markup::role);
            let how =
                say!(text, "settings-notifications", role = role, minutes = on.cooldown_minutes);
            notifications = format!("{notifications}\n{how}");
        }
        let moderators = match settings.moderator_roles.as_slice() {
            [] => say!(text, "settings-admins-only"),
            roles => role_mentions(roles),
        };
        let field = EmbedFieldBuilder::new;
        let (log, zone) = (settings.log_channel, markup::escape(&settings.time_zone));
        let language = text.of("language", settings.language().key());
        // Only short values go three to a row.
        let summary = (self.with_channels(embed(GOLD, say!(text, "settings-title"))))
            .field(field(say!(text, "purpose-log"), self.channel_or_none(log)).inline())
            .field(field(say!(text, "purpose-notifications"), notifications))
            .field(field(say!(text, "settings-moderators"), moderators).inline())
            .field(field(say!(text, "settings-item-zone"), zone).inline())
            .field(field(say!(text, "settings-item-language"), language).inline())
            .field(field(
                say!(text, "settings-item-bans"),
                or_none(self.nation_names(&settings.bans)),
            ))
            .field(field(say!(text, "settings-item-ranks"), or_none(self.rank_roles())));
        let items = SettingsItem::ALL
            .iter()
            .map(|item| option(text.of("settings-item", item.key()), item).build());
        let menu = choices(Action::Configure { card: id }, items).disabled(!live);
        self.with_troubles(card(summary), troubles)
            .row([menu.placeholder(say!(text, "settings-placeholder")).build()])
    }

    pub fn setup_report(&self, troubles: &[Trouble]) -> Message {
        let heading = match troubles {
            [] => embed(GREEN, say!(self.text, "setup-done")),
            _ => embed(YELLOW, say!(self.text, "setup-incomplete")),
        };
        let report = card(self.with_channels(heading).description(self.locale_prompt()));
        self.with_locale_menu(self.with_troubles(report, troubles), None)
    }

    /// Adds what there is to mend, if anything.
    pub fn with_troubles(&self, message: Message, troubles: &[Trouble]) -> Message {
        if troubles.is_empty() {
            return message;
        }
        let lines =
            troubles.iter().map(|trouble| format!("⚠️ {}", crate::trouble(self.text, trouble)));
        let to_mend = embed(YELLOW, say!(self.text, "settings-to-mend"));
        message.embed(to_mend.description(joined(lines, "\n")).build())
    }

    pub(crate) fn channel_or_none(&self, channel: Option<ChannelId>) -> String {
        channel.map_or_else(|| say!(self.text, "settings-none"), markup::channel)
    }

    fn with_channels(&self, embed: EmbedBuilder) -> EmbedBuilder {
        let field =
            |name, channel| EmbedFieldBuilder::new(name, self.channel_or_none(channel)).inline();
        embed
            .field(field(say!(self.text, "purpose-gathering"), self.settings.gathering_channel))
            .field(field(say!(self.text, "purpose-history"), self.settings.history_channel))
    }
}
