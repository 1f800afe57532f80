//! What the whole server has played.

use std::collections::{BTreeMap, BTreeSet};

use ids::PlayerId;
use jiff::civil::Date;

use crate::{Entry, GameType, Mode, Nation};

/// Divisible by any number of players up to twelve, so that chances add up exactly.
const CERTAINTY: u64 = 27_720;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// By mode, then type.
    pub kinds: Vec<KindTotals>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KindTotals {
    pub mode: Mode,
    pub game_type: GameType,
    pub games: u32,
    /// Those whose bans are known: all but the imported ones.
    pub games_with_bans: u32,
    pub nations: BTreeMap<Nation, NationScore>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NationScore {
    pub games: u32,
    pub wins: u32,
    /// See [`NationScore::wins_by_chance`].
    pub chance: u64,
    pub banned: u32,
    pub offered: u32,
    /// Taken from among a draft's offers.
    pub picked: u32,
}

/// The games that finished on one day in the server's time zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    pub totals: Totals,
    pub players: BTreeSet<PlayerId>,
}

impl Totals {
    pub fn games(&self) -> u32 {
        self.kinds.iter().map(|kind| kind.games).sum()
    }

    /// What a ban rate is out of.
    pub fn games_with_bans(&self) -> u32 {
        self.kinds.iter().map(|kind| kind.games_with_bans).sum()
    }

    pub fn only(mut self, mode: Option<Mode>, game_type: Option<GameType>) -> Self {
        self.kinds.retain(|kind| {
            mode.is_none_or(|mode| kind.mode == mode)
                && game_type.is_none_or(|game_type| kind.game_type == game_type)
        });
        self
    }

    /// Each nation that was played, banned or offered; the most played first.
    pub fn nations(&self) -> Vec<(Nation, NationScore)> {
        let mut all = BTreeMap::<_, NationScore>::new();
        for (nation, score) in self.kinds.iter().flat_map(|kind| &kind.nations) {
            all.entry(*nation).or_default().absorb(score);
        }
        let mut nations: Vec<_> = all.into_iter().collect();
        nations.sort_by_key(|(_, s)| std::cmp::Reverse((s.games, s.wins, s.banned)));
        nations
    }

    pub fn absorb(&mut self, more: &Self) {
        for more in &more.kinds {
            let kind = self.kind(more.mode, more.game_type);
            kind.games += more.games;
            kind.games_with_bans += more.games_with_bans;
            for (nation, score) in &more.nations {
                kind.nations.entry(*nation).or_default().absorb(score);
            }
        }
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        let kind = self.kind(entry.mode, entry.game_type);
        kind.games += 1;
        kind.games_with_bans += u32::from(entry.imported.is_none());
        for nation in &entry.bans {
            kind.nations.entry(*nation).or_default().banned += 1;
        }
        for part in &entry.parts {
            for offer in &part.offers {
                kind.nations.entry(*offer).or_default().offered += 1;
            }
            let Some(nation) = part.nation else { continue };
            let score = kind.nations.entry(nation).or_default();
            score.games += 1;
            score.wins += u32::from(part.player.id == entry.winner);
            score.chance += CERTAINTY / entry.parts.len() as u64;
            score.picked += u32::from(part.offers.contains(&nation));
        }
    }

    fn kind(&mut self, mode: Mode, game_type: GameType) -> &mut KindTotals {
        let found = self.kinds.binary_search_by_key(&(mode, game_type), |k| (k.mode, k.game_type));
        let index = found.unwrap_or_else(|index| {
            let nations = BTreeMap::new();
            let kind = KindTotals { mode, game_type, games: 0, games_with_bans: 0, nations };
            self.kinds.insert(index, kind);
            index
        });
        &mut self.kinds[index]
    }
}

impl NationScore {
    /// The wins that chance would give: 1/n for each of its games of n players.
    pub fn wins_by_chance(&self) -> f64 {
        self.chance as f64 / CERTAINTY as f64
    }

    fn absorb(&mut self, more: &Self) {
        self.games += more.games;
        self.wins += more.wins;
        self.chance += more.chance;
        self.banned += more.banned;
        self.offered += more.offered;
        self.picked += more.picked;
    }
}

impl Day {
    pub fn new(date: Date) -> Self {
        Self { date, totals: Totals::default(), players: BTreeSet::new() }
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        self.totals.add(entry);
        self.players.extend(entry.players());
    }
}
