//! Who sits where, as which nation, and what the result did to their rating.

use maud::{Markup, html};
use rules::{Game, Seat, Side, Slot};

use crate::{frame::Visitor, parts};

pub fn card(visitor: &Visitor, game: &Game) -> Markup {
    let mut sides = game.sides();
    sides.sort_by_key(|side| {
        game.place_of(*side).filter(|_| game.has_places()).unwrap_or(usize::MAX)
    });
    html! {
        section.card {
            header {
                h2 { (say!(visitor, "game-seats")) }
                @if game.imported.is_none() && !game.has_teams() && !game.has_places() { span.soft { (say!(visitor, "game-turn-order")) } }
            }
            ol.seats {
                @for side in sides {
                    @if game.has_teams() {
                        li.team { b { (visitor.text.team(side)) } " " (side_notes(visitor, game, side)) }
                    }
                    @for (slot, number) in game.slots.iter().zip(1..).filter(|(slot, _)| slot.seat.side == side) {
                        (row(visitor, game, slot, number))
                    }
                }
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

fn row(visitor: &Visitor, game: &Game, slot: &Slot, number: usize) -> Markup {
    let (text, seat) = (visitor.text, &slot.seat);
    let won = game.has_won(seat);
    html! {
        li.seat.own[visitor.is(seat.player.id)] {
            // Beside places, the number of a slot would read as one.
            span.seat-place { @if !game.has_places() { (number) } }
            div.seat-player {
                (parts::player(&seat.player))
                (parts::imported_mark(visitor, &seat.player))
                @if won { span.crown role="img" aria-label=(say!(text, "game-winner")) {} }
                // Nobody knows what the players of an imported duel were rated.
                @if game.imported.is_none() || game.mode.is_rated() { (parts::stars(visitor, seat.rating)) }
                (quit(visitor, seat))
                @if !game.has_teams() { (side_notes(visitor, game, seat.side)) }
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

fn side_notes(visitor: &Visitor, game: &Game, side: Side) -> Markup {
    html! {
        @if let Some(place) = game.place_of(side).filter(|_| game.has_places()) {
            span.pill { (say!(visitor, "game-place", place = place)) } " "
        }
        @if let Some(chance) = game.chance_of(side) {
            small { (say!(visitor, "game-chance", percent = chance.percent())) }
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
