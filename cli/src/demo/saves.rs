//! Generated saves for the demo's newest games.

use anyhow::{Context, Result, ensure};
use bucket::{Bucket, Folder, Object};
use ids::UploadId;
use league::{catalogue, saves, uploads};
use rules::{Actor, GameNumber, Judgement};
use store::Txn;

use crate::generated_save;

/// As the reader does with a file that `by` has sent.
pub async fn attach(txn: &Txn, bucket: &Bucket, by: &Actor, number: GameNumber) -> Result<()> {
    let file = generated_save::fitting(&catalogue::game(txn, number).await?);
    let (save, upload) = (civ5save::read(&file)?, UploadId(number.into()));
    let facts = saves::facts::of(&save, saves::facts::hash(&file));
    let object = |folder| Object::of_save(folder, txn.server(), &facts.hash).context("bad hash");
    uploads::begin_for_game(txn, by, number, upload, ("generated.Civ5Save", file.len() as u64))
        .await?;
    bucket.put_summary(&object(Folder::Summaries)?, &save).await?;
    bucket.put(&object(Folder::Saves)?, file).await?;
    let judgement = saves::judge(txn, upload, facts).await?;
    ensure!(
        matches!(judgement, Some(Judgement::Accepted { .. })),
        "game {number} refused its save"
    );
    Ok(uploads::conclude(txn, upload, store::Reading::Done).await?)
}
