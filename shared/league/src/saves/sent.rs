//! Saves that come through Discord.

use ids::{ServerId, UploadId};
use rules::{Actor, GameNumber, Refusal};
use sha2::{Digest, Sha256};
use store::{Barred, Job, SentSave, Txn};

use crate::{Error, Result, uploads};

/// The same for each look at one attachment, so that it is taken once.
pub fn upload_of(server: ServerId, game: GameNumber, attachment: &str) -> UploadId {
    let hash = Sha256::digest(format!("{server}/{game}/{attachment}"));
    UploadId(hash.iter().take(16).fold(0, |id, byte| id << 8 | u128::from(*byte)))
}

/// Counts the attempt, and leaves the rest to jobs. A refusal stages nothing.
pub async fn take(txn: &Txn, actor: &Actor, sent: &SentSave, url: &str) -> Result<()> {
    uploads::begin_for_game(txn, actor, sent.game, sent.upload, (&sent.file_name, sent.size))
        .await?;
    txn.enqueue(Job::FetchSave { sent: sent.clone(), url: url.to_owned() });
    Ok(())
}

/// As [`take`], for a file in a plain message, whose refusal only a job can tell of. Returns
/// whether it was taken.
pub async fn take_or_refuse(txn: &Txn, actor: &Actor, sent: &SentSave, url: &str) -> Result<bool> {
    let why = match take(txn, actor, sent, url).await {
        Err(Error::Refused(Refusal::GameClosed)) => Barred::Closed,
        Err(Error::Refused(Refusal::NotInProgress)) => Barred::Scrapped,
        Err(Error::Refused(Refusal::NotAllowed)) => Barred::NoSeat,
        Err(Error::Refused(Refusal::TooManyUploads { .. })) => Barred::TooManyUploads,
        taken => return taken.map(|()| true),
    };
    txn.enqueue(Job::RefuseSave { sent: sent.clone(), why });
    Ok(false)
}
