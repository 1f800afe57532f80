//! An admin's changes to a server's modes.

use ids::RoleId;

use crate::{
    Confirm, Control, GameType, Mode, ModeKey, RatingSystem, Refusal, ResultKind, ScrapVote,
    Settings, Shortage, limits,
};

/// What `/mode add` or `/mode edit` was given. What was not given stays as it was.
#[derive(Clone, Debug, Default)]
pub struct ModeOptions<'a> {
    pub name: Option<&'a str>,
    pub min_players: Option<usize>,
    pub max_players: Option<usize>,
    pub teams: Option<usize>,
    pub bans: Option<usize>,
    pub offers: Option<usize>,
    /// Such as `Patch, KEK`.
    pub types: Option<&'a str>,
    pub max_turns: Option<usize>,
    pub result: Option<ResultKind>,
    pub rating: Option<Option<RatingSystem>>,
    /// A lone hyphen takes it away.
    pub note: Option<&'a str>,
    pub control: Option<Control>,
    pub ready_minutes: Option<usize>,
    pub role: Option<Option<RoleId>>,
    pub steam: Option<bool>,
    pub confirm: Option<Confirm>,
    pub scrap: Option<ScrapVote>,
}

impl ModeOptions<'_> {
    pub fn applied_to(&self, mut mode: Mode) -> Result<Mode, Refusal> {
        let (rules, customs) = (&mut mode.rules, &mut mode.customs);
        let mut max_turns = usize::try_from(rules.max_turns).unwrap_or(0);
        for (option, given, value, min, max) in [
            ("min_players", self.min_players, &mut rules.min_players, 2, limits::PLAYERS),
            ("max_players", self.max_players, &mut rules.max_players, 2, limits::PLAYERS),
            ("teams", self.teams, &mut rules.teams, 2, limits::TEAMS),
            ("bans", self.bans, &mut rules.bans, 0, limits::BANS),
            ("offers", self.offers, &mut rules.offers, 1, limits::OFFERS),
            ("max_turns", self.max_turns, &mut max_turns, 1, limits::TURNS),
            (
                "ready_minutes",
                self.ready_minutes,
                &mut customs.ready_minutes,
                2,
                limits::READY_MINUTES,
            ),
        ] {
            *value = given.unwrap_or(*value);
            let is_off = *value == 0 && matches!(option, "teams" | "ready_minutes");
            if !(min..=max).contains(value) && !is_off {
                return Err(Refusal::OptionOutOfRange { option, min, max });
            }
        }
        // Whoever gives only one of the two means it.
        match (self.min_players, self.max_players) {
            (None, Some(max)) => rules.min_players = rules.min_players.min(max),
            (Some(min), None) => rules.max_players = rules.max_players.max(min),
            _ => {}
        }
        rules.max_turns = max_turns as i64;
        rules.shared_nations = rules.max_players == 2;
        rules.result = self.result.unwrap_or(rules.result);
        rules.types = self.types.map_or(Ok(rules.types.clone()), game_types)?;
        customs.control = self.control.unwrap_or(customs.control);
        customs.role = self.role.unwrap_or(customs.role);
        customs.steam = self.steam.unwrap_or(customs.steam);
        customs.confirm = self.confirm.unwrap_or(customs.confirm);
        customs.scrap = self.scrap.unwrap_or(customs.scrap);
        mode.rating = self.rating.unwrap_or(mode.rating);
        mode.name = self.name.map_or(Ok(mode.name), plain_name)?;
        if let Some(note) = self.note {
            mode.note = Refusal::one_line(note, limits::NOTE_CHARS)?.filter(|note| note != "-");
        }
        Ok(mode)
    }
}

impl Settings {
    /// The mode that `/mode add` would make. Under the name of a removed one, it gets that one's games.
    pub fn new_mode(&self, options: &ModeOptions) -> Result<Mode, Refusal> {
        let name = plain_name(options.name.unwrap_or_default())?;
        let removed = self.removed_modes.iter().find(|mode| mode.is_called(&name));
        let key = removed.map_or_else(|| self.free_key(&name), |mode| mode.key);
        let like_ffa = Mode::presets().swap_remove(0);
        options.applied_to(Mode { key, rating: Some(RatingSystem::Skill), ..like_ffa })
    }

