//! The columns of a league's spreadsheet, and what people call them.

use std::{collections::HashMap, fmt};

use super::{
    dates, players,
    sheet::Row,
    words::{self, fold},
};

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
    /// Tells a title above the header from a row that sorting has put there.
    pub is_data: fn(&Row) -> bool,
}

pub const RESULTS: Layout = {
    use Column::*;
    Layout {
        required: &[Game, Date, Player, Winner],
        optional: &[PlayerId, Season, Started, Mode, Type, Nation, Victory, Turns],
        also: &[],
        without_header: |_| None,
        is_data: |row| {
            let has = |column, test: fn(&str) -> bool| row.get(column).is_some_and(test);
            row.get(Player).is_some()
                && has(Date, dates::is_date)
                && (has(Winner, |cell| words::yes_or_no(cell).is_ok())
                    || has(Game, |cell| cell.contains(|c: char| c.is_ascii_digit())))
        },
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
    is_data: |row| matches!(players::id_in(row), Ok(Some(_))),
};

impl Layout {
    /// Finds a column by any of its names.
    pub fn finder(&self) -> impl Fn(&str) -> Option<Column> {
        let columns = self.required.iter().chain(self.optional);
        let known = columns.flat_map(|&column| column.names().split('|').map(move |n| (n, column)));
        let known =
            known.chain(self.also.iter().copied()).map(|(name, column)| (fold(name), column));
        let known: HashMap<_, _> = known.collect();
        move |name| known.get(&fold(name)).copied()
    }
}
