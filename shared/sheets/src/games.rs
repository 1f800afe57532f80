//! The seats of one game, into that game.

use std::collections::BTreeSet;

use league::import::{Exported, Leavers, PastGame};
use rules::{GameType, Mode, Nation, RatingSystem, Season, Side, limits};

use crate::{
    columns::Column,
    dates::Moment,
    finish::{self, Fault},
    formats::{Format, NeededMode, Size},
    seats::{Context, Seat},
    words,
};

/// What the games leave for the operator to hear of, beside their problems.
#[derive(Default)]
pub struct Findings {
    pub unknown_nations: BTreeSet<String>,
    pub unknown_victories: BTreeSet<String>,
    pub needed_modes: BTreeSet<NeededMode>,
}

/// All of its seats are sound.
pub struct Table<'a, 'c> {
    pub seats: Vec<Seat<'a>>,
    pub by: &'c Context<'a>,
    pub findings: &'c mut Findings,
}

impl<'a> Table<'a, '_> {
    pub fn game(mut self, label: &str) -> Result<PastGame, Fault<'a>> {
        let first = &self.seats[0].row.spot;
        let (started, finished) = self.times()?;
        self.agreed(Column::Season, |seat| seat.season.as_deref().map(Season::plain_name))?;
        let format = self.agreed(Column::Mode, |seat| seat.format)?.unwrap_or_default();
        let game_type =
            self.agreed(Column::Type, |seat| seat.game_type)?.unwrap_or_else(|| self.likely_type());
        let victory =
            self.agreed(Column::Victory, |seat| words::victory(seat.cell(Column::Victory)?))?;
        let turns = self.agreed(Column::Turns, |seat| seat.turns)?;
        let season = self.seats.iter().find_map(|seat| seat.season.clone());
        let undated = self.seats[0].cell(Column::Date).is_none();
        let exported =
            self.seats.iter().find_map(|&Seat { order, rating, is_of_current_season, .. }| {
                Some(Exported { order: order?, rating, is_of_current_season })
            });
        let victories = self.seats.iter().filter_map(|seat| seat.cell(Column::Victory));
        self.findings
            .unknown_victories
            .extend(victories.filter(|_| victory.is_none()).map(str::to_owned));
        // Only now, since the row of an empty seat may be the one that tells of the game.
        if self.by.habits.names_winner || self.seats[0].row.is_of_whole_game {
            finish::mark_named(&mut self.seats)?;
        }
        self.seats.retain(|seat| seat.player.is_some());
        self.must_seat_each_once()?;
        let replaced = Vec::from_iter(self.seats.extract_if(.., |seat| seat.is_replaced));
        let players = self.seats.len();
        ensure!(players > 1, (first, phrase!("too-few-players")));
        let is_possible = players <= limits::PLAYERS && replaced.len() <= 2 * limits::PLAYERS;
        ensure!(
            is_possible,
            (
                first,
                phrase!(
                    "too-many-players",
                    players = players + replaced.len(),
                    most = limits::PLAYERS
                )
            )
        );

        let format = self.by.chosen_mode.map_or(format, |mode| Format {
            mode: Some(mode),
            is_loose: false,
            teams: Some(mode.rules.teams),
        });
        let sides =
            finish::sides(&self.seats, format.teams.filter(|_| exported.is_none()).unwrap_or(0))?;
        let places = finish::places(&self.seats, &sides)?;
        let mode = self.mode(format, &sides, exported)?.clone();
        let leavers = self.leavers(&replaced, &sides)?;
        // Noon stands in for a missing time only as far as the other time allows.
        let finished_at =
            started.filter(|it| it.has_time).map_or(finished.at, |it| finished.at.max(it.at));
        Ok(PastGame {
            label: label.to_owned(),
            date: finished.date,
            undated,
            season,
            started_at: started.map_or(finished_at, |started| started.at.min(finished_at)),
            timed: started.is_some_and(|started| started.has_time),
            finished_at,
            finish_is_timed: finished.has_time,
            mode,
            game_type,
            seats: self.players(game_type),
            sides,
            places,
            victory,
            turns,
            leavers,
            exported,
        })
    }

    fn times(&self) -> Result<(Option<Moment>, Moment), Fault<'a>> {
        let first = &self.seats[0];
        let timed = self.agreed(Column::Date, |seat| seat.finished.filter(|at| at.has_time))?;
        let finished =
            timed.or(first.finished).ok_or_else(|| (&first.row.spot, phrase!("game-undated")))?;
        let started = self.agreed(Column::Started, |seat| seat.started)?;
        let is_late = |started: Moment| match started.has_time && finished.has_time {
            true => started.at > finished.at,
            false => started.date > finished.date,
        };
        ensure!(!started.is_some_and(is_late), (&first.row.spot, phrase!("starts-after-finish")));
        Ok((started, finished))
    }

    /// The first whose list has all of the game's nations that any list has.
    fn likely_type(&self) -> GameType {
        let (formats, cells) =
            (&self.by.formats, || self.seats.iter().filter_map(|it| it.cell(Column::Nation)));
        let has_all = |it: &GameType| {
            cells().all(|cell| {
                formats.nation_in(*it, cell).is_some() || formats.nation(*it, cell).is_none()
            })
        };
        GameType::ALL.iter().copied().find(has_all).unwrap_or(GameType::Vanilla)
    }

    fn players(&mut self, game_type: GameType) -> Vec<(rules::Player, Option<Nation>)> {
        let seat = |seat: &Seat| {
            let nation = seat.cell(Column::Nation).and_then(|cell| {
                let nation = self.by.formats.nation(game_type, cell);
                self.findings.unknown_nations.extend(nation.is_none().then(|| cell.to_owned()));
                nation
            });
            Some((seat.player.clone()?, nation))
        };
        self.seats.iter().filter_map(seat).collect()
    }

    fn mode(
        &mut self,
        format: Format<'a>,
        sides: &[Side],
        exported: Option<Exported>,
    ) -> Result<&'a Mode, Fault<'a>> {
        let (sizes, players, formats) = (finish::sizes(sides), sides.len(), &self.by.formats);
        let is_of_teams = sizes.len() < players || format.teams == Some(players);
        let teams = if is_of_teams { sizes.len() } else { 0 };
        let size = Size { players, teams, evened: sizes.len() * sizes.iter().max().unwrap_or(&1) };
        // A mode may have been edited since its games were played.
        let can_rate =
            |mode: &&Mode| sizes.len() == players || mode.rating != Some(RatingSystem::Stakes);
        let as_exported = format.mode.filter(|_| exported.is_some()).filter(can_rate);
        as_exported.or_else(|| formats.mode_for(format, size)).ok_or_else(|| {
            let needed = NeededMode::of(size);
            let cause = match format.mode.filter(|_| !format.is_loose) {
                Some(Mode { name, rules, .. }) if rules.teams != teams => {
                    phrase!("mode-teams", teams = teams, mode = &**name, own = rules.teams)
                }
                Some(Mode { name, rules, .. }) => {
                    phrase!(
                        "mode-size",
                        players = players,
                        mode = &**name,
                        least = rules.min_players,
                        most = rules.max_players
                    )
                }
                None => {
                    self.findings.needed_modes.extend(needed);
                    let advice = needed.and_then(|needed| needed.advice(formats.settings));
                    advice.unwrap_or_else(|| {
                        phrase!("fits-no-possible-mode", players = players, teams = teams)
                    })
                }
            };
            (&self.seats[0].row.spot, cause)
        })
    }

    /// Someone who was replaced began in the seat that has their `slot`.
    fn leavers(&self, replaced: &[Seat<'a>], sides: &[Side]) -> Result<Leavers, Fault<'a>> {
        let quitters = self.seats.iter().chain(replaced).filter(|seat| seat.has_quit);
        let mut leavers = Leavers {
            quit: quitters.filter_map(|it| Some(it.player.as_ref()?.id)).collect(),
            ..Leavers::default()
        };
        for (seat, player) in replaced.iter().filter_map(|seat| Some((seat, seat.player.clone()?)))
        {
            let slot = seat.cell(Column::Slot);
            let at = self
                .seats
                .iter()
                .position(|holder| slot.is_some() && holder.cell(Column::Slot) == slot);
            let at = at.ok_or_else(|| (&seat.row.spot, phrase!("replaced-nowhere")))?;
            match leavers.starters.iter().any(|(taken, _)| *taken == at) {
                true => leavers.former_substitutes.push((sides[at], player)),
                false => leavers.starters.push((at, player)),
            }
        }
        Ok(leavers)
    }

    /// A fact of the whole game may stand in any of its rows, as long as they do not differ.
    fn agreed<T: PartialEq>(
        &self,
        column: Column,
        of: impl Fn(&Seat<'a>) -> Option<T>,
    ) -> Result<Option<T>, Fault<'a>> {
        let mut given = self.seats.iter().filter_map(|seat| Some((&seat.row.spot, of(seat)?)));
        let Some((first, value)) = given.next() else { return Ok(None) };
        match given.find(|(_, other)| *other != value) {
            Some((spot, _)) => Err((spot, phrase!("differs-in", column = column, row = first))),
            None => Ok(Some(value)),
        }
    }

    fn must_seat_each_once(&self) -> Result<(), Fault<'a>> {
        let mut seen = std::collections::HashMap::new();
        for (spot, player) in
            self.seats.iter().filter_map(|it| Some((&it.row.spot, it.player.as_ref()?)))
        {
            if let Some(earlier) = seen.insert(player.id, spot) {
                return Err((
                    spot,
                    phrase!(
                        "player-twice",
                        name = crate::phrase::quoted(&player.name),
                        row = earlier
                    ),
                ));
            }
        }
        Ok(())
    }
}
