//! What the save says of the result, and what closing still needs.

use maud::{Markup, html};
use rules::{Game, GameSaves};

use super::actions::may_handle;
use crate::{
    frame::{Viewer, Visitor},
    parts,
};

pub fn pills(visitor: &Visitor, game: &Game) -> Markup {
    html! {
        @if game.closed_at.is_some() { span.pill { (say!(visitor, "closing-closed")) } }
        @if game.is_verified() { span.pill.good.verified { (say!(visitor, "closing-verified")) } }
    }
}

pub fn contradiction(visitor: &Visitor, game: &Game) -> Markup {
    let text = visitor.text;
    html! {
        @if !game.contradictions().is_empty() {
            p.notice.bad {
                b { (say!(text, "save-contradicts")) }
                @for by in game.contradictions() { " " (text.contradiction(&visitor.settings, game, by, str::to_owned)) }
                " " (say!(visitor, "closing-contradicted"))
            }
        }
    }
}

pub fn card(me: &Viewer, game: &Game, saves: &GameSaves) -> Markup {
    html! {
        @if !game.is_scrapped() && (game.save.is_some() || may_handle(me, game)) {
            section.card {
                header { h2 {
                    @if game.closed_at.is_some() { (say!(me, "closing-closed")) } @else { (say!(me, "closing-title")) }
                } }
                @if let Some(at) = game.closed_at {
                    p.card-body { (parts::time(me, at)) br; small {
                            @if game.takes_saves() { (say!(me, "closing-stops-short")) }
                            @else { (say!(me, "closing-final")) }
                        }
                    }
                } @else {
                    ul.steps.card-body {
                        @for (is_done, step) in steps(me, game, saves) {
                            li.done[is_done] {
                                span.unseen {
                                    @if is_done { (say!(me, "closing-done")) } @else { (say!(me, "closing-needed")) } " "
                                }
                                (step)
                            }
                        }
                    }
                }
                @if game.result().is_some() && game.save.is_some() && !game.is_verified() && game.contradictions().is_empty() {
                    footer {
                        @if game.trusts(saves) { (say!(me, "closing-unverified")) }
                        @else { (say!(me, "closing-unfit")) }
                    }
                } @else if game.closed_at.is_none() {
                    footer { (say!(me, "closing-by-itself")) }
                }
            }
        }
    }
}

fn steps(me: &Viewer, game: &Game, saves: &GameSaves) -> Vec<(bool, Markup)> {
    let note = game.save.as_ref();
    let seats = saves.unmatched_seats(game).into_iter().filter(|_| note.is_some());
    let seats: Vec<_> = seats.map(|seat| seat.player.name.as_str()).collect();
    let matched = html! {
        (say!(me, "closing-match"))
        @if !seats.is_empty() { " " small { (say!(me, "closing-seats-left", players = seats.join(", "))) } }
    };
    let mut steps = vec![
        (game.result().is_some(), html! { (say!(me, "closing-finish")) }),
        (note.is_some(), html! { (say!(me, "closing-attach")) }),
        (note.is_some_and(|note| note.unmatched == 0), matched),
    ];
    if note.is_some_and(|note| note.proposals > 0) {
        steps.push((false, html! { (say!(me, "closing-decide")) }));
    }
    steps
}
