//! The DynamoDB table: versioned records, and the jobs that are committed with them.
//!
//! All reads and writes of a server's data go through a [`Txn`], which is bound to that server.

pub mod backup;
mod bookkeeping;
mod error;
mod format;
mod imports;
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

pub use bookkeeping::{
    Awaited, Contestable, Countdown, Counter, Creation, Hasty, Lease, Menu, Panel, Posted, Receipt,
    Running, SetupLease, SharedSteam, Thread, ThreadOwner, TroubleReport, Upgraded,
};
pub use error::Error;
pub use format::FORMAT;
pub use imports::{PastImport, SeasonWas, Trace, Undoing};
pub use job::{Job, Timer, TimerEvent, Upgrade};
pub use ledger::{
    Careers, CatchUp, Comeback, Contested, Erased, InGeneration, LadderRow, NameEntry, PastSeason,
    PendingGeneration, PendingRenaming, ResultsPage, Stale,
};
pub use queue::{JobRef, JobRow, Ticket};
pub use record::{Key, Record};
pub use saves::{Barred, MatchGames, Nickname, Nicknames, SentSave, Unclosed, Watch};
pub use table::Store;
pub use txn::{LANDS_WITHIN, Page, Txn};
pub use uploads::{Purpose, Reading, Unreadable, Upload, UploadCount};
pub use visitors::{
    Banner, Consent, FormReceipt, Membership, Session, SteamAccount, SteamOwner, Unlinked,
};