    /// Adds the mode, or puts it in the stead of the one with its key.
    pub fn put_mode(&mut self, mode: Mode) -> Result<(), Refusal> {
        if self.all_modes().any(|other| other.key != mode.key && other.is_called(&mode.name)) {
            return Err(Refusal::ModeNameTaken);
        }
        self.must_be_playable(&mode)?;
        match self.modes.iter().position(|other| other.key == mode.key) {
            Some(at) => self.modes[at] = mode,
            None if self.modes.len() >= limits::MODES => return Err(Refusal::TooManyModes),
            None => {
                self.removed_modes.retain(|removed| removed.key != mode.key);
                self.modes.push(mode);
            }
        }
        Ok(())
    }

    pub fn remove_mode(&mut self, key: ModeKey) -> Result<(), Refusal> {
        let at = self.modes.iter().position(|mode| mode.key == key).ok_or(Refusal::UnknownMode)?;
        if self.modes.len() == 1 {
            return Err(Refusal::LastMode);
        }
        self.removed_modes.push(self.modes.remove(at));
        Ok(())
    }

    /// Server bans count, so a change to them is held to this too.
    pub fn must_be_playable(&self, mode: &Mode) -> Result<(), Refusal> {
        let rules = &mode.rules;
        if rules.min_players > rules.max_players {
            return Err(Refusal::MinAboveMax { min: rules.min_players, max: rules.max_players });
        }
        if rules.teams > 0 && !rules.max_players.is_multiple_of(rules.teams) {
            return Err(Refusal::UnevenTeams { players: rules.max_players, teams: rules.teams });
        }
        if mode.rating == Some(RatingSystem::Stakes)
            && (rules.teams > 0 || rules.result == ResultKind::Places)
        {
            return Err(Refusal::StakesNeedOneWinner);
        }
        for &game_type in &rules.types {
            let all = self.nations_of(game_type);
            let server_bans = self.bans.iter().filter(|nation| all.contains(nation)).count();
            let needed = rules.max_players * (rules.bans + rules.offers) + server_bans;
            if needed > all.len() {
                let shortage =
                    Shortage { mode: mode.clone(), game_type, server_bans, needed, has: all.len() };
                return Err(Refusal::TooFewNations(Box::new(shortage)));
            }
        }
        Ok(())
    }

    /// From the name where that is Latin, so that addresses can be read.
    fn free_key(&self, name: &str) -> ModeKey {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let own = Vec::from_iter(words).join("-");
        let mut keys = [own].into_iter().chain((1..).map(|number| format!("mode-{number}")));
        let is_free = |key: &ModeKey| self.find_mode(key.key()).is_none();
        keys.find_map(|key| ModeKey::new(&key).ok().filter(is_free))
            .expect("numbers do not run out")
    }
}

impl Mode {
    fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

/// It goes into titles, buttons and thread names as it is, so it can hold no markup.
pub(crate) fn plain_name(name: &str) -> Result<String, Refusal> {
    let name = Refusal::one_line(name, limits::MODE_NAME_CHARS)?.unwrap_or_default();
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || " -+&'’/()".contains(c));
    is_plain.then_some(name).ok_or(Refusal::PlainName)
}

fn game_types(list: &str) -> Result<Vec<GameType>, Refusal> {
    let mut types = Vec::new();
    for word in list.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let is_lek = word.eq_ignore_ascii_case("lekmod");
        let game_type = if is_lek { Ok(GameType::Lek) } else { word.parse() };
        let game_type = game_type.map_err(|_| Refusal::UnknownGameType)?;
        types.extend((!types.contains(&game_type)).then_some(game_type));
    }
    Some(types).filter(|types| !types.is_empty()).ok_or(Refusal::UnknownGameType)
}
