//! The menus of `/guild config`. Rights are checked on every press: they may have been taken away.

use cards::{Action, SettingsItem, forms};
use discord::Response;
use ids::{InteractionId, RoleId};
use jiff::{SignedDuration, Timestamp};
use league::{Result, servers};
use rules::{Purpose, Rank, Rating, Refusal, Settings};
use screens::limits;
use store::Job;

use crate::press::{Press, Reply, open, private, update};

/// A token lasts 15 minutes, and the card's has to outlive the picker that changes it.
const RENEW_AFTER: SignedDuration = SignedDuration::from_mins(10);

pub async fn open_picker(press: &Press<'_>, card: InteractionId) -> Result<Reply> {
    press.actor.must_moderate()?;
    press.keep_menu_open(card).await?;
    // Redrawing the card clears its menu, so that the same item can be chosen again.
    press.txn.enqueue(Job::ShowSettings { menu: card });
    press.txn.keep();
    let Some(item) = press.interaction.chosen().pop() else { return Ok(press.unknown()) };
    let cards = press.own();
    let (short, long) = (press.after(limits::SHORT_MENU), press.after(limits::LONG_MENU));
    let (picker, until) = match item {
        SettingsItem::Channels => (cards.channels_menu(card, short), short),
        SettingsItem::Roles => {
            press.actor.must_be_admin()?;
            (cards.moderators_menu(card, short), short)
        }
        SettingsItem::ServerBans => (cards.server_bans_menu(card, 0, long), long),
        SettingsItem::RankRoles => (cards.rank_roles_menu(card, Rating::START.rank(), long), long),
        SettingsItem::TimeZone | SettingsItem::Language => (cards.locale_menu(Some(card)), long),
    };
    if press.interaction.id.since(card) < RENEW_AFTER.unsigned_abs() {
        press.dismiss_at(until);
        return private(picker);
    }
    // Only an answer that is no new message has a token that reaches the card.
    let token = press.hold_menu(card).token;
    let message = Response::Private(picker).into_json()["data"].take();
    press.txn.enqueue(Job::FollowUp { token, message, until });
    Ok(Response::Nothing.into())
}

pub async fn set_channel(
    press: &Press<'_>,
    card: InteractionId,
    purpose: Purpose,
    until: Timestamp,
) -> Result<Reply> {
    let settings = change(press, Some(card), |settings| {
        let channel = Some(press.interaction.chosen().pop().ok_or(Refusal::NotATextChannel)?);
        match purpose {
            Purpose::Gathering => settings.gathering_channel = channel,
            Purpose::History => settings.history_channel = channel,
            Purpose::Notifications | Purpose::Log => return Err(Refusal::NotAllowed),
        }
        Ok(())
    });
    update(press.own_with(&settings.await?).channels_menu(card, until))
}

pub async fn set_moderators(
    press: &Press<'_>,
    card: InteractionId,
    until: Timestamp,
) -> Result<Reply> {
    press.actor.must_be_admin()?;
    let settings = change(press, Some(card), |settings| {
        settings.moderator_roles = chosen_roles(press)?;
        Ok(())
    });
    update(press.own_with(&settings.await?).moderators_menu(card, until))
}

pub async fn set_bans(
    press: &Press<'_>,
    card: InteractionId,
    part: usize,
    until: Timestamp,
) -> Result<Reply> {
    let among = cards::server_ban_parts(&press.settings).into_iter().nth(part).unwrap_or_default();
    let chosen = press.interaction.chosen();
    let settings = change(press, Some(card), |settings| settings.set_bans(&among, &chosen)).await?;
    update(press.own_with(&settings).server_bans_menu(card, part, until))
}

pub fn turn_bans(
    press: &Press<'_>,
    card: InteractionId,
    part: usize,
    until: Timestamp,
) -> Result<Reply> {
    press.actor.must_moderate()?;
    update(press.own().server_bans_menu(card, part, until))
}

pub fn choose_rank(press: &Press<'_>, card: InteractionId, until: Timestamp) -> Result<Reply> {
    press.actor.must_moderate()?;
    match press.interaction.chosen().pop().and_then(Rank::with_stars) {
        Some(rank) => update(press.own().rank_roles_menu(card, rank, until)),
        None => Ok(press.unknown()),
    }
}

pub async fn set_rank_role(
    press: &Press<'_>,
    card: InteractionId,
    stars: usize,
    until: Timestamp,
) -> Result<Reply> {
    let Some(rank) = Rank::with_stars(stars) else { return Ok(press.unknown()) };
    let settings = change(press, Some(card), |settings| {
        settings.rank_roles[rank.stars()] = chosen_roles(press)?.pop();
        Ok(())
    });
    update(press.own_with(&settings.await?).rank_roles_menu(card, rank, until))
}

pub async fn set_rank_ladder(
    press: &Press<'_>,
    card: InteractionId,
    until: Timestamp,
) -> Result<Reply> {
    let settings = change(press, Some(card), |settings| {
        settings.rank_mode = press.interaction.chosen().pop();
        Ok(())
    });
    update(press.own_with(&settings.await?).rank_roles_menu(card, Rating::START.rank(), until))
}

pub async fn set_language(press: &Press<'_>, card: Option<InteractionId>) -> Result<Reply> {
    let settings = change(press, card, |settings| {
        // "As set in Discord" names no language.
        settings.chosen_language = press.interaction.chosen().pop();
        Ok(())
    });
    update(press.own_with(&settings.await?).locale_menu(card))
}

pub async fn translate_labels(
    press: &Press<'_>,
    card: Option<InteractionId>,
    translate: bool,
) -> Result<Reply> {
    let settings = change(press, card, |settings| {
        settings.translates_labels = translate;
        Ok(())
    });
    update(press.own_with(&settings.await?).locale_menu(card))
}

pub fn open_time_zone_form(press: &Press<'_>, card: Option<InteractionId>) -> Result<Reply> {
    press.actor.must_moderate()?;
    open(press.own().time_zone_form(Action::TimeZoneForm { card }))
}

pub async fn set_time_zone(press: &Press<'_>, card: Option<InteractionId>) -> Result<Reply> {
    let name = press.interaction.field(forms::TEXT);
    let settings = change(press, card, |settings| settings.set_time_zone(name)).await?;
    update(press.own_with(&settings).locale_menu(card))
}

async fn change(
    press: &Press<'_>,
    card: Option<InteractionId>,
    change: impl FnOnce(&mut Settings) -> Result<(), Refusal>,
) -> Result<Settings> {
    press.actor.must_moderate()?;
    let settings = servers::try_configure(&press.txn, change).await?;
    if let Some(menu) = card {
        press.txn.enqueue(Job::ShowSettings { menu });
    }
    Ok(settings)
}

fn chosen_roles(press: &Press<'_>) -> Result<Vec<RoleId>, Refusal> {
    let roles = press.interaction.chosen();
    let everyone = RoleId(press.txn.server().0);
    if roles.contains(&everyone) { Err(Refusal::UnsuitableRole) } else { Ok(roles) }
}
