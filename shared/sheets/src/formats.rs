//! The words that depend on the server: its modes and its nations.

use rules::{GameType, Mode, ModeOptions, Nation, Settings, limits};
use text::Text;

use crate::{
    phrase::{Part, Phrase, Result, quoted},
    words::{Words, fold},
};

/// By a preset's key: what else spreadsheets call it.
const PRESET_WORDS: [(&str, &str); 2] =
    [("ffa", "Free for all|ФФА"), ("duel", "1v1|1x1|1vs1|Дуель|Дуэль")];
/// These only say that everyone plays for themselves, whatever their number.
const WITHOUT_TEAMS: [&str; 6] = ["ffa", "freeforall", "ффа", "p", "player", "players"];
const WITH_TEAMS: [&str; 6] = ["team", "teams", "teamer", "teamers", "команди", "команды"];

pub struct Formats<'a> {
    pub settings: &'a Settings,
    modes: Words<&'a Mode>,
    /// For each game type. History has the retired ones too.
    nations: Vec<Words<Nation>>,
}

/// What a cell says of a game's mode.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Format<'a> {
    pub mode: Option<&'a Mode>,
    /// Another mode may take a game that does not fit.
    pub is_loose: bool,
    pub teams: Option<usize>,
}

/// A game's table, as far as it decides the mode.
#[derive(Clone, Copy)]
pub struct Size {
    pub players: usize,
    pub teams: usize,
    /// What `players` would be if every team were as large as the largest.
    pub evened: usize,
}

/// One that the server lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NeededMode {
    pub teams: usize,
    pub min_players: usize,
    pub max_players: usize,
}

impl<'a> Formats<'a> {
    pub fn of(settings: &'a Settings) -> Self {
        let nations = GameType::ALL.iter().map(|&game_type| {
            let (list, added) = (game_type.nations(), settings.changes_to(game_type).added);
            let others = list.facts().iter();
            let others = others
                .flat_map(|it| it.other_names().chain([it.save_id]).map(|name| (it.nation, name)));
            let name = |text: Text, nation| text.nation(settings, nation);
            Words::new(&[list.all(), added].concat(), name, &Vec::from_iter(others))
        });
        let mut modes = Vec::from_iter(settings.all_modes());
        // Of two that are spelled alike, the one that is played comes last, and counts.
        modes.reverse();
        let words = |&mode: &&'a Mode| {
            Some((mode, PRESET_WORDS.iter().find(|it| it.0 == mode.key.key())?.1))
        };
        let others = Vec::from_iter(modes.iter().filter_map(words));
        let modes = Words::new(&modes, |_, mode: &Mode| mode.name.clone(), &others);
        Self { settings, modes, nations: nations.collect() }
    }

    /// Only in this type's list: Lekmod's Turkey is not Ottoman.
    pub fn nation_in(&self, game_type: GameType, word: &str) -> Option<Nation> {
        let (words, word) = (&self.nations[game_type as usize], fold(word));
        let bare =
            ["the", "civilization"].iter().find_map(|it| word.strip_prefix(it)).unwrap_or(&word);
        let bare = bare.strip_suffix("empire").unwrap_or(bare);
        [&word, bare, bare.strip_suffix('s').unwrap_or(bare)]
            .into_iter()
            .find_map(|it| words.folded(it))
    }

    pub fn nation(&self, game_type: GameType, word: &str) -> Option<Nation> {
        [game_type].iter().chain(GameType::ALL).find_map(|it| self.nation_in(*it, word))
    }

    pub fn named(&self, word: &str) -> Result<&'a Mode> {
        self.settings.find_mode(word).or_else(|| self.modes.get(word)).ok_or_else(|| {
            let modes = Part::some(self.settings.modes.iter().map(|it| &*it.name), limits::MODES);
            phrase!("no-such-mode", cell = quoted(word), modes = modes)
        })
    }

    /// A mode's name, or such as `2v2` or `6 ffa`.
    pub fn format(&self, cell: &str) -> Result<Format<'a>> {
        let word = fold(cell);
        let sizeless = word.trim_matches(|c: char| c.is_ascii_digit());
        let sides = word.replace("vs", "v");
        let sides: Option<Vec<usize>> =
            sides.split(['v', 'x', 'х']).map(|size| size.parse().ok()).collect();
        let teams = match sides.filter(|sides| sides.len() > 1) {
            Some(sides) if sides.iter().any(|size| *size > 1) => Some(sides.len()),
            Some(_) => Some(0),
            None => WITHOUT_TEAMS.contains(&sizeless).then_some(0),
        };
        let is_generic = WITHOUT_TEAMS.contains(&sizeless);
        match self.named(cell) {
            Ok(mode) => {
                Ok(Format { mode: Some(mode), is_loose: is_generic, teams: Some(mode.rules.teams) })
            }
            // Thread names say "FFA 6".
            Err(unknown) => match self.modes.folded(sizeless) {
                mode @ Some(it) => Ok(Format { mode, is_loose: true, teams: Some(it.rules.teams) }),
                None if teams.is_some() || WITH_TEAMS.contains(&sizeless) => {
                    Ok(Format { teams, ..Format::default() })
                }
                None => Err(phrase!("mode-unknown", cause = unknown)),
            },
        }
    }

    /// The one that the game names, or else the first that fits.
    pub fn mode_for(&self, format: Format<'a>, size: Size) -> Option<&'a Mode> {
        let others =
            self.settings.modes.iter().filter(|_| format.mode.is_none() || format.is_loose);
        format.mode.into_iter().chain(others).find(|Mode { rules, .. }| {
            rules.teams == size.teams
                && [size.players, size.evened].iter().any(|it| rules.players().contains(it))
        })
    }
}

