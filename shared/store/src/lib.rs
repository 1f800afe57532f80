//! The DynamoDB table: versioned records, and the jobs that are committed with them.
//!
//! All reads and writes of a server's data go through a [`Txn`], which is bound to that server.

pub mod backup;
mod bookkeeping;
mod error;
mod format;
mod item;
mod job;
mod ledger;
mod queue;
mod record;
mod records;
mod saves;
pub mod table;
mod txn;
mod upgrade;
mod uploads;
mod visitors;

use aws_sdk_dynamodb::Client;
pub use bookkeeping::{
    Contestable, Countdown, Counter, Creation, Lease, Menu, Panel, Posted, Receipt, Running,
    SetupLease, Thread, ThreadOwner, TroubleReport, Upgraded,
};
pub use error::Error;
use ids::ServerId;
use jiff::Timestamp;
pub use job::{Job, Timer, TimerEvent, Upgrade};
pub use ledger::{
    CatchUp, Contested, Erased, InGeneration, LadderRow, NameEntry, PastSeason, PendingGeneration,
    PendingRenaming, ResultsPage, Stale,
};
pub use queue::{JobRef, JobRow, Ticket};
pub use record::{Key, Record};
pub use saves::{Barred, MatchGames, Nickname, Nicknames, SentSave, Unclosed, Watch};
pub use txn::{LANDS_WITHIN, Page, Txn};
pub use uploads::{Purpose, Reading, Unreadable, Upload, UploadCount};
pub use visitors::{Consent, FormReceipt, Membership, Session, SteamAccount, SteamOwner, Unlinked};

/// The format that this release writes. It reads every earlier one and refuses a later one.
pub const FORMAT: u32 = 2;

#[derive(Clone)]
pub struct Store {
    client: Client,
    table: String,
}

impl Store {
    pub fn new(client: Client, table: impl Into<String>) -> Self {
        Self { client, table: table.into() }
    }

    /// Opens a unit of work on one server's data. `seed` feeds all of its randomness.
    pub fn begin(&self, server: ServerId, now: Timestamp, seed: u64) -> Txn {
        Txn::new(self.clone(), server, now, seed)
    }
}
