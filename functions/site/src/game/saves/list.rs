//! A game's accepted saves, and where the next one is dropped.

use std::cmp::Reverse;

use jiff::Timestamp;
use maud::{Markup, html};
use rules::{AcceptedSave, Game, GameSaves};

use super::actions::{may_handle, may_send, under};
use crate::{
    frame::Viewer,
    inspector::{self, Dropzone},
    parts,
};

/// `next_upload` is when the visitor may upload again, if that is not now.
pub fn card(me: &Viewer, game: &Game, saves: &GameSaves, next_upload: Option<Timestamp>) -> Markup {
    let is_open = may_send(me, game);
    let mut listed: Vec<_> = saves.saves.iter().rev().collect();
    listed.sort_by_key(|save| Reverse(save.facts.turn));
    html! {
        @if is_open || !listed.is_empty() {
            section.card #saves {
                header {
                    h2 { (say!(me, "saves-title")) }
                    @if may_handle(me, game) && saves.chosen.is_some() {
                        (button(me, game, "choice", "", &say!(me, "saves-highest"))) }
                }
                @if !listed.is_empty() {
                    ol.accepted { @for save in listed { (row(me, game, saves, save)) } }
                }
                @if is_open { div.card-body.attach { (attach(me, game, next_upload)) } }
            }
        }
    }
}

fn row(me: &Viewer, game: &Game, saves: &GameSaves, save: &AcceptedSave) -> Markup {
    let (hash, missing) = (&save.facts.hash, save.facts.difference(game).0);
    let missing = Vec::from_iter(missing.iter().map(|&nation| me.nation_name(nation)));
    html! {
        li {
            b { (say!(me, "saves-turn", turn = save.facts.turn)) }
            div.accepted-by { (parts::player_link(&save.by)) " " small { (parts::ago(me, save.at)) } }
            div.actions {

                @if saves.current() == Some(save) {
                    span.pill.info { (say!(me, "saves-current")) }
                } @else if may_handle(me, game) {
                    (button(me, game, "choice", hash, &say!(me, "saves-use")))
                }
                @if me.as_actor().is_some_and(|actor| saves.may_take_back(game, &actor, hash).is_ok()) {
                    (button(me, game, "take-back", hash, &say!(me, "button-take-back")))
                }
            }
            @if !missing.is_empty() { small.accepted-lacks { (say!(me, "saves-lacks", nations = missing.join(", "))) } }
        }
    }
}

fn button(me: &Viewer, game: &Game, route: &str, hash: &str, label: &str) -> Markup {
    html! {
        form method="post" action=(under(game.number, route)) {
            (me.token_field())
            button.button.small name="save" value=(hash) { (label) }
        }
    }
}

fn attach(me: &Viewer, game: &Game, next_upload: Option<Timestamp>) -> Markup {
    if let Some(at) = next_upload {
        return html! {
            p.notice.warn {
                b { (say!(me, "attach-too-many")) } br;
                (say!(me, "attach-next-at", time = parts::not_before(me, at)))
            }
        };
    }
    let sample = me.site.config.sample_save.as_ref();
    let zone = Dropzone {
        permits: under(game.number, "uploads"),
        sample: sample
            .map(|url| (format!("{url}?game={}", game.number), say!(me, "attach-sample"))),
        terms: if game.may_show_save() {
            say!(me, "attach-terms")
        } else {
            format!("{} {}", say!(me, "attach-terms"), say!(me, "saves-secret"))
        },
    };
    inspector::dropzone(me, &zone)
}
