//! Opening, running and ending a gathering. The use cases behind the card's own buttons leave its
//! redraw to the caller, who can answer with it; the others queue one.

use ids::{GatheringId, PlayerId};
use rules::{
    Actor, Cancelled, GameType, Gathering, Mode, ModeKey, Nation, Notifications, Notified, Plan,
    Player, Rating, Refusal, Season, Side, Suspension, limits,
};
use screens::{Event, Post};
use store::{Creation, Job, Page, Posted, Record, Timer, Txn};

pub use crate::write_gathering::restart_countdown;
use crate::{
    Result, servers, standings, suspensions,
    write_gathering::{arm_autodelete, begin, end_unplayed, save, save_and_draw},
};

/// Each takes up to twelve of a transaction's 100 rows.
const REMOVALS: usize = 6;

/// As it stands now, whether or not its timers have rung.
pub async fn get(txn: &Txn, id: GatheringId) -> Result<Gathering> {
    let mut gathering: Gathering = txn.get(id).await?.ok_or(Refusal::GatheringGone)?;
    gathering.advance(txn.now());
    Ok(gathering)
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
    kind: (ModeKey, GameType),
    invited: Vec<PlayerId>,
) -> Result<Gathering> {
    create(txn, actor, id, kind, |gathering| gathering.invited = invited).await
}

/// As [`open`], for a time ahead.
pub async fn plan(
    txn: &Txn,
    actor: &Actor,
    id: GatheringId,
    kind: (ModeKey, GameType),
    plan: Plan,
) -> Result<Gathering> {
    create(txn, actor, id, kind, |gathering| gathering.plan = Some(plan)).await
}

async fn create(
    txn: &Txn,
    actor: &Actor,
    id: GatheringId,
    (mode, game_type): (ModeKey, GameType),
    fill_in: impl FnOnce(&mut Gathering),
) -> Result<Gathering> {
    let me = actor.id();
    let keys = [Creation::key(me), Suspension::key(me), Season::key(()), Gathering::key(id)];
    txn.load(keys).await?;
    let settings = servers::settings(txn).await?;
    let channel = settings.gathering_channel.ok_or(Refusal::NotSetUp)?;
    let mode = settings.playable_mode(mode)?;
    if !mode.rules.types.contains(&game_type) {
        return Err(Refusal::TypeNotPlayed.into());
    }
    let rating = admit(txn, mode, actor).await?;
    if txn.get::<Gathering>(id).await?.is_some() || is_creating(txn, me, id).await? {
        return Err(Refusal::CreationInProgress.into());
    }
    must_have_room(txn, actor).await?;
    let mut gathering = Gathering::open(id, (mode.clone(), game_type), channel, actor, rating);
    gathering.nation_changes = settings.changes_to(game_type);
    fill_in(&mut gathering);
    begin(txn, &mut gathering).await?;
    txn.put(&Creation { player: me, gathering: id, at: txn.now() });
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

pub async fn join_or_leave(txn: &Txn, actor: &Actor, id: GatheringId) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    let event = if gathering.involves(actor.id()) {
        gathering.leave(actor.id())?;
        Event::Left
    } else {
        gathering.join(actor.player.clone(), admit(txn, &gathering.mode, actor).await?)?;
        Event::Joined
    };
    save(txn, &mut gathering).await?;
    log(txn, actor, &gathering, event).await
}

/// Returns the actor's number in the line, or `None` if they got a place at once.
pub async fn wait(txn: &Txn, actor: &Actor, id: GatheringId) -> Result<Option<usize>> {
    let mut gathering = get(txn, id).await?;
    gathering.wait(actor.player.clone(), admit(txn, &gathering.mode, actor).await?)?;
    save_and_draw(txn, &mut gathering).await?;
    Ok(gathering.reserves.iter().position(|it| it.player.id == actor.id()).map(|at| at + 1))
}

pub async fn move_to(txn: &Txn, actor: &Actor, id: GatheringId, when: &str) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    gathering.move_to(actor, (when, &servers::settings(txn).await?.zone(), txn.now()))?;
    arm_autodelete(txn, &gathering);
    save(txn, &mut gathering).await
}

pub async fn toggle_ready(txn: &Txn, actor: &Actor, id: GatheringId) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    gathering.toggle_ready(actor.id())?;
    save(txn, &mut gathering).await
}

