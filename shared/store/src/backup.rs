//! A server's rows, for `civbot export` and `civbot restore`. Rows travel in their stored form, so
//! an export is readable for as long as the table's own old rows are.

mod restore;
mod snapshot;

pub use restore::Restored;
use rules::*;
use screens::*;
pub use snapshot::Snapshot;

pub use crate::bookkeeping::Restoring;

use crate::{
    item::{Address, DATA, Item, VERSION},
    record::{Listed, partition},
    table::{DUE, DUTY, TTL},
    *,
};

macro_rules! kinds {
    (exported: $($kept:ty),*; left out: $($left:ty),*;) => {
        const EXPORTED: &[Kind] = &[$(Kind::of::<$kept>()),*];
        const LEFT_OUT: &[Kind] = &[$(Kind::of::<$left>()),*];
        $(impl Listed for $kept {})*
        $(impl Listed for $left {})*
    };
}

kinds! {
    exported:
        Settings, Panel, Leaderboard, Counter, Season, PastSeason, Suspension,
        Gathering, Countdown, Notifications, Proposal,
        Game, Running, Contested, Listing, Starts, Thread, ThreadOwner, Posted,
        InGeneration<ResultsPage>, InGeneration<Standing>, InGeneration<LadderRow>, Careers, InGeneration<Day>, InGeneration<LadderCounts>,
        InGeneration<Totals>, Request, CatchUp, PendingRenaming, Stale,
        Profile, NameEntry, Erased, SteamAccount, SteamOwner,
        GameSaves, Unclosed, Attempts, Nickname, Nicknames, Watch,
        MatchGames, Unlinked, Contestable, FinalTable, Upgraded,
        rules::Cancelled, rules::Conduct, crate::Awaited, crate::Hasty, crate::SharedSteam,
        PastImport, Undoing, Comeback;
    // These hold tokens, are soon made afresh, or belong to no one server. Without its
    // `PendingGeneration`, one that was half written is never switched to.
    left out:
        Assets, Receipt, Menu, Screen, TroubleReport, Creation, SetupLease, GameTimes, PendingGeneration, Restoring,
        Session, Consent, FormReceipt, Upload, UploadCount, Submission, Membership,
        Notified, Banner;
}

/// Hears of each few rows that have been written.
pub type Progress<'a> = &'a (dyn Fn(usize) + Sync);

const JOB: &str = "job";
const NO_SUCH_KIND: &str = "this release has no such kind: upgrade CivBot";

struct Kind {
    name: &'static str,
    /// Reads a row as this kind, and gives its place in the sweep's index.
    check: fn(&Item) -> Result<Option<&'static str>, Error>,
    /// Reads a row as this kind, and gives the key and the data that it would now be written with.
    rewrite: fn(&Item) -> Result<(String, String), Error>,
}

impl Kind {
    const fn of<T: Record>() -> Self {
        Self {
            name: T::KIND,
            check: |item| Ok(item.read::<T>()?.duty()),
            rewrite: |item| {
                item.read::<T>().map(|it| (T::sort_key(&it.id()), format::to_json(&it)))
            },
        }
    }
}

/// Every kind of row, whether exports hold it or knowingly leave it out.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    EXPORTED.iter().chain(LEFT_OUT).map(|kind| kind.name).chain([JOB])
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub kind: String,
    pub key: String,
    pub format: u32,
    /// JSON.
    pub data: String,
    /// In Unix seconds: when the row expires or, for a job, when it is due.
    pub until: Option<i64>,
}

impl Row {
    fn of(kind: &str, item: &Item) -> Result<Self, Error> {
        let until = match kind {
            JOB => Some((item.number::<i64>(DUE)? + 999) / 1000),
            _ => item.number(TTL).ok(),
        };
        let (key, data) = (item.address().sort, item.text(DATA).to_owned());
        Ok(Self { kind: kind.to_owned(), key, format: item.number(VERSION)?, data, until })
    }

    fn address(&self, server: ids::ServerId) -> Address {
        Address { partition: partition(server, &self.kind), sort: self.key.clone() }
    }

    /// The row as this release would write what it reads in it.
    pub fn rewritten(&self) -> Result<Self, Error> {
        let item = self.bare(ids::ServerId(0));
        let (key, data) = match EXPORTED.iter().chain(LEFT_OUT).find(|it| it.name == self.kind) {
            Some(kind) => (kind.rewrite)(&item)?,
            None if self.kind == JOB => (self.key.clone(), format::to_json(&item.read::<Job>()?)),
            None => return Err(item.damaged(NO_SUCH_KIND.to_owned())),
        };
        Ok(Self { key, data, format: FORMAT, ..self.clone() })
    }

    fn bare(&self, server: ids::ServerId) -> Item {
        let item = Item(self.address(server).attributes()).with_number(VERSION, self.format);
        item.with_text(DATA, &self.data)
    }

    /// The row as the table holds it, if this release can read it.
    fn item(&self, server: ids::ServerId) -> Result<Item, Error> {
        let item = self.bare(server);
        if self.kind == JOB {
            let due = jiff::Timestamp::from_second(self.until.unwrap_or(0)).unwrap_or_default();
            let name = crate::JobRef { server, id: self.key.clone() };
            return Ok(name.item(&item.read::<Job>()?, due));
        }
        let Some(kind) = EXPORTED.iter().find(|kind| kind.name == self.kind) else {
            return Err(item.damaged(NO_SUCH_KIND.to_owned()));
        };
        let item = match (kind.check)(&item)? {
            Some(duty) => item.with_text(DUTY, duty).with_number(DUE, 0),
            None => item,
        };
        let item = item.with_text(crate::item::REVISION, format!("{:016x}", rand::random::<u64>()));
        Ok(self.until.into_iter().fold(item, |item, until| item.with_number(TTL, until)))
    }
}
