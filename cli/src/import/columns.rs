//! The columns of a league's spreadsheet, and what people call them.

use std::fmt;

use super::words::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Game,
    Date,
    Player,
    Winner,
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
    fn names(self) -> &'static str {
        match self {
            Self::Game => "game|game id|game number|game no|match|гра|партія|игра|партия",
            Self::Date => "date|finished|finish date|дата",
            Self::Player => "player|nickname|nick|name|player name|гравець|нік|игрок|ник",
            Self::Winner => "winner|won|win|переможець|победитель",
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

/// What one kind of file holds.
pub struct Layout {
    pub required: &'static [Column],
    optional: &'static [Column],
    /// Names that are clear in this kind of file only.
    also: &'static [(&'static str, Column)],
    /// The columns of a text file that starts with this row instead of a header, if it may.
    pub without_header: fn(&[String]) -> Option<Vec<Option<Column>>>,
}

pub const RESULTS: Layout = {
    use Column::*;
    Layout {
        required: &[Game, Date, Player, Winner],
        optional: &[PlayerId, Season, Started, Mode, Type, Nation, Victory, Turns],
        also: &[],
        without_header: |_| None,
    }
};

pub const PLAYERS: Layout = Layout {
    required: &[Column::Player, Column::PlayerId],
    optional: &[],
    also: &[("id", Column::PlayerId), ("discord", Column::PlayerId)],
    without_header: |first| match first {
        [_, id] if id.contains(|c: char| c.is_ascii_digit()) => {
            Some(vec![Some(Column::Player), Some(Column::PlayerId)])
        }
        _ => None,
    },
};

impl Layout {
    pub fn column(&self, name: &str) -> Option<Column> {
        let name = Some(fold(name)).filter(|name| !name.is_empty())?;
        let columns = self.required.iter().chain(self.optional);
        let known = columns.flat_map(|&column| column.names().split('|').map(move |n| (n, column)));
        let mut known = known.chain(self.also.iter().copied());
        known.find(|(known, _)| fold(known) == name).map(|(_, column)| column)
    }
}
