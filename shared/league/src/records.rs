//! A mode's records. They are read from a row for each season, however many games there are.

use std::collections::BTreeMap;

use ids::PlayerId;
use rules::{Best, Feat, ModeKey, Player, Records, Season, Totals};
use store::{Comeback, InGeneration, Page, Record, Txn};

use crate::{Result, catalogue, ledger::read, players, saves, seasons};

/// The biggest may be of a save that is withheld.
const COMEBACKS_TRIED: usize = 3;

#[derive(Default)]
pub struct Held {
    pub records: Records,
    /// The turn on which the comeback's winner was furthest behind.
    pub comeback_from: Option<u32>,
    names: BTreeMap<PlayerId, Player>,
}

impl Held {
    pub fn holders<'a>(&'a self, best: &'a Best) -> impl Iterator<Item = &'a Player> {
        best.players.iter().filter_map(|id| self.names.get(id))
    }
}

/// Of one season, or of all time.
pub async fn of(txn: &Txn, mode: ModeKey, season: Option<&Season>) -> Result<Held> {
    let generations = match season {
        Some(season) => vec![season.generation],
        None => seasons::all(txn).await?.iter().map(|season| season.generation).collect(),
    };
    txn.load(generations.iter().copied().map(InGeneration::<Totals>::key).collect::<Vec<_>>())
        .await?;
    let mut held = Held::default();
    for generation in generations {
        let totals = read::<Totals>(txn, generation).await?.unwrap_or_default();
        totals.records.get(&mode).into_iter().for_each(|records| held.records.absorb(records));
    }
    let biggest = Page::of_comebacks(mode, season.map(|it| it.number), COMEBACKS_TRIED);
    for Comeback { game: number, points, .. } in txn.list(biggest).await? {
        let (game, all) =
            (catalogue::game(txn, number).await?, catalogue::saves(txn, number).await?);
        if let Some(save) = all.current()
            && saves::withheld_for(txn, &game, save).await?.is_none()
        {
            let players = game.winners().map(|slot| slot.seat.player.id).collect();
            held.records
                .offer(Feat::Comeback, Best { value: points.into(), game: number, players });
            held.comeback_from = game.save.and_then(|note| Some(note.comeback?.turn));
            break;
        }
    }
    let holders = held.records.0.values().flat_map(|best| best.players.clone()).collect();
    Ok(Held { names: players::named(txn, holders).await?, ..held })
}
