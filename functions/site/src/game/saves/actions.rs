//! What the forms about a game's saves do.

use std::collections::BTreeMap;

use axum::{extract::Path, http::StatusCode, response::Redirect};
use ids::PlayerId;
use league::{catalogue, saves};
use rules::{Actor, Game, GameNumber, Refusal};
use serde::Deserialize;
use store::Txn;

use super::pairs::Pairs;
use crate::{
    frame::{Audience, Error, Result, Submitted},
    parts::{self, game_url},
};

#[derive(Deserialize)]
pub struct Choice {
    /// Empty for the one with the highest turn.
    save: String,
}

#[derive(Deserialize)]
pub struct Decision {
    slot: u8,
    newcomer: PlayerId,
    confirm: bool,
}

pub async fn choose(Path(number): Path<GameNumber>, form: Submitted<Choice>) -> Result<Redirect> {
    let (actor, hash) = (&form.by.actor(), Some(&*form.fields.save).filter(|h| !h.is_empty()));
    let choose = |txn| async move {
        must_have_seat(&txn, actor, number).await?;
        saves::choose(&txn, actor, number, hash).await
    };
    form.once(choose).await?;
    Ok(back(number, "#matching"))
}

pub async fn take_back(
    Path(number): Path<GameNumber>,
    form: Submitted<Choice>,
) -> Result<Redirect> {
    let (actor, hash) = (&form.by.actor(), &form.fields.save);
    form.once(|txn| async move { saves::take_back(&txn, actor, number, hash, "").await.map(drop) })
        .await?;
    Ok(back(number, "#saves"))
}

/// A seat that was chosen twice leads back to the form, as it was filled in.
pub async fn pair(
    Path(number): Path<GameNumber>,
    form: Submitted<BTreeMap<String, String>>,
) -> Result<Redirect> {
    let (actor, hash) = (&form.by.actor(), form.fields.get("save").ok_or(Error::Malformed)?);
    let pairs = &Pairs::among(&form.fields)?;
    let pair = |txn| async move {
        must_have_seat(&txn, actor, number).await?;
        saves::pair(&txn, actor, number, hash, &pairs.0).await
    };
    match form.once(pair).await {
        Err(Error::Refused(Refusal::SeatPairedTwice)) => {
            Ok(back(number, &format!("?{}#matching", pairs.query())))
        }
        paired => paired.map(|()| back(number, "#matching")),
    }
}

pub async fn decide(Path(number): Path<GameNumber>, form: Submitted<Decision>) -> Result<Redirect> {
    let (actor, &Decision { slot, newcomer, confirm }) = (&form.by.actor(), &form.fields);
    let decide = |txn| async move {
        must_have_seat(&txn, actor, number).await?;
        let game = catalogue::game(&txn, number).await?;
        game.may_handle_saves(actor)?;
        // Another save may have come since the page was drawn.
        if catalogue::saves(&txn, number).await?.proposal(&game, slot)?.1.id != newcomer {
            return Err(Refusal::ProposalClosed.into());
        }
        if confirm {
            saves::confirm_substitution(&txn, actor, number, slot).await
        } else {
            saves::reject_substitution(&txn, actor, number, slot).await
        }
    };
    match form.once(decide).await {
        Err(Error::Refused(Refusal::NewcomerSuspended { until }))
            if form.by.audience().await? == Audience::Member =>
        {
            let cause =
                say!(form.by, "substitution-suspended", time = parts::not_before(&form.by, until));
            return Err(Error::Said(StatusCode::CONFLICT, cause));
        }
        decided => decided?,
    }
    let query = if confirm { format!("?confirmed={slot}") } else { String::new() };
    Ok(back(number, &format!("{query}#matching")))
}

pub async fn must_have_seat(txn: &Txn, actor: &Actor, number: GameNumber) -> league::Result<()> {
    catalogue::game(txn, number).await?.slot_of(actor.id()).ok_or(Refusal::NotInGame)?;
    Ok(())
}

/// Whether the visitor has a seat, and the game is neither closed nor scrapped.
pub fn may_handle(me: &crate::frame::Visitor, game: &Game) -> bool {
    me.as_actor().is_some_and(|actor| game.may_handle_saves(&actor).is_ok())
}

/// Whether the visitor has a seat, and the game has a use for another save.
pub fn may_send(me: &crate::frame::Visitor, game: &Game) -> bool {
    me.as_actor().is_some_and(|actor| game.may_send_save(&actor).is_ok())
}

pub fn under(game: GameNumber, route: &str) -> String {
    format!("{}/{route}", game_url(game))
}

fn back(number: GameNumber, to: &str) -> Redirect {
    Redirect::to(&format!("{}{to}", game_url(number)))
}
