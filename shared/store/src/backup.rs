//! A server's rows, for `civbot export` and `civbot restore`. Rows travel in their stored form, so
//! an export is readable for as long as the table's own old rows are.

mod restore;
mod snapshot;

pub use restore::{Restored, Restoring};
use rules::*;
pub use snapshot::Snapshot;

use crate::{
    item::{Address, DATA, Item, VERSION},
    record::partition,
    table::{DUE, DUTY, TTL},
    *,
};

macro_rules! kinds {
    (exported: $($kept:ty),*; left out: $($left:ty),*;) => {
        const EXPORTED: &[Kind] = &[$(Kind { name: <$kept>::KIND, check: check::<$kept> }),*];
        const LEFT_OUT: &[&str] = &[$(<$left>::KIND),*];
        $(impl Listed for $kept {})*
        $(impl Listed for $left {})*
    };
}

kinds! {
    exported:
        Settings, Panel, Leaderboard, Counter, Season, PastSeason, Suspension,
        Gathering, Countdown, Notifications, Proposal,
        Game, Running, Contested, Listing, Starts, Thread, ThreadOwner, Posted,
        Filed<Leaf>, Filed<Standing>, Filed<Rung>, Filed<Career>, Filed<Day>, Filed<Places>,
        Filed<Totals>, Request, CatchUp, PendingRenaming, Stale,
        Profile, Called, Erased, SteamAccount, SteamOwner,
        GameSaves, Unclosed, Attempts, Nickname, Nicknames, Watch;
    // These hold tokens, are soon made afresh, or belong to no one server. Without its draft, a
    // generation that was half written is never switched to.
    left out:
        Assets, Receipt, Menu, Screen, Told, Creation, SetupLease, GameTimes, Draft, Restoring,
        Session, Consent, FormReceipt, Upload, UploadCount, Submission;
}

/// Every kind of record has to say whether it is exported.
#[diagnostic::on_unimplemented(message = "add `{Self}` to `kinds!` in shared/store/src/backup.rs")]
pub trait Listed {}

const JOB: &str = "job";

struct Kind {
    name: &'static str,
    /// Reads a row as this kind, and gives its place in the sweep's index.
    check: fn(&Item) -> Result<Option<&'static str>, Error>,
}

fn check<T: Record>(item: &Item) -> Result<Option<&'static str>, Error> {
    Ok(item.read::<T>()?.duty())
}

/// Whether exports hold rows of this kind, or knowingly leave them out.
pub fn is_known(kind: &str) -> bool {
    kind == JOB || LEFT_OUT.contains(&kind) || EXPORTED.iter().any(|known| known.name == kind)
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

    /// The row as the table holds it, if this release can read it.
    fn item(&self, server: ids::ServerId) -> Result<Item, Error> {
        let item = Item(self.address(server).attributes()).with_number(VERSION, self.format);
        let item = item.with_text(DATA, &self.data);
        if self.kind == JOB {
            let due = jiff::Timestamp::from_second(self.until.unwrap_or(0)).unwrap_or_default();
            let name = crate::JobRef { server, id: self.key.clone() };
            return Ok(name.item(&item.read::<Job>()?, due));
        }
        let Some(kind) = EXPORTED.iter().find(|kind| kind.name == self.kind) else {
            return Err(item.damaged("this release has no such kind: upgrade CivBot".to_owned()));
        };
        let item = match (kind.check)(&item)? {
            Some(duty) => item.with_text(DUTY, duty).with_number(DUE, 0),
            None => item,
        };
        let item = item.with_text(crate::item::REVISION, format!("{:016x}", rand::random::<u64>()));
        Ok(self.until.into_iter().fold(item, |item, until| item.with_number(TTL, until)))
    }
}
