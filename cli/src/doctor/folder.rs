//! The data folder of `serve`: the room on its disk, and its daily backups.

use std::path::Path;

use anyhow::{Result, bail};
use ids::ServerId;

use super::report::Finding::{self, Fine, Note, Problem};
use crate::{backup::daily, data::disk, deployment::Deployment, progress::count};

pub fn room(folder: &Path) -> Result<Option<Finding>> {
    if disk::is_full(folder) {
        bail!(disk::full(folder));
    }
    let room = disk::room(folder);
    Ok((room < disk::SPARED).then(|| {
        Problem(format!(
            "only {} MB are free, too little for a backup: free some space",
            room >> 20
        ))
    }))
}

pub async fn backups(
    bot: &Deployment,
    folder: &Path,
    only: Option<ServerId>,
) -> Result<Vec<Finding>> {
    let (now, servers) = (bot.league.now(), bot.league.store().active_servers().await?);
    let finding = |server| {
        let Some((at, file)) = daily::of(folder, server, now)?.into_iter().next() else {
            return Ok(Note(format!(
                "{server}: none yet: `civbot serve` makes the first within {} minutes, or logs why not",
                daily::LOOK_EVERY.as_secs() / 60
            )));
        };
        let age = now.duration_since(at);
        let newest = format!("the newest is {} old", count(age.as_hours() as usize, "hour"));
        Ok(if age < daily::EVERY * 2 {
            Fine(format!("{server}: {newest}: {}", file.display()))
        } else {
            Problem(format!("{server}: {newest}: start `civbot serve`, or read its log"))
        })
    };
    servers.into_iter().filter(|it| only.is_none_or(|only| only == *it)).map(finding).collect()
}
