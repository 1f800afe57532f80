//! A server's settings, and what follows from them: its panel and its event log.

use ids::{ChannelId, InteractionId, ServerId};
use rules::{Actor, GameType, Language, Mode, Player, Refusal, Season, Settings};
use screens::{Announcement, Assets, Event, Leaderboard, Post, Trouble};
use store::{Job, Page, Panel, Record, Txn, Upgraded, backup::Restoring};

use crate::{League, Result};

/// Assets belong to no server, so any id reaches them.
const ANY_SERVER: ServerId = ServerId(0);

pub async fn settings(txn: &Txn) -> Result<Settings> {
    Ok(txn.get(()).await?.ok_or(Refusal::NotSetUp)?)
}

pub async fn assets(txn: &Txn) -> Result<Assets> {
    Ok(txn.get(()).await?.unwrap_or_default())
}

/// What the operator has published for all servers.
pub async fn published(league: &League) -> Result<Assets> {
    assets(&league.begin(ANY_SERVER)).await
}

pub async fn publish(league: &League, change: impl Fn(&mut Assets)) -> Result<()> {
    let change = &change;
    league
        .transact(ANY_SERVER, |txn| async move {
            let mut assets = assets(&txn).await?;
            change(&mut assets);
            txn.put(&assets);
            Ok(())
        })
        .await
}

/// Changes the settings, and brings whatever shows them up to date.
pub async fn configure(txn: &Txn, change: impl FnOnce(&mut Settings)) -> Result<Settings> {
    try_configure(txn, |settings| {
        change(settings);
        Ok(())
    })
    .await
}

/// [`configure`], for a change that a rule may refuse.
pub async fn try_configure(
    txn: &Txn,
    change: impl FnOnce(&mut Settings) -> Result<(), Refusal>,
) -> Result<Settings> {
    let before = settings(txn).await?;
    let mut after = before.clone();
    change(&mut after)?;
    after.must_keep_roles_apart(&before)?;
    if after == before {
        return Ok(after);
    }
    if after.bans.iter().any(|nation| !before.bans.contains(nation)) {
        after.modes.iter().try_for_each(|mode| after.must_be_playable(mode))?;
    }
    txn.put(&after);
    let shown = |s: &Settings| {
        let channels = (s.gathering_channel, s.history_channel);
        (
            s.active,
            s.language(),
            s.time_zone.clone(),
            channels,
            s.modes.clone(),
            s.translates_labels,
        )
    };
    if after.active && shown(&after) != shown(&before) {
        txn.enqueue(Job::DrawLive);
    }
    if let Some(channel) =
        after.gathering_channel.filter(|_| after.gathering_channel != before.gathering_channel)
    {
        move_default_panel(txn, channel).await?;
    }
    if after.rank_roles != before.rank_roles {
        let dropped = before.rank_roles.into_iter().filter(|role| !after.rank_roles.contains(role));
        let retired = dropped.flatten().collect();
        txn.enqueue(Job::GiveRankRoles { season: None, ladder: None, after: None, retired });
    }
    if after.rank_ladder() != before.rank_ladder() {
        txn.enqueue(Job::FollowRatings { ranks: Vec::new(), stars: None });
        for ladder in [before.rank_ladder(), after.rank_ladder()]
            .map(Some)
            .into_iter()
            .filter(|_| after.has_rank_roles())
        {
            txn.enqueue(Job::GiveRankRoles {
                season: None,
                ladder,
                after: None,
                retired: Vec::new(),
            });
        }
    }
    if after.time_zone != before.time_zone {
        txn.enqueue(Job::Replay);
    }
    Ok(after)
}

/// What any interaction shows: the bot is on the server, whose language in Discord is this.
pub async fn heard_from(txn: &Txn, discord_language: Option<Language>) -> Result<Settings> {
    configure(txn, |settings| {
        settings.active = true;
        settings.discord_language = discord_language.unwrap_or(settings.discord_language);
    })
    .await
}

