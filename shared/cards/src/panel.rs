//! The game panel, and the private replies to its buttons.

use discord::{Message, limits, markup};
use ids::{ChannelId, GatheringId, MessageId, RoleId};
use jiff::Timestamp;
use rules::{Game, Mode};
use text::say;
use twilight_model::channel::message::component::{ButtonStyle, SelectMenuType};
use twilight_util::builder::embed::EmbedFieldBuilder;

use crate::{
    Action, Cards,
    game::state_icon,
    parts::{GOLD, button, card, embed, in_rows, joined, select},
};

/// Names are cut to the first of these lengths at which the whole list fits.
const NAME_LENGTHS: [usize; 6] = [32, 20, 14, 10, 7, 4];

impl Cards<'_> {
    pub(crate) fn panel(&self, games: &[(Game, Option<ChannelId>)]) -> Message {
        let text = self.text;
        let describe = |name_length| {
            let rows =
                games.iter().map(|(game, thread)| self.panel_row(game, *thread, name_length));
            let list =
                if games.is_empty() { say!(text, "panel-no-games") } else { joined(rows, "\n") };
            format!("{}\n\n{list}", say!(text, "panel-intro", modes = self.mode_names()))
        };
        let fits = |description: &String| limits::length(description) <= limits::EMBED_DESCRIPTION;
        let description = NAME_LENGTHS.into_iter().map(describe).find(fits);
        let description = description.unwrap_or_else(|| describe(1));
        let mode =
            |mode: &Mode| button(ButtonStyle::Success, Action::Mode { mode: mode.key }, &mode.name);
        let others = [
            button(ButtonStyle::Primary, Action::Stats, say!(text, "panel-player-stats")),
            button(ButtonStyle::Secondary, Action::Info, say!(text, "panel-info")),
        ];
        let buttons = Vec::from_iter(self.settings.modes.iter().map(mode).chain(others));
        in_rows(card(embed(GOLD, say!(text, "panel-title")).description(description)), &buttons)
    }

    pub(crate) fn panel_row(
        &self,
        game: &Game,
        thread: Option<ChannelId>,
        name_length: usize,
    ) -> String {
        let names = game.seats().map(|seat| {
            let name = markup::escape(&markup::shorten(&seat.player.name, name_length));
            if game.has_won(seat) { format!("🏆 {name}") } else { name }
        });
        let link = thread.map(|id| format!(" [>>]({})", markup::url(self.server, id, None)));
        format!(
            "{} **{}** {} · {}{}",
            state_icon(game),
            game.number,
            self.kind(&game.mode, game.game_type),
            joined(names, ", "),
            link.unwrap_or_default(),
        )
    }

    pub fn type_menu(&self, mode: &Mode, id: GatheringId, until: Timestamp) -> Message {
        Message::text(say!(self.text, "choose-type")).row(mode.rules.types.iter().map(
            |&game_type| {
                let action = Action::Create { mode: mode.key, game_type, id, until };
                button(ButtonStyle::Primary, action, self.text.game_type(game_type))
            },
        ))
    }

    pub fn creating(&self) -> Message {
        Message::text(format!("{} {}", self.waiting_icon(), say!(self.text, "creating")))
    }

    pub fn card_link(&self, channel: ChannelId, card: MessageId) -> Message {
        let url = markup::url(self.server, channel, Some(card));
        Message::text(say!(self.text, "card-link", url = url))
    }

    pub fn info(&self, roles: &[RoleId]) -> Message {
        let (text, settings) = (self.text, self.settings);
        let notifications = settings.notifications.map(|notifications| {
            say!(text, "info-notifications", channel = markup::channel(notifications.channel))
        });
        let lines = [
            say!(text, "info-history", channel = self.channel_or_none(settings.history_channel)),
            say!(
                text,
                "info-gathering",
                channel = self.channel_or_none(settings.gathering_channel)
            ),
            notifications.unwrap_or_default(),
        ];
        let toggle = settings.notifications.and_then(|n| n.role);
        let toggle = toggle.filter(|role| !settings.moderator_roles.contains(role)).map(|role| {
            let label = if roles.contains(&role) {
                say!(text, "info-role-drop")
            } else {
                say!(text, "info-role-take")
            };
            button(ButtonStyle::Secondary, Action::NotificationRole, label)
        });
        card(embed(GOLD, say!(text, "panel-info")).description(joined(lines, "\n"))).row(toggle)
    }

    pub fn stats_menu(&self, until: Timestamp) -> Message {
        let picker = select(SelectMenuType::User, Action::StatsOf { until });
        let prompt = say!(self.text, "stats-choose");
        Message::text(&prompt).row([picker.placeholder(prompt).build()])
    }

    pub fn help(&self, is_set_up: bool) -> Message {
        let text = self.text;
        let moderating = EmbedFieldBuilder::new(
            say!(text, "help-moderating-title"),
            say!(text, "help-moderating"),
        );
        let guide = embed(GOLD, say!(text, "help-title")).description(say!(
            text,
            "help-playing",
            modes = self.mode_names()
        ));
        let first_step = (!is_set_up).then(|| say!(text, "refusal-not-set-up"));
        Message::text(first_step.unwrap_or_default()).embed(guide.field(moderating).build())
    }
}
