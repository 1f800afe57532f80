//! The columns of a league's spreadsheet, and what people call them.

use std::fmt;

use super::words::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Game,
    Date,
    Player,
    Winner,
    Place,
    Team,
    PlayerId,
    Season,
    Started,
    Mode,
    Type,
    Nation,
    Victory,
    Turns,
}

impl Column {
    pub const COUNT: usize = Self::Turns as usize + 1;

    /// Our own name comes first.
    pub fn names(self) -> &'static str {
        match self {
            Self::Game => "game|game id|game number|game no|match|гра|партія|игра|партия",
            Self::Date => "date|finished|finish date|дата",
            Self::Player => "player|nickname|nick|name|player name|гравець|нік|игрок|ник",
            Self::Winner => "winner|won|win|переможець|победитель",
            Self::Place => "place|rank|standing|місце|место",
            Self::Team => "team|команда",
            Self::PlayerId => "player_id|discord id|user id|id гравця|id игрока",
            Self::Season => "season|сезон",
            Self::Started => "started|start|start date|початок|начало",
            Self::Mode => "mode|режим",
            Self::Type => "type|game type|тип",
            Self::Nation => "nation|civ|civilization|нація|цивілізація|нация|цивилизация",
            Self::Victory => "victory|victory type|перемога|тип перемоги|победа|тип победы",
            Self::Turns => "turns|turn|ходи|ходів|ходы|ходов",
        }
    }

    pub fn is_own_name(self, name: &str) -> bool {
        fold(name) == fold(&self.to_string())
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().split('|').next().unwrap_or_default())
    }
}
