//! Discord tells a bot with no gateway nothing of plain messages, so the games' threads are read.

use discord::Said;
use discord_rest::{Error, MESSAGES_PER_PAGE, first_id_at};
use ids::MessageId;
use league::{catalogue, games, saves::sent, watches};
use rules::{Actor, GameNumber, Player, Rights, SteamLink};
use screens::Post;
use store::{Page, SentSave, Txn, Upload, Watch};

use crate::{
    error::{JobError, Result},
    run::{CLOCK_SKEW, Run, Scene},
};

impl Run<'_> {
    /// Each drawing of a game's card makes sure that its thread is polled.
    pub async fn watch(&self, scene: &Scene, post: Post) -> Result {
        match post {
            Post::Game { number } if scene.cards().has_site() => {
                let from = MessageId(first_id_at(scene.txn.now() - CLOCK_SKEW));
                self.transact(|txn| async move { watches::begin(&txn, number, from).await }).await
            }
            _ => Ok(()),
        }
    }

    /// One that Discord fails is not tried again: the next is a minute away.
    pub async fn poll(&self) -> Result {
        let scene = self.scene(Vec::new()).await?;
        let watches = scene.txn.list::<Watch>(Page::default()).await?;
        if watches.is_empty() {
            return Ok(());
        }
        if scene.cards().has_site() {
            let threads = match self.discord.active_threads(self.server).await {
                Ok(threads) => threads,
                Err(error) => return self.miss(error).await,
            };
            for watch in &watches {
                let thread = threads.iter().find(|thread| thread.id == watch.thread);
                let last = thread.and_then(|thread| thread.last_message_id);
                if let Some(last) = last.filter(|last| *last > watch.read_to) {
                    self.read_thread(watch, last).await?;
                }
            }
        }
        if !watches::is_time_to_prune(self.first_due) {
            return Ok(());
        }
        // Last, so that a file sent just before its game closed still gets an answer.
        self.transact(|txn| async move { watches::prune(&txn).await }).await
    }

    async fn read_thread(&self, watch: &Watch, last: MessageId) -> Result {
        let page = match self.discord.history(watch.thread, watch.read_to).await {
            Ok(page) => page,
            Err(error) => return self.miss(error).await,
        };
        let watched = (watch.game, watch.thread);
        let is_for_us = |said: &&Said| {
            let has_save = said.attachments.iter().any(|file| file.is_save());
            !said.author.bot && (has_save || steam_link_in(&said.content).is_some())
        };
        for said in page.iter().filter(is_for_us) {
            self.transact(|txn| async move {
                if watches::advance(&txn, watched, said.id).await? {
                    act_on(&txn, watch.game, said).await?;
                }
                Ok(())
            })
            .await?;
        }
        let newest = page.last().map_or(last, |said| said.id);
        let read_to = if page.len() < MESSAGES_PER_PAGE { newest.max(last) } else { newest };
        self.transact(|txn| async move { watches::advance(&txn, watched, read_to).await.map(drop) })
            .await
    }

    async fn miss(&self, error: Error) -> Result {
        tracing::warn!(server = %self.server, %error, "a poll failed");
        match error {
            Error::Refused { .. } => match self.must_be_on_server().await {
                removed @ Err(JobError::Removed) => removed,
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }
}

async fn act_on(txn: &Txn, number: GameNumber, said: &Said) -> league::Result<()> {
    let (game, author) = (catalogue::game(txn, number).await?, &said.author);
    let player = match game.slot_of(author.id) {
        Some(slot) => slot.seat.player.clone(),
        None => Player { id: author.id, name: author.name().to_owned() },
    };
    // A message does not say which roles its author has.
    let actor = Actor::new(player, Rights::Member);
    if let Some(link) = steam_link_in(&said.content)
        && game.must_be_open_to(&actor).is_ok()
    {
        games::set_steam_link(txn, &actor, number, &link.to_string()).await?;
    }
    for file in said.attachments.iter().filter(|file| file.is_save()) {
        let upload = sent::upload_of(txn.server(), number, &file.id);
        // "Attach save to game" was quicker.
        if txn.get::<Upload>(upload).await?.is_some() {
            continue;
        }
        let (by, file_name) = (actor.player.clone(), file.filename.clone());
        let sent = SentSave { game: number, upload, by, file_name, size: file.size, menu: None };
        if !sent::take_or_refuse(txn, &actor, &sent, &file.url).await? {
            break;
        }
    }
    Ok(())
}

/// The first, whatever words or markup surround it.
fn steam_link_in(text: &str) -> Option<SteamLink> {
    text.match_indices("steam://").find_map(|(at, _)| {
        let is_part = |c: char| c.is_ascii_alphanumeric() || c == ':' || c == '/';
        text[at..].split(|c| !is_part(c)).next()?.trim_end_matches(['/', ':']).parse().ok()
    })
}
