//! Changing results that are already in the ledger.

use std::collections::{BTreeMap, BTreeSet};

use ids::{Generation, PlayerId, ServerId};
use jiff::{SignedDuration, Timestamp};
use rand::Rng;
use rules::{
    Book, Entry, Game, Mode, ModeKey, Move, Player, Rating, RatingSystem, Refusal, Season, limits,
};
use store::{
    CatchUp, InGeneration, Job, Page, PastSeason, PendingGeneration, PendingRenaming, Record,
    ResultsPage, Txn, Undoing,
};

use super::{
    catch_up::catch_up_renamings,
    rows::{write, write_book},
};
use crate::{League, Result, seasons, servers};

/// Only a finish or another rewrite spoils an attempt.
const ATTEMPTS: u32 = 8;
/// Far longer than writing a generation takes.
const PENDING_LIFE: SignedDuration = SignedDuration::from_hours(1);
/// Whoever was reading the old generation at the switch is done by then.
const OLD_GENERATION_LIFE: SignedDuration = SignedDuration::from_mins(10);
/// No statistic looks at single days from longer ago.
const DAYS_KEPT: SignedDuration = SignedDuration::from_hours(35 * 24);

/// The seasons as they stood at one revision, to be changed in memory.
pub struct Rewrite {
    txn: Txn,
    /// Oldest first, so the current one is last. Names and dates may be changed here.
    pub seasons: Vec<Season>,
    opened: BTreeMap<u32, Opened>,
    dropped: Vec<Season>,
}

struct Opened {
    entries: Vec<Entry>,
    /// Each rated player, as the season had them.
    ratings: BTreeMap<(ModeKey, PlayerId), (Player, Rating)>,
}

/// A rewrite whose seasons have been replayed. Nothing is written until [`Replayed::switch`].
pub struct Replayed {
    current: Season,
    pub seasons: Vec<ReplayedSeason>,
    dropped: Vec<Season>,
}

pub struct ReplayedSeason {
    pub season: Season,
    pub entries: Vec<Entry>,
    pub book: Book,
    /// The biggest first.
    pub moves: Vec<Move>,
    /// How many games had rating changes, and now have others.
    pub rerated: usize,
}

/// Runs `attempt` on a fresh [`Rewrite`] until it returns true, as [`Replayed::switch`] does when
/// no result has changed under it. `attempt` must notice if its work is already done.
pub async fn rewrite<F>(
    league: &League,
    server: ServerId,
    attempt: impl Fn(Rewrite) -> F,
) -> Result<()>
where
    F: Future<Output = Result<bool>>,
{
    for _ in 0..ATTEMPTS {
        if attempt(Rewrite::begin(league, server).await?).await? {
            return Ok(());
        }
    }
    Err(store::Error::Conflict.into())
}

impl Rewrite {
    pub async fn begin(league: &League, server: ServerId) -> Result<Self> {
        let txn = league.begin(server);
        let seasons = seasons::all(&txn).await?;
        Ok(Self { seasons, opened: BTreeMap::new(), dropped: Vec::new(), txn })
    }

    /// For reading whatever else the change depends on.
    pub fn txn(&self) -> &Txn {
        &self.txn
    }

    /// False if the games' rows had yet to follow a merge or an erasure. They have then, and the
    /// rewrite must begin again. Otherwise a game that it enters would be renamed in its row alone.
    pub async fn names_are_current(&self, league: &League) -> Result<bool> {
        let any = Page { limit: Some(1), ..Page::default() };
        if self.txn.list::<PendingRenaming>(any).await?.is_empty() {
            return Ok(true);
        }
        catch_up_renamings(league, self.txn.server()).await.map(|()| false)
    }

    /// A season's results, to be changed at will: they are sorted and replayed afterwards. A new
    /// one takes its `order` from [`Season::position_at`].
    pub async fn open(&mut self, number: u32) -> Result<(&mut Season, &mut Vec<Entry>)> {
        let season = self.seasons.iter_mut().find(|season| season.number == number);
        let season = season.ok_or(Refusal::NotSetUp)?;
        let opened = match self.opened.entry(number) {
            std::collections::btree_map::Entry::Occupied(opened) => opened.into_mut(),
            std::collections::btree_map::Entry::Vacant(vacant) => {
                vacant.insert(Opened::new(entries(&self.txn, season).await?))
            }
        };
        Ok((season, &mut opened.entries))
    }

    /// A season's results, only to be looked at.
    pub async fn read(&self, season: &Season) -> Result<Vec<Entry>> {
        entries(&self.txn, season).await
    }

    /// Adds a season that ended before the bot came, and returns its number.
    pub fn add_past_season(&mut self, name: String, from: Timestamp, until: Timestamp) -> u32 {
        let number = seasons::next_number(&self.seasons);
        let season = Season { ended_at: Some(until), ..Season::new(number, Some(name), from) };
        self.seasons.insert(0, season);
        self.opened.insert(number, Opened::new(Vec::new()));
        number
    }

