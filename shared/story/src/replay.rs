//! Who owned which plot, turn by turn.

use civ5save::{EventKind, Grid, Save};

/// A game of 500 turns has about 5,000.
const MOST_CHANGES: usize = 60_000;

pub struct Replay<'a> {
    pub grid: &'a Grid,
    pub first_turn: u32,
    pub last_turn: u32,
    /// Oldest first.
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub turn: u32,
    /// An index into the grid's plots.
    pub plot: usize,
    pub deed: Deed,
    /// Who has the land or the city afterwards.
    pub slot: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Claimed,
    Founded,
    Captured,
    Razed,
}

/// Why a save has no replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Map,
    Log,
    /// Its log does not lead to its map.
    WholeLog,
    /// Nobody has any land yet.
    Land,
}

/// The map on one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub turn: u32,
    /// Both by plot.
    pub owners: Vec<Option<u8>>,
    pub cities: Vec<Option<u8>>,
}

impl<'a> Replay<'a> {
    pub fn of(save: &'a Save) -> Result<Self, Lack> {
        let (grid, log) =
            (save.grid.as_ref().ok_or(Lack::Map)?, save.messages.as_ref().ok_or(Lack::Log)?);
        let (mut changes, last_turn, mut turn) = (Vec::new(), save.header.turn, 0);
        for event in &log.events {
            let (deed, slot) = match event.kind {
                EventKind::Territory => (Deed::Claimed, event.slot),
                EventKind::CityFounded => (Deed::Founded, event.slot),
                EventKind::CityCaptured => (Deed::Captured, event.slot),
                EventKind::CityRazed => (Deed::Razed, None),
                EventKind::Major | EventKind::Religion | EventKind::Pantheon => continue,
            };
            turn = event.turn.max(turn).min(last_turn);
            let plots = event.plots.iter().filter(|(x, y)| grid.plot(*x, *y).is_some());
            let plots =
                plots.map(|&(x, y)| usize::from(y) * usize::from(grid.width) + usize::from(x));
            changes.extend(plots.map(|plot| Change { turn, plot, deed, slot }));
        }
        let first_turn = changes.first().map_or(last_turn, |first| first.turn);
        let replay = Self { grid, first_turn, last_turn, changes };
        if replay.changes.len() > MOST_CHANGES
            || replay.on(last_turn).owners != Board::stored(grid, last_turn).owners
        {
            return Err(Lack::WholeLog);
        }
        Some(replay).filter(|replay| !replay.changes.is_empty()).ok_or(Lack::Land)
    }

    /// At the end of this turn, or of the nearest that the game had.
    pub fn on(&self, turn: u32) -> Board {
        let (turn, none) =
            (turn.clamp(self.first_turn, self.last_turn), vec![None; self.grid.plots.len()]);
        let mut board = Board { turn, owners: none.clone(), cities: none };
        for &Change { plot, deed, slot, .. } in self.changes.iter().take_while(|it| it.turn <= turn)
        {
            (if deed == Deed::Claimed { &mut board.owners } else { &mut board.cities })[plot] =
                slot;
        }
        board
    }

    /// The plot of the first city that the slot founded.
    pub fn capital_of(&self, slot: u8) -> Option<usize> {
        self.changes
            .iter()
            .find(|it| it.deed == Deed::Founded && it.slot == Some(slot))
            .map(|it| it.plot)
    }
}

impl Board {
    /// As the save itself has it.
    pub fn stored(grid: &Grid, turn: u32) -> Self {
        let (owners, cities) = grid.plots.iter().map(|plot| (plot.owner, plot.city)).unzip();
        Self { turn, owners, cities }
    }
}
