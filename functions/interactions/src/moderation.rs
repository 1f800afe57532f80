//! What moderators do about a member.

use discord::markup;
use league::{Result, conduct, games, moderation, players, requests, suspensions};
use rules::{Correction, Player, Refusal};
use text::say;

use crate::{
    corrections,
    press::{Press, Reply, private, tell},
};

pub async fn suspend(press: &Press<'_>) -> Result<Reply> {
    let Press { txn, actor, interaction, .. } = press;
    let player = press.person(interaction.parsed("player"))?;
    let days = interaction.integer("days").unwrap_or_default();
    let reason = press.typed("reason");
    let rights = press.rights_of(player.id);
    let done = moderation::suspend(txn, actor, (player, rights), days, reason).await?;
    let (player, until) = (markup::user(done.player.id), markup::date(done.until));
    tell(say!(press.text(), "suspend-done", player = player, until = until))
}

pub async fn unsuspend(press: &Press<'_>) -> Result<Reply> {
    let player = press.interaction.parsed("player").ok_or(Refusal::NotSuspended)?;
    moderation::unsuspend(&press.txn, &press.actor, (player, press.rights_of(player))).await?;
    tell(say!(press.text(), "unsuspend-done", player = markup::user(player)))
}

pub async fn mark_quit(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_moderate()?;
    let game = press.game().await?;
    // Whoever quits has often been replaced by the time a moderator hears of it.
    let named = press.typed("player");
    let player = Player::find(named, game.everyone())?;
    if game.rates_quits() {
        return corrections::ask(press, game.number, Correction::Quit { player: player.id }, None)
            .await;
    }
    let has_quit = games::toggle_quit(&press.txn, &press.actor, game.number, player.id).await?;
    private(press.own().quit_marked(game.number, player, has_quit))
}

pub async fn warn(press: &Press<'_>) -> Result<Reply> {
    let (player, channel) = (member(press)?, press.channel()?);
    let done = say!(press.text(), "warn-done", player = markup::user(player.id));
    moderation::warn(&press.txn, &press.actor, player, press.typed("reason"), channel).await?;
    tell(done)
}

pub async fn show_record(press: &Press<'_>) -> Result<Reply> {
    let (txn, player) = (&press.txn, member(press)?);
    let quits = players::profile(txn, player.id).await?.map_or(0, |profile| profile.quits);
    let (conduct, suspension) =
        (conduct::of(txn, player.id).await?, suspensions::of(txn, player.id).await?);
    private(press.own().record(&player, &conduct, quits, suspension.as_ref()))
}

pub async fn purge(press: &Press<'_>) -> Result<Reply> {
    let (player, reason) = (member(press)?, press.typed("reason"));
    requests::ask_purge(&press.txn, &press.actor, press.interaction.id, player, reason).await?;
    corrections::preview(press)
}

pub async fn set_quit_days(press: &Press<'_>) -> Result<Reply> {
    let given = moderation::QUIT_OPTIONS.map(|option| press.interaction.integer(option));
    let [first, second, later] = moderation::set_quit_days(&press.txn, &press.actor, given).await?;
    tell(say!(press.text(), "quit-days", first = first, second = second, later = later))
}

fn member(press: &Press<'_>) -> Result<Player, Refusal> {
    press.actor.must_moderate()?;
    press.person(press.interaction.parsed("player"))
}
