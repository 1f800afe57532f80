//! Opening, running and ending a gathering. The use cases behind the card's own buttons leave its
//! redraw to the caller, who can answer with it; the others queue one.

use ids::{GatheringId, PlayerId};
use rules::{
    Actor, Fate, GameType, Gathering, Mode, ModeKey, Nation, Notifications, Notified, Player,
    Rating, Refusal, Season, Side, Suspension, limits,
};
use screens::{Event, Post};
use store::{Countdown, Creation, Job, Page, Posted, Record, Timer, Txn};

use crate::{Result, posts, servers, standings, suspensions};

/// Each takes up to six of a transaction's 100 rows.
const REMOVALS: usize = 10;

pub async fn get(txn: &Txn, id: GatheringId) -> Result<Gathering> {
    Ok(txn.get(id).await?.ok_or(Refusal::GatheringGone)?)
}

/// An ended gathering is deleted, so these are all open.
pub async fn all(txn: &Txn) -> Result<Vec<Gathering>> {
    Ok(txn.list(Page::default()).await?)
}

/// Opens a gathering with its creator in it. The caller has the card posted.
pub async fn open(
    txn: &Txn,
    actor: &Actor,
    id: GatheringId,
    (mode, game_type): (ModeKey, GameType),
    invited: Vec<PlayerId>,
) -> Result<Gathering> {
    let me = actor.id();
    let keys = [Creation::key(me), Suspension::key(me), Season::key(()), Gathering::key(id)];
    txn.load(keys).await?;
    let settings = servers::settings(txn).await?;
    let channel = settings.gathering_channel.ok_or(Refusal::NotSetUp)?;
    let mode = settings.playable_mode(mode)?;
    if !mode.rules.types.contains(&game_type) {
        return Err(Refusal::NotAllowed.into());
    }
    let rating = admit(txn, mode, me).await?;
    if txn.get::<Gathering>(id).await?.is_some() || is_creating(txn, me, id).await? {
        return Err(Refusal::CreationInProgress.into());
    }
    must_have_room(txn, actor).await?;
    let gathering = Gathering {
        invited,
        nation_changes: settings.changes_to(game_type),
        ..Gathering::open(id, (mode.clone(), game_type), channel, actor, rating)
    };
    txn.put(&gathering);
    txn.put(&Creation { player: me, gathering: id, at: txn.now() });
    restart_countdown(txn, id);
    let timer = Timer::Autodelete { gathering: id };
    txn.enqueue(Job::Arm { timer, at: txn.now() + limits::AUTODELETE });
    log(txn, actor, &gathering, Event::Created).await?;
    Ok(gathering)
}

/// Refuses a member who has as many open gatherings of their own making as they may.
pub async fn must_have_room(txn: &Txn, actor: &Actor) -> Result<()> {
    let is_own = |gathering: &&Gathering| gathering.creator.id == actor.id();
    if !actor.is_moderator()
        && all(txn).await?.iter().filter(is_own).count() >= limits::OWN_GATHERINGS
    {
        return Err(Refusal::TooManyGatherings.into());
    }
    Ok(())
}

/// Any press does this, whatever else comes of it.
pub fn restart_countdown(txn: &Txn, gathering: GatheringId) {
    txn.overwrite(&Countdown { gathering, until: txn.now() + limits::AUTODELETE });
}

pub async fn join_or_leave(txn: &Txn, actor: &Actor, id: GatheringId) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    let event = if gathering.has(actor.id()) {
        gathering.leave(actor.id())?;
        Event::Left
    } else {
        let index = gathering.calls().count();
        let rating = admit(txn, &gathering.mode, actor.id()).await?;
        gathering.join(actor.player.clone(), rating)?;
        if gathering.calls().count() > index {
            txn.enqueue(Job::draw([Post::FullCall { id, index }]));
        }
        Event::Joined
    };
    txn.put(&gathering);
    log(txn, actor, &gathering, event).await
}

pub async fn toggle_ready(txn: &Txn, actor: &Actor, id: GatheringId) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    gathering.toggle_ready(actor.id())?;
    txn.put(&gathering);
    Ok(())
}

pub async fn choose_team(
    txn: &Txn,
    actor: &Actor,
    id: GatheringId,
    team: Option<Side>,
) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    gathering.choose_team(actor.id(), team)?;
    txn.put(&gathering);
    Ok(())
}

pub async fn set_steam_link(txn: &Txn, actor: &Actor, id: GatheringId, link: &str) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    gathering.set_steam_link(actor, link)?;
    txn.put(&gathering);
    Ok(())
}

pub async fn notify(txn: &Txn, actor: &Actor, id: GatheringId, message: &str) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    let settings = servers::settings(txn).await?;
    let notification = gathering.notify(actor, message, settings.notifications, txn.now())?;
    txn.put(&count_notification(txn, actor).await?);
    let event = Event::Notified { message: notification.message.clone() };
    let mut all = txn.get(id).await?.unwrap_or_else(|| Notifications::none_for(&gathering));
    txn.enqueue(Job::draw([Post::Notification { id, index: all.sent.len() }]));
    all.sent.push(notification);
    txn.put(&all);
    txn.put(&gathering);
    if let Some(at) = gathering.notify_again_at {
        txn.enqueue(Job::Arm { timer: Timer::Cooldown { gathering: id }, at });
    }
    log(txn, actor, &gathering, event).await
}

