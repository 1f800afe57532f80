//! Reading and writing the rows of a generation.

use ids::Generation;
use rules::{Book, Day, Entry, LadderCounts, Season, Standing, Totals};
use store::{InGeneration, Job, LadderRow, Record, ResultsPage, Txn};

use crate::{Result, servers};

/// Adds the current season's newest result, and fills in its rating changes. It stages up to four
/// rows for each player, and none of another mode.
pub(crate) async fn append(txn: &Txn, season: &mut Season, entry: &mut Entry) -> Result<()> {
    let (generation, index) = (season.generation, season.results / ResultsPage::ENTRIES);
    let settings = servers::settings(txn).await?;
    let mut book = Book::new(season, settings.zone());
    let (mode, date, players) = (entry.mode, book.date_of(entry), Vec::from_iter(entry.players()));
    book.ladders.retain(|key, _| *key == mode);
    let mut keys = vec![
        InGeneration::<ResultsPage>::key((generation, index)),
        InGeneration::<Day>::key((generation, date)),
        InGeneration::<LadderCounts>::key((generation, mode)),
        InGeneration::<Totals>::key(generation),
    ];
    for id in players.iter().map(|&player| (generation, mode, player)) {
        keys.extend(Txn::career_keys(id).into_iter().chain([InGeneration::<Standing>::key(id)]));
    }
    txn.load(keys).await?;

    book.totals = read(txn, generation).await?.unwrap_or_default();
    book.days.extend(read(txn, (generation, date)).await?.map(|day| (date, day)));
    for &player in &players {
        book.careers
            .extend(txn.career((generation, mode, player)).await?.map(|it| ((mode, player), it)));
    }
    if let Some(ladder) = book.ladders.get_mut(&mode) {
        ladder.counts = read(txn, (generation, mode)).await?.unwrap_or(LadderCounts::none(mode));
        for &player in &players {
            if let Some(standing) = read::<Standing>(txn, (generation, mode, player)).await? {
                txn.delete::<InGeneration<LadderRow>>((generation, mode, standing.order(), player));
                ladder.standings.insert(player, standing);
            }
        }
        let ranks = if settings.has_rank_roles() { players.clone() } else { Vec::new() };
        txn.enqueue(Job::FollowRatings { ranks, stars: Some(players) });
    }
    book.enter(entry);

    let page = read(txn, (generation, index)).await?;
    let mut page = page.unwrap_or(ResultsPage { index, entries: Vec::new() });
    page.entries.push(entry.clone());
    write(txn, generation, page);
    write_book(txn, generation, &book);
    season.results += 1;
    season.revision += 1;
    // The guard on this row stands for all the others, and puts two finishes in order.
    txn.put(season);
    Ok(())
}

/// One part of a generation.
pub(crate) async fn read<T>(txn: &Txn, id: <InGeneration<T> as Record>::Id) -> Result<Option<T>>
where
    InGeneration<T>: Record,
{
    Ok(txn.get::<InGeneration<T>>(id).await?.map(|part| part.value))
}

pub(super) fn write<T>(txn: &Txn, generation: Generation, value: T)
where
    InGeneration<T>: Record,
{
    txn.overwrite(&InGeneration { generation, value });
}

pub(super) fn write_book(txn: &Txn, generation: Generation, book: &Book) {
    for standing in book.standings() {
        write(txn, generation, standing.clone());
        write(txn, generation, LadderRow(standing.clone()));
    }
    book.careers
        .values()
        .for_each(|career| txn.overwrite(&store::Careers::of(generation, career.clone())));
    book.days.values().for_each(|day| write(txn, generation, day.clone()));
    book.ladders.values().for_each(|ladder| write(txn, generation, ladder.counts.clone()));
    write(txn, generation, book.totals.clone());
}
