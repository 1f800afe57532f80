//! The side column: a game's particulars and its bans.

use maud::{Markup, html};
use rules::{Game, Nation};

use crate::{frame::Viewer, parts};

pub fn facts(me: &Viewer, game: &Game) -> Markup {
    let text = me.text;
    // Anyone with a Discord account can see the page, and a lobby is for the game's players.
    let lobby = game.steam_link.filter(|_| is_playing(me, game) && game.is_being_played());
    // Where a spreadsheet gave no start, its finish stands in for one.
    let imported_end = game.imported.as_ref().and(game.position()).map(|place| place.at);
    html! {
        section.card {
            header { h2 { (say!(me, "game-details")) } }
            dl.facts.card-body {
                dt { (say!(me, "game-mode")) }
                dd { a href={ "/games?mode=" (game.mode.key) } { (game.mode.name) } }
                @if let Some(note) = &game.mode.note {
                    dt { (say!(me, "game-note")) }
                    dd.note { bdi { (note) } }
                }
                dt { (say!(me, "game-type")) }
                dd { a href={ "/games?type=" (game.game_type) } { (text.game_type(game.game_type)) } }
                @if game.has_start_time() || imported_end != Some(game.started_at) {
                    dt { (say!(me, "game-start")) }
                    dd { (super::history::when(me, game, game.started_at)) }
                }
                @if let Some(end) = imported_end {
                    dt { (say!(me, "game-end")) }
                    dd { (parts::date(me, end)) }
                }
                @if let Some(played) = game.duration().filter(|_| game.imported.is_none()) {
                    dt { (say!(text, "game-duration")) }
                    dd { (parts::duration(me, played)) }
                }
                @if game.imported.is_none() {
                    dt { (say!(me, "seats-offers")) }
                    dd {
                        @if game.redraft.done { (say!(me, "game-redrafted")) }
                        @else if game.has_draft() { (say!(me, "game-yes")) }
                        @else { (say!(me, "game-no")) }
                    }
                }
                dt { (say!(me, "game-rated")) }
                dd {
                    @if game.mode.is_rated() && !game.is_scrapped() { (say!(me, "game-yes")) }
                    @else { (say!(me, "game-no")) }
                }
            }
            @if let Some(link) = lobby {
                footer { (say!(me, "game-lobby")) " " a.lobby href=(link) { (link) } }
            }
        }
    }
}

pub fn bans(me: &Viewer, game: &Game) -> Markup {
    let nations = |nations: &[Nation]| {
        html! { dd { @for &nation in nations { (parts::nation(me, nation)) " " } } }
    };
    html! {
        @if !game.bans().is_empty() {
            section.card {
                header { h2 { (say!(me, "game-bans")) } }
                dl.bans.card-body {
                    @for seat in game.seats().filter(|seat| !seat.bans.is_empty()) {
                        dt { (parts::player_link(&seat.first_holder().player)) }
                        (nations(&seat.bans))
                    }
                    @if !game.server_bans.is_empty() {
                        dt { (say!(me, "game-server-bans")) }
                        (nations(&game.server_bans))
                    }
                }
            }
        }
    }
}

pub fn is_playing(me: &Viewer, game: &Game) -> bool {
    game.must_be_in_progress().is_ok() && game.seats().any(|seat| me.is(seat.player.id))
}
