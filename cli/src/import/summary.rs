//! What an import has done, or would do, in words.

use anstream::println;
use league::import::{Filled, Link, Links, Namesake, Numbers, Outcome};
use rules::Language;
use text::Text;

use super::{
    differences,
    problems::{labelled, quoted},
};
use crate::progress::count;

/// Of each list. A dry run shows them all.
const SHOWN: usize = 20;

pub fn print(outcome: &Outcome, settings: &rules::Settings, is_dry_run: bool) {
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
    list(outcome.changed.iter().map(|changed| differences::tell(changed, settings)), is_dry_run);
    list(outcome.namesakes.iter().map(namesake), is_dry_run);
    for filled in outcome.seasons.iter().filter(|filled| filled.added > 0) {
        println!("{}: {}.", title(filled), count(filled.added, "game"));
    }
    let nicknames = &outcome.placeholders;
    if !nicknames.is_empty() {
        let shown = if is_dry_run { nicknames.len() } else { nicknames.len().min(SHOWN) };
        let rest = if shown < nicknames.len() { ", …" } else { "" };
        let (number, names) =
            (count(nicknames.len(), "placeholder"), nicknames[..shown].join(", "));
        println!("{number} with no Discord id, for --players or /moderator merge: {names}{rest}");
    }
    list(outcome.look_alikes.iter().map(look_alike), is_dry_run);
}

pub fn links(Links { due, disputed }: &Links, is_dry_run: bool) {
    if !due.is_empty() {
        let names = Vec::from_iter(due.iter().map(|link| link.placeholder.name.as_str()));
        let verb = if is_dry_run { "Would link" } else { "Linked" };
        println!("{verb} {} to Discord ids: {}", count(due.len(), "placeholder"), names.join(", "));
    }
    for Link { placeholder, member } in disputed {
        let (nickname, name, id) = (quoted(&placeholder.name), quoted(&member.name), member.id);
        println!(
            "The earlier games of {nickname} stay with {name}, whose id {id} is not the file's."
        );
    }
}

pub fn standings(outcome: &Outcome) {
    outcome.seasons.iter().filter(|filled| !filled.standings.is_empty()).for_each(table);
}

fn list(lines: impl ExactSizeIterator<Item = String>, is_dry_run: bool) {
    let (all, shown) = (lines.len(), if is_dry_run { usize::MAX } else { SHOWN });
    lines.take(shown).for_each(|line| println!("{line}"));
    if all > shown {
        println!("… and {} more, which --dry-run lists.", all - shown);
    }
}

fn namesake(Namesake { label, date, game, has_its_players }: &Namesake) -> String {
    let (same, other) = match has_its_players {
        true => ("label, players and winner", "the dates are over a day apart"),
        false => ("label and day", "other players"),
    };
    let label = labelled(label);
    format!("Game {label} of {date} is new: the server's game {game} has its {same}, but {other}.")
}

fn look_alike([one, other]: &[String; 2]) -> String {
    // Where the difference cannot be seen, the letters' codes show it.
    let letters = one.chars().zip(other.chars()).find(|(a, b)| a.is_ascii() != b.is_ascii());
    let code = |c: char| format!("{c:?} (U+{:04X})", u32::from(c));
    let letters = letters.map(|(a, b)| format!(", with {} for {}", code(a), code(b)));
    let (one, other, letters) = (quoted(one), quoted(other), letters.unwrap_or_default());
    format!("{one} is a look-alike of {other}{letters}: they count as two players.")
}

fn table(filled: &Filled) {
    println!("\n{}\n    #  Rating  Wins  Games  Player", title(filled));
    for standing in &filled.standings {
        let place = 1 + filled.standings.partition_point(|other| other.order() < standing.order());
        let (rating, wins, games) = (standing.rating.0, standing.wins, standing.games);
        // A member's name comes from Discord, and has not been through the reader's checks.
        let name = standing.player.name.replace(char::is_control, " ");
        let mark = if standing.player.id.is_placeholder() { " (placeholder)" } else { "" };
        println!("{place:>5}{rating:>8}{wins:>6}{games:>7}  {name}{mark}");
    }
}

fn title(Filled { season, is_new, .. }: &Filled) -> String {
    let name = Text::new(Language::English).season(season);
    let kind = match (is_new, season.ended_at) {
        (true, _) => "a new past season",
        (_, Some(_)) => "a past season",
        (_, None) => "the current season",
    };
    format!("{name} ({kind})")
}
