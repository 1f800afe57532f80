//! A member's record.

use discord::{Message, markup};
use rules::{Conduct, Deed, Note, Player, Suspension};
use text::say;

use crate::{
    Cards,
    parts::{GOLD, card, embed, fitting, joined},
};

impl Cards<'_> {
    /// The newest first. `quits` counts those from before records were kept too.
    pub fn record(
        &self,
        of: &Player,
        conduct: &Conduct,
        quits: u32,
        suspension: Option<&Suspension>,
    ) -> Message {
        let text = self.text;
        let suspended = suspension.map(|it| {
            say!(text, "suspend-done", player = markup::user(of.id), until = markup::date(it.until))
        });
        let quits = (quits > 0).then(|| say!(text, "record-quits", quits = quits));
        let notes = conduct.notes.iter().rev().map(|note| self.note(note));
        let lines = fitting(suspended.into_iter().chain(quits).chain(notes));
        let title = say!(text, "record-title", player = markup::escape(&of.name));
        card(embed(GOLD, title).description(if lines.is_empty() {
            say!(text, "record-empty")
        } else {
            lines
        }))
    }

    pub fn quit_reason(&self, game: rules::GameNumber) -> String {
        say!(self.text, "record-quit", number = game)
    }

    fn note(&self, Note { at, by, deed }: &Note) -> String {
        let text = self.text;
        let (what, reason) = match deed {
            Deed::Suspended { until, reason } => {
                (say!(text, "record-suspended", until = markup::day(*until)), &**reason)
            }
            Deed::Unsuspended => (say!(text, "record-unsuspended"), ""),
            Deed::Warned { reason } => (say!(text, "record-warned"), &**reason),
            Deed::Quit { game, .. } => (say!(text, "record-quit", number = *game), ""),
            Deed::Contested { game, reason } => {
                (say!(text, "record-contested", number = *game), &**reason)
            }
            Deed::Overturned { game } => (say!(text, "record-overturned", number = *game), ""),
        };
        let by = match (by, deed) {
            (Some(by), _) => say!(text, "record-by", player = markup::escape(&by.name)),
            (None, Deed::Quit { .. }) => say!(text, "record-by-vote"),
            (None, _) => String::new(),
        };
        joined([markup::day(*at), format!("**{what}**"), by, markup::escape(reason)], " · ")
    }
}
