//! Opening statistics cards and searches, and turning their pages. Jobs draw them.

use discord::Response;
use ids::InteractionId;
use league::{Result, boards};
use rules::{Cursor, Period, Player, Refusal};
use screens::{Screen, View, limits};
use store::{Job, Menu, Record};

use crate::press::{Press, Reply};

pub fn show(press: &Press<'_>) -> Result<Reply> {
    let player = match press.interaction.parsed("player") {
        Some(id) => press.person(Some(id))?,
        None => press.actor.player.clone(),
    };
    in_public(press, screen(press, View::Player { player }))
}

/// The choice in the panel's "Player Stats" menu, which becomes the card.
pub fn show_chosen(press: &Press<'_>) -> Result<Reply> {
    let player = press.person(press.interaction.chosen().pop())?;
    press.hold_menu(press.interaction.id);
    open(press, &screen(press, View::Player { player }));
    Ok(Response::Nothing.into())
}

pub fn nations(press: &Press<'_>) -> Result<Reply> {
    let options = press.interaction;

    let screen = Screen {
        mode: press.mode()?.key,
        period: options.parsed("period").unwrap_or(Period::Season),
        ..screen(press, View::Nations { game_type: options.parsed("type") })
    };
    in_public(press, screen)
}

/// Opens at the page that the member is on.
pub async fn ladder(press: &Press<'_>) -> Result<Reply> {
    let (txn, mode) = (&press.txn, press.mode()?);
    mode.rating.ok_or(Refusal::NoLadder)?;
    let ahead = boards::rows_before(txn, mode.key, press.actor.id()).await?;
    press.hold_menu(press.interaction.id);
    open(
        press,
        &Screen { mode: mode.key, page: ahead / cards::LADDER_ROWS, ..screen(press, View::Ladder) },
    );
    Ok(Response::Later.into())
}

pub fn versus(press: &Press<'_>) -> Result<Reply> {
    let person = |option| press.person(press.interaction.parsed(option));
    let (a, b) = (person("a")?, person("b")?);
    if a.id == b.id {
        return Err(Refusal::ChooseTwoPlayers.into());
    }
    in_public(press, screen(press, View::Versus { a, b }))
}

pub fn search(press: &Press<'_>) -> Result<Reply> {
    let mut players = vec![press.person(press.interaction.parsed("player1"))?];
    for n in 2..=cards::commands::SEARCH_PLAYERS {
        let id = press.interaction.parsed(&format!("player{n}"));
        if id.is_some_and(|id| players.iter().all(|player: &Player| player.id != id)) {
            players.push(press.person(id)?);
        }
    }
    press.hold_menu(press.interaction.id);
    open(press, &screen(press, View::Search { players }));
    Ok(Response::Later.into())
}

pub async fn records(press: &Press<'_>) -> Result<Reply> {
    let (mode, current) = (press.mode()?, league::seasons::current(&press.txn).await?);
    let season = Some(&current).filter(|_| !press.interaction.is_on("all_time"));
    let held = league::records::of(&press.txn, mode.key, season).await?;
    let all = held.records.0.iter().map(|(feat, best)| (*feat, best, held.holders(best).collect()));
    crate::press::private(press.own().records((mode, season), &Vec::from_iter(all)))
}

pub fn game_times(press: &Press<'_>) -> Result<Reply> {
    let (menu, force_update) = (press.interaction.id, press.interaction.is_on("force_update"));
    press.txn.enqueue(Job::ShowGameTimes { menu, force_update });
    Ok(hold_in_public(press))
}

pub async fn choose_period(press: &Press<'_>, card: InteractionId) -> Result<Reply> {
    let chosen = press.interaction.chosen().pop();
    turn(press, card, |screen| screen.period = chosen.unwrap_or(screen.period)).await
}

pub async fn older(press: &Press<'_>, card: InteractionId, from: Option<Cursor>) -> Result<Reply> {
    // Cursors only go back in time, so a double click turns one page.
    let is_further = |screen: &Screen, from: &Cursor| screen.trail.iter().all(|was| from < was);
    turn(press, card, |screen| screen.trail.extend(from.filter(|from| is_further(screen, from))))
        .await
}

/// Changes what a card shows, from its first page unless `change` says otherwise.
pub async fn turn(
    press: &Press<'_>,
    card: InteractionId,
    change: impl FnOnce(&mut Screen),
) -> Result<Reply> {
    let txn = &press.txn;
    txn.load([Screen::key(card), Menu::key(card)]).await?;
    let menu = txn.get::<Menu>(card).await?.filter(|menu| txn.now() < menu.until);
    let (menu, mut screen) =
        menu.zip(txn.get::<Screen>(card).await?).ok_or(Refusal::MenuExpired)?;
    if screen.owner != press.actor.id() {
        return Err(Refusal::NotYourCard.into());
    }
    screen.page = 0;
    change(&mut screen);
    txn.put(&screen);
    // A token lasts 15 minutes, and a card can be used for longer.
    let (token, until) = (press.interaction.token.clone(), press.after(limits::LONG_MENU));
    txn.put(&Menu { token, until, ..menu });
    txn.enqueue(Job::ShowScreen { menu: card });
    Ok(Response::Nothing.into())
}

fn screen(press: &Press<'_>, view: View) -> Screen {
    Screen::new(press.interaction.id, press.actor.id(), view, press.settings.main_mode().key)
}

fn open(press: &Press<'_>, screen: &Screen) {
    press.txn.put(screen);
    press.txn.enqueue(Job::ShowScreen { menu: screen.id });
    press.txn.enqueue_at(Job::CloseScreen { menu: screen.id }, press.after(limits::LONG_MENU));
}

fn in_public(press: &Press<'_>, screen: Screen) -> Result<Reply> {
    open(press, &screen);
    Ok(hold_in_public(press))
}

fn hold_in_public(press: &Press<'_>) -> Reply {
    let menu = press.hold_menu(press.interaction.id);
    press.txn.put(&Menu { language: press.settings.language(), ..menu });
    Response::LaterInPublic.into()
}
