//! Finding games: by player, by time, and by what was played.

use std::{fmt, str::FromStr};

use ids::PlayerId;
use jiff::Timestamp;

use crate::{Game, GameNumber, GameType, ModeKey, Nation, State, UnknownKey, keyed};

/// A list of games in order of time. Numbers would not do: an imported game may be old.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameIndex {
    /// Every game, by its start.
    Started,
    /// The finished and scrapped games, by their end.
    Ended,
    /// One player's games, by their start.
    Of { player: PlayerId },
}

/// A game in an index, with what a search can judge without reading the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub index: GameIndex,
    pub cursor: Cursor,
    pub mode: ModeKey,
    pub game_type: GameType,
    /// Those who were replaced included.
    pub players: Vec<PlayerId>,
    pub has_start_time: bool,
}

/// A position in an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    /// Unix time.
    pub second: u32,
    pub game: GameNumber,
}

keyed! {
    /// A game's state as the site names it.
    Stage {
        InProgress,
        NoResult,
        Finished,
        Scrapped,
    }
}

/// The games that have all of these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub players: Vec<PlayerId>,
    pub mode: Option<ModeKey>,
    pub game_type: Option<GameType>,
    pub stage: Option<Stage>,
    /// Played by the first of `players` or, without any, by anyone.
    pub nation: Option<Nation>,
    /// Won by the first of `players` or, without any, by `nation`.
    pub won: bool,
    /// Quit by the first of `players` or, without any, by anyone.
    pub quit: bool,
    /// By a player.
    pub banned: Option<Nation>,
    /// In the draft.
    pub offered: Option<Nation>,
    pub season: Option<u32>,
    /// Ended at or after this, or still in progress.
    pub since: Option<Timestamp>,
}

/// One page of a search, newest first.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub games: Vec<Game>,
    /// Where to go on. A search gives up after a bounded look, so even a short page may have one.
    pub next: Option<Cursor>,
}

impl Listing {
    /// Every index that the game belongs in.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let mut players: Vec<_> = game.everyone().map(|player| player.id).collect();
        players.sort();
        let on = |index, at| Self {
            index,
            cursor: Cursor::at(at, game.number),
            mode: game.mode.key,
            game_type: game.game_type,
            players: players.clone(),
            has_start_time: game.has_start_time(),
        };
        let own = players.iter().map(|&player| on(GameIndex::Of { player }, game.started_at));
        let ended = game.ended_at().map(|at| on(GameIndex::Ended, at));
        own.chain([on(GameIndex::Started, game.started_at)]).chain(ended).collect()
    }
}

impl Cursor {
    fn at(time: Timestamp, game: GameNumber) -> Self {
        Self { second: u32::try_from(time.as_second().max(0)).unwrap_or(u32::MAX), game }
    }

    pub fn time(self) -> Timestamp {
        Timestamp::from_second(self.second.into()).unwrap_or(Timestamp::UNIX_EPOCH)
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.second, self.game)
    }
}

impl FromStr for Cursor {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let (second, game) = text.split_once('-').ok_or(UnknownKey)?;
        let number = |text: &str| text.parse().map_err(|_| UnknownKey);
        Ok(Self { second: number(second)?, game: number(game)? })
    }
}

impl Stage {
    pub fn of(game: &Game, now: Timestamp) -> Self {
        match game.state {
            State::InProgress if game.is_overdue(now) => Self::NoResult,
            State::InProgress => Self::InProgress,
            State::Finished { .. } => Self::Finished,
            State::Scrapped { .. } => Self::Scrapped,
        }
    }
}

impl Filter {
    /// The shortest index that has all the games.
    pub fn index(&self) -> GameIndex {
        self.players.first().map_or(GameIndex::Started, |&player| GameIndex::Of { player })
    }

    pub fn may_match(&self, listing: &Listing) -> bool {
        self.players.iter().all(|player| listing.players.contains(player))
            && self.mode.is_none_or(|mode| listing.mode == mode)
            && self.game_type.is_none_or(|game_type| listing.game_type == game_type)
    }

    /// For a game whose listing [`Filter::may_match`].
    pub fn matches(&self, game: &Game, now: Timestamp) -> bool {
        let first = self.players.first();
        let has_seat = game.slots.iter().any(|slot| {
            let holder = slot.seat.player.id;
            first.is_none_or(|first| slot.seat.is_of(*first))
                && self.nation.is_none_or(|nation| slot.nation == Some(nation))
                && (!self.won || (game.has_won(&slot.seat) && first.is_none_or(|f| *f == holder)))
        });
        let was_banned = |nation| game.seats().any(|seat| seat.bans.contains(&nation));
        // A former substitute has no seat any more, but is on the listing.
        (has_seat || (self.nation.is_none() && !self.won))
            && (!self.quit || game.quitters().any(|quitter| first.is_none_or(|f| *f == quitter.id)))
            && self.banned.is_none_or(was_banned)
            && self
                .offered
                .is_none_or(|nation| game.slots.iter().any(|s| s.offers.contains(&nation)))
            && self.stage.is_none_or(|stage| Stage::of(game, now) == stage)
            && self.season.is_none_or(|season| game.result().is_some_and(|r| r.season == season))
            && self.since.is_none_or(|since| game.ended_at().is_none_or(|at| at >= since))
    }
}
