//! The ways in which a save is given to a game, and taken from it.

use cards::forms;
use discord::{Attachment, Response};
use ids::UploadId;
use league::{
    Error, Result, catalogue,
    saves::{self, sent},
};
use rules::{GameNumber, Refusal};
use store::{Barred, Job, SentSave, Upload};
use text::say;

use crate::press::{Press, Reply, open, tell, update};

pub async fn open_form(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    if !press.public().has_site() {
        return tell(say!(press.text(), "save-no-site"));
    }
    catalogue::game(&press.txn, number).await?.may_send_save(&press.actor)?;
    // Said now, before the player has waited for an upload.
    if let Some(next_at) = saves::next_upload_at(&press.txn, number, press.actor.id()).await? {
        return Err(Refusal::TooManyUploads { next_at }.into());
    }
    open(press.own().save_form(number))
}

pub async fn submit_form(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let interaction = press.interaction;
    take(press, Some(number), interaction.attachment(interaction.field(forms::FILE))).await
}

pub async fn from_option(press: &Press<'_>) -> Result<Reply> {
    take(press, None, press.interaction.attachment(press.typed("file"))).await
}

/// A message may hold a screenshot too. With no save in it, its first file is told why it is none.
pub async fn from_message(press: &Press<'_>) -> Result<Reply> {
    let files = press.interaction.target_message().map_or(&[][..], |said| &said.attachments);
    take(press, None, files.iter().find(|file| file.is_save()).or(files.first())).await
}

pub async fn detach(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_moderate()?;
    let number = press.game().await?.number;
    let turn = saves::detach(&press.txn, &press.actor, number, press.typed("reason")).await?;
    tell(say!(press.text(), "detach-done", number = number, turn = turn))
}

pub async fn take_back(press: &Press<'_>, number: GameNumber, hash: UploadId) -> Result<Reply> {
    let turn = saves::take_back(&press.txn, &press.actor, number, &hash.to_string(), "").await?;
    update(press.public().save_taken_back(&press.actor.player, turn))
}

async fn take(
    press: &Press<'_>,
    number: Option<GameNumber>,
    file: Option<&Attachment>,
) -> Result<Reply> {
    let Press { txn, actor, interaction, .. } = press;
    if !press.public().has_site() {
        return tell(say!(press.text(), "save-no-site"));
    }
    let game = match number {
        Some(number) => number,
        None => press.game().await?.number,
    };
    let Some(file) = file else { return tell(say!(press.text(), "save-no-file")) };
    // Under the attachment's own id the poll leaves it alone. A second go is a new attempt.
    let mut upload = sent::upload_of(txn.server(), game, &file.id);
    if txn.get::<Upload>(upload).await?.is_some() {
        upload = sent::upload_of(txn.server(), game, &format!("{}/{}", file.id, interaction.id));
    }
    let sent = SentSave {
        game,
        upload,
        by: actor.player.clone(),
        file_name: file.filename.clone(),
        size: file.size,
        menu: Some(press.hold_menu(interaction.id).id),
    };
    match sent::take(txn, actor, &sent, &file.url).await {
        Err(Error::Refused(Refusal::GameClosed)) => {
            txn.enqueue(Job::RefuseSave { sent, why: Barred::Closed })
        }
        taken => taken?,
    }
    Ok(Response::LaterInPublic.into())
}
