//! An admin's choice of formats: modes, the nations of a game type, and who is on the boards.

use ids::InteractionId;
use rules::{Actor, Mode, ModeKey, ModeOptions, Nation, Refusal, Settings, Subject};
use store::{Job, Txn};

use crate::{Result, requests, seasons, servers};

pub enum Saved {
    Now(Mode),
    /// The season's games would be rated anew, so it is a request with the command's id.
    OnceConfirmed,
}

/// Edits the mode `key` or, without one, adds a mode.
pub async fn save(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    key: Option<ModeKey>,
    options: &ModeOptions<'_>,
) -> Result<Saved> {
    actor.must_be_admin()?;
    let (settings, season) = (servers::settings(txn).await?, seasons::current(txn).await?);
    let was = key.map(|key| settings.playable_mode(key).cloned()).transpose()?;
    let mode = match &was {
        Some(was) => options.applied_to(was.clone())?,
        None => settings.new_mode(options)?,
    };
    let has_site = servers::assets(txn).await?.site.is_some_and(|site| site.server == txn.server());
    if options.steam == Some(true) && !has_site {
        return Err(Refusal::SteamNeedsSite.into());
    }
    if was.as_ref() == Some(&mode) {
        return Err(Refusal::NothingChanges.into());
    }
    let earlier = settings.mode(mode.key).or(season.mode(mode.key));
    if earlier.is_some_and(|earlier| earlier.rating != mode.rating) {
        let subject = Subject::Mode { was: was.map(Box::new), mode: Box::new(mode) };
        return requests::ask(txn, actor, id, subject).await.map(|()| Saved::OnceConfirmed);
    }
    servers::try_configure(txn, |settings| settings.put_mode(mode.clone())).await?;
    Ok(Saved::Now(mode))
}

pub async fn remove(txn: &Txn, actor: &Actor, key: ModeKey) -> Result<()> {
    actor.must_be_admin()?;
    servers::try_configure(txn, |settings| settings.remove_mode(key)).await.map(drop)
}

/// `change` adds or retires one. Returns it, and the settings that name it.
pub async fn change_nations(
    txn: &Txn,
    actor: &Actor,
    change: impl FnOnce(&mut Settings) -> Result<Nation, Refusal>,
) -> Result<(Nation, Settings)> {
    actor.must_be_admin()?;
    let mut changed = servers::settings(txn).await?;
    let nation = change(&mut changed)?;
    Ok((nation, servers::configure(txn, |settings| *settings = changed).await?))
}

/// What is not given stays as it was.
pub async fn set_board_rules(
    txn: &Txn,
    actor: &Actor,
    min_games: Option<i64>,
    idle_days: Option<i64>,
) -> Result<Settings> {
    actor.must_be_admin()?;
    txn.enqueue(Job::RefreshLeaderboard);
    servers::try_configure(txn, |settings| settings.boards.set(min_games, idle_days)).await
}
