//! Pausing a game, resuming it, and calling for a substitute.

use ids::{InteractionId, PlayerId};
use rules::{Actor, Game, GameNumber, OpenSeat, Refusal, when};
use screens::GameNews;
use store::Txn;

use crate::{
    Result, catalogue, games, gatherings,
    results::tell,
    servers, suspensions,
    write_game::{Cause, change_game, write_game},
};

pub async fn adjourn(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    typed: Option<&str>,
) -> Result<()> {
    let (zone, now) = (servers::settings(txn).await?.zone(), txn.now());
    let until = typed.map(|typed| when::read(typed, &zone, now)).transpose()?;
    let (game, ()) = change_game(txn, number, |game| game.adjourn(actor, until, now)).await?;
    tell(
        txn,
        &game,
        GameNews::Adjourned { by: actor.player.clone(), until },
        playing(&game, &[actor.id()]),
    );
    Ok(())
}

pub async fn resume(txn: &Txn, actor: &Actor, number: GameNumber) -> Result<()> {
    let (game, ()) = change_game(txn, number, |game| game.resume(actor, txn.now())).await?;
    tell(txn, &game, GameNews::Resumed { by: actor.player.clone() }, playing(&game, &[actor.id()]));
    Ok(())
}

pub async fn say_if_coming(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    is_coming: bool,
) -> Result<()> {
    change_game(txn, number, |game| game.say_if_coming(actor.id(), is_coming)).await.map(drop)
}

/// Without a notification channel, it goes to the gathering channel and pings nobody.
pub async fn call_substitute(
    txn: &Txn,
    actor: &Actor,
    (id, number): (InteractionId, GameNumber),
    player: PlayerId,
) -> Result<()> {
    suspensions::must_not_be_suspended(txn, actor.id()).await?;
    let settings = servers::settings(txn).await?;
    let calls = settings.notifications;
    let channel =
        calls.map(|it| it.channel).or(settings.gathering_channel).ok_or(Refusal::NotSetUp)?;
    if calls.is_some() {
        txn.put(&gatherings::count_notification(txn, actor).await?);
    }
    let seat = OpenSeat { id, player, channel, role: calls.and_then(|it| it.role) };
    change_game(txn, number, |game| game.open_seat(actor, seat)).await.map(drop)
}

pub async fn take_seat(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    call: InteractionId,
) -> Result<()> {
    let game = catalogue::game(txn, number).await?;
    let open = game.open_seats.iter().find(|it| it.id == call).ok_or(Refusal::SeatGone)?;
    suspensions::must_not_be_suspended(txn, actor.id()).await?;
    gatherings::must_qualify(txn, &game.mode, actor).await?;
    let (out, newcomer) = (games::seated(&game, open.player)?, actor.player.clone());
    if games::hand_over(txn, number, out.id, newcomer.clone()).await?.adjournment().is_some() {
        say_if_coming(txn, actor, number, true).await?;
    }
    tell(txn, &game, GameNews::SeatTaken { out, newcomer }, vec![actor.id()]);
    Ok(())
}

pub(crate) async fn remind(txn: &Txn, number: GameNumber) -> Result<()> {
    let before = catalogue::game(txn, number).await?;
    let mut game = before.clone();
    let Some(of) = game.take_reminder(txn.now()) else { return Ok(()) };
    let absent = game.adjournment().map_or(&[][..], |it| &it.absent);
    tell(txn, &game, GameNews::Reminder { of }, playing(&game, absent));
    write_game(txn, Some(&before), &mut game, Cause::Unseen).await
}

fn playing(game: &Game, but: &[PlayerId]) -> Vec<PlayerId> {
    let seats = game.seats().filter(|seat| !seat.quit).map(|seat| seat.player.id);
    seats.filter(|id| id.is_discord_user() && !but.contains(id)).collect()
}
