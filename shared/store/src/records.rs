//! Where each record lives in the table, and for how long.

use ids::{ChannelId, GatheringId, InteractionId, PlayerId};
use jiff::{SignedDuration, Timestamp};
use rules::{
    Fate, Game, GameNumber, Gathering, ModeKey, Notifications, Notified, Proposal, Season,
    Settings, Suspension,
};
use screens::{Assets, FinalTable, Leaderboard, Post};

use crate::{
    Contestable, Countdown, Counter, Creation, Menu, Panel, Posted, Receipt, Record, Running,
    SetupLease, Thread, ThreadOwner, TroubleReport, Upgraded, table, upgrade::ladder_mark,
};

const DAY: SignedDuration = SignedDuration::from_hours(24);
const MONTH: SignedDuration = SignedDuration::from_hours(30 * 24);

macro_rules! record {
    ($type:ty, $kind:literal, only one $(, $($rest:tt)*)?) => {
        record!($type, $kind, (), |_record| (), |_id| "one".to_owned() $(, $($rest)*)?);
    };
    ($type:ty, $kind:literal, $id:ty, |$record:ident| $id_of:expr, |$key:pat_param| $sort:expr $(, $($rest:tt)*)?) => {
        impl Record for $type {
            type Id = $id;
            const KIND: &'static str = $kind;

            fn id(&self) -> $id {
                let $record = self;
                $id_of
            }

            fn sort_key($key: &$id) -> String {
                $sort
            }

            $($($rest)*)?
        }
    };
}

macro_rules! kept_for {
    ($span:expr) => {
        fn expires(&self, now: Timestamp) -> Option<Timestamp> {
            Some(now + $span)
        }
    };
}

macro_rules! kept_until {
    (|$record:ident| $time:expr) => {
        fn expires(&self, _now: Timestamp) -> Option<Timestamp> {
            let $record = self;
            Some($time)
        }
    };
}

mod ledger;
mod saves;
mod visitors;

record! { Assets, "assets", only one, const SHARED: bool = true; }
record! { Settings, "settings", only one,
    fn duty(&self) -> Option<&'static str> {
        self.active.then_some(table::ACTIVE_SERVER)
    }
}
record! { SetupLease, "setup", only one, kept_for!(DAY); }
record! { crate::backup::Restoring, "restoring", only one }
record! { Panel, "panel", only one }
record! { Leaderboard, "leaderboard", ModeKey, |b| b.mode, |mode| format!("one{}", ladder_mark(*mode)) }
record! { FinalTable, "final-table", u32, |t| t.season, |season| padded(*season) }
record! { Upgraded, "upgraded", only one }
record! { Counter, "counter", only one }
record! { Season, "season", only one }
record! { Suspension, "suspension", PlayerId, |s| s.player.id, |id| id.to_string(), kept_until!(|s| s.until); }
record! { rules::Conduct, "conduct", PlayerId, |c| c.player, |id| id.to_string() }
record! { crate::SharedSteam, "shared-steam", [PlayerId; 2], |s| s.members, |[a, b]| format!("{a}#{b}"), kept_until!(|s| s.until); }

record! { Gathering, "gathering", GatheringId, |g| g.id, |id| id.to_string() }
record! { rules::Cancelled, "cancelled", GatheringId, |c| c.gathering.id, |id| id.to_string(), kept_until!(|c| c.until); }
record! { Countdown, "countdown", GatheringId, |c| c.gathering, |id| id.to_string(), kept_for!(MONTH); }
record! { Creation, "creation", PlayerId, |c| c.player, |id| id.to_string(), kept_for!(DAY); }
record! { Notified, "notified", PlayerId, |n| n.player, |id| id.to_string(), kept_for!(DAY); }
record! { Notifications, "notifications", GatheringId, |n| n.gathering, |id| id.to_string(),
    fn expires(&self, now: Timestamp) -> Option<Timestamp> {
        (self.fate != Fate::Open).then(|| now + DAY)
    }
}

record! { Game, "game", GameNumber, |g| g.number, |number| padded(*number) }
record! { Running, "running", GameNumber, |r| r.game, |number| padded(*number) }
record! { Contestable, "contestable", (Timestamp, GameNumber), |c| (c.until, c.game),
    |(until, game)| format!("{:015}#{game}", until.as_millisecond())
}
record! { crate::Awaited, "awaited", (Timestamp, GameNumber), |a| (a.at, a.game),
    |(at, game)| format!("{:015}#{game}", at.as_millisecond())
}
record! { crate::Hasty, "hasty", GameNumber, |h| h.game, |number| padded(*number), kept_for!(rules::limits::HASTY_SHOWN); }
record! { Thread, "thread", GameNumber, |t| t.game, |number| padded(*number) }
record! { ThreadOwner, "thread-owner", ChannelId, |t| t.thread, |id| id.to_string() }
record! { Proposal, "proposal", InteractionId, |p| p.id, |id| id.to_string(), kept_for!(DAY); }

record! { Receipt, "receipt", InteractionId, |r| r.interaction, |id| id.to_string(), kept_for!(DAY); }
record! { Menu, "menu", InteractionId, |m| m.id, |id| id.to_string(), kept_for!(DAY); }
record! { TroubleReport, "told", String, |t| t.trouble.clone(), |trouble| trouble.clone(), kept_for!(DAY); }
record! { Posted, "posted", Post, |p| p.post, |post| post_key(*post),
    fn expires(&self, now: Timestamp) -> Option<Timestamp> {
        (!self.post.is_restored()).then(|| now + MONTH)
    }
}

fn padded(number: u32) -> String {
    format!("{number:010}")
}

fn post_key(post: Post) -> String {
    match post {
        Post::Panel => "panel".to_owned(),
        Post::Leaderboard { mode } => format!("leaderboard{}", ladder_mark(mode)),
        Post::FinalTable { season } => format!("final#{season}"),
        Post::Gathering { id } => format!("gathering#{id}"),
        Post::FullCall { id, index: 0 } => format!("full#{id}"),
        Post::FullCall { id, index } => format!("full#{id}#{index}"),
        Post::Notification { id, index } => format!("notification#{id}#{index}"),
        Post::Notice { id, index } => format!("notice#{id}#{index}"),
        Post::Cancelled { id } => format!("cancelled#{id}"),
        Post::Ballot { number, index } => format!("ballot#{number}#{index}"),
        Post::OpenSeat { number, id } => format!("seat#{number}#{id}"),
        Post::Game { number } => format!("game#{number}"),
        Post::Recap { number } => format!("recap#{number}"),
        Post::Assignment { number, page } => format!("assignment#{number}#{page}"),
        Post::Proposal { number, id } => format!("proposal#{number}#{id}"),
    }
}
