//! `civbot doctor`: looks at everything that the bot depends on, and says how to mend it.

mod application;
mod commands;
mod folder;
mod jobs;
mod lambda;
mod report;
mod servers;
mod site;
mod table;
pub mod trial;

use anyhow::{Result, bail};
use ids::ServerId;

use self::report::{Finding, Report};
use crate::deployment::{Deployment, Location};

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
