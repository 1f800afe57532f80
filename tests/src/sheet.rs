//! Reading spreadsheets without the command line.

use jiff::Timestamp;
use league::import::Outcome;
use rules::{ImportChoices, Settings};
use sheets::{File, Limits, Phrase, Reading};

use crate::{Server, quick};

pub fn read(
    bytes: impl AsRef<[u8]>,
    choices: &ImportChoices,
    on: (&Settings, Timestamp),
) -> Result<Reading, Phrase> {
    sheets::read(
        (File { name: "results", bytes: bytes.as_ref() }, None),
        choices,
        on,
        Limits::IN_SHELL,
    )
}

pub fn problems(reading: &Reading) -> Vec<String> {
    reading.problems.each().map(|problem| problem.to_string()).collect()
}

pub fn notes(reading: &Reading) -> Vec<String> {
    reading.notes.iter().map(Phrase::to_string).collect()
}

/// Imports a file that has no bad row, and lets the bot finish that.
pub async fn import(server: &Server, bytes: impl AsRef<[u8]>, choices: &ImportChoices) -> Outcome {
    let (league, id) = quick::league(server);
    let settings = league::servers::settings(&league.begin(id)).await.unwrap();
    let reading = read(bytes, choices, (&settings, server.bot.now())).unwrap();
    assert_eq!(problems(&reading), [""; 0]);
    let outcome = league::import::import(league, id, &reading.games, &reading.members).await;
    server.bot.work().await;
    outcome.unwrap().unwrap()
}
