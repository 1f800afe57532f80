//! Votes in a game's thread.

use discord::{Message, markup};
use rules::{Ballot, Count, Game, Motion};
use text::say;
use twilight_model::channel::message::component::{
    Button,
    ButtonStyle::{Danger, Secondary, Success},
};

use crate::{
    Action, Cards,
    parts::{button, in_bold, joined},
};

impl Cards<'_> {
    /// It mentions those whose vote is still wanted.
    pub(crate) fn ballot(&self, game: &Game, ballot: &Ballot) -> Message {
        let (text, by, when) = (self.text, in_bold(&ballot.by), markup::relative(ballot.until));
        let said = match &ballot.motion {
            Motion::Result { .. } => self.waiting_result(game, ballot),
            Motion::Scrap { reason } => {
                let proposed = say!(text, "ballot-scrap", player = by, when = when);
                joined([proposed].into_iter().chain(self.why(reason)), "\n")
            }
            Motion::Quit { player } => {
                say!(text, "ballot-quit", player = by, quitter = in_bold(player), when = when)
            }
        };
        let voters = game.voters(&ballot.motion).map(|seat| seat.player.id);
        let asked =
            Vec::from_iter(voters.filter(|id| id.is_discord_user() && !ballot.ayes.contains(id)));
        let Count { ayes, needed } = game.count(ballot);
        let count = say!(text, "ballot-count", ayes = ayes, needed = needed);
        Message::text(joined([markup::users(&asked), said, count], "\n"))
            .pinging(&asked, &[])
            .row(self.ballot_buttons(game, ballot))
    }

    pub(crate) fn waiting_result(&self, game: &Game, ballot: &Ballot) -> String {
        let outcome = game.as_reported().outcome().map(|it| self.outcome(&it)).unwrap_or_default();
        let next = match ballot.ends_at() {
            Some(until) => say!(self.text, "ballot-stands-at", until = markup::date(until)),
            None => say!(self.text, "ballot-contested"),
        };
        format!(
            "{}\n{next}",
            say!(self.text, "ballot-result", player = in_bold(&ballot.by), outcome = outcome)
        )
    }

    pub(crate) fn ballot_buttons(&self, of: &Game, ballot: &Ballot) -> Vec<Button> {
        let (text, game) = (self.text, of.number);
        let vote = Action::Vote { game, index: ballot.index };

        match ballot.motion {
            Motion::Result { .. } => vec![
                button(Success, vote, say!(text, "button-confirm-result")),
                button(Secondary, Action::Contest { game }, say!(text, "button-contest")),
            ],
            Motion::Scrap { .. } => vec![button(Danger, vote, say!(text, "button-vote-scrap"))],
            Motion::Quit { .. } => vec![button(Danger, vote, say!(text, "button-vote-quit"))],
        }
    }

    pub(crate) fn lapsed(&self, motion: &Motion, Count { ayes, needed }: Count) -> String {
        match motion {
            Motion::Quit { player } => say!(
                self.text,
                "lapsed-quit",
                player = in_bold(player),
                ayes = ayes,
                needed = needed
            ),
            _ => say!(self.text, "lapsed-scrap", ayes = ayes, needed = needed),
        }
    }
}
