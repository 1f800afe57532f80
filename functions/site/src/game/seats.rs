//! Who sits where, as which nation, and what the result did to their rating.

use maud::{Markup, html};
use rules::{Game, Seat, Slot};

use crate::{frame::Visitor, parts};

pub fn card(visitor: &Visitor, game: &Game) -> Markup {
    html! {
        section.card {
            header {
                h2 { (say!(visitor, "game-seats")) }
                @if game.imported.is_none() { span.soft { (say!(visitor, "game-turn-order")) } }
            }
            ol.seats {
                @for (slot, place) in game.slots.iter().zip(1..) { (row(visitor, game, slot, place)) }
            }
            @for former in &game.former_substitutes {
                footer.seat-player {
                    (say!(visitor, "seats-former-substitute")) " "
                    (parts::player_link(&former.player))
                    (quit(visitor, former))
                }
            }
        }
    }
}

fn row(visitor: &Visitor, game: &Game, slot: &Slot, place: usize) -> Markup {
    let (text, seat) = (visitor.text, &slot.seat);
    let won = game.has_won(seat);
    html! {
        li.seat.own[visitor.is(seat.player.id)] {
            span.seat-place { (place) }
            div.seat-player {
                (parts::player(&seat.player))
                (parts::imported_mark(visitor, &seat.player))
                @if won { span.crown role="img" aria-label=(say!(text, "game-winner")) {} }
                // Nobody knows what the players of an imported duel were rated.
                @if game.imported.is_none() || game.mode.is_rated() { (parts::stars(visitor, seat.rating)) }
                (quit(visitor, seat))
            }
            div.seat-nation {
                @if let Some(nation) = slot.nation {
                    (parts::nation(visitor, nation))
                } @else {
                    span.soft { (say!(visitor, "seats-no-nation")) }
                }
            }
            div.seat-offers {
                @if !slot.offers.is_empty() {
                    small { (say!(visitor, "seats-offers")) }
                    @for &offer in &slot.offers { " " (parts::badge(visitor, offer)) }
                }
            }
            (rating(visitor, game, seat))
            @if let Some(starter) = &seat.starter {
                div.seat-player.starter {
                    small { (say!(visitor, "game-substitute-for")) }
                    (parts::player_link(&starter.player))
                    (quit(visitor, starter))
                }
                @if !game.is_in_progress() { (rating(visitor, game, starter)) }
            }
        }
    }
}

fn quit(visitor: &Visitor, seat: &Seat) -> Markup {
    html! { @if seat.quit { span.pill.bad { (say!(visitor, "game-quit")) } } }
}

fn rating(visitor: &Visitor, game: &Game, seat: &Seat) -> Markup {
    let change = game.change_of(seat.player.id);
    let stake = game.stake_of(seat).filter(|_| game.is_in_progress());
    html! {
        div.seat-rating.number {
            @if let Some(change) = change {
                small { (change.before.0) " → " (change.after.0) } " " (parts::points(change.points()))
            } @else if let Some(points) = stake {
                small {
                    span.wide-only { (seat.rating.0) " · " }
                    (say!(visitor, "game-stake", points = points))
                }
            }
        }
    }
}
