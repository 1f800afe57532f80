//! Where the ledger, the catalogue and the statistics live.

use ids::{Generation, InteractionId, PlayerId};
use jiff::{Timestamp, civil::Date};
use rules::{
    Career, Cursor, Day, GameIndex, GameNumber, GameTimes, LadderCounts, Listing, ModeKey, Profile,
    Request, Standing, Starts, Totals,
};
use screens::Screen;

use super::{DAY, padded};
use crate::{
    Careers, CatchUp, Comeback, Contested, Erased, Error, InGeneration, Key, LadderRow, NameEntry,
    Page, PastImport, PastSeason, PendingGeneration, PendingRenaming, Record, ResultsPage, Stale,
    Txn, Undoing, upgrade::ladder_mark,
};

record! { PastSeason, "past-season", u32, |s| s.0.number, |number| padded(*number) }

record! { InGeneration<ResultsPage>, "ledger", (Generation, u32), |l| (l.generation, l.value.index),
    |(generation, index)| format!("{generation}#{}", padded(*index))
}
record! { InGeneration<Standing>, "standing", (Generation, ModeKey, PlayerId),
    |s| (s.generation, s.value.mode, s.value.player.id),
    |(generation, mode, player)| format!("{}{player}", ladder_prefix(*generation, *mode))
}
record! { InGeneration<LadderRow>, "ladder", (Generation, ModeKey, [u32; 3], PlayerId),
    |r| (r.generation, r.value.0.mode, r.value.0.order(), r.value.0.player.id),
    |(generation, mode, order, player)| {
        format!("{}{}#{player}", ladder_prefix(*generation, *mode), order.map(padded).join("#"))
    }
}
record! { Careers, "career", (Generation, Option<ModeKey>, PlayerId), |c| (c.generation, c.mode, c.player),
    |(generation, mode, player)| match mode {
        Some(mode) => format!("{generation}#{player}#{mode}"),
        None => format!("{generation}#{player}"),
    }
}
record! { InGeneration<Day>, "day", (Generation, Date), |d| (d.generation, d.value.date),
    |(generation, date)| format!("{generation}#{date}")
}
record! { InGeneration<LadderCounts>, "places", (Generation, ModeKey), |c| (c.generation, c.value.mode),
    |(generation, mode)| ladder_prefix(*generation, *mode)
}
record! { InGeneration<Totals>, "totals", Generation, |t| t.generation, |generation| format!("{generation}#") }

record! { PendingGeneration, "draft", Generation, |d| d.generation, |generation| generation.to_string() }
record! { CatchUp, "catch-up", u32, |c| c.season, |season| padded(*season) }
record! { PendingRenaming, "renaming", (Timestamp, PlayerId), |p| (p.renaming.at, p.renaming.from),
    |(at, from)| format!("{:015}#{from}", at.as_millisecond())
}
record! { PastImport, "import", u32, |i| i.number, |number| padded(*number) }
record! { Undoing, "undoing", only one }
record! { Comeback, "comeback", Comeback, |c| c.clone(),
    |c| format!("{}{}#{}", comebacks_of(c.mode, c.season), padded(u32::MAX - c.points), padded(c.game))
}
record! { Stale, "stale", GameNumber, |s| s.game, |number| padded(*number) }
record! { Contested, "contested", GameNumber, |c| c.game, |number| padded(*number) }
record! { Request, "request", InteractionId, |r| r.id, |id| id.to_string(), kept_for!(DAY * 7); }

record! { Listing, "listing", (GameIndex, Cursor), |l| (l.index, l.cursor),
    |(index, cursor)| format!("{}{}#{}", index_key(*index), padded(cursor.second), padded(cursor.game))
}
record! { Profile, "profile", PlayerId, |p| p.player.id, |id| id.to_string() }
record! { NameEntry, "called", (String, PlayerId), |c| (c.words.clone(), c.player.id),
    |(words, player)| format!("{}{words} #{player}", name_key(player.is_placeholder()))
}
record! { Erased, "erased", PlayerId, |e| e.player, |id| id.to_string() }
record! { Starts, "starts", only one }
record! { GameTimes, "game-times", only one }
record! { Screen, "screen", InteractionId, |s| s.id, |id| id.to_string(), kept_for!(DAY); }

impl Page {
    pub fn of_generation(generation: Generation) -> Self {
        Self { prefix: format!("{generation}#"), ..Self::default() }
    }

    /// In leaderboard order.
    pub fn of_ladder(generation: Generation, mode: ModeKey) -> Self {
        Self { prefix: ladder_prefix(generation, mode), ..Self::default() }
    }

    /// The biggest first.
    pub fn of_comebacks(mode: ModeKey, season: Option<u32>, limit: usize) -> Self {
        Self { prefix: comebacks_of(mode, season), limit: Some(limit), ..Self::default() }
    }

    /// Newest first.
    pub fn of_index(index: GameIndex, after: Option<Cursor>, limit: usize) -> Self {
        let after = after.map(|cursor| Listing::sort_key(&(index, cursor)));
        Self { prefix: index_key(index), after, limit: Some(limit), backwards: true }
    }

    /// The members, or else the placeholders, with a [`NameEntry`] that begins so.
    pub fn of_names(placeholders: bool, beginning: &str, limit: usize) -> Self {
        let prefix = format!("{}{beginning}", name_key(placeholders));
        Self { prefix, limit: Some(limit), ..Self::default() }
    }
}

impl Txn {
    /// The rows that [`Txn::career`] reads.
    pub fn career_keys((generation, mode, player): (Generation, ModeKey, PlayerId)) -> [Key; 2] {
        [Some(mode), None].map(|mode| Careers::key((generation, mode, player)))
    }

    pub async fn career(
        &self,
        (generation, mode, player): (Generation, ModeKey, PlayerId),
    ) -> Result<Option<Career>, Error> {
        let row = match self.get::<Careers>((generation, Some(mode), player)).await? {
            None => self.get((generation, None, player)).await?,
            own => own,
        };
        Ok(row.and_then(|it| it.careers.into_iter().find(|career| career.mode == mode)))
    }

    /// Deletes every row of a generation, at once and not as a part of this transaction.
    pub async fn discard(&self, generation: Generation) -> Result<(), Error> {
        let prefix = Page::of_generation(generation).prefix;
        self.purge::<InGeneration<ResultsPage>>(&prefix).await?;
        for ladders in [&prefix, &format!("{generation}@")] {
            self.purge::<InGeneration<Standing>>(ladders).await?;
            self.purge::<InGeneration<LadderRow>>(ladders).await?;
            self.purge::<InGeneration<LadderCounts>>(ladders).await?;
        }

        self.purge::<Careers>(&prefix).await?;
        self.purge::<InGeneration<Day>>(&prefix).await?;

        self.purge::<InGeneration<Totals>>(&prefix).await
    }
}

fn ladder_prefix(generation: Generation, mode: ModeKey) -> String {
    format!("{generation}{}#", ladder_mark(mode))
}

fn comebacks_of(mode: ModeKey, season: Option<u32>) -> String {
    format!("{mode}#{}#", season.map(padded).unwrap_or_default())
}

fn index_key(index: GameIndex) -> String {
    match index {
        GameIndex::Started => "started#".to_owned(),
        GameIndex::Ended => "ended#".to_owned(),
        GameIndex::Of { player } => format!("{player}#"),
    }
}

fn name_key(placeholder: bool) -> &'static str {
    if placeholder { "placeholder#" } else { "member#" }
}
