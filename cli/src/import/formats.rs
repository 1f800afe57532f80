//! The words that depend on the server: its modes and its nations.

use rules::{GameType, Language, Mode, Nation, Settings};
use text::Text;

use super::{
    problems::quoted,
    words::{Words, fold, unknown},
};

/// By a preset's key: what a sentence calls one of its games, and what else spreadsheets call it.
const PRESET_WORDS: [(&str, &str, &str); 2] =
    [("ffa", "an FFA", "Free for all|ФФА"), ("duel", "a duel", "1v1|1x1|Дуель|Дуэль")];

/// The nation that a word names in each game type that has one of that name: Lekmod's Turkey is not Ottoman.
pub type Named = [Option<Nation>; GameType::ALL.len()];

pub struct Formats<'a> {
    settings: &'a Settings,
    modes: Words<&'a Mode>,
    /// For each game type. History has the retired ones too.
    nations: Vec<Words<Nation>>,
}

impl<'a> Formats<'a> {
    pub fn of(settings: &'a Settings) -> Self {
        let nations = GameType::ALL.iter().map(|&game_type| {
            let (list, added) = (game_type.nations(), settings.changes_to(game_type).added);
            let others = list.facts().iter();
            let others = others.flat_map(|it| it.other_names().map(|name| (it.nation, name)));
            let name = |text: Text, nation| text.nation(settings, nation);
            Words::new(&[list.all(), added].concat(), name, &Vec::from_iter(others))
        });
        let modes = Vec::from_iter(settings.all_modes());
        let others = Vec::from_iter(modes.iter().map(|&mode| (mode, words_for(mode).1)));
        let modes = Words::new(&modes, |_, mode: &Mode| mode.name.clone(), &others);
        Self { settings, modes, nations: nations.collect() }
    }

    pub fn nation(&self, word: &str) -> Result<Named, String> {
        let folded = fold(word);
        let find = |words: &Words<Nation>| {
            words.folded(&folded).or_else(|| words.folded(folded.strip_prefix("the")?))
        };
        let named: Named = std::array::from_fn(|game_type| find(&self.nations[game_type]));
        Some(named).filter(|named| named.iter().any(Option::is_some)).ok_or_else(|| {
            let (settings, start) = (self.settings, String::from_iter(word.chars().take(3)));
            let advice = match settings.nations_like(&start, &settings.nations()).first() {
                Some(&like) => {
                    format!("is it {}?", Text::new(Language::English).nation(settings, like))
                }
                None => "name one of the game's, or leave the cell empty".to_owned(),
            };
            format!("{} is not a nation: {advice}", quoted(word))
        })
    }

    pub fn mode(&self, word: &str) -> Result<&'a Mode, String> {
        // Thread names say "FFA 6".
        let without_size = || self.modes.get(word.trim_end_matches(|c: char| c.is_ascii_digit()));
        let names = || Vec::from_iter(self.settings.modes.iter().map(|it| it.name.to_lowercase()));
        self.modes.get(word).or_else(without_size).ok_or_else(|| unknown(word, "mode", &names()))
    }

    /// The first that fits, or else the nearest.
    pub fn mode_for(&self, players: usize, teams: usize) -> Option<&'a Mode> {
        self.settings.modes.iter().min_by_key(|Mode { rules, .. }| {
            let misfit = players.abs_diff(players.clamp(rules.min_players, rules.max_players));
            (rules.teams != teams, misfit)
        })
    }
}

/// Such as "an FFA has 3 to 6".
pub fn size_rule(mode: &Mode) -> String {
    let (least, most) = (mode.rules.min_players, mode.rules.max_players);
    let most = (least < most).then(|| format!(" to {most}"));
    format!("{} has {least}{}", words_for(mode).0, most.unwrap_or_default())
}

fn words_for(mode: &Mode) -> (&str, &str) {
    let own = PRESET_WORDS.iter().find(|(key, ..)| *key == mode.key.key());
    own.map_or((&mode.name, &mode.name), |&(_, a_game, others)| (a_game, others))
}