    pub fn drop_past_season(&mut self, number: u32) {
        self.opened.remove(&number);
        self.dropped.extend(self.seasons.extract_if(.., |season| season.number == number));
    }

    /// The games of an import that was undone keep their rows for a while.
    pub async fn must_not_be_undone(&self, game: &Game) -> Result<()> {
        if let Some(imported) = &game.imported
            && self.txn.get::<Undoing>(()).await?.is_some_and(|it| it.import == imported.by_import)
        {
            return Err(Refusal::GameNotFound.into());
        }
        Ok(())
    }

    /// Makes the ledger say of this game what the game says. Returns whether it is in a season.
    pub async fn reenter(&mut self, game: &Game) -> Result<bool> {
        self.must_not_be_undone(game).await?;
        let Some(position) = game.position() else { return Ok(false) };
        let settings = servers::settings(&self.txn).await?;
        let (season, entries) = self.open(position.season).await?;
        season.admit(settings.mode(game.mode.key).unwrap_or(&game.mode));
        season.last_result_at = season.last_result_at.max(Some(position.at));
        entries.retain(|entry| entry.game != game.number);
        entries.extend(season.entry_of(game));
        Ok(true)
    }

    /// Gives the mode's ladder in the current season the mode's rating system.
    pub async fn rate_by(&mut self, mode: &Mode) -> Result<()> {
        let (txn, current) =
            (self.txn.clone(), self.seasons.last().ok_or(Refusal::NotSetUp)?.number);
        let (season, entries) = self.open(current).await?;
        season.modes.retain(|earlier| earlier.key != mode.key);
        season.admit(mode);
        // What an entry holds of substitutes and quitters depends on the system.
        let mut played = Vec::from_iter(entries.iter_mut().filter(|it| it.mode == mode.key));
        txn.load(played.iter().map(|entry| Game::key(entry.game)).collect::<Vec<_>>()).await?;
        for entry in &mut played {
            let fresh = txn.get::<Game>(entry.game).await?.and_then(|game| season.entry_of(&game));
            if let Some(fresh) = fresh {
                **entry = Entry { changes: std::mem::take(&mut entry.changes), ..fresh };
            }
        }
        let has_teams = |entry: &&mut Entry| {
            BTreeSet::from_iter(entry.parts.iter().map(|part| part.side)).len() < entry.parts.len()
        };
        if mode.rating == Some(RatingSystem::Stakes) && played.iter().any(has_teams) {
            return Err(Refusal::StakesNeedOneWinner.into());
        }
        Ok(())
    }

    pub async fn replay(mut self) -> Result<Replayed> {
        if self.opened.len() > limits::SEASONS_AT_ONCE {
            return Err(Refusal::TooManySeasons.into());
        }
        let zone = servers::settings(&self.txn).await?.zone();
        let first_day = zone.to_datetime(self.txn.now() - DAYS_KEPT).date();
        let mut replayed = Vec::new();
        for season in &self.seasons {
            let Some(opened) = self.opened.remove(&season.number) else { continue };
            let mut season = opened.replay(season.clone(), Book::new(season, zone.clone()));
            season.book.days.retain(|date, _| *date >= first_day);
            replayed.push(season);
        }
        let current = self.seasons.pop().ok_or(Refusal::NotSetUp)?;
        Ok(Replayed { current, seasons: replayed, dropped: self.dropped })
    }
}

async fn entries(txn: &Txn, season: &Season) -> Result<Vec<Entry>> {
    let pages =
        txn.list::<InGeneration<ResultsPage>>(Page::of_generation(season.generation)).await?;
    let mut entries: Vec<_> = pages.into_iter().flat_map(|page| page.value.entries).collect();
    // With too few, the generation is being deleted. With more, the switch will fail anyway.
    if entries.len() < season.results as usize {
        return Err(store::Error::Conflict.into());
    }
    entries.truncate(season.results as usize);
    Ok(entries)
}

impl Opened {
    fn new(entries: Vec<Entry>) -> Self {
        let mut ratings = BTreeMap::new();
        for entry in &entries {
            for part in &entry.parts {
                let rating = entry.change_of(part.player.id).map(|change| change.after);
                ratings.extend(
                    rating.map(|r| ((entry.mode, part.player.id), (part.player.clone(), r))),
                );
            }
        }
        Self { entries, ratings }
    }

    fn replay(mut self, season: Season, mut book: Book) -> ReplayedSeason {
        self.entries.sort_by_key(|entry| (entry.at, entry.order));
        let mut rerated = 0;
        for entry in &mut self.entries {
            let before = std::mem::take(&mut entry.changes);
            book.enter(entry);
            rerated += usize::from(!before.is_empty() && before != entry.changes);
        }
        let now = BTreeMap::from_iter(book.standings().map(|it| ((it.mode, it.player.id), it)));
        let players: BTreeSet<_> = self.ratings.keys().chain(now.keys()).collect();
        let moved = |id: &(ModeKey, PlayerId)| {
            let (before, after) = (self.ratings.get(id), now.get(id));
            let player = after.map(|s| &s.player).or(before.map(|(player, _)| player))?.clone();
            let (before, after) = (before.map(|(_, rating)| *rating), after.map(|s| s.rating));
            (before != after).then_some(Move { mode: id.0, player, before, after })
        };
        let mut moves: Vec<_> = players.into_iter().filter_map(moved).collect();
        moves.sort_by_key(|moved| std::cmp::Reverse(moved.points().abs()));
        let season = Season { results: self.entries.len() as u32, ..season };
        ReplayedSeason { season, entries: self.entries, book, moves, rerated }
    }
}

