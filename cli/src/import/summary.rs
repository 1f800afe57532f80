//! What an import has done, or would do, in words.

use anstream::println;
use league::import::{Filled, Numbers, Outcome};

use crate::progress::count;

const NICKNAMES_SHOWN: usize = 20;

pub fn print(outcome: &Outcome, is_dry_run: bool) {
    let (verb, games) = (if is_dry_run { "Would import" } else { "Imported" }, outcome.added());
    match outcome.numbers {
        None => println!("There is nothing new to import."),
        Some(Numbers { kept, lowest, highest }) => {
            let span =
                if games == 1 { lowest.to_string() } else { format!("{lowest} to {highest}") };
            let how = match kept {
                true => "as in the file",
                false => "in finishing order, since the file's labels are not all free numbers",
            };
            println!("{verb} {}, numbered {span} {how}.", count(games, "game"));
        }
    }
    if outcome.skipped > 0 {
        println!("Skipped {} imported before.", count(outcome.skipped, "game"));
    }
    for filled in &outcome.seasons {
        println!("{}: {}.", title(filled), count(filled.added, "game"));
    }
    let nicknames = &outcome.placeholders;
    if !nicknames.is_empty() {
        let shown = if is_dry_run { nicknames.len() } else { nicknames.len().min(NICKNAMES_SHOWN) };
        let rest = if shown < nicknames.len() { ", …" } else { "" };
        let (number, names) =
            (count(nicknames.len(), "placeholder"), nicknames[..shown].join(", "));
        println!("{number} with no Discord id, for --players or /moderator merge: {names}{rest}");
    }
    if is_dry_run {
        outcome.seasons.iter().filter(|filled| !filled.standings.is_empty()).for_each(standings);
    }
}

fn standings(filled: &Filled) {
    println!("\n{}\n    #  Rating  Wins  Games  Player", title(filled));
    for (place, standing) in (1..).zip(&filled.standings) {
        let (rating, wins, games) = (standing.rating.0, standing.wins, standing.games);
        // A member's name comes from Discord, and has not been through the reader's checks.
        let name = standing.player.name.replace(char::is_control, " ");
        let mark = if standing.player.id.is_placeholder() { " (placeholder)" } else { "" };
        println!("{place:>5}{rating:>8}{wins:>6}{games:>7}  {name}{mark}");
    }
}

fn title(Filled { season, is_new, .. }: &Filled) -> String {
    let name = season.name.clone().unwrap_or_else(|| format!("Season {}", season.ordinal));
    let kind = match (is_new, season.ended_at) {
        (true, _) => "a new past season",
        (_, Some(_)) => "a past season",
        (_, None) => "the current season",
    };
    format!("{name} ({kind})")
}
