//! The game panel's buttons, and `/game plan`.

use ids::{GatheringId, InteractionId};
use jiff::Timestamp;
use league::{Result, gatherings, suspensions};
use rules::{GameType, ModeKey, Plan, Refusal};
use screens::limits;
use store::Job;

use crate::press::{Press, Reply, private, update};

pub async fn choose_type(press: &Press<'_>, mode: ModeKey) -> Result<Reply> {
    press.settings.gathering_channel.ok_or(Refusal::NotSetUp)?;
    suspensions::must_not_be_suspended(&press.txn, press.actor.id()).await?;
    gatherings::must_have_room(&press.txn, &press.actor).await?;
    let mode = press.settings.playable_mode(mode)?;
    let id = GatheringId(press.interaction.id.0);
    private(press.own().type_menu(mode, id, press.menu_for(limits::SHORT_MENU)))
}

pub async fn create(
    press: &Press<'_>,
    id: GatheringId,
    kind: (ModeKey, GameType),
    until: Timestamp,
) -> Result<Reply> {
    gatherings::open(&press.txn, &press.actor, id, kind, Vec::new()).await?;
    press.spend_menu(InteractionId(id.0), until);
    present(press, id);
    update(press.own().creating())
}

pub async fn plan(press: &Press<'_>) -> Result<Reply> {
    let (given, id) = (press.interaction, GatheringId(press.interaction.id.0));
    let kind = (press.mode()?.key, given.parsed("type").ok_or(Refusal::TypeNotPlayed)?);
    let when = (press.typed("when"), &press.settings.zone(), press.txn.now());
    let plan = Plan::new(when, press.typed("title"), given.is_on("weekly"))?;
    gatherings::plan(&press.txn, &press.actor, id, kind, plan).await?;
    present(press, id);
    private(press.own().creating())
}

/// Has the new card posted, and the private answer to this press removed or made a link to it.
pub fn present(press: &Press<'_>, gathering: GatheringId) {
    press.txn.enqueue(Job::Present {
        gathering,
        token: press.interaction.token.clone(),
        link: press.interaction.channel() != press.settings.gathering_channel,
        language: press.language,
    });
}

pub fn toggle_notification_role(press: &Press<'_>) -> Result<Reply> {
    let role =
        press.settings.notifications.and_then(|n| n.role).ok_or(Refusal::NotificationsOff)?;
    let (player, give) = (press.actor.id(), !press.actor.roles.contains(&role));
    press.defer(|menu| Job::NotificationRole { player, give, menu })
}
