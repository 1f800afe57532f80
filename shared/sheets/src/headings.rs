//! What one cell of a header means.

use std::fmt;

use crate::{columns::Column, words::fold};

const OTHERS: &str = "others otherplayers players participants loser losers opponent opponents losingteam \
    гравці учасники інші іншігравці суперники переможені игроки участники остальные соперники проигравшие";
const WINNERS: &str = "winners winningteam переможці победители";
const ORDINALS: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const ORDINAL_ENDINGS: [&str; 10] = ["st", "nd", "rd", "th", "ше", "ге", "тє", "те", "ое", "е"];

/// All but the first are for a row that holds a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    /// Of the row's seat, or of its game.
    Own(Column),
    /// `Player 2`, `Civ 2`.
    Seat(u8, Column),
    /// `2nd`, `2nd civ`, `Winner's civ`.
    Placed(u8, Column),
    /// The players of a team: one, or a list.
    Team(u8),
    /// Likewise, of the team that won.
    Winners,
    /// Likewise, of those who have no other column.
    Others(Column),
}

impl Heading {
    pub fn called(name: &str) -> Option<Self> {
        let mut name = fold(name);
        for (number, word) in (1..).zip(ORDINALS) {
            name = name.strip_prefix(word).map_or(name.clone(), |rest| format!("{number}th{rest}"));
        }
        let (before, number, after) = around_number(&name);
        let is_in = |list: &str| list.split(' ').any(|word| word == before) && after.is_empty();
        match number {
            _ if is_in(OTHERS) => Some(Self::Others(Column::Player)),
            _ if is_in(WINNERS) => Some(Self::Winners),
            None => {
                Column::called(&name).map(Self::Own).or_else(|| Self::of_winner_or_loser(&name))
            }
            Some(number) if before.is_empty() => {
                let rest = ORDINAL_ENDINGS.iter().find_map(|it| after.strip_prefix(it));
                let bare = rest.unwrap_or(after);
                let placed =
                    ["place", "місце", "место"].iter().find_map(|it| bare.strip_prefix(it));
                Some(Self::Placed(number, of_seat(placed.or(rest)?)?))
            }
            Some(number) => {
                match Column::called(before).or((before == "p").then_some(Column::Player))? {
                    Column::Winner if after.is_empty() => Some(Self::Winners),
                    Column::Player => Some(Self::Seat(number, of_seat(after)?)),
                    Column::Team if Self::called(after).is_some_and(Self::names_players) => {
                        Some(Self::Team(number))
                    }
                    column => (column.is_of_seat() && after.is_empty())
                        .then_some(Self::Seat(number, column)),
                }
            }
        }
    }

    fn of_winner_or_loser(name: &str) -> Option<Self> {
        let column = |starts: &[&str]| {
            let rest = starts.iter().find_map(|start| name.strip_prefix(start))?;
            of_seat(rest.strip_prefix('s').unwrap_or(rest)).filter(|it| *it != Column::Place)
        };
        let winners = column(&["winner", "winning"])
            .filter(|it| matches!(it, Column::Nation | Column::PlayerId));
        winners
            .map(|it| Self::Placed(1, it))
            .or(column(&["loser", "losing", "opponent"]).map(Self::Others))
    }

    pub fn names_players(self) -> bool {
        use Column::Player;
        matches!(
            self,
            Self::Own(Player)
                | Self::Seat(_, Player)
                | Self::Placed(_, Player)
                | Self::Others(Player)
                | Self::Team(_)
                | Self::Winners
        )
    }

    /// Whether several columns may have it.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Team(_) | Self::Winners | Self::Others(_))
    }
}

/// What follows "Player 2" or "2nd".
fn of_seat(rest: &str) -> Option<Column> {
    match rest {
        "" => Some(Column::Player),
        "id" => Some(Column::PlayerId),
        _ => Column::called(rest).filter(|column| column.is_of_seat()),
    }
}

fn around_number(name: &str) -> (&str, Option<u8>, &str) {
    let Some(start) = name.find(|c: char| c.is_ascii_digit()) else { return (name, None, "") };
    let after = name[start..].trim_start_matches(|c: char| c.is_ascii_digit());
    match name[start..name.len() - after.len()].parse() {
        Ok(number) => (&name[..start], Some(number), after),
        Err(_) => (name, None, ""),
    }
}

/// As `--column` takes it.
impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ordinal = |n: u8| format!("{n}{}", ORDINAL_ENDINGS[usize::from(n.clamp(1, 4) - 1)]);
        match *self {
            Self::Own(column) => write!(f, "{column}"),
            Self::Seat(number, column) => write!(f, "{column} {number}"),
            Self::Placed(number, Column::Player) => f.write_str(&ordinal(number)),
            Self::Placed(number, column) => write!(f, "{} {column}", ordinal(number)),
            Self::Team(number) => write!(f, "team {number}"),
            Self::Winners => f.write_str("winners"),
            Self::Others(Column::Player) => f.write_str("others"),
            Self::Others(column) => write!(f, "loser {column}"),
        }
    }
}