/// Whether a `civbot restore` has begun and not ended.
pub async fn is_being_restored(txn: &Txn) -> Result<bool> {
    Ok(txn.get::<Restoring>(()).await?.is_some())
}

/// For whatever gives a server its first settings: a restore could not be finished after that.
pub async fn must_not_be_restoring(txn: &Txn) -> Result<()> {
    if is_being_restored(txn).await? {
        return Err(Refusal::BeingRestored.into());
    }
    // Guards the commit against a restore that begins first.
    txn.delete::<Restoring>(());
    Ok(())
}

/// Records the server's channels, and draws whatever is missing. Safe to repeat.
pub async fn set_up(
    txn: &Txn,
    gathering: Option<ChannelId>,
    history: Option<ChannelId>,
    discord_language: Language,
) -> Result<Settings> {
    txn.load([Settings::key(()), Season::key(()), Panel::key(()), Restoring::key(())]).await?;
    must_not_be_restoring(txn).await?;
    let mut settings = txn.get(()).await?.unwrap_or_else(|| Settings::new(discord_language));
    if let Some(channel) = gathering {
        move_default_panel(txn, channel).await?;
    }
    settings.active = true;
    settings.gathering_channel = gathering;
    settings.history_channel = history;
    txn.put(&settings);
    if txn.get::<Season>(()).await?.is_none() {
        txn.put(&Season::first(txn.now()));
        txn.overwrite(&Upgraded {});
    }
    txn.enqueue(Job::DrawLive);
    Ok(settings)
}

/// The panel is in the gathering channel, unless a moderator has put it somewhere.
async fn move_default_panel(txn: &Txn, channel: ChannelId) -> Result<()> {
    if txn.get::<Panel>(()).await?.is_none_or(|panel| panel.posted_by.is_none()) {
        txn.put(&Panel { channel, posted_by: None });
    }
    Ok(())
}

/// Stops using a channel that no longer exists, and returns what a moderator has to set again.
pub async fn forget_channel(txn: &Txn, gone: ChannelId) -> Result<Vec<Trouble>> {
    txn.load([Settings::key(()), Panel::key(())]).await?;
    let mut settings = settings(txn).await?;
    let lost = settings.channels().filter(|(_, channel)| *channel == gone);
    let mut troubles: Vec<_> = lost.map(|(purpose, _)| Trouble::ChannelGone { purpose }).collect();
    let was_gathering_channel = settings.gathering_channel == Some(gone);
    if !troubles.is_empty() {
        settings.forget_channel(gone);
        txn.put(&settings);
    }
    if txn.get::<Panel>(()).await?.is_some_and(|panel| panel.channel == gone) {
        txn.delete::<Panel>(());
        // Setting the gathering channel again brings the panel back by itself.
        troubles.extend((!was_gathering_channel).then_some(Trouble::PanelGone));
    }
    let mut boards = txn.list::<Leaderboard>(Page::default()).await?;
    boards.retain(|board| board.channel == gone);
    boards.iter().for_each(|board| txn.delete::<Leaderboard>(board.mode));
    troubles.extend((!boards.is_empty()).then_some(Trouble::LeaderboardGone));
    Ok(troubles)
}

/// Puts the panel at the foot of `channel`; the previous one is removed.
pub fn post_panel(txn: &Txn, actor: &Actor, channel: ChannelId, by: InteractionId) -> Result<()> {
    actor.must_moderate()?;
    txn.overwrite(&Panel { channel, posted_by: Some(by) });
    txn.enqueue(Job::draw([Post::Panel]));
    Ok(())
}

pub(crate) async fn log(
    txn: &Txn,
    by: &Player,
    (mode, game_type): (&Mode, GameType),
    event: Event,
) -> Result<()> {
    record(
        txn,
        Announcement::Log { by: by.clone(), mode: Box::new(mode.clone()), game_type, event },
    )
    .await
}

/// Writes to the event log, if the server has one.
pub(crate) async fn record(txn: &Txn, announcement: Announcement) -> Result<()> {
    if settings(txn).await?.log_channel.is_some() {
        txn.enqueue(Job::Announce { announcement });
    }
    Ok(())
}
