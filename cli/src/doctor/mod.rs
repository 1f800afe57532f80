//! `civbot doctor`: looks at everything that the bot depends on, and says how to mend it.

mod application;
mod commands;
mod folder;
mod jobs;
mod lambda;
mod servers;
mod site;
mod table;
pub mod trial;

use anstream::println;
use anyhow::{Result, bail};
use ids::ServerId;

use crate::deployment::{Deployment, Location};

enum Finding {
    Fine(String),
    /// Worth knowing, but the bot works.
    Note(String),
    /// What is wrong, then how to mend it.
    Problem(String),
}

/// Prints findings as they come, since some checks take a while.
#[derive(Default)]
struct Report {
    problems: usize,
}

impl Report {
    /// A check that could not be made is a problem too, and does not stop the others.
    fn add(&mut self, topic: &str, outcome: Result<impl IntoIterator<Item = Finding>>) {
        match outcome {
            Ok(findings) => findings.into_iter().for_each(|finding| self.print(topic, finding)),
            Err(error) => self.print(topic, Finding::Problem(format!("{error:#}"))),
        }
    }

    fn print(&mut self, topic: &str, finding: Finding) {
        self.problems += usize::from(matches!(finding, Finding::Problem(_)));
        let (mark, text) = match finding {
            Finding::Fine(text) => ("ok", text),
            Finding::Note(text) => ("note", text),
            Finding::Problem(text) => ("PROBLEM", text),
        };
        println!("{mark:<8}{topic:<13}{text}");
    }
}

pub async fn run(location: Location, only: Option<ServerId>, retry: bool) -> Result<()> {
    location.must_exist()?;
    let bot = &Deployment::open(location).await?;
    let mut report = Report::default();

    match bot.application().await {
        Ok(found) => {
            report.print("token", Finding::Fine(format!("accepted for application {}", found.id)));
            report.add("public key", application::public_key(bot, &found));
            report.add("endpoints", application::endpoints(bot, &found).await);
            report.add("commands", commands::check(bot).await);
            report.add("emojis", application::emojis(bot).await);
            report.print("intent", application::intent(&found));
            report.add("servers", servers::check(bot, only).await);
            report.add("site", site::check(bot, &found).await);
        }
        Err(error) => report.print("token", Finding::Problem(format!("{error:#}"))),
    }
    report.add("table", table::check(bot).await);
    if let Location::Folder(folder) = &bot.location {
        report.add("disk", folder::room(folder));
        report.add("backups", folder::backups(bot, folder, only).await);
    }
    if let Some(stack) = &bot.stack {
        report.add("concurrency", lambda::check(stack).await);
    }
    report.add("jobs", jobs::check(bot, only, retry).await);

    match report.problems {
        0 => Ok(()),
        1 => bail!("1 problem: its line above says how to mend it"),
        count => bail!("{count} problems: their lines above say how to mend them"),
    }
}
