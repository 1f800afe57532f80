//! Contests, corrections, merges and new seasons.

use cards::forms;
use discord::Response;
use ids::{InteractionId, PlayerId};
use league::{Result, catalogue, posts, queue, requests, seasons};
use rules::{Amendment, Correction, Game, GameNumber, Progress, Refusal, Request};
use screens::limits;
use store::{Job, Menu};
use text::say;

use crate::press::{Press, Reply, open, private, tell, update};

pub async fn open_contest_form(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    catalogue::game(&press.txn, number).await?.may_contest(&press.actor, press.txn.now())?;
    open(press.own().contest_form(number))
}

pub async fn contest(press: &Press<'_>, number: GameNumber) -> Result<Reply> {
    league::contests::contest(
        &press.txn,
        &press.actor,
        number,
        press.interaction.field(forms::TEXT),
    )
    .await?;
    tell(say!(press.text(), "contest-sent"))
}

pub async fn uphold(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_moderate()?;
    let (number, reason) = (press.game().await?.number, press.typed("reason"));
    league::contests::uphold(&press.txn, &press.actor, number, reason).await?;
    tell(say!(press.text(), "uphold-done", number = number))
}

pub async fn correct_result(press: &Press<'_>) -> Result<Reply> {
    correct(press, |game| {
        let options = press.interaction;
        let winner = options.text("winner").map(|winner| game.find_player(winner)).transpose()?;
        let victory = options.text("victory").map(str::parse).transpose();
        let amendment = Amendment {
            places: options.text("places").map(|typed| game.read_places(typed)).transpose()?,
            winner: winner.map(|winner| winner.id),
            victory: victory.map_err(|_| Refusal::UnknownVictory)?,
            turns: options.integer("turns"),
        };
        Ok(Correction::Result { amendment })
    })
    .await
}

/// Behind `/moderator result`, `void` and `reopen`.
pub async fn correct(
    press: &Press<'_>,
    correction: impl FnOnce(&Game) -> Result<Correction, Refusal>,
) -> Result<Reply> {
    press.actor.must_moderate()?;
    let game = press.game().await?;
    let (correction, reason) = (correction(&game)?, Refusal::reason(press.typed("reason"))?);
    ask(press, game.number, correction, Some(reason)).await
}

pub async fn ask(
    press: &Press<'_>,
    number: GameNumber,
    correction: Correction,
    reason: Option<String>,
) -> Result<Reply> {
    let Press { txn, actor, interaction, .. } = press;
    requests::ask_correction(txn, actor, interaction.id, number, correction, reason).await?;
    preview(press)
}

pub async fn merge(press: &Press<'_>) -> Result<Reply> {
    let Press { txn, actor, interaction, .. } = press;
    actor.must_moderate()?;
    // A suggestion gives the id, and a name typed in full leads to it.
    let suggested = interaction.parsed("placeholder").filter(|id: &PlayerId| id.is_placeholder());
    let placeholder =
        suggested.unwrap_or_else(|| PlayerId::placeholder(press.typed("placeholder")));
    let member = press.person(interaction.parsed("member"))?;
    requests::ask_merge(txn, actor, interaction.id, placeholder, member).await?;
    preview(press)
}

pub async fn start_season(press: &Press<'_>) -> Result<Reply> {
    let Press { txn, actor, interaction, .. } = press;
    let name = requests::ask_new_season(txn, actor, interaction.id, press.typed("name")).await?;
    let (current, until) = (seasons::current(txn).await?, press.menu_for(limits::CONFIRMATION));
    private(press.own().new_season_question(interaction.id, (&current, &name), until))
}

pub async fn confirm(press: &Press<'_>, id: InteractionId) -> Result<Reply> {
    if is_answered(press, id).await? {
        return Ok(Response::Nothing.into());
    }
    let request = requests::confirm(&press.txn, &press.actor, id).await?;
    // The job reports through this press, whose token works only once this answer has landed.
    press.txn.get::<Menu>(id).await?;
    press.hold_menu(id);
    update(press.own().progress(&request))
}

pub async fn cancel(press: &Press<'_>, id: InteractionId) -> Result<Reply> {
    if is_answered(press, id).await? {
        return Ok(Response::Nothing.into());
    }
    update(press.own().progress(&requests::cancel(&press.txn, &press.actor, id).await?))
}

pub async fn show_queue(press: &Press<'_>) -> Result<Reply> {
    let queue = queue::queue(&press.txn, &press.actor).await?;
    let games = queue.contested.iter().chain(&queue.overdue).cloned().collect();
    let games = posts::with_threads(&press.txn, games).await?.into_iter();
    let threads: Vec<_> = games.filter_map(|(game, thread)| Some((game.number, thread?))).collect();
    private(press.own().queue(&queue, &threads))
}

/// A second press must not paint over what the first has led to.
async fn is_answered(press: &Press<'_>, id: InteractionId) -> Result<bool> {
    Ok(press.txn.get::<Request>(id).await?.is_some_and(|r| r.progress != Progress::Asked))
}

pub fn preview(press: &Press<'_>) -> Result<Reply> {
    press.menu_for(limits::CONFIRMATION);
    press.defer(|request| Job::Preview { request })
}