/// The member's notifications with one more, if they may send it. Nothing is staged.
pub async fn count_notification(txn: &Txn, actor: &Actor) -> Result<Notified> {
    let settings = servers::settings(txn).await?.notifications.ok_or(Refusal::NotificationsOff)?;
    let mut notified =
        txn.get(actor.id()).await?.unwrap_or(Notified { player: actor.id(), at: Vec::new() });
    if !actor.is_moderator() {
        notified.count(settings, txn.now())?;
    }
    Ok(notified)
}

pub async fn toggle_ban(txn: &Txn, actor: &Actor, id: GatheringId, nation: Nation) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    gathering.toggle_ban(actor.id(), nation, &servers::settings(txn).await?.bans)?;
    save_and_draw(txn, &gathering);
    Ok(())
}

pub async fn kick(txn: &Txn, actor: &Actor, id: GatheringId, player: PlayerId) -> Result<Player> {
    let mut gathering = get(txn, id).await?;
    let player = gathering.kick(actor, player)?;
    save_and_draw(txn, &gathering);
    log(txn, actor, &gathering, Event::Kicked { player: player.clone() }).await?;
    Ok(player)
}

/// Takes a suspended member out of their gatherings, and ends those that are left empty.
pub async fn remove_suspended(txn: &Txn, player: PlayerId) -> Result<()> {
    let Some(Suspension { by, .. }) = suspensions::of(txn, player).await? else {
        return Ok(());
    };
    let joined: Vec<_> = all(txn).await?.into_iter().filter(|open| open.has(player)).collect();
    if joined.len() > REMOVALS {
        txn.enqueue(Job::RemoveSuspended { player });
    }
    for mut gathering in joined.into_iter().take(REMOVALS) {
        let event = Event::Kicked { player: gathering.leave(player)? };
        if gathering.participants.is_empty() {
            end_unplayed(txn, gathering.id).await?;
        } else {
            save_and_draw(txn, &gathering);
        }
        servers::log(txn, &by, (&gathering.mode, gathering.game_type), event).await?;
    }
    Ok(())
}

pub async fn cancel(txn: &Txn, actor: &Actor, id: GatheringId) -> Result<()> {
    let gathering = get(txn, id).await?;
    gathering.must_be_run_by(actor)?;
    end_unplayed(txn, id).await?;
    log(txn, actor, &gathering, Event::Cancelled).await
}

/// Brings the stars of these players up to date in one gathering.
pub async fn update_stars(txn: &Txn, id: GatheringId, players: &[PlayerId]) -> Result<()> {
    let Some(before) = txn.get::<Gathering>(id).await? else { return Ok(()) };
    let mut gathering = before.clone();
    for &player in players {
        if let Some(participant) = gathering.participant_mut(player) {
            participant.rating = standings::shown_in(txn, &before.mode, player).await?.0;
        }
    }
    if gathering != before {
        save_and_draw(txn, &gathering);
    }
    Ok(())
}

pub(crate) async fn end_unplayed(txn: &Txn, id: GatheringId) -> Result<()> {
    let notifications = end(txn, id, Fate::Ended).await?;
    if !notifications.is_empty() {
        txn.enqueue(Job::draw(notifications));
    }
    Ok(())
}

/// Every ending goes through here. Returns the notifications that now need redrawing.
pub(crate) async fn end(txn: &Txn, id: GatheringId, fate: Fate) -> Result<Vec<Post>> {
    txn.enqueue(Job::draw(posts::of_gathering(&get(txn, id).await?)));
    txn.delete::<Gathering>(id);
    txn.delete::<Countdown>(id);

    if let Some(notifications) = txn.get::<Notifications>(id).await? {
        txn.put(&Notifications { fate, ..notifications });
    }
    posts::notifications(txn, id).await
}

pub(crate) fn save_and_draw(txn: &Txn, gathering: &Gathering) {
    txn.put(gathering);
    txn.enqueue(Job::draw([Post::Gathering { id: gathering.id }]));
}

/// The rating that a player sits down with, unless they are suspended.
async fn admit(txn: &Txn, mode: &Mode, player: PlayerId) -> Result<Rating> {
    txn.load([Suspension::key(player), Season::key(())]).await?;
    suspensions::must_not_be_suspended(txn, player).await?;
    Ok(standings::shown_in(txn, mode, player).await?.0)
}

async fn is_creating(txn: &Txn, player: PlayerId, id: GatheringId) -> Result<bool> {
    let Some(last) = txn.get::<Creation>(player).await? else { return Ok(false) };
    // A card that cannot be posted at all must not lock its creator out.
    if last.gathering == id || txn.now() >= last.at + screens::limits::SHORT_MENU {
        return Ok(last.gathering == id);
    }
    let post = Post::Gathering { id: last.gathering };
    txn.load([Gathering::key(last.gathering), Posted::key(post)]).await?;
    let is_posted = txn.get::<Posted>(post).await?.is_some_and(|posted| posted.message.is_some());
    Ok(!is_posted && txn.get::<Gathering>(last.gathering).await?.is_some())
}

async fn log(txn: &Txn, by: &Actor, gathering: &Gathering, event: Event) -> Result<()> {
    servers::log(txn, &by.player, (&gathering.mode, gathering.game_type), event).await
}
