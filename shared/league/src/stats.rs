//! Reading the statistics. Each reads a few stored sums, however many games lie behind them.

use std::collections::BTreeSet;

use ids::PlayerId;
use jiff::{ToSpan, civil::Date};
use rules::{
    Career, Day, GameIndex, GameTimes, LadderCounts, Line, Mode, ModeKey, Period, PlayerStats,
    Point, Season, Standing, Starts, Tally, Totals, limits,
};
use store::{InGeneration, Record, Txn};

use crate::{Result, boards, catalogue, ledger::read, players, seasons, servers};

pub async fn player(
    txn: &Txn,
    player: PlayerId,
    mode: ModeKey,
    period: Period,
) -> Result<PlayerStats> {
    let mut stats = PlayerStats::default();
    let since = txn.now() - limits::MONTH;
    for (_, career) in careers(txn, seasons_of(txn, period).await?, Some(mode), player).await? {
        let tally = &career.tally;
        let (points, peak) = if period == Period::Month {
            let lines = || tally.recent.iter().filter(|line| line.at >= since);
            lines().for_each(|line| stats.tally.add(line.clone()));
            let rated =
                lines().filter_map(|line| Some(Point { at: line.at, rating: line.rating? }));
            (rated.collect(), lines().filter_map(Line::highest).max())
        } else {
            stats.tally.absorb(tally);
            (career.curve.with_start(), career.curve.highest())
        };
        if !points.is_empty() {
            stats.curves.push(points);
            stats.peak = stats.peak.max(peak);
        }
    }
    let settings = servers::settings(txn).await?;
    let ladder = settings.ladder_for(settings.mode(mode).unwrap_or(settings.main_mode()));
    let current = placings(txn, &[seasons::current(txn).await?], ladder, player).await?;
    if let Some((standing, place)) = current.into_iter().flatten().next() {
        (stats.standing, stats.place) = (Some(standing), place);
    }
    stats.quits = players::profile(txn, player).await?.map_or(0, |profile| profile.quits);
    Ok(stats)
}

/// The player's standing in each of these seasons, with their place and the board's size if they are on it.
pub async fn placings(
    txn: &Txn,
    seasons: &[Season],
    mode: ModeKey,
    player: PlayerId,
) -> Result<Vec<Option<(Standing, Option<(u32, u32)>)>>> {
    let keys = |&Season { generation, .. }: &Season| {
        [
            InGeneration::<Standing>::key((generation, mode, player)),
            InGeneration::<LadderCounts>::key((generation, mode)),
        ]
    };
    txn.load(seasons.iter().flat_map(keys).collect::<Vec<_>>()).await?;
    let mut placings = Vec::new();
    for season in seasons {
        let Some(standing) = read::<Standing>(txn, (season.generation, mode, player)).await? else {
            placings.push(None);
            continue;
        };
        let board = boards::board(txn, season, mode).await?;
        let place = board.place_of(&standing).map(|place| (place, board.players()));
        placings.push(Some((standing, place)));
    }
    Ok(placings)
}

/// The player's careers in these seasons, in one mode or in all.
pub async fn careers(
    txn: &Txn,
    seasons: Vec<Season>,
    only: Option<ModeKey>,
    player: PlayerId,
) -> Result<Vec<(Season, Career)>> {
    let ids = |season: &Season| {
        let modes = season.modes.iter().filter(|mode| only.is_none_or(|only| only == mode.key));
        Vec::from_iter(modes.map(|mode| (season.generation, mode.key, player)))
    };
    txn.load(seasons.iter().flat_map(ids).flat_map(Txn::career_keys).collect::<Vec<_>>()).await?;
    let mut careers = Vec::new();
    for season in seasons {
        for id in ids(&season) {
            careers.extend(txn.career(id).await?.map(|career| (season.clone(), career)));
        }
    }
    Ok(careers)
}

/// Those of `seasons` that the player has a result in.
pub async fn seasons_played(
    txn: &Txn,
    seasons: Vec<Season>,
    player: PlayerId,
) -> Result<Vec<Season>> {
    let careers = careers(txn, seasons, None, player).await?;
    let mut played = Vec::from_iter(careers.into_iter().map(|(season, _)| season));
    played.dedup();
    Ok(played)
}

