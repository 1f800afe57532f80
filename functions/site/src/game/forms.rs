//! The controls that those with a seat see while the game is in progress.

use maud::{Markup, html};
use rules::{Game, Victory};

use crate::{
    frame::SignedIn,
    parts::{self, game_url},
};

pub fn buttons(me: &SignedIn, game: &Game) -> Markup {
    html! {
        @if game.is_being_played() && !game.is_overdue(me.now) {
            form method="post" action={ (game_url(game.number)) "/join" } {
                (me.token_field())
                button.button { (say!(me, "game-join")) }
            }
        }
        a.button.primary href="#finish" data-dialog { (say!(me, "game-finish")) }
    }
}

/// With a draft, a player's own three offers. Without one, any allowed nation for any seat.
pub fn nation(me: &SignedIn, game: &Game) -> Markup {
    let own = game.slot_of(me.player.id).and_then(|slot| slot.nation);
    let offers = game.offers_to(me.player.id).ok();
    html! {
        section.card {
            header { h2 { (say!(me, "game-pick-title")) } }
            form.card-body.filters method="post" action={ (game_url(game.number)) "/nation" } {
                (me.token_field())
                @if let Some(offers) = offers {
                    input type="hidden" name="player" value=(me.player.id);
                    @for &offer in offers {
                        button.button.offer name="nation" value=(offer) aria-pressed=(own == Some(offer)) {
                            (parts::nation(me, offer))
                        }
                    }
                } @else {
                    (any_nation(me, game))
                }
            }
        }
    }
}

fn any_nation(me: &SignedIn, game: &Game) -> Markup {
    let allowed = parts::by_name(me, game.allowed_nations());
    html! {
        label.field {
            span { (say!(me, "game-pick-seat")) }
            select name="player" {
                @for player in game.seats().map(|seat| &seat.player) {
                    option value=(player.id) selected[me.is(player.id)] { (player.name) }
                }
            }
        }
        label.field {
            span { (say!(me, "game-pick-nation")) }
            select name="nation" required {
                option value="" { (say!(me, "game-choose")) }
                @for nation in allowed { option value=(nation) { (me.nation_name(nation)) } }
            }
        }
        button.button { (say!(me, "game-pick-save")) }
    }
}

pub fn finish(me: &SignedIn, game: &Game) -> Markup {
    let text = me.text;
    let cancel = html! { a.button href="#" data-close { (say!(me, "cancel")) } };
    let waiting = game.slots.iter().filter(|slot| slot.nation.is_none());
    let waiting: Vec<_> = waiting.map(|slot| slot.seat.player.name.as_str()).collect();
    let content = html! {
        @if waiting.is_empty() {
            form.stack method="post" action={ (game_url(game.number)) "/finish" } {
                (me.token_field())
                (report(me, game))
                small {
                    @if game.mode.is_rated() { (say!(me, "game-finish-rated")) " " }
                    (say!(me, "game-finish-final"))
                }
                div.actions { (cancel) button.button.primary { (say!(me, "game-finish-confirm")) } }
            }
        } @else {
            div.stack {
                p.notice.warn { (say!(text, "refusal-nations-missing")) }
                p { (say!(me, "game-finish-waiting", players = waiting.join(", "))) }
                div.actions { (cancel) }
            }
        }
    };
    parts::dialog("finish", &say!(me, "game-finish-title"), false, content)
}

fn report(me: &SignedIn, game: &Game) -> Markup {
    let text = me.text;
    let save = game.save.as_ref();
    let (winner, won) = (save.and_then(|save| save.winner), save.and_then(|save| save.victory));
    let places = save.and_then(|save| save.places.as_ref());
    let turns = game.saved_turns();
    html! {
        @if won.is_some() || turns.is_some() { p.notice.info { (say!(me, "game-finish-from-save")) } }
        fieldset.winners {
            legend { (say!(text, "game-winner")) }
            @for slot in &game.slots {
                label.check {
                    input type="radio" name="winner" value=(slot.seat.player.id) checked[winner == Some(slot.seat.player.id)] required;
                    bdi.name { (slot.seat.player.name) }
                    @if let Some(nation) = slot.nation { (parts::badge(me, nation)) }
                }
            }
        }
        @if game.mode.rules.result == rules::ResultKind::Places && game.sides().len() > 2 {
            fieldset {
                legend { (say!(me, "game-other-places")) }
                small { (say!(me, "game-places-hint")) }
                @for side in game.sides() {
                    label.place-of {
                        bdi.name { (Vec::from_iter(game.seats_of(side).map(|seat| &*seat.player.name)).join(", ")) }
                        input type="number" name={ "place-" (side.0) } value=[places.and_then(|it| it.of(side)).filter(|place| *place > 1)] min="2" max=(game.sides().len());
                    }
                }
            }
        }
        div.filters {
            label.field {
                span { (say!(text, "game-victory")) }
                select name="victory" required {
                    option value="" { (say!(me, "game-choose")) }
                    @for &victory in Victory::ALL { option value=(victory) selected[won == Some(victory)] { (text.victory(victory)) } }
                }
            }
            label.field {
                span { (say!(text, "game-turns")) }
                @let (min, max) = game.mode.rules.turns().into_inner();
                input type="number" name="turns" value=[turns] min=(min) max=(max) placeholder={ (min) "–" (max) } required;
            }
        }
    }
}