impl Replayed {
    /// Writes the new generations, then switches to them in one transaction with whatever `also`
    /// stages. Returns false, having changed nothing, if a result has changed since the rewrite
    /// began or if `also` returns false.
    pub async fn switch<F>(
        &self,
        league: &League,
        server: ServerId,
        also: impl Fn(Txn) -> F,
    ) -> Result<bool>
    where
        F: Future<Output = Result<bool>>,
    {
        let bulk = league.begin(server);
        let mut dice = bulk.rng();
        // Low numbers are the generations that seasons start with.
        let mut name = || Generation(dice.random_range(1 << 32..u64::MAX));
        let generations: Vec<_> = (0..self.seasons.len().max(1)).map(|_| name()).collect();
        let (generations, also) = (&generations, &also);
        let (first, discard) =
            (generations[0], || Job::Discard { generations: generations.clone() });
        // Stored first, so that a crash leaves no rows behind for good.
        league
            .transact(server, |txn| async move {
                txn.overwrite(&PendingGeneration { generation: first });
                txn.enqueue_at(discard(), txn.now() + PENDING_LIFE);
                Ok(())
            })
            .await?;
        for (replayed, &generation) in self.seasons.iter().zip(generations) {
            for (entries, index) in replayed.entries.chunks(ResultsPage::ENTRIES as usize).zip(0..)
            {
                write(&bulk, generation, ResultsPage { index, entries: entries.to_vec() });
            }
            write_book(&bulk, generation, &replayed.book);
            bulk.write_in_bulk().await?;
        }
        league
            .transact(server, |txn| async move {
                let is_unchanged = seasons::current(&txn).await?.revision == self.current.revision;
                if is_unchanged && txn.get::<PendingGeneration>(first).await?.is_some() {
                    self.stage(&txn, generations);
                    if also(txn.clone()).await? {
                        return Ok(true);
                    }
                    txn.roll_back();
                }
                // If it is our own commit that is in the way, its reply having been lost, this
                // deletes nothing, and the next attempt finds the work done.
                txn.enqueue(discard());
                Ok(false)
            })
            .await
    }

    fn stage(&self, txn: &Txn, generations: &[Generation]) {
        let (mut current, mut past) = (self.current.clone(), Vec::new());
        for (replayed, &generation) in self.seasons.iter().zip(generations) {
            let season = Season { generation, ..replayed.season.clone() };
            txn.overwrite(&CatchUp { season: season.number, generation, next: 0 });
            if season.number == current.number {
                txn.enqueue(Job::FollowRatings { ranks: replayed.new_ranks(), stars: None });
                current = season;
            } else {
                past.push(season.number);
                txn.overwrite(&PastSeason(season));
            }
        }
        for season in &self.dropped {
            txn.delete::<PastSeason>(season.number);
            txn.delete::<CatchUp>(season.number);
        }
        if !past.is_empty() {
            txn.enqueue(Job::MendFinalTables { seasons: past });
        }
        txn.put(&Season { revision: current.revision + 1, ..current });
        txn.delete::<PendingGeneration>(generations[0]);
        txn.enqueue(Job::CatchUp);
        let old = self.seasons.iter().map(|replayed| &replayed.season).chain(&self.dropped);
        let generations = old.map(|season| season.generation).collect();
        txn.enqueue_at(Job::Discard { generations }, txn.now() + OLD_GENERATION_LIFE);
    }
}

impl ReplayedSeason {
    fn new_ranks(&self) -> Vec<PlayerId> {
        let changed = |m: &&Move| m.before.map(Rating::rank) != m.after.map(Rating::rank);
        let players = self.moves.iter().filter(changed).map(|moved| moved.player.id);
        players.filter(|player| player.is_discord_user()).collect()
    }
}

/// Deletes the generations that no season uses.
pub async fn discard(league: &League, server: ServerId, generations: &[Generation]) -> Result<()> {
    let Some(&first) = generations.first() else { return Ok(()) };
    // Without this row, generations that are not in use never will be.
    league
        .transact(server, |txn| async move {
            if txn.get::<PendingGeneration>(first).await?.is_some() {
                txn.delete::<PendingGeneration>(first);
            }
            Ok(())
        })
        .await?;
    let txn = league.begin(server);
    let seasons = seasons::all(&txn).await?;
    for &generation in generations {
        if seasons.iter().all(|season| season.generation != generation) {
            txn.discard(generation).await?;
        }
    }
    Ok(())
}