pub async fn choose_team(
    txn: &Txn,
    actor: &Actor,
    id: GatheringId,
    team: Option<Side>,
) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    gathering.choose_team(actor.id(), team)?;
    save(txn, &mut gathering).await
}

pub async fn set_steam_link(txn: &Txn, actor: &Actor, id: GatheringId, link: &str) -> Result<()> {
    let mut gathering = get(txn, id).await?;
    gathering.set_steam_link(actor, link)?;
    save(txn, &mut gathering).await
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
    save(txn, &mut gathering).await?;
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
    save_and_draw(txn, &mut gathering).await?;
    Ok(())
}

pub async fn kick(txn: &Txn, actor: &Actor, id: GatheringId, player: PlayerId) -> Result<Player> {
    let mut gathering = get(txn, id).await?;
    let player = gathering.kick(actor, player)?;
    save_and_draw(txn, &mut gathering).await?;
    log(txn, actor, &gathering, Event::Kicked { player: player.clone() }).await?;
    Ok(player)
}

/// Takes a suspended member out of their gatherings, and ends those that are left empty.
pub async fn remove_suspended(txn: &Txn, player: PlayerId) -> Result<()> {
    let Some(Suspension { by, .. }) = suspensions::of(txn, player).await? else {
        return Ok(());
    };
    let joined: Vec<_> = all(txn).await?.into_iter().filter(|open| open.involves(player)).collect();
    if joined.len() > REMOVALS {
        txn.enqueue(Job::RemoveSuspended { player });
    }
    for mut gathering in joined.into_iter().take(REMOVALS) {
        let event = Event::Kicked { player: gathering.leave(player)? };
        if gathering.participants.is_empty() && gathering.plan.is_none() {
            end_unplayed(txn, gathering.id).await?;
        } else {
            save_and_draw(txn, &mut gathering).await?;
        }
        servers::log(txn, &by, (&gathering.mode, gathering.game_type), event).await?;
    }
    Ok(())
}

pub async fn cancel(txn: &Txn, actor: &Actor, id: GatheringId) -> Result<()> {
    let gathering = get(txn, id).await?;
    if let Some(cancelled) = gathering.clone().cancel(actor, txn.now())? {
        txn.overwrite(&cancelled);
        // By the later time it shows nothing, and is taken down.
        for at in [txn.now(), cancelled.until] {
            txn.enqueue_at(Job::draw([Post::Cancelled { id }]), at);
        }
    }
    end_unplayed(txn, id).await?;
    log(txn, actor, &gathering, Event::Cancelled).await
}

/// Brings the gathering `was` back as `id`, without those who have been suspended since.
pub async fn restore(txn: &Txn, actor: &Actor, was: GatheringId, id: GatheringId) -> Result<()> {
    let cancelled = txn.get::<Cancelled>(was).await?.ok_or(Refusal::RestoreClosed)?;
    let mut gathering = cancelled.restore(actor, id, txn.now())?;
    suspensions::must_not_be_suspended(txn, actor.id()).await?;
    must_have_room(txn, actor).await?;
    for player in suspensions::among(txn, gathering.others_than(actor.id())).await? {
        gathering.leave(player)?;
    }
    txn.delete::<Cancelled>(was);
    txn.enqueue(Job::draw([Post::Gathering { id }, Post::Cancelled { id: was }]));
    begin(txn, &mut gathering).await?;
    log(txn, actor, &gathering, Event::Restored).await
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
        save_and_draw(txn, &mut gathering).await?;
    }
    Ok(())
}

/// Refuses a member who lacks what the mode asks of its players.
pub async fn must_qualify(txn: &Txn, mode: &Mode, actor: &Actor) -> Result<()> {
    if let Some(role) = mode.customs.role.filter(|role| !actor.roles.contains(role)) {
        return Err(Refusal::LacksRole { role }.into());
    }
    if mode.customs.steam && txn.get::<store::SteamAccount>(actor.id()).await?.is_none() {
        return Err(Refusal::LacksSteam.into());
    }
    Ok(())
}

/// The rating that a player sits down with, unless they are suspended.
async fn admit(txn: &Txn, mode: &Mode, actor: &Actor) -> Result<Rating> {
    txn.load([Suspension::key(actor.id()), Season::key(())]).await?;
    suspensions::must_not_be_suspended(txn, actor.id()).await?;
    must_qualify(txn, mode, actor).await?;
    Ok(standings::shown_in(txn, mode, actor.id()).await?.0)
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