/// How `a` has fared in the games with `b`, in each mode, over all seasons.
pub async fn versus(txn: &Txn, a: PlayerId, b: PlayerId) -> Result<Vec<(Mode, rules::Rivalry)>> {
    let careers = careers(txn, seasons::all(txn).await?, None, a).await?;
    let in_mode = |mode: Mode| {
        let mut tally = Tally::default();
        careers
            .iter()
            .filter(|(_, it)| it.mode == mode.key)
            .for_each(|(_, it)| tally.absorb(&it.tally));
        Some((mode, *tally.opponents.get(&b)?))
    };
    Ok(servers::settings(txn).await?.all_modes().cloned().filter_map(in_mode).collect())
}

/// What the server has played. "30 days" are today and the 29 before it.
pub async fn totals(txn: &Txn, period: Period) -> Result<Totals> {
    if period == Period::Month {
        return Ok(since(txn, today(txn).await?.saturating_sub(29.days())).await?.0);
    }
    let generations: Vec<_> = seasons_of(txn, period).await?.iter().map(|s| s.generation).collect();
    txn.load(generations.iter().copied().map(InGeneration::<Totals>::key).collect::<Vec<_>>())
        .await?;
    let mut totals = Totals::default();
    for generation in generations {
        totals.absorb(&read(txn, generation).await?.unwrap_or_default());
    }
    Ok(totals)
}

/// How many of a season's results are in this mode.
pub async fn games_in(txn: &Txn, season: &Season, mode: ModeKey) -> Result<u32> {
    Ok(read::<Totals>(txn, season.generation)
        .await?
        .unwrap_or_default()
        .only(Some(mode), None)
        .games())
}

/// The calendar month's finished games, and how many players they had.
pub async fn this_month(txn: &Txn) -> Result<(Totals, usize)> {
    since(txn, today(txn).await?.first_of_month()).await
}

/// The starts as they were counted within the hour, unless `force_update`.
pub async fn game_times(txn: &Txn, force_update: bool) -> Result<GameTimes> {
    txn.load([GameTimes::key(()), Starts::key(())]).await?;
    let time_zone = servers::settings(txn).await?.time_zone;
    let is_fresh = |times: &GameTimes| {
        times.starts.time_zone == time_zone
            && txn.now() < times.counted_at + screens::limits::GAME_TIMES_CACHE
    };
    if let Some(times) = txn.get(()).await?.filter(|times| !force_update && is_fresh(times)) {
        return Ok(times);
    }
    let starts = match txn.get::<Starts>(()).await? {
        None => Starts::none(time_zone),
        Some(starts) if starts.time_zone == time_zone => starts,
        // The one time that all games are looked at.
        Some(_) => {
            let mut starts = Starts::none(time_zone);
            let all = catalogue::whole(txn, GameIndex::Started).await?;
            all.iter().filter(|l| l.has_start_time).for_each(|l| starts.add(l.cursor.time()));
            txn.put(&starts);
            starts
        }
    };
    let times = GameTimes { starts, counted_at: txn.now() };
    txn.overwrite(&times);
    Ok(times)
}

async fn since(txn: &Txn, first: Date) -> Result<(Totals, usize)> {
    let (zone, today) = (servers::settings(txn).await?.zone(), today(txn).await?);
    let mut days = Vec::new();
    for season in seasons::all(txn).await? {
        let Some(last) = season.last_result_at.map(|at| zone.to_datetime(at).date()) else {
            continue;
        };
        if last >= first {
            let dates = first.series(1.day()).take_while(|date| *date <= today);
            days.extend(dates.map(|date| (season.generation, date)));
        }
    }
    txn.load(days.iter().copied().map(InGeneration::<Day>::key).collect::<Vec<_>>()).await?;
    let (mut totals, mut players) = (Totals::default(), BTreeSet::new());
    for id in days {
        if let Some(day) = read::<Day>(txn, id).await? {
            totals.absorb(&day.totals);
            players.extend(day.players);
        }
    }
    Ok((totals, players.len()))
}

async fn today(txn: &Txn) -> Result<Date> {
    Ok(servers::settings(txn).await?.zone().to_datetime(txn.now()).date())
}

/// Oldest first.
async fn seasons_of(txn: &Txn, period: Period) -> Result<Vec<Season>> {
    if period == Period::Season {
        return Ok(vec![seasons::current(txn).await?]);
    }
    let mut seasons = seasons::all(txn).await?;
    if period == Period::Month {
        seasons.retain(|season| season.last_result_at >= Some(txn.now() - limits::MONTH));
    }
    Ok(seasons)
}
