//! The pieces that cards are made of.

use discord::{Message, limits, markup};
use ids::RoleId;
use rules::{GameType, Mode, Nation, Player, Rating, SteamLink};
use screens::Assets;
use text::say;
use twilight_model::{
    channel::message::{
        Embed, EmojiReactionType,
        component::{Button, ButtonStyle, SelectMenuOption, SelectMenuType},
    },
    id::Id,
};
use twilight_util::builder::{
    embed::{EmbedBuilder, EmbedFooterBuilder},
    message::{ButtonBuilder, SelectMenuBuilder, SelectMenuOptionBuilder},
};

use crate::{Action, Cards};

pub const YELLOW: u32 = 0xfee75c;
pub const GREEN: u32 = 0x57f287;
pub const RED: u32 = 0xed4245;
pub const BLUE: u32 = 0x3498db;
pub const GREY: u32 = 0x95a5a6;
pub const GOLD: u32 = 0xd4a537;

pub fn embed(colour: u32, title: impl Into<String>) -> EmbedBuilder {
    EmbedBuilder::new().color(colour).title(title)
}

pub fn stamped(embed: EmbedBuilder, at: jiff::Timestamp) -> EmbedBuilder {
    let at = twilight_model::util::Timestamp::from_secs(at.as_second());
    at.into_iter().fold(embed, EmbedBuilder::timestamp)
}

pub fn card(embed: EmbedBuilder) -> Message {
    Message::default().embed(embed.build())
}

pub fn button(style: ButtonStyle, action: Action, label: impl Into<String>) -> Button {
    ButtonBuilder::new(style).custom_id(action.to_string()).label(label).build()
}

pub fn off_if(disabled: bool, button: Button) -> Button {
    Button { disabled, ..button }
}

pub fn select(kind: SelectMenuType, action: Action) -> SelectMenuBuilder {
    SelectMenuBuilder::new(action.to_string(), kind)
}

pub fn choices(
    custom_id: impl ToString,
    options: impl IntoIterator<Item = SelectMenuOption>,
) -> SelectMenuBuilder {
    let menu = SelectMenuBuilder::new(custom_id.to_string(), SelectMenuType::Text);
    options.into_iter().fold(menu, SelectMenuBuilder::option)
}

pub fn option(label: impl Into<String>, value: impl ToString) -> SelectMenuOptionBuilder {
    SelectMenuOptionBuilder::new(label, value.to_string())
}

/// Adds the buttons in as many rows as they need.
pub fn in_rows(message: Message, buttons: &[Button]) -> Message {
    buttons.chunks(limits::BUTTONS_PER_ROW).fold(message, |message, row| message.row(row.to_vec()))
}

/// The mention and the name: in an embed, a mention alone may show as a bare id.
pub fn named(player: &Player) -> String {
    let mention = player.id.is_discord_user().then(|| markup::user(player.id));
    joined([mention.unwrap_or_default(), markup::escape(&player.name)], " ")
}

/// The name alone, for a sentence, where the mention beside it would read as a stutter.
pub fn in_bold(player: &Player) -> String {
    format!("**{}**", markup::escape(&player.name))
}

/// The date and time in the reader's zone, and how far off that is.
pub fn when_and_in(at: jiff::Timestamp) -> String {
    format!("{} ({})", markup::date(at), markup::relative(at))
}

pub fn role_mentions(roles: &[RoleId]) -> String {
    joined(roles.iter().copied().map(markup::role), " ")
}

pub fn stars(rating: Rating) -> String {
    "⭐".repeat(rating.rank().stars())
}

/// Joins the parts that are not empty.
pub fn joined<S: AsRef<str>>(parts: impl IntoIterator<Item = S>, between: &str) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.as_ref().is_empty()).collect();
    parts.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(between)
}

/// As many of the lines as an embed's description holds.
pub fn fitting(lines: impl IntoIterator<Item = String>) -> String {
    let mut room = limits::EMBED_DESCRIPTION;
    let fits = |line: &String| {
        room.checked_sub(limits::length(line) + 1).map(|left| room = left).is_some()
    };
    joined(lines.into_iter().take_while(fits), "\n")
}

impl Cards<'_> {
    /// "FFA Patch".
    pub(crate) fn kind(&self, mode: &Mode, game_type: GameType) -> String {
        format!("{} {}", mode.name, self.text.game_type(game_type))
    }

    pub(crate) fn waiting_icon(&self) -> String {
        self.emoji(Assets::WAITING).unwrap_or_else(|| "⏳".to_owned())
    }

    pub fn nation_name(&self, nation: Nation) -> String {
        self.text.nation(self.settings, nation)
    }

    /// The badge and the name.
    pub(crate) fn nation(&self, nation: Nation) -> String {
        joined(
            [self.emoji(&Assets::badge_name(nation)).unwrap_or_default(), self.nation_name(nation)],
            " ",
        )
    }

    /// Badges, or names until the badges are uploaded.
    pub(crate) fn badges(&self, nations: &[Nation]) -> String {
        let badges: Option<Vec<_>> =
            nations.iter().map(|n| self.emoji(&Assets::badge_name(*n))).collect();
        badges.map_or_else(|| self.nation_names(nations), |badges| badges.join(" "))
    }

    pub(crate) fn nation_names(&self, nations: &[Nation]) -> String {
        joined(nations.iter().map(|nation| self.nation_name(*nation)), ", ")
    }

    pub(crate) fn nation_button(&self, style: ButtonStyle, action: Action, of: Nation) -> Button {
        Button { emoji: self.badge(of), ..button(style, action, self.nation_name(of)) }
    }

    /// Labelled with its first and last nation.
    pub(crate) fn nation_menu(
        &self,
        action: Action,
        nations: &[Nation],
        chosen: &[Nation],
    ) -> SelectMenuBuilder {
        let options = nations.iter().map(|&nation| {
            let option = option(self.nation_name(nation), nation).default(chosen.contains(&nation));
            SelectMenuOption { emoji: self.badge(nation), ..option.build() }
        });
        let ends = nations.first().into_iter().chain(nations.last());
        choices(action, options).placeholder(joined(ends.map(|it| self.nation_name(*it)), " – "))
    }

    pub(crate) fn badge(&self, nation: Nation) -> Option<EmojiReactionType> {
        let name = Assets::badge_name(nation);
        let id = Id::new_checked(self.assets.emojis.get(&name)?.id.0)?;
        Some(EmojiReactionType::Custom { animated: false, id, name: Some(name) })
    }

    /// Adds the Steam link's block, if there is a link.
    pub(crate) fn with_steam(&self, message: Message, link: Option<SteamLink>) -> Message {
        link.into_iter().fold(message, |message, link| message.embed(self.steam(link)))
    }

    fn steam(&self, link: SteamLink) -> Embed {
        // Discord will not link to `steam://`, so the link goes through a redirect of ours.
        let redirect = self.assets.public_url.as_ref().map(|base| {
            format!("[{}]({base}/steam/{})", say!(self.text, "steam-open"), link.path())
        });
        let description = joined([format!("`{link}`"), redirect.unwrap_or_default()], "\n");
        let caption = EmbedFooterBuilder::new(say!(self.text, "steam-added"));
        EmbedBuilder::new().color(GREY).description(description).footer(caption).build()
    }

    fn emoji(&self, name: &str) -> Option<String> {
        let emoji = self.assets.emojis.get(name)?;
        Some(format!("<{}:{name}:{}>", if emoji.animated { "a" } else { "" }, emoji.id))
    }
}
