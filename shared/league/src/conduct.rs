//! Keeping each member's record.

use ids::PlayerId;
use rules::{Audit, Conduct, Deed, Game, Note, Player, Ruling, Suspension};
use screens::{Announcement, Event};
use store::{Job, Txn};

use crate::{Result, servers};

pub async fn of(txn: &Txn, player: PlayerId) -> Result<Conduct> {
    Ok(txn.get(player).await?.unwrap_or(Conduct { player, notes: Vec::new() }))
}

pub(crate) async fn note(
    txn: &Txn,
    player: PlayerId,
    by: Option<&Player>,
    deed: Deed,
) -> Result<()> {
    if player.is_discord_user() {
        let mut conduct = of(txn, player).await?;
        conduct.add(Note { at: txn.now(), by: by.cloned(), deed });
        txn.put(&conduct);
    }
    Ok(())
}

/// After the player's mark in the game has changed. A suspension comes and goes with it.
pub(crate) async fn note_quit(
    txn: &Txn,
    of_game: &Game,
    player: &Player,
    (by, is_moderator): (&Player, bool),
) -> Result<()> {
    let game = of_game.number;
    if of_game.quitters().any(|it| it.id == player.id) {
        if servers::settings(txn).await?.quit_days != [0; 3] && player.id.is_discord_user() {
            txn.enqueue(Job::SuspendQuitter { game, player: player.clone(), by: by.clone() });
        }
        let deed = Deed::Quit { game, suspended_until: None };
        return note(txn, player.id, is_moderator.then_some(by), deed).await;
    }
    let Some(mut conduct) = txn.get::<Conduct>(player.id).await? else { return Ok(()) };
    let until = conduct.withdraw_quit(game);
    txn.put(&conduct);
    if txn.get::<Suspension>(player.id).await?.is_some_and(|it| Some(it.until) == until) {
        lift(txn, player.clone(), by).await?;
    }
    Ok(())
}

pub(crate) async fn log_quit(txn: &Txn, game: &Game, player: Player, by: &Player) -> Result<()> {
    let has_quit = game.quitters().any(|it| it.id == player.id);
    let event = Event::QuitMarked { game: game.number, player, has_quit };
    servers::log(txn, by, (&game.mode, game.game_type), event).await
}

pub(crate) async fn lift(txn: &Txn, player: Player, by: &Player) -> Result<()> {
    txn.delete::<Suspension>(player.id);
    txn.enqueue(Job::RefreshLeaderboard);
    note(txn, player.id, Some(by), Deed::Unsuspended).await?;
    servers::record(txn, Announcement::Unsuspended { by: by.clone(), player }).await
}

/// A report is overturned when its winner no longer wins, unless it was a moderator's correction itself.
pub(crate) async fn note_ruling(
    txn: &Txn,
    before: &Game,
    game: &Game,
    audit: &Audit,
) -> Result<()> {
    let is_overturned = match &audit.ruling {
        Ruling::QuitMarked { player, .. } => {
            return note_quit(txn, game, player, (&audit.by, true)).await;
        }
        Ruling::Corrected { was, now } => was.winners() != now.winners(),
        ruling => matches!(ruling, Ruling::Voided { .. } | Ruling::Reopened { was: Some(_) }),
    };
    let is_players = !matches!(
        before.audit.last().map(|it| &it.ruling),
        Some(Ruling::Corrected { .. } | Ruling::Finished { .. })
    );
    match before.as_reported().result().and_then(|result| result.reported_by) {
        Some(reporter) if is_overturned && is_players => {
            note(txn, reporter, Some(&audit.by), Deed::Overturned { game: game.number }).await
        }
        _ => Ok(()),
    }
}
