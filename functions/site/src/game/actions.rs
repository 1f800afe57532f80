//! What the page's forms do. The rules are the bot's, and so is the redrawing of the card.

use std::collections::BTreeMap;

use axum::{extract::Path, response::Redirect};
use ids::PlayerId;
use league::{catalogue, games, results};
use maud::{Markup, html};
use rules::{Game, GameNumber, Refusal, Report, Stage};
use serde::Deserialize;
use store::Txn;

use crate::{
    frame::{Result, Submitted, Visitor},
    parts::game_url,
    steam::lobby,
};

#[derive(Deserialize)]
pub struct Pick {
    player: PlayerId,
    nation: String,
}

#[derive(Deserialize)]
pub struct Finish {
    winner: PlayerId,
    victory: String,
    turns: String,
    /// `place-0` and so on, by side.
    #[serde(flatten)]
    others: BTreeMap<String, String>,
}

/// Why "Join the game" has led back to the game's page.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoLobby {
    Unknown,
    TooLate,
}

impl NoLobby {
    pub fn notice(self, visitor: &Visitor) -> Markup {
        let why = match self {
            Self::Unknown => say!(visitor, "game-join-no-lobby"),
            Self::TooLate => say!(visitor, "game-join-too-late"),
        };
        html! { p.notice.warn role="alert" { (why) } }
    }
}

pub async fn pick_nation(
    Path(number): Path<GameNumber>,
    form: Submitted<Pick>,
) -> Result<Redirect> {
    let (actor, Pick { player, nation }) = (&form.by.actor(), &form.fields);
    let pick = |txn| async move {
        let game = own_game(&txn, actor.id(), number).await?;
        let nation = nation.parse().map_err(|_| Refusal::UnknownNation)?;
        if game.has_draft() && *player == actor.id() {
            return games::pick(&txn, actor, number, nation).await;
        }
        games::assign(&txn, actor, number, *player, nation).await.map(drop)
    };
    form.once(pick).await?;
    Ok(Redirect::to(&game_url(number)))
}

pub async fn finish(Path(number): Path<GameNumber>, form: Submitted<Finish>) -> Result<Redirect> {
    let (actor, Finish { winner, victory, turns, others }) = (&form.by.actor(), &form.fields);
    let finish = |txn| async move {
        let game = own_game(&txn, actor.id(), number).await?;
        let (max, mut behind) = (game.mode.rules.max_turns, BTreeMap::<u8, Vec<_>>::new());
        for side in game.unplaced(&rules::Places::won_by(game.side_of(*winner)?)) {
            let typed = others.get(&format!("place-{}", side.0)).map(|it| it.trim());
            if let Some(place) = typed
                .filter(|it| !it.is_empty() && game.mode.rules.result == rules::ResultKind::Places)
            {
                behind
                    .entry(place.parse().map_err(|_| Refusal::PlacesUnclear)?)
                    .or_default()
                    .push(side);
            }
        }
        let report = Report {
            winner: *winner,
            victory: victory.parse().map_err(|_| Refusal::UnknownVictory)?,
            turns: turns.trim().parse().map_err(|_| Refusal::TurnsOutOfRange { max })?,
        };
        results::finish_with_places(
            &txn,
            actor,
            number,
            report,
            &Vec::from_iter(behind.into_values()),
        )
        .await
        .map(drop)
    };
    form.once(finish).await?;
    Ok(Redirect::to(&game_url(number)))
}

/// Opens the lobby that Steam shows the players in, or else the saved link.
pub async fn join(Path(number): Path<GameNumber>, form: Submitted) -> Result<Redirect> {
    let (me, actor) = (&form.by, &form.by.actor());
    let game = own_game(&me.txn, actor.id(), number).await?;
    if game.adjournment().is_some() {
        return Ok(Redirect::to(&game_url(number)));
    }
    if Stage::of(&game, me.now) == Stage::NoResult {
        return Ok(Redirect::to(&format!("{}?lobby=too-late", game_url(number))));
    }
    let players = league::steam::ids_of(&me.txn, &game.players()).await?;
    let found = lobby::find(&me.site.config, &players, game.steam_link).await;
    if let Some(new) = found.filter(|found| !lobby::is_same(*found, game.steam_link)) {
        let new = &new.to_string();
        form.once(|txn| async move { games::set_steam_link(&txn, actor, number, new).await })
            .await?;
    }
    let nowhere = || format!("{}?lobby=unknown", game_url(number));
    Ok(Redirect::to(&found.or(game.steam_link).map_or_else(nowhere, |link| link.to_string())))
}

/// The game, if it is in progress and the player has a seat in it.
async fn own_game(txn: &Txn, player: PlayerId, number: GameNumber) -> league::Result<Game> {
    let game = catalogue::game(txn, number).await?;
    game.slot_of(player).ok_or(Refusal::NotInGame)?;
    game.must_be_in_progress()?;
    Ok(game)
}
