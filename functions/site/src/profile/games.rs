//! The games that a profile lists.

use ids::PlayerId;
use league::catalogue;
use maud::{Markup, html};
use rules::{Game, GameIndex, Stage, Tally};
use store::Record;

use super::View;
use crate::{
    frame::{Result, Viewer},
    parts,
};

const RECENT: usize = 8;
/// A game that is being played now is among a player's newest.
const NEWEST: usize = 3;

pub async fn playing(me: &Viewer, player: PlayerId) -> Result<Markup> {
    let mut games = catalogue::newest(&me.txn, GameIndex::Of { player }, NEWEST).await?;
    games.retain(|game| Stage::of(game, me.now) == Stage::InProgress);
    Ok(html! {
        @if !games.is_empty() {
            section.card { header { h2 { (say!(me, "profile-playing")) } } (parts::game_rows(me, &games, &[])) }
        }
    })
}

pub async fn recent(me: &Viewer, view: View, tally: &Tally) -> Result<Markup> {
    let numbers: Vec<_> = tally.recent.iter().rev().take(RECENT).map(|line| line.game).collect();
    me.txn.load(numbers.iter().copied().map(Game::key).collect::<Vec<_>>()).await?;
    let mut games = Vec::new();
    for number in numbers {
        // An import counts its games before it has stored them all.
        games.extend(me.txn.get::<Game>(number).await?);
    }
    Ok(html! {
        section.card #recent {
            header {
                h2 { (say!(me, "profile-recent")) }
                @if !games.is_empty() { a href=(view.games().url()) { (say!(me, "see-all")) } }
            }
            @if games.is_empty() {
                (parts::empty(&say!(me, "profile-no-games"), html! {
                    (say!(me, "profile-no-games-advice")) @if me.is(view.player) { " " (say!(me, "how-to-play")) }
                }))
            } @else {
                (parts::game_rows(me, &games, &[view.player]))
            }
        }
    })
}
