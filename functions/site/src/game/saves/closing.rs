//! What the save says of the result, and what closing still needs.

use maud::{Markup, html};
use rules::{Game, GameSaves};
use text::say;

use super::actions::may_handle;
use crate::{
    frame::{SignedIn, Visitor},
    parts, tr,
};

pub fn pills(visitor: &Visitor, game: &Game) -> Markup {
    html! {
        @if game.closed_at.is_some() { span.pill { (tr!(visitor, "closing-closed")) } }
        @if game.is_verified() { span.pill.good.verified { (tr!(visitor, "closing-verified")) } }
    }
}

pub fn contradiction(visitor: &Visitor, game: &Game) -> Markup {
    let text = visitor.words.bot();
    html! {
        @if !game.contradictions().is_empty() {
            p.notice.bad {
                b { (say!(text, "save-contradicts")) }
                @for by in game.contradictions() { " " (text.contradiction(game, by, str::to_owned)) }
                " " (tr!(visitor, "closing-contradicted"))
            }
        }
    }
}

pub fn card(me: &SignedIn, game: &Game, saves: &GameSaves) -> Markup {
    html! {
        @if !game.is_scrapped() && (game.save.is_some() || may_handle(me, game)) {
            section.card {
                header { h2 {
                    @if game.closed_at.is_some() { (tr!(me, "closing-closed")) } @else { (tr!(me, "closing-title")) }
                } }
                @if let Some(at) = game.closed_at {
                    p.card-body { (parts::time(me, at)) br; small {
                            @if game.takes_saves() { (tr!(me, "closing-stops-short")) }
                            @else { (tr!(me, "closing-final")) }
                        }
                    }
                } @else {
                    ul.steps.card-body {
                        @for (is_done, step) in steps(me, game, saves) {
                            li.done[is_done] {
                                span.unseen {
                                    @if is_done { (tr!(me, "closing-done")) } @else { (tr!(me, "closing-needed")) } " "
                                }
                                (step)
                            }
                        }
                    }
                }
                @if game.result().is_some() && game.save.is_some() && !game.is_verified() && game.contradictions().is_empty() {
                    footer {
                        @if game.trusts(saves) { (tr!(me, "closing-unverified")) }
                        @else { (tr!(me, "closing-unfit")) }
                    }
                } @else if game.closed_at.is_none() {
                    footer { (tr!(me, "closing-by-itself")) }
                }
            }
        }
    }
}

fn steps(me: &SignedIn, game: &Game, saves: &GameSaves) -> Vec<(bool, Markup)> {
    let note = game.save.as_ref();
    let seats = saves.unmatched_seats(game).into_iter().filter(|_| note.is_some());
    let seats: Vec<_> = seats.map(|seat| seat.player.name.as_str()).collect();
    let matched = html! {
        (tr!(me, "closing-match"))
        @if !seats.is_empty() { " " small { (tr!(me, "closing-seats-left", players = seats.join(", "))) } }
    };
    let mut steps = vec![
        (game.result().is_some(), html! { (tr!(me, "closing-finish")) }),
        (note.is_some(), html! { (tr!(me, "closing-attach")) }),
        (note.is_some_and(|note| note.unmatched == 0), matched),
    ];
    if note.is_some_and(|note| note.proposals > 0) {
        steps.push((false, html! { (tr!(me, "closing-decide")) }));
    }
    steps
}
