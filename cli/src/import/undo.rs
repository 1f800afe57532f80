//! `civbot import --undo`.

use anstream::println;
use anyhow::{Context, Result, bail};
use ids::ServerId;
use league::{Error, import, ledger::Rewrite, servers};
use rules::{Language, Move, Refusal};
use text::Text;

use super::Target;
use crate::{deployment::Location, progress::count};

/// Of each season.
const MOVES_SHOWN: usize = 5;

pub async fn run(location: &Location, guild: Option<ServerId>, is_dry_run: bool) -> Result<()> {
    location.must_exist()?;
    let league = location.league().await?;
    let server = location.server(&league, guild).await?;
    let (txn, target) = (league.begin(server), Target::of(league.clone(), server).await?);
    let latest = match import::to_undo(&txn).await {
        // Run again after an interruption, this must not go on to the import before.
        Err(Error::Refused(Refusal::NothingToUndo)) if import::is_filing(&txn).await? => {
            println!("The latest import is undone already, and its games are being removed.");
            return if is_dry_run { Ok(()) } else { target.finish().await };
        }
        Err(Error::Refused(Refusal::NothingToUndo)) => {
            bail!("server {server} has no import to undo")
        }
        found => found?,
    };
    let mut rewrite = Rewrite::begin(&league, server).await?;
    import::take_out(&mut rewrite, latest.at).await?;
    let replayed = rewrite.replay().await?;
    if !is_dry_run {
        let interrupted =
            "the undoing was interrupted: --dry-run shows whether it is still to be done";
        import::undo(&league, server, latest.at).await.context(interrupted)?;
    }

    let (settings, text) = (servers::settings(&txn).await?, Text::new(Language::English));
    let when = settings.zone().to_datetime(latest.at).strftime("%F %R");
    let (games, seasons) =
        (count(latest.games, "game"), count(latest.new_seasons.len(), "past season"));
    let links = count(latest.linked.len(), "link");
    let verb = if is_dry_run { "Would undo" } else { "Undid" };
    println!("{verb} the import of {when}: {games}, {seasons} and {links} to Discord ids.");
    for season in replayed.seasons.iter().filter(|it| !it.moves.is_empty()) {
        let moves =
            Vec::from_iter(season.moves.iter().take(MOVES_SHOWN).map(|it| moved(it, &settings)))
                .join(", ");
        println!(
            "{}: {} change, most of all {moves}",
            text.season(&season.season),
            count(season.moves.len(), "rating")
        );
    }
    drop(replayed);
    if is_dry_run { Ok(()) } else { target.finish().await }
}

fn moved(Move { mode, player, before, after }: &Move, settings: &rules::Settings) -> String {
    let [before, after] =
        [before, after].map(|it| it.map_or("none".to_owned(), |it| it.0.to_string()));
    let mode = settings.mode(*mode).map_or_else(|| mode.to_string(), |it| it.name.clone());
    format!("{} {before} → {after} in {mode}", player.name.replace(char::is_control, " "))
}
