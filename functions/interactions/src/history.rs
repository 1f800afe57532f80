//! `/league`: a league's history, in and out.

use cards::Suggestion;
use discord::Response;
use league::{Result, requests};
use rules::{Attached, Cursor, ImportChoices, Refusal, Subject};
use store::Job;

use crate::{
    corrections,
    press::{Press, Reply},
};

pub async fn import(press: &Press<'_>) -> Result<Reply> {
    let options = press.interaction;
    let attached = |option| {
        let file = options.attachment(options.text(option)?)?;
        Some(Attached { name: file.filename.clone(), url: file.url.clone() })
    };
    let typed = |option| options.text(option).map(str::to_owned);
    let choices = ImportChoices {
        columns: columns(press.typed("columns")),
        date: typed("date"),
        day_first: options.text("dates").map(|order| order == "day-first"),
        first_place: options.integer("first_place").map(|place| (place != 0).into()),
        mode: typed("mode"),
        encoding: typed("encoding"),
        skip_bad: options.is_on("skip_bad"),
    };
    let Some(results) = attached("file") else { return Ok(press.unknown()) };
    let subject = Subject::Import { results, players: attached("players"), choices };
    requests::ask_import(&press.txn, &press.actor, options.id, subject).await?;
    corrections::preview(press)
}

pub async fn undo(press: &Press<'_>) -> Result<Reply> {
    requests::ask_undo(&press.txn, &press.actor, press.interaction.id).await?;
    corrections::preview(press)
}

pub fn export(press: &Press<'_>, part: usize, after: Option<Cursor>) -> Result<Reply> {
    press.actor.must_moderate()?;
    press.defer(|menu| Job::ExportGames { menu, part, after })
}

pub fn placeholders(press: &Press<'_>, page: usize) -> Result<Reply> {
    press.actor.must_moderate()?;
    press.defer(|menu| Job::ShowPlaceholders { menu, page })
}

/// The job draws over the list that was pressed.
pub fn turn_to(press: &Press<'_>, page: usize) -> Result<Reply> {
    placeholders(press, page).map(|_| Response::Nothing.into())
}

pub async fn hand_over(press: &Press<'_>) -> Result<Reply> {
    let chosen =
        press.interaction.chosen().pop().filter(|it: &Suggestion| it.member.id.is_discord_user());
    let Suggestion { placeholder, member } = chosen.ok_or(Refusal::NoSuchPlaceholder)?;
    requests::ask_merge(&press.txn, &press.actor, press.interaction.id, placeholder, member)
        .await?;
    corrections::preview(press)
}

/// A header may hold a comma itself.
fn columns(typed: &str) -> Vec<String> {
    let mut columns = Vec::<String>::new();
    for part in typed.split_inclusive([',', ';']) {
        match columns.last_mut().filter(|_| !part.contains('=')) {
            Some(last) => last.push_str(part),
            None => columns.push(part.to_owned()),
        }
    }
    columns.iter().map(|column| column.trim_matches([',', ';', ' ']).to_owned()).collect()
}