impl NeededMode {
    pub(crate) fn of(Size { players, teams, .. }: Size) -> Option<Self> {
        let max_players = players.next_multiple_of(teams.max(1));
        (max_players <= limits::PLAYERS && teams <= limits::TEAMS).then_some(Self {
            teams,
            min_players: players,
            max_players,
        })
    }

    /// With as many bans and offers as there are nations for.
    pub fn mode(self, settings: &Settings) -> Option<Mode> {
        let name = match self.teams {
            0 if self.min_players == self.max_players => format!("FFA {}", self.max_players),
            0 => format!("FFA {}-{}", self.min_players, self.max_players),
            teams => vec![(self.max_players / teams).to_string(); teams].join("v"),
        };
        let mut names =
            [name.clone()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        let name = names.find(|name| settings.find_mode(name).is_none())?;
        [(2, 3), (1, 3), (0, 3), (0, 1)].into_iter().find_map(|(bans, offers)| {
            let mode = settings.new_mode(&ModeOptions {
                name: Some(&name),
                min_players: Some(self.min_players),
                max_players: Some(self.max_players),
                teams: Some(self.teams),
                bans: Some(bans),
                offers: Some(offers),
                ..ModeOptions::default()
            });
            mode.ok().filter(|mode| settings.must_be_playable(mode).is_ok())
        })
    }

    pub(crate) fn advice(self, settings: &Settings) -> Option<Phrase> {
        let (Mode { name, rules, .. }, usual) =
            (self.mode(settings)?, Mode::presets().swap_remove(0).rules);
        let (least, most) = (rules.min_players, rules.max_players);
        let mut command = format!("/mode add name:{name} min_players:{least} max_players:{most}");
        for (option, value, usual) in [
            ("teams", rules.teams, 0),
            ("bans", rules.bans, usual.bans),
            ("offers", rules.offers, usual.offers),
        ] {
            command.extend((value != usual).then(|| format!(" {option}:{value}")));
        }
        Some(phrase!("fits-no-mode", players = least, teams = rules.teams, command = command))
    }
}
