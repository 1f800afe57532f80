//! What has happened to a game: its start and end, contests, and moderators' rulings.

use jiff::Timestamp;
use maud::{Markup, html};
use rules::{Game, Player, State};
use text::say;

use crate::{frame::Visitor, parts, tr};

struct Entry<'a> {
    at: Timestamp,
    what: String,
    by: Option<&'a Player>,
    reason: Option<&'a str>,
}

pub fn card(visitor: &Visitor, game: &Game) -> Markup {
    let start = tr!(visitor, "history-started");
    let mut entries = vec![Entry { at: game.started_at, what: start, by: None, reason: None }];
    entries.extend(ending(visitor, game));
    entries.sort_by_key(|entry| entry.at);
    html! {
        section.card {
            header { h2 { (tr!(visitor, "history-title")) } }
            ol.history.card-body {
                @for Entry { at, what, by, reason } in entries {
                    li {
                        small { (parts::time(visitor, at)) }
                        div {
                            (what)
                            @if let Some(by) = by { span.soft { " · " } (parts::player_link(by)) }
                            @if let Some(reason) = reason {
                                p.soft { (say!(visitor.words.bot(), "game-reason", reason = reason)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn ending<'a>(visitor: &Visitor, game: &'a Game) -> Option<Entry<'a>> {
    match &game.state {
        State::Finished { result } => {
            let reporter = result.reported_by;
            let by = game.everyone().find(|player| Some(player.id) == reporter);
            Some(Entry { at: result.at, what: tr!(visitor, "history-finished"), by, reason: None })
        }
        State::Scrapped { scrap } => {
            let (what, reason) = (tr!(visitor, "history-scrapped"), scrap.reason.as_deref());
            Some(Entry { at: scrap.at, what, by: Some(&scrap.by), reason })
        }
        _ => None,
    }
}
