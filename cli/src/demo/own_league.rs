//! A playground that opens on a newcomer's own results.

use std::{collections::BTreeMap, path::Path};

use anstream::println;
use anyhow::{Context, Result, ensure};
use ids::ServerId;
use league::servers;
use rules::{Actor, Mode, RatingSystem, Rights, Settings};
use sheets::{NeededMode, Reading};
use standin::Guild;
use store::Job;

use super::setting_up::{self, members};
use crate::{
    host::Host,
    import::{Choices, Import, Target},
};

/// Sets `guild` up with the modes that the file needs, and imports its sound games.
pub async fn open_on(host: &Host, guild: &Guild, file: &Path, choices: Choices) -> Result<()> {
    let (league, server) = (host.league(), ServerId(guild.id()));
    let txn = league.begin(server);
    let known = txn.get::<Settings>(()).await?;
    let settings = known.clone().unwrap_or_else(|| Settings::new(rules::Language::English));
    let reading = choices.read(file, true, &settings, league.now())?;
    if known.is_none() {
        setting_up::channels(&txn, guild).await?;
    }
    let modes = modes_for(&reading, settings);
    servers::try_configure(&txn, |settings| {
        modes.iter().try_for_each(|it| settings.put_mode(it.clone()))
    })
    .await?;
    txn.enqueue(Job::DrawLive);
    txn.commit().await?;
    host.run_due().await?;
    modes.iter().for_each(|mode| {
        println!(
            "This playground has the mode {}, rated by Skill, for the file's games.",
            mode.name
        )
    });

    let import = Import { choices, skip_bad: true, ..Import::default() };
    import.bring(file, Target::of(league.clone(), server).await?).await?;
    let seasons = league::seasons::all(&league.begin(server)).await?;
    ensure!(seasons.iter().any(|it| it.results > 0), "{} has no game to show", file.display());
    if known.is_none() {
        let admin = members(host, guild).await?.into_iter().next().context("nobody is here")?;
        let notice = "This league's past games are your own file's: see `/leaderboard top`, or the site. \
            The members here are made up, and the board below counts only members.";
        setting_up::open_doors(
            &league.begin(server),
            guild,
            &Actor { rights: Rights::Admin, ..admin },
            notice,
        )
        .await?;
    }
    host.run_due().await?;
    guild.end_history();
    Ok(())
}

/// One for each number of teams that no mode takes, and a ladder for each mode that has games.
fn modes_for(reading: &Reading, mut settings: Settings) -> Vec<Mode> {
    let mut by_teams = BTreeMap::new();
    for needed in &reading.needed_modes {
        let widest: &mut NeededMode = by_teams.entry(needed.teams).or_insert(*needed);
        widest.min_players = widest.min_players.min(needed.min_players);
        widest.max_players = widest.max_players.max(needed.max_players);
    }
    let is_played = |mode: &&Mode| reading.games.iter().any(|game| game.mode.key == mode.key);
    let unrated = settings.modes.iter().filter(|mode| !mode.is_rated()).filter(is_played);
    let mut modes = Vec::from_iter(
        unrated.map(|mode| Mode { rating: Some(RatingSystem::Skill), ..mode.clone() }),
    );
    for needed in by_teams.into_values() {
        modes.extend(needed.mode(&settings).filter(|mode| settings.put_mode(mode.clone()).is_ok()));
    }
    modes
}
