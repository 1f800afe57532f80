//! Bringing a league's history in, and taking it out.

use discord::{Message, markup};
use ids::{InteractionId, PlayerId};
use jiff::Timestamp;
use rules::{Cursor, Player};
use text::say;
use twilight_model::channel::message::component::ButtonStyle::{Primary, Secondary};

use crate::{
    Action, Cards,
    parts::{
        BLUE, GREEN, RED, YELLOW, button, card, choices, embed, fitting, in_bold, joined, named,
        off_if, option,
    },
};

/// Discord lets a bot search members about this often in ten seconds.
pub const PLACEHOLDERS_PER_PAGE: usize = 10;
const MEMBERS_SUGGESTED: usize = 2;

/// A member who may be a placeholder, as a menu's option holds it.
pub struct Suggestion {
    pub placeholder: PlayerId,
    pub member: Player,
}

impl std::str::FromStr for Suggestion {
    type Err = std::num::ParseIntError;

    fn from_str(value: &str) -> Result<Self, Self::Err> {
        let mut parts = value.splitn(3, ':');
        let mut next = || parts.next().unwrap_or_default();
        Ok(Self {
            placeholder: next().parse()?,
            member: Player { id: next().parse()?, name: next().to_owned() },
        })
    }
}

impl Cards<'_> {
    /// `lines` are plain text.
    pub fn import_preview(
        &self,
        lines: &[String],
        (request, until): (InteractionId, Timestamp),
    ) -> Message {
        self.to_confirm(report(YELLOW, say!(self.text, "import-preview"), lines), request, until)
    }

    pub fn import_stopped(&self, lines: &[String]) -> Message {
        report(RED, say!(self.text, "import-stopped"), lines)
    }

    pub fn import_done(&self, lines: &[String], has_placeholders: bool) -> Message {
        let next = button(
            Primary,
            Action::Placeholders { page: 0 },
            say!(self.text, "button-placeholders"),
        );
        report(GREEN, say!(self.text, "import-done"), lines).row(has_placeholders.then_some(next))
    }

    /// The words that go with one file of an export.
    pub fn export(&self, games: usize, part: usize, next: Option<Cursor>) -> Message {
        let words = match (part, next) {
            (1, None) => say!(self.text, "export-whole", count = games),
            (_, None) => say!(self.text, "export-last", count = games, part = part),
            (_, Some(_)) => say!(self.text, "export-part", count = games, part = part),
        };
        let more = |_| {
            button(
                Primary,
                Action::Export { part: part + 1, after: next },
                say!(self.text, "button-next-part"),
            )
        };
        Message::text(words).row(next.map(more))
    }

    /// One page of `all` that are left, each with the members who may be it.
    pub fn placeholders(
        &self,
        shown: &[(Player, Vec<Player>)],
        page: usize,
        all: usize,
    ) -> Message {
        let text = self.text;
        if all == 0 {
            return Message::text(say!(text, "placeholders-none"));
        }
        let line = |(placeholder, members): &(Player, Vec<Player>)| {
            let members = joined(members.iter().take(MEMBERS_SUGGESTED).map(named), ", ");
            joined([in_bold(placeholder), members], " → ")
        };
        let lines = shown.iter().map(line).chain([format!("\n{}", say!(text, "placeholders-how"))]);
        let options = shown.iter().flat_map(|(placeholder, members)| {
            members.iter().take(MEMBERS_SUGGESTED).map(move |Player { id, name }| {
                let label = markup::shorten(&format!("{} → {name}", placeholder.name), 50);
                option(label, format!("{}:{id}:{}", placeholder.id, markup::shorten(name, 32)))
                    .build()
            })
        });
        let options = Vec::from_iter(options);
        let menu = (!options.is_empty()).then(|| {
            choices(Action::HandOver, options)
                .placeholder(say!(text, "placeholders-choose"))
                .build()
        });
        let pages = all.div_ceil(PLACEHOLDERS_PER_PAGE);
        let arrows =
            [("<", page.wrapping_sub(1)), (">", page + 1)].into_iter().filter(|_| pages > 1);
        let arrows = arrows.map(|(label, page)| {
            off_if(page >= pages, button(Secondary, Action::Placeholders { page }, label))
        });
        let title = say!(text, "placeholders-title", count = all, page = page + 1, pages = pages);
        card(embed(BLUE, title).description(fitting(lines))).row(menu).row(arrows)
    }
}

fn report(colour: u32, title: String, lines: &[String]) -> Message {
    let lines =
        lines.iter().map(|line| format!("- {}", markup::escape(&markup::shorten(line, 600))));
    card(embed(colour, title).description(fitting(lines)))
}
