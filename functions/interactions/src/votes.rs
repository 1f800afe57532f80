//! "Cancel game", `/game quit`, and the buttons of a vote.

use cards::forms;
use league::{
    Result,
    ballots::{self, Heard},
    suspensions,
};
use rules::{Count, GameNumber, Player};
use text::say;

use crate::{
    game::open_game,
    press::{Press, Reply, open, tell},
};

pub async fn open_scrap_form(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    open_game(press, number).await?;
    suspensions::must_not_be_suspended(&press.txn, press.actor.id()).await?;
    open(press.own().scrap_form(number))
}

pub async fn scrap(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    match ballots::scrap(&press.txn, &press.actor, number, press.interaction.field(forms::TEXT))
        .await?
    {
        Heard::Done => tell(say!(press.text(), "scrap-done", number = number)),
        heard => answer(press, heard),
    }
}

pub async fn mark_quit(press: &Press<'_>) -> Result<Reply> {
    let game = press.game().await?;
    let player = Player::find(press.typed("player"), game.everyone())?.id;
    answer(press, ballots::mark_quit(&press.txn, &press.actor, game.number, player).await?)
}

pub async fn vote(press: &Press<'_>, number: GameNumber, index: usize) -> Result<Reply> {
    answer(press, ballots::vote(&press.txn, &press.actor, number, index).await?)
}

fn answer(press: &Press<'_>, heard: Heard) -> Result<Reply> {
    tell(match heard {
        Heard::Done => say!(press.text(), "vote-carried"),
        Heard::Counted(Count { ayes, needed }) => {
            say!(press.text(), "vote-counted", ayes = ayes, needed = needed)
        }
        Heard::ModeratorsAsked => say!(press.text(), "contest-sent"),
    })
}
