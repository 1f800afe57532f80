//! Who is kept out of new games for a time.

use ids::PlayerId;
use rules::{Refusal, Suspension};
use store::{Record, Txn};

use crate::Result;

/// For whoever is acting.
pub async fn must_not_be_suspended(txn: &Txn, player: PlayerId) -> Result<()> {
    of(txn, player).await?.map_or(Ok(()), |it| Err(it.refusal().into()))
}

/// For someone whom another would give a seat.
pub(crate) async fn must_be_free(txn: &Txn, newcomer: PlayerId) -> Result<()> {
    match of(txn, newcomer).await? {
        Some(Suspension { until, .. }) => Err(Refusal::NewcomerSuspended { until }.into()),
        None => Ok(()),
    }
}

/// The suspension that holds now, if any.
pub async fn of(txn: &Txn, player: PlayerId) -> Result<Option<Suspension>> {
    Ok(txn.get::<Suspension>(player).await?.filter(|s| s.holds_at(txn.now())))
}

/// Those of these players who are suspended now.
pub(crate) async fn among(txn: &Txn, players: Vec<PlayerId>) -> Result<Vec<PlayerId>> {
    txn.load(Vec::from_iter(players.iter().copied().map(Suspension::key))).await?;
    let mut suspended = Vec::new();
    for player in players {
        suspended.extend(of(txn, player).await?.map(|_| player));
    }
    Ok(suspended)
}
