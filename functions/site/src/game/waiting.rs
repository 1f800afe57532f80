//! What a game in progress is waiting for: its next evening, or agreement to its result.

use ids::PlayerId;
use maud::{Markup, html};
use rules::Game;

use super::history;
use crate::{frame::Visitor, parts};

pub fn notice(visitor: &Visitor, game: &Game) -> Markup {
    let names = |ids: &[PlayerId]| {
        let seats = game.seats().filter(|seat| ids.contains(&seat.player.id));
        Vec::from_iter(seats.map(|seat| &*seat.player.name)).join(", ")
    };
    html! {
        @if let Some(pause) = game.adjournment() {
            p.notice.warn {
                @match pause.until {
                    Some(until) => (say!(visitor, "game-adjourned-until", when = parts::not_before(visitor, until.at))),
                    None => (say!(visitor, "game-adjourned")),
                }
                @if !pause.coming.is_empty() { " " (say!(visitor, "game-coming", players = names(&pause.coming))) }
                @if !pause.absent.is_empty() { " " (say!(visitor, "game-absent", players = names(&pause.absent))) }
            }
        }
        @if let Some(((ballot, _), outcome)) = game.waiting_result().zip(game.as_reported().outcome()) {
            p.notice.warn {
                (say!(visitor, "game-reported", player = &ballot.by.name, outcome = history::told(visitor, &outcome)))
                @if let Some(until) = ballot.ends_at() {
                    " " (say!(visitor, "game-stands-at", when = parts::not_before(visitor, until)))
                }
            }
        }
    }
}
