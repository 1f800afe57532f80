//! How a skipped game differs from the server's, in words.

use jiff::Timestamp;
use league::import::{Changed, Difference};
use rules::{Player, Settings};
use text::Text;

use crate::phrase::{Part, Phrase, labelled, quoted};

pub fn tell(
    Changed { label, game, differences }: &Changed,
    settings: &Settings,
    text: Text,
) -> Phrase {
    let told = differences.iter().map(|difference| {
        let (what, in_file, stored) = sides(difference, settings, text);
        let [in_file, stored] = [Some(in_file), stored].map(|it| {
            it.filter(|it| !it.is_empty()).map_or_else(|| phrase!("none").into(), Part::from)
        });
        phrase!("difference", what = what, file = in_file, server = stored)
    });
    let (game, told) = (game.to_string(), Part::some(told, usize::MAX));
    match label.is_empty() {
        true => phrase!("unlabelled-differs", game = game, differences = told),
        false => phrase!("game-differs", label = labelled(label), game = game, differences = told),
    }
}

fn sides(
    difference: &Difference,
    settings: &Settings,
    text: Text,
) -> (Phrase, String, Option<String>) {
    use Difference as D;
    let time = |at: Timestamp| settings.zone().to_datetime(at).strftime("%F %T").to_string();
    let name = |player: &Player| quoted(&player.name);
    let nation = |nation| text.nation(settings, nation);
    match difference {
        D::Date(one, other) => (phrase!("its-date"), one.to_string(), Some(other.to_string())),
        D::Finish(one, other) => (phrase!("its-time"), time(*one), Some(time(*other))),
        D::Start(one, other) => (phrase!("its-start"), time(*one), other.map(time)),
        D::Players(one, other) => (phrase!("its-players"), players(one), Some(players(other))),
        D::Winner(one, other) => (phrase!("its-winner"), name(one), other.as_ref().map(name)),
        D::Nation(of, one, other) => {
            (phrase!("its-nation", name = name(of)), nation(*one), other.map(nation))
        }
        D::Place(of, one, other) => {
            (phrase!("its-place", name = name(of)), one.to_string(), other.map(|it| it.to_string()))
        }
        D::Season(one, other) => {
            (phrase!("its-season"), quoted(one), Some(quoted(&text.season(other))))
        }
        D::Mode(one, other) => (phrase!("its-mode"), one.clone(), Some(other.clone())),
        D::Type(one, other) => {
            (phrase!("its-type"), text.game_type(*one), Some(text.game_type(*other)))
        }
        D::Victory(one, other) => {
            (phrase!("its-victory"), text.victory(*one), other.map(|it| text.victory(it)))
        }
        D::Turns(one, other) => {
            (phrase!("its-turns"), one.to_string(), other.map(|it| it.to_string()))
        }
    }
}

fn players(players: &[Player]) -> String {
    let told = players.iter().map(|Player { id, name }| match id.is_discord_user() {
        true => format!("{} <@{id}>", quoted(name)),
        false => quoted(name),
    });
    Vec::from_iter(told).join(" & ")
}
