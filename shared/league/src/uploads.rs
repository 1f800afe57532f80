//! Uploads of saves: who may send one, and what became of it.

use ids::{PlayerId, UploadId};
use jiff::{SignedDuration, tz::TimeZone};
use rules::{Actor, Attempts, GameNumber, Submission, limits};
use store::{Purpose, Reading, Record, Txn, Unreadable, Upload, UploadCount};

use crate::{Result, catalogue};

pub const LARGEST_FILE: u32 = 16 << 20;
const LONGEST_NAME: usize = 100;
/// Time enough to send the largest file over a poor line, and to read it.
const LOST_AFTER: SignedDuration = SignedDuration::from_mins(15);

/// How many uploads are allowed in a day, which ends at midnight UTC.
#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    /// From one address, without signing in.
    pub per_address: u32,
    /// From all addresses together, without signing in.
    pub anonymous: u32,
    pub per_account: u32,
}

impl Default for Quotas {
    fn default() -> Self {
        Self { per_address: 10, anonymous: 300, per_account: 50 }
    }
}

pub enum Sender {
    Account(PlayerId),
    /// Anything that is the same for all requests from one address.
    Address(String),
}

/// The quota that is used up, and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsedUp {
    Address(u32),
    Anonymous,
    Account(u32),
}

/// The length of a file that is worth sending.
pub fn acceptable_length(length: u64) -> Result<u32, Unreadable> {
    match u32::try_from(length) {
        Ok(0) => Err(Unreadable::Empty),
        Ok(length @ ..=LARGEST_FILE) => Ok(length),
        _ => Err(Unreadable::TooLarge),
    }
}

/// Counts an attempt, whether or not its file ever comes.
pub async fn begin_inspection(
    txn: &Txn,
    id: UploadId,
    file_name: &str,
    sender: &Sender,
    quotas: Quotas,
) -> Result<Result<(), UsedUp>> {
    let day = txn.now().to_zoned(TimeZone::UTC).date();
    let Quotas { per_address, anonymous, per_account } = quotas;
    let applying = match sender {
        Sender::Account(player) => {
            vec![(format!("{day}#account#{player}"), per_account, UsedUp::Account(per_account))]
        }
        Sender::Address(address) => vec![
            (format!("{day}#address#{address}"), per_address, UsedUp::Address(per_address)),
            (format!("{day}#anonymous"), anonymous, UsedUp::Anonymous),
        ],
    };
    let counts = applying.iter().map(|(name, ..)| UploadCount::key(name.clone()));
    txn.load(counts.chain([Upload::key(id)]).collect::<Vec<_>>()).await?;
    // The commit of an earlier try landed, and its reply was lost.
    if txn.get::<Upload>(id).await?.is_some() {
        return Ok(Ok(()));
    }
    for (name, allowed, used_up) in applying {
        let count = txn.get::<UploadCount>(name.clone()).await?.map_or(0, |kept| kept.count);
        if count >= allowed {
            txn.roll_back();
            return Ok(Err(used_up));
        }
        txn.put(&UploadCount { name, count: count + 1 });
    }
    record(txn, id, Purpose::Inspection, file_name, Reading::Awaited);
    Ok(Ok(()))
}

/// Counts an attempt to give a game a save. Unless that is [`Reading::Awaited`], the file is not
/// worth sending.
pub async fn begin_for_game(
    txn: &Txn,
    actor: &Actor,
    game: GameNumber,
    id: UploadId,
    (file_name, length): (&str, u64),
) -> Result<Reading> {
    if let Some(upload) = txn.get::<Upload>(id).await? {
        return Ok(upload.reading);
    }
    submit(txn, actor, game, id).await?;
    let reading = match acceptable_length(length) {
        Ok(..=limits::GAME_SAVE_BYTES) => Reading::Awaited,
        Ok(_) => Reading::Failed { cause: Unreadable::TooLarge },
        Err(cause) => Reading::Failed { cause },
    };
    record(txn, id, Purpose::Game, file_name, reading);
    Ok(reading)
}

/// Counts an attempt, whatever becomes of its file.
async fn submit(txn: &Txn, actor: &Actor, game: GameNumber, upload: UploadId) -> Result<()> {
    catalogue::game(txn, game).await?.may_send_save(actor)?;
    let none = Attempts { game, player: actor.id(), at: Vec::new() };
    let mut attempts = txn.get((game, actor.id())).await?.unwrap_or(none);
    attempts.count(txn.now())?;
    txn.put(&attempts);
    let (by, is_moderator) = (actor.player.clone(), actor.is_moderator());
    txn.put(&Submission { upload, game, by, is_moderator, judgement: None });
    Ok(())
}

fn record(txn: &Txn, id: UploadId, purpose: Purpose, file_name: &str, reading: Reading) {
    let file_name = file_name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    txn.put(&Upload { id, purpose, file_name, at: txn.now(), reading });
}

/// The table and the bucket take their time to delete what has expired, so it is hidden here.
pub async fn find(txn: &Txn, id: UploadId) -> Result<Option<Upload>> {
    Ok(txn.get::<Upload>(id).await?.filter(|upload| txn.now() < upload.kept_until()))
}

/// How an upload stands for the one who waits for it. A file that comes late is still read.
pub fn progress(txn: &Txn, upload: &Upload) -> Reading {
    match upload.reading {
        Reading::Awaited if txn.now() >= upload.at + LOST_AFTER => {
            Reading::Failed { cause: Unreadable::Lost }
        }
        reading => reading,
    }
}

/// The first outcome stands.
pub async fn conclude(txn: &Txn, id: UploadId, reading: Reading) -> Result<()> {
    if let Some(upload) = find(txn, id).await?.filter(|found| found.reading == Reading::Awaited) {
        txn.put(&Upload { reading, ..upload });
    }
    Ok(())
}
