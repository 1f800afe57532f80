//! What the whole server has played.

use std::collections::{BTreeMap, BTreeSet};

use ids::PlayerId;
use jiff::civil::Date;

use crate::{Entry, GameType, ModeKey, Nation, Records};

/// Divisible by any number of sides up to twelve, so that chances add up exactly.
const CERTAINTY: u64 = 27_720;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// One for each mode and type, in no order that matters.
    pub kinds: Vec<KindTotals>,
    /// Only a season's have them.
    pub records: BTreeMap<ModeKey, Records>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KindTotals {
    pub mode: ModeKey,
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

    pub fn only(mut self, mode: Option<ModeKey>, game_type: Option<GameType>) -> Self {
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
        nations.sort_by_cached_key(|(it, s)| {
            (std::cmp::Reverse((s.games, s.wins, s.banned)), it.order())
        });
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
        let sides = BTreeSet::from_iter(entry.parts.iter().map(|part| part.side)).len() as u64;
        let kind = self.kind(entry.mode, entry.game_type);
        kind.games += 1;
        kind.games_with_bans += u32::from(entry.imported.is_none());
        for nation in &entry.bans {
            kind.nations.entry(*nation).or_default().banned += 1;
        }
        for part in entry.counted() {
            for offer in &part.offers {
                kind.nations.entry(*offer).or_default().offered += 1;
            }
            let Some(nation) = part.nation else { continue };
            let score = kind.nations.entry(nation).or_default();
            score.games += 1;
            score.wins += u32::from(entry.has_won(part));
            score.chance += CERTAINTY / sides;
            score.picked += u32::from(part.offers.contains(&nation));
        }
    }

    fn kind(&mut self, mode: ModeKey, game_type: GameType) -> &mut KindTotals {
        let found = self.kinds.iter().position(|it| (it.mode, it.game_type) == (mode, game_type));
        let index = found.unwrap_or_else(|| {
            let nations = BTreeMap::new();
            let kind = KindTotals { mode, game_type, games: 0, games_with_bans: 0, nations };
            self.kinds.push(kind);
            self.kinds.len() - 1
        });
        &mut self.kinds[index]
    }
}

impl NationScore {
    /// The wins that chance would give: 1/n for each of its games of n sides.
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
