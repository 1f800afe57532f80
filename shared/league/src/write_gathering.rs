//! The one place where a gathering is written, with the mentions and timers that follow from that.

use ids::GatheringId;
use rand::Rng;
use rules::{Fate, Gathering, Notifications, Refusal, limits};
use screens::Post;
use store::{Countdown, Job, Timer, Txn};

use crate::{Result, posts, servers};

pub(crate) async fn begin(txn: &Txn, gathering: &mut Gathering) -> Result<()> {
    restart_countdown(txn, gathering.id);
    arm_autodelete(txn, gathering);
    store(txn, gathering).await
}

/// Any press does this, whatever else comes of it.
pub fn restart_countdown(txn: &Txn, gathering: GatheringId) {
    txn.overwrite(&Countdown { gathering, until: txn.now() + limits::AUTODELETE });
}

pub(crate) fn arm_autodelete(txn: &Txn, gathering: &Gathering) {
    if let Some(at) = gathering.expires_at(Some(txn.now() + limits::AUTODELETE)) {
        txn.enqueue(Job::Arm { timer: Timer::Autodelete { gathering: gathering.id }, at });
    }
}

/// The card's redraw is left to the caller.
pub(crate) async fn save(txn: &Txn, gathering: &mut Gathering) -> Result<()> {
    gathering.advance(txn.now());
    if !gathering.is_ahead() {
        plan_next_week(txn, gathering).await?;
    }
    store(txn, gathering).await
}

pub(crate) async fn save_and_draw(txn: &Txn, gathering: &mut Gathering) -> Result<()> {
    txn.enqueue(Job::draw([Post::Gathering { id: gathering.id }]));
    save(txn, gathering).await
}

/// Opens the next of a weekly series, by its mode's rules of today. A series ends with its mode.
pub(crate) async fn plan_next_week(txn: &Txn, gathering: &mut Gathering) -> Result<()> {
    if gathering.plan.as_ref().is_none_or(|plan| plan.weekly.is_none()) {
        return Ok(());
    }
    // Lower than any id that Discord gives out.
    let (settings, id) =
        (servers::settings(txn).await?, GatheringId(txn.rng().random_range(1..1 << 53)));
    let next = gathering.take_next_week(id, &settings.zone(), txn.now());
    let mode = settings.playable_mode(gathering.mode.key).ok();
    let mode = mode.filter(|mode| mode.rules.types.contains(&gathering.game_type));
    let Some((mut next, mode)) = next.zip(mode) else { return Ok(()) };
    (next.mode, next.nation_changes) = (mode.clone(), settings.changes_to(next.game_type));
    txn.enqueue(Job::draw([Post::Gathering { id }]));
    begin(txn, &mut next).await
}

async fn store(txn: &Txn, gathering: &mut Gathering) -> Result<()> {
    let before = txn.get::<Gathering>(gathering.id).await?;
    gathering.advance(txn.now());
    txn.put(gathering);
    let was = before.iter().flat_map(posts::beside_gathering).collect();
    let changed = posts::differing(was, posts::beside_gathering(gathering).collect());
    if !changed.is_empty() {
        // A new gathering's card is to stand above them.
        let card = before.is_none().then_some(Post::Gathering { id: gathering.id });
        txn.enqueue(Job::draw(card.into_iter().chain(changed)));
    }
    if let Some(at) =
        gathering.next_due().filter(|at| before.is_none_or(|it| it.next_due() != Some(*at)))
    {
        txn.enqueue(Job::Arm { timer: Timer::Gathering { gathering: gathering.id }, at });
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
    let stored = txn.get(id).await?.ok_or(Refusal::GatheringGone)?;
    txn.enqueue(Job::draw(posts::of_gathering(&stored)));
    txn.delete::<Gathering>(id);
    txn.delete::<Countdown>(id);

    if let Some(notifications) = txn.get::<Notifications>(id).await? {
        txn.put(&Notifications { fate, ..notifications });
    }
    posts::notifications(txn, id).await
}
