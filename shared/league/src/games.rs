//! Changing a game that has started.

use ids::{GatheringId, PlayerId};
use rules::{Actor, Game, GameNumber, Gathering, Nation, Player, Refusal, Vote};
use screens::{Announcement, Event, Post};
use store::{Job, Thread, Txn};

use crate::{
    Result, catalogue, conduct, gatherings, posts, servers, standings, suspensions,
    write_game::{Cause, change_game, write_game},
};

pub async fn pick(txn: &Txn, actor: &Actor, number: GameNumber, nation: Nation) -> Result<()> {
    change_game(txn, number, |game| game.pick(actor.id(), nation)).await.map(drop)
}

pub async fn assign(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    to: PlayerId,
    nation: Nation,
) -> Result<Player> {
    let (game, ()) = change_game(txn, number, |game| game.assign(actor, to, nation)).await?;
    Ok(seated(&game, to)?)
}

pub async fn toggle_quit(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    player: PlayerId,
) -> Result<bool> {
    let (game, has_quit) = change_game(txn, number, |game| game.toggle_quit(actor, player)).await?;
    let player = game.everyone().find(|it| it.id == player).ok_or(Refusal::NoSuchSeat)?.clone();
    conduct::note_quit(txn, &game, &player, (&actor.player, true)).await?;
    conduct::log_quit(txn, &game, player, &actor.player).await?;
    Ok(has_quit)
}

pub async fn set_steam_link(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    link: &str,
) -> Result<()> {
    let (game, is_new) = change_game(txn, number, |game| game.set_steam_link(actor, link)).await?;
    if is_new {
        let (by, players) = (actor.player.clone(), game.players());
        let announcement = Announcement::Rehost { game: number, by, players };
        txn.enqueue(Job::Announce { announcement });
    }
    Ok(())
}

pub async fn vote_redraft(txn: &Txn, actor: &Actor, number: GameNumber) -> Result<Vote> {
    let vote = |game: &mut Game| game.vote_redraft(actor.id(), txn.now(), &mut txn.rng());
    let (game, vote) = change_game(txn, number, vote).await?;
    if vote == Vote::Carried {
        let players = game.players();
        let announcement = Announcement::Redrafted { game: number, players };
        txn.enqueue(Job::Announce { announcement });
    }
    Ok(vote)
}

/// A moderator swaps two players without asking them.
pub async fn swap(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    players: (PlayerId, PlayerId),
) -> Result<()> {
    if !actor.is_moderator() {
        return Err(Refusal::NotAllowed.into());
    }
    trade_slots(txn, actor, number, players).await
}

/// Redraws the game's messages and restores the missing ones, the thread included.
pub async fn refresh(txn: &Txn, actor: &Actor, game: &Game) -> Result<()> {
    if !game.is_run_by(actor) {
        return Err(Refusal::NotInGame.into());
    }
    redraw(txn, game).await?;
    txn.enqueue(Job::draw([Post::Panel]));
    Ok(())
}

/// Queues a redraw of all the game's messages. A game that had to do without a thread tries again.
pub async fn redraw(txn: &Txn, game: &Game) -> Result<()> {
    if let Some(thread) = txn.get::<Thread>(game.number).await?.filter(|t| t.stopgap.is_some()) {
        txn.put(&Thread { stopgap: None, ..thread });
        return move_posts(txn, game).await;
    }
    txn.enqueue(Job::draw(posts::of_game(game)));
    Ok(())
}

/// Draws a game's messages in their new place, and then those that lead there.
pub async fn move_posts(txn: &Txn, game: &Game) -> Result<()> {
    let notifications = posts::notifications_of(txn, game.number).await?;
    txn.enqueue(Job::draw(posts::of_game(game).chain([Post::Panel]).chain(notifications)));
    Ok(())
}

/// Brings the stars and stakes of these players up to date in one game in progress.
pub async fn update_stars(txn: &Txn, number: GameNumber, players: &[PlayerId]) -> Result<()> {
    let before = catalogue::game(txn, number).await?;
    let mut game = before.clone();
    for &player in players {
        game.rerate(player, standings::shown_in(txn, &before.mode, player).await?);
    }
    if game == before {
        return Ok(());
    }
    write_game(txn, Some(&before), &mut game, Cause::Copy).await
}

/// Opens a gathering that invites the game's other players, unless one is open already.
pub async fn rematch(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    id: GatheringId,
) -> Result<GatheringId> {
    let before = catalogue::game(txn, number).await?;
    let mut game = before.clone();
    if game.slot_of(actor.id()).is_none() || game.result().is_none() {
        return Err(Refusal::NotAllowed.into());
    }
    if let Some(earlier) = game.rematch
        && txn.get::<Gathering>(earlier).await?.is_some()
    {
        return Ok(earlier);
    }
    let invited = game.players().into_iter().filter(|player| *player != actor.id()).collect();
    gatherings::open(txn, actor, id, (game.mode.key, game.game_type), invited).await?;
    game.rematch = Some(id);
    write_game(txn, Some(&before), &mut game, Cause::Unseen).await?;
    Ok(id)
}

pub(crate) async fn trade_slots(
    txn: &Txn,
    by: &Actor,
    number: GameNumber,
    (a, b): (PlayerId, PlayerId),
) -> Result<()> {
    let (game, ()) = change_game(txn, number, |game| game.swap(a, b)).await?;
    let event =
        Event::Swapped { game: number, first: seated(&game, a)?, second: seated(&game, b)? };
    servers::log(txn, &by.player, (&game.mode, game.game_type), event).await
}

pub(crate) async fn hand_over(
    txn: &Txn,
    number: GameNumber,
    out: PlayerId,
    newcomer: Player,
) -> Result<Game> {
    suspensions::must_be_free(txn, newcomer.id).await?;
    let mode = catalogue::game(txn, number).await?.mode;
    let (id, strength) = (newcomer.id, standings::shown_in(txn, &mode, newcomer.id).await?);
    let substitute = |game: &mut Game| {
        game.substitute(out, newcomer, strength.0, txn.now()).map(|()| game.rerate(id, strength))
    };
    Ok(change_game(txn, number, substitute).await?.0)
}

pub(crate) fn seated(game: &Game, player: PlayerId) -> Result<Player, Refusal> {
    game.slot_of(player).map(|slot| slot.seat.player.clone()).ok_or(Refusal::NoSuchSeat)
}
