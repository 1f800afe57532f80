//! What a spreadsheet can tell of a seat and its game, and what people call that.

use std::{collections::HashMap, fmt, sync::LazyLock};

use strum::VariantArray;

use crate::{phrase::Part, words::fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Column {
    Game,
    Date,
    Player,
    Winner,
    Place,
    Team,
    Nation,
    PlayerId,
    Season,
    Started,
    Mode,
    Type,
    Victory,
    Turns,
    Slot,
    Quit,
    Replaced,
    CurrentSeason,
    RatingSystem,
    ResultOrder,
}

impl Column {
    pub const COUNT: usize = Self::VARIANTS.len();

    /// Our own name comes first.
    fn names(self) -> &'static str {
        match self {
            Self::Game => {
                "game|game id|game number|game no|game num|match|match id|match number|match no|play id|гра|гри|партія|номер гри|игра|игры|партия|номер игры"
            }
            Self::Date => {
                "date|finished|finish date|finished at|end date|end time|ended|ended at|date played|played at|played on|game date|match date|timestamp|datetime|дата|дата гри|дата игры"
            }
            Self::Player => {
                "player|who|nickname|nick|name|player name|username|гравець|нік|нікнейм|ім'я|игрок|ник|никнейм|имя"
            }
            Self::Winner => {
                "winner|won|win|is_winner|winner name|result|outcome|переможець|победитель|результат"
            }
            Self::Place => {
                "place|rank|standing|placement|placing|final rank|finish position|місце|место"
            }
            Self::Team => "team|team id|team name|команда",
            Self::Nation => {
                "nation|civ|civ played|civilization|civilisation|faction|нація|цивілізація|нация|цивилизация"
            }
            Self::PlayerId => "player_id|discord id|user id|id гравця|id игрока",
            Self::Season => "season|сезон",
            Self::Started => "started|start|start date|started at|початок|начало",
            Self::Mode => "mode|format|game mode|режим|формат",
            Self::Type => "type|game type|mod|тип|мод",
            Self::Victory => {
                "victory|victory type|win type|victory condition|win condition|перемога|тип перемоги|победа|тип победы"
            }
            Self::Turns => "turns|turn|ходи|ходів|ходы|ходов",
            Self::Slot => "slot",
            Self::Quit => "quit",
            Self::Replaced => "replaced",
            Self::CurrentSeason => "current_season",
            Self::RatingSystem => "rating_system",
            Self::ResultOrder => "result_order",
        }
    }

    pub fn called(folded: &str) -> Option<Self> {
        static ALL: LazyLock<HashMap<String, Column>> = LazyLock::new(|| {
            let names =
                |&column: &Column| column.names().split('|').map(move |it| (fold(it), column));
            Column::VARIANTS.iter().flat_map(names).collect()
        });
        ALL.get(folded).copied()
    }

    /// Whether a row for each game has one such cell for each seat.
    pub fn is_of_seat(self) -> bool {
        matches!(self, Self::Player | Self::PlayerId | Self::Nation | Self::Team | Self::Place)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().split('|').next().unwrap_or_default())
    }
}

impl From<Column> for Part {
    fn from(column: Column) -> Self {
        column.to_string().into()
    }
}
