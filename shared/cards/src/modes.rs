//! Modes in plain words.

use discord::{Message, markup};
use rules::{Confirm, Control, Customs, GameType, Mode, Nation, RatingSystem, ScrapVote};
use text::say;
use twilight_util::builder::embed::{EmbedBuilder, EmbedFieldBuilder};

use crate::{
    Cards,
    parts::{GOLD, GREEN, card, embed, joined},
};

/// Ten whole notes would not fit one message.
const NOTE_CHARS_IN_LIST: usize = 40;

impl Cards<'_> {
    pub fn mode_list(&self) -> Message {
        let is_used = |system: &&RatingSystem| {
            self.settings.modes.iter().any(|it| it.rating == Some(**system))
        };
        let systems = RatingSystem::ALL
            .iter()
            .filter(is_used)
            .map(|it| self.text.of("rating-system", it.key()));
        let about = joined([say!(self.text, "modes-hint"), joined(systems, "\n")], "\n\n");
        let list = embed(GOLD, say!(self.text, "modes-title")).description(about);
        let field = |mode: &Mode| {
            let note = mode
                .note
                .as_ref()
                .map(|note| markup::escape(&markup::shorten(note, NOTE_CHARS_IN_LIST)));
            EmbedFieldBuilder::new(
                &mode.name,
                joined([self.rules(mode)].into_iter().chain(note), "\n"),
            )
        };
        card(self.settings.modes.iter().map(field).fold(list, EmbedBuilder::field))
    }

    pub fn mode_saved(&self, mode: &Mode) -> Message {
        let rules =
            embed(GREEN, &mode.name).description(joined([self.rules(mode), note(mode)], "\n"));
        Message::text(say!(self.text, "mode-saved", mode = &mode.name)).embed(rules.build())
    }

    /// After `/nation add` or `/nation retire`.
    pub fn nation_changed(&self, game_type: GameType, nation: Nation) -> Message {
        let (text, all) = (self.text, self.settings.nations_of(game_type));
        let (name, kind) = (self.nation_name(nation), text.game_type(game_type));
        Message::text(if all.contains(&nation) {
            say!(text, "nation-added", nation = name, kind = kind, all = all.len())
        } else {
            say!(text, "nation-retired", nation = name, kind = kind, all = all.len())
        })
    }

    /// "**FFA** or **Duel**".
    pub(crate) fn mode_names(&self) -> String {
        self.text
            .one_of(self.settings.modes.iter().map(|mode| format!("**{}**", mode.name)).collect())
    }

    pub(crate) fn rules(&self, mode: &Mode) -> String {
        let (text, rules) = (self.text, &mode.rules);

        let types = joined(rules.types.iter().map(|it| text.game_type(*it)), ", ");
        let rating = mode.rating.map_or_else(
            || say!(text, "mode-unrated"),
            |it| say!(text, "mode-rated", system = it.name()),
        );
        let lines = [
            self.sizes(mode),
            say!(text, "mode-draft", bans = rules.bans, offers = rules.offers),
            say!(text, "mode-types", types = types, turns = rules.max_turns),
            format!("{} {rating}", text.of("result-kind", rules.result.key())),
        ];
        joined(
            lines.into_iter().chain(self.requirements(mode)).chain(self.customs(mode.customs)),
            "\n",
        )
    }

    /// "Players: 3–6", or "Players: 2v2 or 3v3".
    pub(crate) fn sizes(&self, Mode { rules, .. }: &Mode) -> String {
        let players = match (rules.teams, rules.min_players, rules.max_players) {
            (0, least, most) if least < most => format!("{least}–{most}"),
            (0, only, _) => only.to_string(),
            (teams, ..) => {
                let sizes = rules.players().filter(|size| size.is_multiple_of(teams));
                self.text.one_of(
                    sizes.map(|size| vec![(size / teams).to_string(); teams].join("v")).collect(),
                )
            }
        };
        say!(self.text, "mode-players", players = players)
    }

    pub(crate) fn requirements(&self, Mode { customs, .. }: &Mode) -> Option<String> {
        let steam = customs.steam.then(|| say!(self.text, "mode-steam"));
        let needs = joined(customs.role.map(markup::role).into_iter().chain(steam), ", ");
        (!needs.is_empty()).then(|| say!(self.text, "mode-needs", needs = needs))
    }

    fn customs(&self, customs: Customs) -> Option<String> {
        let text = self.text;
        let said = [
            (customs.control == Control::Host).then(|| say!(text, "mode-host")),
            (customs.ready_minutes > 0)
                .then(|| say!(text, "mode-ready", minutes = customs.ready_minutes)),
            (customs.confirm == Confirm::Opponent).then(|| say!(text, "mode-confirm-opponent")),
            (customs.confirm == Confirm::Majority).then(|| say!(text, "mode-confirm-majority")),
            (customs.scrap == ScrapVote::TwoThirds).then(|| say!(text, "mode-scrap-two-thirds")),
            (customs.scrap == ScrapVote::Everyone).then(|| say!(text, "mode-scrap-everyone")),
        ];
        (customs != Customs::default()).then(|| joined(said.into_iter().flatten(), " "))
    }
}

/// Empty without one.
pub(crate) fn note(mode: &Mode) -> String {
    mode.note
        .as_ref()
        .map(|note| format!("📝 {}", markup::escape_but_links(note)))
        .unwrap_or_default()
}
