//! `/game adjourn`, `/game resume`, and the buttons of an adjourned game.

use discord::{Message, markup};
use ids::InteractionId;
use league::{Result, adjourning, catalogue, posts};
use rules::{GameNumber, Refusal};
use screens::limits;
use text::say;

use crate::press::{Press, Reply, private, tell, update};

pub async fn adjourn(press: &Press<'_>) -> Result<Reply> {
    let number = press.game().await?.number;
    adjourning::adjourn(&press.txn, &press.actor, number, press.interaction.text("when")).await?;
    tell(say!(press.text(), "adjourn-done", number = number))
}

pub async fn resume(press: &Press<'_>) -> Result<Reply> {
    let number = press.game().await?.number;
    adjourning::resume(&press.txn, &press.actor, number).await?;
    tell(say!(press.text(), "resume-done", number = number))
}

pub async fn say_if_coming(
    press: &Press<'_>,
    number: GameNumber,
    is_coming: bool,
) -> Result<Reply> {
    adjourning::say_if_coming(&press.txn, &press.actor, number, is_coming).await?;
    if is_coming {
        tell(say!(press.text(), "coming-noted"))
    } else {
        private(press.own().absence_noted(number))
    }
}

pub async fn open_call_menu(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let game = catalogue::game(&press.txn, number).await?;
    let seats = game.seats_to_offer(&press.actor)?;
    private(press.own().call_menu(&game, &seats, press.menu_for(limits::SHORT_MENU)))
}

pub async fn call(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let player = press.interaction.chosen().pop().ok_or(Refusal::NoSuchSeat)?;
    adjourning::call_substitute(&press.txn, &press.actor, (press.interaction.id, number), player)
        .await?;
    update(Message::text(say!(press.text(), "call-sent")))
}

pub async fn take_seat(
    press: &Press<'_>,
    number: GameNumber,
    call: InteractionId,
) -> Result<Reply> {
    adjourning::take_seat(&press.txn, &press.actor, number, call).await?;
    let thread = posts::thread(&press.txn, number).await?.map(markup::channel);
    tell(say!(press.text(), "seat-taken", number = number, thread = thread.unwrap_or_default()))
}
