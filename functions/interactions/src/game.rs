//! The buttons in a game's thread, and the menus and forms behind them.

use cards::{Action, forms};
use discord::{Message, markup};
use ids::{GatheringId, InteractionId, PlayerId};
use league::{Result, catalogue, games, proposals, results};
use rules::{
    Decision, Game, GameNumber, Nation, Places, Refusal, Report, ResultKind, Victory, Vote,
};
use screens::limits;
use text::say;

use crate::{
    panel,
    press::{Press, Reply, open, private, tell, update},
};

pub async fn open_pick_menu(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let game = catalogue::game(&press.txn, number).await?;
    private(press.own().pick_menu(number, game.offers_to(press.actor.id())?))
}

pub async fn pick(press: &Press<'_>, number: GameNumber, nation: Nation) -> Result<Reply> {
    games::pick(&press.txn, &press.actor, number, nation).await?;
    update(press.own().nation_recorded(&press.actor.player, nation))
}

pub async fn open_assign_menu(
    press: &Press<'_>,
    number: GameNumber,
    nation: Nation,
) -> Result<Reply> {
    let game = open_game(press, number).await?;
    private(press.own().assign_menu(&game, nation, press.menu_for(limits::SHORT_MENU)))
}

pub async fn assign(press: &Press<'_>, number: GameNumber, nation: Nation) -> Result<Reply> {
    let to = press.interaction.chosen().pop().ok_or(Refusal::NoSuchSeat)?;
    let player = games::assign(&press.txn, &press.actor, number, to, nation).await?;
    update(press.own().nation_recorded(&player, nation))
}

pub async fn open_swap_menu(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let game = open_game(press, number).await?;
    private(press.own().swap_menu(&game, &press.actor, press.menu_for(limits::SHORT_MENU)))
}

pub async fn swap(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let Press { txn, actor, interaction, .. } = press;
    match interaction.chosen::<PlayerId>()[..] {
        [with] => {
            let proposal = proposals::ask_swap(txn, actor, interaction.id, number, with).await?;
            update(press.own().proposal_sent(&proposal.to))
        }
        [a, b] => {
            games::swap(txn, actor, number, (a, b)).await?;
            update(Message::text(say!(press.text(), "swap-done")))
        }
        _ => Err(Refusal::ChooseTwoPlayers.into()),
    }
}

pub async fn decide(
    press: &Press<'_>,
    proposal: InteractionId,
    decision: Decision,
) -> Result<Reply> {
    Ok(Reply::Redraw(proposals::decide(&press.txn, &press.actor, proposal, decision).await?))
}

pub async fn open_steam_form(press: &Press<'_>, game: GameNumber) -> Result<Reply> {
    open_game(press, game).await?;
    open(press.own().steam_form(Action::RehostForm { game }))
}

pub async fn set_steam_link(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let link = press.interaction.field(forms::TEXT);
    games::set_steam_link(&press.txn, &press.actor, number, link).await?;
    tell(say!(press.text(), "steam-saved"))
}

pub async fn vote_redraft(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    tell(match games::vote_redraft(&press.txn, &press.actor, number).await? {
        Vote::Counted => say!(press.text(), "redraft-counted"),
        Vote::Withdrawn => say!(press.text(), "redraft-withdrawn"),
        Vote::Carried => say!(press.text(), "redraft-carried"),
    })
}

pub async fn open_finish_form(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let game = open_game(press, number).await?;
    game.may_finish(&press.actor)?;
    open(press.own().finish_form(&game))
}

pub async fn submit_finish_form(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let field = |name| press.interaction.field(name);
    let game = catalogue::game(&press.txn, number).await?;
    let turns = field(forms::TURNS).trim().parse().ok();
    finish(press, &game, field(forms::WINNER), field(forms::VICTORY), turns).await
}

/// Behind both the form and `/game finish`.
pub async fn finish(
    press: &Press<'_>,
    game: &Game,
    winner: &str,
    victory: &str,
    turns: Option<i64>,
) -> Result<Reply> {
    game.may_finish(&press.actor)?;
    let report = report(game, winner, victory, turns)?;
    if game.mode.rules.result == ResultKind::Places && game.sides().len() > 2 {
        game.must_allow_turns(report.turns)?;
        let places = Places::won_by(game.side_of(report.winner)?);
        return private(press.own().places_menu(
            game,
            &places,
            report.victory,
            report.turns as u32,
        ));
    }
    private(reported(press, results::finish(&press.txn, &press.actor, game.number, report).await?))
}

/// Finishes the game once the rest share a place, or only one side is left to take it.
pub async fn next_place(
    press: &Press<'_>,
    number: GameNumber,
    (victory, turns): (Victory, u32),
    so_far: u64,
    is_last: bool,
) -> Result<Reply> {
    let (game, mut places) =
        (catalogue::game(&press.txn, number).await?, cards::places::unpack(so_far));
    game.may_finish(&press.actor)?;
    let (mut tied, chosen) = (game.unplaced(&places), press.interaction.chosen::<u8>());
    tied.retain(|side| chosen.contains(&side.0));
    places.0.extend(Some(tied).filter(|tied| !tied.is_empty()));
    let (first, behind) = places.0.split_first().ok_or(Refusal::PlacesUnclear)?;
    let winner = game.seats_of(first[0]).next().ok_or(Refusal::PlacesUnclear)?.player.id;
    if !is_last && game.unplaced(&places).len() > 1 {
        return update(press.own().places_menu(&game, &places, victory, turns));
    }
    let report = Report { winner, victory, turns: turns.into() };
    update(reported(
        press,
        results::finish_with_places(&press.txn, &press.actor, number, report, behind).await?,
    ))
}

fn reported(press: &Press<'_>, stands: bool) -> Message {
    Message::text(if stands {
        say!(press.text(), "finish-done")
    } else {
        say!(press.text(), "finish-waits")
    })
}

fn report(game: &Game, winner: &str, victory: &str, turns: Option<i64>) -> Result<Report, Refusal> {
    Ok(Report {
        victory: victory.parse().map_err(|_| Refusal::UnknownVictory)?,
        winner: game.find_player(winner)?.id,
        turns: turns.ok_or(Refusal::TurnsOutOfRange { max: game.mode.rules.max_turns })?,
    })
}

pub async fn rematch(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    let channel = press.settings.gathering_channel.ok_or(Refusal::NotSetUp)?;
    let id = GatheringId(press.interaction.id.0);
    if games::rematch(&press.txn, &press.actor, number, id).await? != id {
        return tell(say!(press.text(), "rematch-open", channel = markup::channel(channel)));
    }
    panel::present(press, id);
    private(press.own().creating())
}

pub async fn open_game(press: &Press<'_>, number: GameNumber) -> Result<Game> {
    let game = catalogue::game(&press.txn, number).await?;
    game.must_be_open_to(&press.actor)?;
    Ok(game)
}
