//! A gathering's public messages.

use discord::{Message, markup};
use ids::{ChannelId, MessageId, PlayerId};
use jiff::Timestamp;
use rules::{Fate, Gathering, Mode, Nation, Notification, Notifications, Participant, Plan, Side};
use text::say;
use twilight_model::channel::message::{
    EmojiReactionType,
    component::{
        Button,
        ButtonStyle::{Danger, Primary, Secondary, Success},
        SelectMenu,
    },
};
use twilight_util::builder::{
    embed::{EmbedAuthorBuilder, ImageSource},
    message::ButtonBuilder,
};

use crate::{
    Action, Cards,
    modes::note,
    parts::{
        GREEN, GREY, YELLOW, button, choices, embed, joined, named, off_if, option, stars,
        when_and_in,
    },
};

/// The rest of the description is for the heading and the reserves.
const ROOM_FOR_PLAYERS: usize = 2700;

impl Cards<'_> {
    pub(crate) fn gathering(&self, gathering: &Gathering, autodelete_at: Timestamp) -> Message {
        let (text, id) = (self.text, gathering.id);
        let players = gathering.participants.len();
        let kind = [
            Some(self.kind(&gathering.mode, gathering.game_type)),
            gathering.mode.shown_size(players).map(|size| size.to_string()),
        ];
        let kind = joined(kind.into_iter().flatten(), " ");
        let list = match players {
            0 => say!(text, "gathering-empty"),
            _ => self.participants(gathering),
        };

        let mut author = EmbedAuthorBuilder::new(&gathering.creator.name);
        if let Ok(avatar) = ImageSource::url(&gathering.creator_avatar_url) {
            author = author.icon_url(avatar);
        }
        let card = embed(YELLOW, format!("{kind} {}", say!(text, "gathering-state")))
            .author(author)
            .description(format!(
                "{}\n\n{}",
                joined(self.heading(gathering, autodelete_at), "\n"),
                joined([list, self.reserves(gathering)], "\n\n")
            ));

        let cancel = ButtonBuilder::new(Danger)
            .custom_id(Action::Cancel { id }.to_string())
            .emoji(EmojiReactionType::Unicode { name: "🗑️".to_owned() });
        let start = |action, label| off_if(!gathering.can_start(), button(Primary, action, label));
        let move_it = gathering
            .plan
            .is_some()
            .then(|| button(Secondary, Action::Move { id }, say!(text, "button-move")));
        let notify = if gathering.pause_at(self.now).is_some() { Secondary } else { Primary };
        self.with_steam(self.invitation(gathering, "").embed(card.build()), gathering.steam_link)
            .row(
                [
                    self.join_button(gathering),
                    button(Secondary, Action::Kick { id }, say!(text, "button-kick")),
                    cancel.build(),
                ]
                .into_iter()
                .chain(move_it),
            )
            .row([
                button(Danger, Action::Bans { id }, say!(text, "button-bans")),
                button(Success, Action::Ready { id }, say!(text, "button-ready")),
                start(Action::StartWithDraft { id }, say!(text, "button-draft")),
            ])
            .row([
                start(Action::StartWithoutDraft { id }, say!(text, "button-start")),
                button(Secondary, Action::Steam { id }, say!(text, "button-steam")),
                button(notify, Action::Notify { id }, say!(text, "button-notify")),
            ])
            .row(self.team_menu(gathering))
    }

    fn heading(&self, gathering: &Gathering, autodelete_at: Timestamp) -> Vec<String> {
        let (text, mode, mut lines) = (self.text, &gathering.mode, Vec::new());
        if let Some(Plan { time, title, weekly }) = &gathering.plan {
            lines.extend(title.iter().map(|title| format!("**{}**", markup::escape(title))));
            let weekly = weekly.map(|_| say!(text, "plan-weekly"));
            lines.push(joined(
                [format!("📅 {}", when_and_in(time.at))].into_iter().chain(weekly),
                " · ",
            ));
        }
        if !gathering.is_ahead() {
            lines.push(say!(text, "gathering-autodelete", when = markup::relative(autodelete_at)));
        }
        // Everyone knows what the presets take.
        let is_usual = Mode::presets().iter().any(|it| it.rules.players() == mode.rules.players());
        lines.extend((!is_usual || mode.rules.teams > 0).then(|| self.sizes(mode)));
        lines.extend(self.requirements(mode));
        lines.push(note(mode));
        lines
    }

    fn reserves(&self, gathering: &Gathering) -> String {
        let names = gathering
            .reserves
            .iter()
            .map(|it| markup::escape(&markup::shorten(&it.player.name, 12)));
        match joined(names, ", ") {
            names if names.is_empty() => names,
            names => say!(self.text, "gathering-reserves", players = names),
        }
    }

    /// What is posted first and then edited into the card. The button's id marks whose it is.
    pub fn waiting(&self, gathering: &Gathering) -> Message {
        self.invitation(gathering, &self.waiting_icon())
            .row([off_if(true, self.join_button(gathering))])
    }

    pub(crate) fn full_call(&self, players: &[PlayerId]) -> Message {
        Message::text(say!(self.text, "gathering-full", players = markup::users(players)))
            .pinging(players, &[])
    }

    pub(crate) fn notification(
        &self,
        of: &Notifications,
        notification: &Notification,
        leads_to: Option<(ChannelId, Option<MessageId>)>,
    ) -> Message {
        let text = self.text;
        let size = of.mode.shown_size(of.mode.rules.max_players).map(|size| size.to_string());
        let mode = of.mode.name.clone() + &size.unwrap_or_default();
        let (colour, title) = match of.fate {
            Fate::Open => {
                let free = notification.free_places;
                (YELLOW, format!("+{free} {mode} {}", say!(text, "notification-gathering")))
            }
            Fate::Started { game } => {
                (GREEN, format!("{mode} · {}", say!(text, "notification-started", number = game)))
            }
            Fate::Ended => (GREY, format!("{mode} · {}", say!(text, "notification-ended"))),
        };
        let from = format!("{} · {}", text.game_type(of.game_type), named(&notification.by));
        let message = notification.message.as_deref().map(markup::escape).unwrap_or_default();
        let mut card = embed(colour, title).description(joined([from, message], "\n"));
        if let Some((channel, message)) = leads_to {
            card = card.url(markup::url(self.server, channel, message));
        }
        let role = notification.role.filter(|_| of.fate == Fate::Open);
        Message::text(role.map(markup::role).unwrap_or_default())
            .embed(card.build())
            .pinging(&[], role.as_slice())
    }

    /// Grouped by the team that they chose, with names for badges if the card would not hold those.
    fn participants(&self, gathering: &Gathering) -> String {
        let list = |bans: &dyn Fn(&[Nation]) -> String| {
            let group = |team: Option<Side>| {
                let members = gathering.by_rank().into_iter().filter(|it| it.team == team);
                let members =
                    joined(members.map(|it| self.participant(it, gathering.host(), bans)), "\n");
                let name =
                    team.map_or_else(|| say!(self.text, "team-any"), |team| self.text.team(team));
                if members.is_empty() || gathering.mode.rules.teams == 0 {
                    members
                } else {
                    format!("__**{name}**__\n{members}")
                }
            };
            let hint = (gathering.mode.rules.teams > 0)
                .then(|| format!("*{}*", say!(self.text, "team-hint")));
            joined(gathering.teams().map(Some).chain([None]).map(group).chain(hint), "\n\n")
        };
        let with_badges = Some(list(&|bans| self.badges(bans)))
            .filter(|it| discord::limits::length(it) <= ROOM_FOR_PLAYERS);
        with_badges.unwrap_or_else(|| list(&|bans| self.nation_names(bans)))
    }

    fn team_menu(&self, gathering: &Gathering) -> Option<SelectMenu> {
        let teams = gathering.teams().map(|team| option(self.text.team(team), team.0).build());
        let any = option(say!(self.text, "team-any"), "any").build();
        let menu = choices(Action::Team { id: gathering.id }, teams.chain([any]));
        (gathering.mode.rules.teams > 0)
            .then(|| menu.placeholder(say!(self.text, "team-choose")).build())
    }

    fn participant(
        &self,
        participant: &Participant,
        host: Option<PlayerId>,
        named_bans: &dyn Fn(&[Nation]) -> String,
    ) -> String {
        let mark = if participant.ready { "✅" } else { "" };
        let crown = if host == Some(participant.player.id) { "👑" } else { "" };
        let timer = participant
            .ready_by
            .map(|by| format!("⏱️ {}", markup::relative(by)))
            .unwrap_or_default();
        let line = joined(
            [mark, &stars(participant.rating), &named(&participant.player), crown, &timer],
            " ",
        );
        match participant.bans.as_slice() {
            [] => line,
            bans => {
                format!("{line}\n{}", say!(self.text, "bans-line", nations = named_bans(bans)))
            }
        }
    }

    fn join_button(&self, gathering: &Gathering) -> Button {
        button(Success, Action::Join { id: gathering.id }, say!(self.text, "button-join"))
    }

    fn invitation(&self, gathering: &Gathering, icon: &str) -> Message {
        let invitation = match gathering.invited.as_slice() {
            [] => String::new(),
            invited => say!(self.text, "gathering-invited", players = markup::users(invited)),
        };
        Message::text(joined([icon, &invitation], " ")).pinging(&gathering.invited, &[])
    }
}
