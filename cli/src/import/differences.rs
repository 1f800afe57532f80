//! How a skipped game differs from the server's, in words.

use jiff::Timestamp;
use league::import::{Changed, Difference};
use rules::{Language, Player, Settings};
use text::Text;

use super::problems::{labelled, quoted};

pub fn tell(Changed { label, game, differences }: &Changed, settings: &Settings) -> String {
    let told = differences.iter().map(|difference| {
        let (what, in_file, stored) = sides(difference, settings);
        format!("{what} ({in_file} in the file, {} on the server)", stored.unwrap_or("none".into()))
    });
    let (label, told) = (labelled(label), Vec::from_iter(told).join(", "));
    format!("Game {label} is the server's game {game}, and differs in {told}.")
}

fn sides(difference: &Difference, settings: &Settings) -> (String, String, Option<String>) {
    let text = Text::new(Language::English);
    let time = |at: Timestamp| settings.zone().to_datetime(at).strftime("%F %T").to_string();
    let name = |player: &Player| quoted(&player.name);
    let (what, in_file, stored) = match difference {
        Difference::Date(one, other) => ("date", one.to_string(), Some(other.to_string())),
        Difference::Finish(one, other) => ("time", time(*one), Some(time(*other))),
        Difference::Start(one, other) => ("start", time(*one), other.map(time)),
        Difference::Players(one, other) => ("players", players(one), Some(players(other))),
        Difference::Winner(one, other) => ("winner", name(one), other.as_ref().map(name)),
        Difference::Nation(of, one, other) => {
            let what = format!("the nation of {}", name(of));
            return (
                what,
                text.nation(settings, *one),
                other.map(|other| text.nation(settings, other)),
            );
        }
        Difference::Place(of, one, other) => {
            return (
                format!("the place of {}", name(of)),
                one.to_string(),
                other.map(|it| it.to_string()),
            );
        }
        Difference::Season(one, other) => {
            ("season", quoted(one), Some(quoted(&text.season(other))))
        }
        Difference::Mode(one, other) => ("mode", one.clone(), Some(other.clone())),
        Difference::Type(one, other) => {
            ("type", text.game_type(*one), Some(text.game_type(*other)))
        }
        Difference::Victory(one, other) => {
            ("victory", text.victory(*one), other.map(|other| text.victory(other)))
        }
        Difference::Turns(one, other) => ("turns", one.to_string(), other.map(|n| n.to_string())),
    };
    (what.to_owned(), in_file, stored)
}

fn players(players: &[Player]) -> String {
    let told = players.iter().map(|Player { id, name }| match id.is_discord_user() {
        true => format!("{} <@{id}>", quoted(name)),
        false => quoted(name),
    });
    if players.is_empty() { "nobody".to_owned() } else { Vec::from_iter(told).join(" and ") }
}
