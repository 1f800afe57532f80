//! What the players of a game's save are called, so that no page names one who erased their data.

use std::cmp::Reverse;

use civ5save::Save;
use rules::{Game, GameSaves};

use crate::frame::Visitor;

/// A save names its nations in English, and a mod may have added some.
pub fn civ_name(visitor: &Visitor, civ: &str) -> String {
    visitor.text.civ(&visitor.settings, civ).unwrap_or_else(|| civ.to_owned())
}

/// The summary is never rewritten, so it still has every nickname. The game puts them into its
/// messages too, and hosts into a game's name.
pub fn rename(visitor: &Visitor, save: &mut Save, game: &Game, saves: &GameSaves) {
    let mut names = Vec::new();
    for player in &mut save.slots {
        let name = match saves.seat_of(game, player.slot) {
            Some(seat) => &seat.player.name,
            None => saves.name_to_show(game, player.slot),
        };
        let nick = std::mem::replace(&mut player.nick, name.to_owned());
        let said =
            if name.is_empty() { civ_name(visitor, &player.nation()) } else { name.to_owned() };
        names.push((nick.trim().to_owned(), said));
    }
    names.retain(|(nick, _)| !nick.is_empty());
    names.sort_by_key(|(nick, _)| Reverse(nick.len()));
    for event in save.messages.iter_mut().flat_map(|log| &mut log.events) {
        event.text = with_names(&event.text, &names);
    }
    if let Some(settings) = &mut save.settings {
        settings.game_name = with_names(&settings.game_name, &names);
    }
}

/// Replaces whole words only, and in one pass: one player's name may be another's nickname.
fn with_names(text: &str, names: &[(String, String)]) -> String {
    let (mut renamed, mut rest, mut in_word) = (String::new(), text, false);
    while let Some(letter) = rest.chars().next() {
        let found = names.iter().filter(|_| !in_word).find_map(|(nick, name)| {
            let after = rest.strip_prefix(nick.as_str())?;
            (!after.starts_with(char::is_alphanumeric)).then_some((name.as_str(), after))
        });
        let (said, after) = found.unwrap_or_else(|| rest.split_at(letter.len_utf8()));
        renamed.push_str(said);
        (rest, in_word) = (after, found.is_none() && letter.is_alphanumeric());
    }
    renamed
}
