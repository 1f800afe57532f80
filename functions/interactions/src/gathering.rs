//! The buttons of a gathering card, and the menus and forms behind them.

use cards::{Action, forms};
use discord::{Message, Response};
use ids::{GatheringId, InteractionId};
use league::{Result, gatherings};
use rules::{Gathering, Nation, Refusal};
use screens::{Post, limits};
use store::Job;
use text::say;

use crate::press::{Press, Reply, open, private, update};

pub async fn join_or_leave(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    gatherings::join_or_leave(&press.txn, &press.actor, id).await?;
    redraw(id)
}

pub async fn wait(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    update(Message::text(match gatherings::wait(&press.txn, &press.actor, id).await? {
        Some(number) => say!(press.text(), "reserve-waiting", number = number),
        None => say!(press.text(), "reserve-seated"),
    }))
}

pub async fn open_move_form(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    gatherings::get(&press.txn, id).await?.may_move(&press.actor)?;
    open(press.own().move_form(Action::MoveForm { id }))
}

pub async fn move_to(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    gatherings::move_to(&press.txn, &press.actor, id, press.interaction.field(forms::TEXT)).await?;
    redraw(id)
}

pub async fn restore(press: &Press<'_>, was: GatheringId) -> Result<Reply> {
    gatherings::restore(&press.txn, &press.actor, was, GatheringId(press.interaction.id.0)).await?;
    Ok(Response::Nothing.into())
}

pub async fn choose_team(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    // "Any team" is no number.
    let team = press.interaction.chosen().pop().map(rules::Side);
    gatherings::choose_team(&press.txn, &press.actor, id, team).await?;
    redraw(id)
}

pub async fn ready(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    gatherings::toggle_ready(&press.txn, &press.actor, id).await?;
    redraw(id)
}

pub async fn open_kick_menu(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    let gathering = gatherings::get(&press.txn, id).await?;
    let players = gathering.kickable_by(&press.actor)?;
    private(press.own().kick_menu(id, &players, press.menu_for(limits::LONG_MENU)))
}

pub async fn kick(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    let player = press.interaction.chosen().pop().ok_or(Refusal::NotInGathering)?;
    let kicked = gatherings::kick(&press.txn, &press.actor, id, player).await?;
    update(press.own().kicked(&kicked))
}

pub async fn cancel(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    gatherings::cancel(&press.txn, &press.actor, id).await?;
    update(Message::text(say!(press.public().text, "gathering-cancelled")))
}

pub async fn start(press: &Press<'_>, id: GatheringId, with_draft: bool) -> Result<Reply> {
    let game = league::start::start(&press.txn, &press.actor, id, with_draft).await?;
    update(Message::text(say!(press.public().text, "gathering-started", number = game.number)))
}

pub async fn open_bans_menu(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    must_have_joined(press, id).await?;
    let menu = press.hold_menu(press.interaction.id);
    press.txn.enqueue_at(Job::CloseMenu { menu: menu.id }, menu.until);
    Ok(Reply::BansMenu)
}

pub async fn ban(
    press: &Press<'_>,
    id: GatheringId,
    menu: InteractionId,
    nation: Nation,
) -> Result<Reply> {
    press.keep_menu_open(menu).await?;
    gatherings::toggle_ban(&press.txn, &press.actor, id, nation).await?;
    turn_page(press, id, menu).await
}

pub async fn turn_page(press: &Press<'_>, id: GatheringId, menu: InteractionId) -> Result<Reply> {
    must_have_joined(press, id).await?;
    press.keep_menu_open(menu).await?;
    // An answer that updates the menu has the newest token that reaches it.
    press.hold_menu(menu);
    Ok(Reply::BansMenu)
}

/// The page that this press leads to, as it now stands.
pub async fn bans_menu(press: &Press<'_>, action: Option<Action>) -> Result<Response> {
    let (id, menu, page, banned) = match action {
        Some(Action::Bans { id }) => (id, press.interaction.id, 0, None),
        Some(Action::BansPage { id, menu, page, .. }) => (id, menu, page, None),
        Some(Action::Ban { id, menu, nation }) => (id, menu, 0, Some(nation)),
        _ => return Ok(Response::Nothing),
    };
    let message = match press.txn.get::<Gathering>(id).await? {
        Some(gathering) => {
            let index = gathering.listed_nations().into_iter().position(|it| Some(it) == banned);
            let page = index.map_or(page, |index| index / limits::NATIONS_PER_BANS_PAGE);
            press.own().bans_menu(&gathering, press.actor.id(), menu, page)
        }
        None => cards::refusal(press.public().text, &Refusal::GatheringGone),
    };
    let is_new = matches!(action, Some(Action::Bans { .. }));
    Ok(if is_new { Response::Private(message) } else { Response::Update(message) })
}

pub async fn open_steam_form(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    gatherings::get(&press.txn, id).await?.must_be_run_by(&press.actor)?;
    open(press.own().steam_form(Action::SteamForm { id }))
}

pub async fn set_steam_link(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    let link = press.interaction.field(forms::TEXT);
    gatherings::set_steam_link(&press.txn, &press.actor, id, link).await?;
    redraw(id)
}

/// The form opens for outsiders, who are refused when they submit it.
pub async fn open_notify_form(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    let gathering = gatherings::get(&press.txn, id).await?;
    if gathering.must_be_run_by(&press.actor).is_ok() {
        gathering.may_notify(press.settings.notifications, press.txn.now())?;
        gatherings::count_notification(&press.txn, &press.actor).await?;
    }
    open(press.own().notify_form(Action::NotifyForm { id }))
}

pub async fn notify(press: &Press<'_>, id: GatheringId) -> Result<Reply> {
    gatherings::notify(&press.txn, &press.actor, id, press.interaction.field(forms::TEXT)).await?;
    redraw(id)
}

async fn must_have_joined(press: &Press<'_>, id: GatheringId) -> Result<()> {
    let gathering = gatherings::get(&press.txn, id).await?;
    if gathering.has(press.actor.id()) { Ok(()) } else { Err(Refusal::NotAllowed.into()) }
}

fn redraw(id: GatheringId) -> Result<Reply> {
    Ok(Reply::Redraw(Post::Gathering { id }))
}
