//! The side column: a game's particulars and its bans.

use maud::{Markup, html};
use rules::{Game, Nation};
use text::say;

use crate::{frame::SignedIn, parts, tr};

pub fn facts(me: &SignedIn, game: &Game) -> Markup {
    let text = me.words.bot();
    // Anyone with a Discord account can see the page, and a lobby is for the game's players.
    let lobby = game.steam_link.filter(|_| is_playing(me, game));
    // Where a spreadsheet gave no start, its finish stands in for one.
    let imported_end = game.imported.as_ref().and(game.place()).map(|place| place.at);
    html! {
        section.card {
            header { h2 { (tr!(me, "game-details")) } }
            dl.facts.card-body {
                dt { (tr!(me, "game-mode")) }
                dd { a href={ "/games?mode=" (game.mode) } { (text.mode(game.mode)) } }
                dt { (tr!(me, "game-type")) }
                dd { a href={ "/games?type=" (game.game_type) } { (text.game_type(game.game_type)) } }
                @if game.has_start_time() || imported_end != Some(game.started_at) {
                    dt { (tr!(me, "game-start")) }
                    dd { (super::history::when(me, game, game.started_at)) }
                }
                @if let Some(end) = imported_end {
                    dt { (tr!(me, "game-end")) }
                    dd { (parts::date(me, end)) }
                }
                @if let Some(end) = game.ended_at().filter(|_| game.imported.is_none()) {
                    dt { (say!(text, "game-duration")) }
                    dd { (parts::duration(me, end.duration_since(game.started_at))) }
                }
                @if game.imported.is_none() {
                    dt { (tr!(me, "game-offers")) }
                    dd {
                        @if game.redraft.done { (tr!(me, "game-redrafted")) }
                        @else if game.has_draft() { (tr!(me, "game-yes")) }
                        @else { (tr!(me, "game-no")) }
                    }
                }
                dt { (tr!(me, "game-rated")) }
                dd {
                    @if game.mode.is_rated() && !game.is_scrapped() { (tr!(me, "game-yes")) }
                    @else { (tr!(me, "game-no")) }
                }
            }
            @if let Some(link) = lobby {
                footer { (tr!(me, "game-lobby")) " " a.lobby href=(link) { (link) } }
            }
        }
    }
}

pub fn bans(me: &SignedIn, game: &Game) -> Markup {
    let nations = |nations: &[Nation]| {
        html! { dd { @for &nation in nations { (parts::nation(me, nation)) " " } } }
    };
    html! {
        @if !game.bans().is_empty() {
            section.card {
                header { h2 { (tr!(me, "game-bans")) } }
                dl.bans.card-body {
                    @for seat in game.seats().filter(|seat| !seat.bans.is_empty()) {
                        dt { (parts::player_link(&seat.loser().player)) }
                        (nations(&seat.bans))
                    }
                    @if !game.server_bans.is_empty() {
                        dt { (tr!(me, "game-server-bans")) }
                        (nations(&game.server_bans))
                    }
                }
            }
        }
    }
}

pub fn is_playing(me: &SignedIn, game: &Game) -> bool {
    game.is_in_progress() && game.slot_of(me.player.id).is_some()
}
