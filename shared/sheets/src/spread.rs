//! Spreading a row that holds a whole game over a row for each seat.

use std::collections::BTreeMap;

use league::import::nickname;

use crate::{
    columns::Column,
    header::Header,
    headings::Heading,
    phrase::{Result, quoted},
    row::{Cells, Row, Spot},
    words,
};

/// One seat's own cells.
type Seat = BTreeMap<Column, String>;

/// The cells of the row's own columns.
pub fn own_cells<'a>(header: &Header, line: &'a [(usize, String)]) -> Cells<'a> {
    let mut cells = Cells::default();
    for (at, cell) in line {
        if let Some(Heading::Own(column)) = header.headings.get(at) {
            cells[*column as usize] = cell;
        }
    }
    cells
}

pub fn rows(header: &Header, spot: &Spot, line: &[(usize, String)]) -> Result<Vec<Row>> {
    let mut given = BTreeMap::<_, Vec<_>>::new();
    for (at, cell) in line.iter().filter(|(_, cell)| !nickname::is_nothing(cell)) {
        header
            .headings
            .get(at)
            .into_iter()
            .for_each(|it| given.entry(*it).or_default().push(&**cell));
    }
    let table = Table { header, given };
    let (seats, winners) = (table.seats()?, table.list(Heading::Winners).join(", "));
    let mut own = own_cells(header, line);
    let listed = own[Column::Winner as usize].replace('\n', ", ");
    own[Column::Winner as usize] = if winners.is_empty() { &listed } else { &winners };
    let row = |seat: &Seat| {
        let mut cells = own;
        seat.iter().for_each(|(column, cell)| cells[*column as usize] = cell);
        Row::new(spot.clone(), &cells)
    };
    Ok(seats.iter().map(row).collect())
}

struct Table<'a> {
    header: &'a Header,
    given: BTreeMap<Heading, Vec<&'a str>>,
}

impl<'a> Table<'a> {
    fn seats(&self) -> Result<Vec<Seat>> {
        let mut seats = self.numbered();
        let has_all = !seats.is_empty();
        let mut placed = Vec::new();
        let has_first =
            self.header.headings.values().any(|it| *it == Heading::Placed(1, Column::Player));
        if !has_first {
            let winners =
                [self.list(Heading::Own(Column::Winner)), self.list(Heading::Winners)].concat();
            placed = self.listed(&winners, |column| Heading::Placed(1, column));
        }
        let winners = placed.len();
        for &heading in self.given.keys() {
            if let Heading::Placed(place, Column::Player) = heading {
                let tied =
                    self.listed(&self.list(heading), |column| Heading::Placed(place, column));
                placed.extend(tied.into_iter().map(|seat| with(seat, Column::Place, place)));
            }
        }
        let others = self.list(Heading::Others(Column::Player));
        if let [count] = others[..] {
            ensure!(
                words::whole_number(count).is_none(),
                phrase!("others-are-a-number", cell = quoted(count))
            );
        }
        seats.extend(self.listed(&others, Heading::Others));
        // Those who are named again only gain a place, or their nation.
        let seated = seats.len();
        for (index, more) in placed.into_iter().enumerate().rev() {
            let name = |seat: &Seat| seat.get(&Column::Player).map(|name| nickname::key(name));
            let first = seats.len() - seated;
            match seats[first..].iter_mut().find(|seat| name(seat) == name(&more)) {
                Some(seat) => more
                    .into_iter()
                    .for_each(|(column, cell)| _ = seat.entry(column).or_insert(cell)),
                None if has_all && index < winners => {}
                None if has_all => {
                    return Err(phrase!("placed-stranger", name = quoted(&more[&Column::Player])));
                }
                None => seats.insert(0, more),
            }
        }
        let team = Vec::from_iter(self.list(Heading::Winners).into_iter().map(nickname::key));
        for seat in seats.iter_mut().filter(|_| team.len() > 1 && !has_all) {
            let has_won =
                seat.get(&Column::Player).is_some_and(|name| team.contains(&nickname::key(name)));
            seat.insert(Column::Team, if has_won { "1" } else { "2" }.to_owned());
        }
        Ok(seats)
    }

    /// Those of `Player 1` or `Team 1`, and so on.
    fn numbered(&self) -> Vec<Seat> {
        let (mut numbered, mut in_teams) = (BTreeMap::<_, Seat>::new(), Vec::new());
        for (&heading, cells) in &self.given {
            match heading {
                Heading::Seat(slot, column) => {
                    let seat = numbered
                        .entry(slot)
                        .or_insert_with(|| with(Seat::new(), Column::Slot, slot));
                    seat.insert(column, cells[0].to_owned());
                }
                Heading::Team(team) => {
                    let players =
                        self.listed(&self.list(heading), |column| Heading::Seat(team, column));
                    in_teams.extend(players.into_iter().map(|seat| with(seat, Column::Team, team)));
                }
                _ => {}
            }
        }
        // A template may fill in the team or the place of a seat that nobody took.
        numbered.retain(|_, seat| {
            seat.contains_key(&Column::Player) || seat.contains_key(&Column::Nation)
        });
        let has_seats =
            self.header.headings.values().any(|it| matches!(it, Heading::Seat(_, Column::Player)));
        if has_seats { numbered.into_values().collect() } else { in_teams }
    }

    /// Nations and ids go with the players if there are as many.
    fn listed(&self, players: &[&str], beside: impl Fn(Column) -> Heading) -> Vec<Seat> {
        let mut seats =
            Vec::from_iter(players.iter().map(|name| with(Seat::new(), Column::Player, name)));
        for column in [Column::Nation, Column::PlayerId] {
            let cells = self.list(beside(column));
            for (seat, cell) in
                seats.iter_mut().zip(&cells).filter(|_| cells.len() == players.len())
            {
                seat.insert(column, (*cell).to_owned());
            }
        }
        seats
    }

    fn list(&self, heading: Heading) -> Vec<&'a str> {
        self.given.get(&heading).into_iter().flatten().flat_map(|cell| words::list(cell)).collect()
    }
}

fn with(mut seat: Seat, column: Column, cell: impl ToString) -> Seat {
    seat.insert(column, cell.to_string());
    seat
}
