//! Where the ledger, the catalogue and the statistics live.

use ids::{Generation, InteractionId, PlayerId};
use jiff::{Timestamp, civil::Date};
use rules::{
    Career, Cursor, Day, GameNumber, GameTimes, Listing, Places, Profile, Request, Screen, Shelf,
    Standing, Starts, Totals,
};

use super::{DAY, padded};
use crate::{
    Called, CatchUp, Contested, Draft, Erased, Error, Filed, Leaf, Page, PastSeason,
    PendingRenaming, Record, Rung, Stale, Txn,
};

record! { PastSeason, "past-season", u32, |s| s.0.number, |number| padded(*number) }

record! { Filed<Leaf>, "ledger", (Generation, u32), |l| (l.generation, l.value.index),
    |(generation, index)| format!("{generation}#{}", padded(*index))
}
record! { Filed<Standing>, "standing", (Generation, PlayerId), |s| (s.generation, s.value.player.id),
    |(generation, player)| format!("{generation}#{player}")
}
record! { Filed<Rung>, "ladder", (Generation, [u32; 3], PlayerId),
    |r| (r.generation, r.value.0.order(), r.value.0.player.id),
    |(generation, order, player)| format!("{generation}#{}#{player}", order.map(padded).join("#"))
}
record! { Filed<Career>, "career", (Generation, PlayerId), |c| (c.generation, c.value.player),
    |(generation, player)| format!("{generation}#{player}")
}
record! { Filed<Day>, "day", (Generation, Date), |d| (d.generation, d.value.date),
    |(generation, date)| format!("{generation}#{date}")
}
record! { Filed<Places>, "places", Generation, |p| p.generation, |generation| format!("{generation}#") }
record! { Filed<Totals>, "totals", Generation, |t| t.generation, |generation| format!("{generation}#") }

record! { Draft, "draft", Generation, |d| d.generation, |generation| generation.to_string() }
record! { CatchUp, "catch-up", u32, |c| c.season, |season| padded(*season) }
record! { PendingRenaming, "renaming", (Timestamp, PlayerId), |p| (p.renaming.at, p.renaming.from),
    |(at, from)| format!("{:015}#{from}", at.as_millisecond())
}
record! { Stale, "stale", GameNumber, |s| s.game, |number| padded(*number) }
record! { Contested, "contested", GameNumber, |c| c.game, |number| padded(*number) }
record! { Request, "request", InteractionId, |r| r.id, |id| id.to_string(), kept_for!(DAY * 7); }

record! { Listing, "listing", (Shelf, Cursor), |l| (l.shelf, l.cursor),
    |(shelf, cursor)| format!("{}{}#{}", shelf_key(*shelf), padded(cursor.second), padded(cursor.game))
}
record! { Profile, "profile", PlayerId, |p| p.player.id, |id| id.to_string() }
record! { Called, "called", (String, PlayerId), |c| (c.words.clone(), c.player.id),
    |(words, player)| format!("{}{words} #{player}", called_key(player.is_placeholder()))
}
record! { Erased, "erased", PlayerId, |e| e.player, |id| id.to_string() }
record! { Starts, "starts", only one }
record! { GameTimes, "game-times", only one }
record! { Screen, "screen", InteractionId, |s| s.id, |id| id.to_string(), kept_for!(DAY); }

impl Page {
    pub fn of_generation(generation: Generation) -> Self {
        Self { prefix: format!("{generation}#"), ..Self::default() }
    }

    /// Newest first.
    pub fn of_shelf(shelf: Shelf, after: Option<Cursor>, limit: usize) -> Self {
        let after = after.map(|cursor| Listing::sort_key(&(shelf, cursor)));
        Self { prefix: shelf_key(shelf), after, limit: Some(limit), backwards: true }
    }

    /// The members, or else the placeholders, that are [`Called`] something which begins so.
    pub fn of_names(placeholders: bool, beginning: &str, limit: usize) -> Self {
        let prefix = format!("{}{beginning}", called_key(placeholders));
        Self { prefix, limit: Some(limit), ..Self::default() }
    }
}

impl Txn {
    /// Deletes every row of a generation, at once and not as a part of this transaction.
    pub async fn discard(&self, generation: Generation) -> Result<(), Error> {
        let prefix = Page::of_generation(generation).prefix;
        self.purge::<Filed<Leaf>>(&prefix).await?;
        self.purge::<Filed<Standing>>(&prefix).await?;
        self.purge::<Filed<Rung>>(&prefix).await?;
        self.purge::<Filed<Career>>(&prefix).await?;
        self.purge::<Filed<Day>>(&prefix).await?;
        self.purge::<Filed<Places>>(&prefix).await?;
        self.purge::<Filed<Totals>>(&prefix).await
    }
}

fn shelf_key(shelf: Shelf) -> String {
    match shelf {
        Shelf::Started => "started#".to_owned(),
        Shelf::Ended => "ended#".to_owned(),
        Shelf::Of { player } => format!("{player}#"),
    }
}

fn called_key(placeholder: bool) -> &'static str {
    if placeholder { "placeholder#" } else { "member#" }
}
