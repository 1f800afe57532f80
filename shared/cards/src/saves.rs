//! A game's save in Discord. While the game runs, these tell only of its turn and its players.

use discord::{Message, markup};
use rules::{Game, Judgement, Player};
use text::say;
use twilight_model::channel::message::component::{Button, ButtonStyle};
use twilight_util::builder::embed::{EmbedBuilder, EmbedFieldBuilder};

use crate::{
    Action, Cards,
    parts::{GREEN, RED, YELLOW, button, card, embed, in_bold, joined},
};

const FILE_NAME_CHARS: usize = 80;
/// A save has up to 22 nations, and this many of the longest names fit a field.
const NATIONS_NAMED: usize = 12;

/// Who gave which file to which game.
#[derive(Clone, Copy)]
pub struct SentFile<'a> {
    pub game: &'a Game,
    pub by: &'a Player,
    pub name: &'a str,
}

impl Cards<'_> {
    pub fn save_judged(&self, sent: SentFile, judgement: &Judgement) -> Message {
        let text = self.text;
        match judgement {
            Judgement::Accepted { hash, turn, is_games_save, missing, extra } => {
                let standing = if *is_games_save {
                    self.save_line(sent.game)
                } else {
                    Some(say!(text, "save-kept", turn = *turn))
                };
                let standing = standing.unwrap_or_else(|| say!(text, "save-turn", turn = *turn));
                let differs = (!missing.is_empty()).then(|| say!(text, "save-differs"));
                let said = [Some(self.sent_by(sent)), Some(standing), differs];
                let colour = if missing.is_empty() { GREEN } else { YELLOW };
                let mut accepted = embed(colour, say!(text, "save-accepted"))
                    .description(joined(said.into_iter().flatten(), "\n"));
                if !missing.is_empty() {
                    accepted =
                        self.compared(accepted, self.civs(extra), self.nation_names(missing));
                }
                let is_open = sent.game.closed_at.is_none();
                let take_back = hash.parse().ok().filter(|_| is_open).map(|hash| {
                    let action = Action::TakeBack { game: sent.game.number, hash };
                    button(ButtonStyle::Secondary, action, say!(text, "button-take-back"))
                });
                card(accepted).row(take_back.into_iter().chain(self.game_link(sent.game)))
            }
            Judgement::Repeat { turn } => {
                self.save_refused(sent, &say!(text, "save-repeat", turn = *turn))
            }
            Judgement::OtherGame { expected, found } => self.save_unfit(
                sent,
                &say!(text, "save-other-game"),
                (self.civs(found), self.nation_names(expected)),
            ),
            Judgement::Taken { game } => {
                self.save_refused(sent, &say!(text, "save-taken", number = *game))
            }
            Judgement::NotLater { turn } => {
                self.save_refused(sent, &say!(text, "save-not-later", turn = *turn))
            }
            Judgement::NoPlayers => self.save_unfit(
                sent,
                &say!(text, "save-unreadable"),
                (say!(text, "found-no-players"), say!(text, "expected-version")),
            ),
            Judgement::TooLate if sent.game.closed_at.is_some() => {
                self.save_refused(sent, &say!(text, "refusal-game-closed"))
            }
            Judgement::TooLate => self.save_refused(sent, &say!(text, "save-too-late")),
        }
    }

    /// What takes the place of "Save accepted".
    pub fn save_taken_back(&self, by: &Player, turn: u32) -> Message {
        Message::text(say!(self.text, "save-taken-back", player = in_bold(by), turn = turn))
    }

    pub fn save_refused(&self, sent: SentFile, cause: &str) -> Message {
        card(self.not_accepted(sent, cause))
    }

    /// A refusal that says what was found, and what was expected.
    pub fn save_unfit(
        &self,
        sent: SentFile,
        cause: &str,
        (found, expected): (String, String),
    ) -> Message {
        card(self.compared(self.not_accepted(sent, cause), found, expected))
    }

    /// What the game card says of its save.
    pub(crate) fn save_lines(&self, game: &Game) -> Vec<String> {
        let verified = game.is_verified().then(|| say!(self.text, "save-verified"));
        let contradicted = (!game.contradictions().is_empty()).then(|| self.contradicted(game));
        [self.save_line(game), verified, contradicted].into_iter().flatten().collect()
    }

    pub(crate) fn add_save_button(&self, of: &Game) -> Option<Button> {
        (self.has_site() && of.takes_saves()).then(|| {
            let action = Action::AddSave { game: of.number };
            button(ButtonStyle::Secondary, action, say!(self.text, "button-save"))
        })
    }

    fn save_line(&self, game: &Game) -> Option<String> {
        let (text, note) = (self.text, game.save.as_ref()?);
        let is_open = game.is_in_progress() || game.result().is_some();
        let left = [
            (note.unmatched > 0).then(|| say!(text, "save-unmatched", count = note.unmatched)),
            (note.proposals > 0).then(|| say!(text, "save-proposals", count = note.proposals)),
        ];
        let left = joined(left.into_iter().flatten().filter(|_| is_open), ", ");
        let left = match self.game_url(game) {
            Some(url) if !left.is_empty() => format!("[{left}]({url})"),
            _ => left,
        };
        Some(joined([say!(text, "save-turn", turn = note.turn), left], " · "))
    }

    fn not_accepted(&self, sent: SentFile, cause: &str) -> EmbedBuilder {
        embed(RED, say!(self.text, "save-not-accepted"))
            .description(joined([&self.sent_by(sent), cause], "\n\n"))
    }

    fn sent_by(&self, sent: SentFile) -> String {
        let file = markup::escape(&markup::shorten(sent.name, FILE_NAME_CHARS));
        let (player, number) = (in_bold(sent.by), sent.game.number);
        say!(self.text, "save-sent", file = file, player = player, number = number)
    }

    fn compared(&self, card: EmbedBuilder, found: String, expected: String) -> EmbedBuilder {
        let fields =
            [(say!(self.text, "save-found"), found), (say!(self.text, "save-expected"), expected)];
        let filled = fields.into_iter().filter(|(_, value)| !value.is_empty());
        filled.fold(card, |card, (name, value)| card.field(EmbedFieldBuilder::new(name, value)))
    }

    /// A mod's nation has only the name that the file gives it.
    pub(crate) fn civ(&self, english: &str) -> String {
        self.text.civ(self.settings, english).unwrap_or_else(|| markup::shorten(english, 32))
    }

    fn civs(&self, english: &[String]) -> String {
        let named = english.iter().take(NATIONS_NAMED).map(|civ| markup::escape(&self.civ(civ)));
        let more = english.len().saturating_sub(NATIONS_NAMED);
        let more = (more > 0).then(|| say!(self.text, "list-more", count = more));
        joined(named.chain(more), ", ")
    }
}
