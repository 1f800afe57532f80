//! `civbot import`: a league's past results, from the spreadsheet that it kept them in.

mod columns;
mod dates;
mod differences;
mod finish;
mod formats;
mod games;
mod layouts;
mod players;
mod problems;
mod row;
mod seats;
mod sheet;
mod summary;
mod target;
mod words;

use std::{collections::HashSet, path::PathBuf};

use anstream::eprintln;
use anyhow::{Result, bail, ensure};
use columns::Column;
pub use dates::Order;
use encoding_rs::{Encoding, UTF_8};
use ids::ServerId;
use jiff::Timestamp;
use league::import::PastGame;
use problems::Problems;
use row::Row;
use rules::{Player, Settings};
use sheet::Table;
use target::Target;

use crate::{
    deployment::Location,
    progress::{self, count},
};

/// A season's places are kept in one row.
const MOST_PLAYERS: usize = 5_000;
const MOST_GAMES: usize = 100_000;
/// `--dry-run` shows them all.
const PROBLEMS_SHOWN: usize = 10;

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Import {
    /// A CSV or xlsx file with one row for each seat, under the columns game, date, player and
    /// winner or place; also read are team, player_id, season, started, mode, type, nation, victory
    /// and turns
    pub file: PathBuf,
    /// A file that gives nicknames their Discord ids, under the columns player and player_id
    #[arg(long, value_name = "FILE")]
    pub players: Option<PathBuf>,
    /// How to read a date such as 03/04/2024 [default: as the file's other dates show]
    #[arg(long, value_name = "ORDER")]
    pub dates: Option<Order>,
    /// How a text file without a byte-order mark is encoded, such as windows-1250 [default: as its
    /// letters suggest]
    #[arg(long, value_name = "NAME", value_parser = encoding_called)]
    pub encoding: Option<&'static Encoding>,
    /// Write nothing; list every bad row, and the standings that would result
    #[arg(long)]
    pub dry_run: bool,
}

/// What a spreadsheet holds.
pub struct Reading {
    /// Those with no bad row.
    pub games: Vec<PastGame>,
    /// The nicknames that have one Discord id, those of `--players` among them.
    pub members: Vec<Player>,
    pub problems: Problems,
    pub notes: Vec<String>,
}

fn encoding_called(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("name an encoding, such as utf-8, utf-16le, windows-1250 or windows-1251")
}

impl Import {
    pub async fn run(&self, location: &Location, guild: Option<ServerId>) -> Result<()> {
        let target = Target::find(location, guild).await?;
        let bar = progress::spinner("Reading the spreadsheet");
        let Reading { games, members, problems, notes } =
            self.read(&target.settings, target.now())?;
        drop(bar);
        notes.iter().for_each(|note| eprintln!("Note: {note}."));

        let shown = if self.dry_run { usize::MAX } else { PROBLEMS_SHOWN };
        problems.lines().take(shown).for_each(|line| eprintln!("{line}"));
        if self.dry_run && !games.is_empty() {
            target.preview(&games, &members).await?;
        }
        let (file, bad_rows) = (self.file.display(), count(problems.bad_rows(), "bad row"));
        match problems.lines().len() {
            0 if self.dry_run => Ok(()),
            0 => target.import(&games, &members).await,
            _ if self.dry_run => bail!("{file} has {bad_rows} to mend before it can be imported"),
            few if few <= shown => bail!("{file} has {bad_rows}, so nothing was imported"),
            _ => bail!("{file} has {bad_rows}, so nothing was imported: --dry-run lists them all"),
        }
    }

    pub fn read(&self, settings: &Settings, now: Timestamp) -> Result<Reading> {
        let Table { mut rows, is_workbook, encoding, mut notes, mut problems } =
            sheet::read(&self.file, &layouts::RESULTS, |guess| self.encoding.unwrap_or(guess))?;
        let file = self.file.display();
        ensure!(rows.len() + problems.bad_rows() > 0, "{file} has no rows below its header");
        seats::fill_merged_cells(&mut rows);
        ensure!(
            games::count(&rows) <= MOST_GAMES,
            "{file} has more than {MOST_GAMES} games: split it, and import each part"
        );
        let map = self.players_map(encoding, &mut notes, &mut problems)?;
        let roster = players::Roster::new(&map, &rows, &mut problems);
        let mut calendar = dates::Calendar::new(settings.zone(), now, self.dates, is_workbook);
        for row in &rows {
            let dates = [Column::Date, Column::Started].map(|column| row.get(column));
            dates.into_iter().flatten().for_each(|date| calendar.learn(&row.spot, date));
        }
        let formats = formats::Formats::of(settings);
        let read = |row| seats::Seat::read(row, &calendar, &roster, &formats, &mut problems);
        let seats: Vec<_> = rows.iter().map(read).collect();
        let games = games::assemble(&seats, &formats, &mut problems);
        let players = games.iter().flat_map(|game| &game.seats).map(|(player, _)| player.id);
        ensure!(
            HashSet::<_>::from_iter(players).len() <= MOST_PLAYERS,
            "{file} has more than {MOST_PLAYERS} players: check its `player` column"
        );
        Ok(Reading { games, members: roster.members(), problems, notes })
    }

    /// Unless it is UTF-8, it is taken to be encoded as the results are, which have more to go by.
    fn players_map(
        &self,
        of_results: Option<&'static Encoding>,
        notes: &mut Vec<String>,
        problems: &mut Problems,
    ) -> Result<Vec<Row>> {
        let Some(file) = &self.players else { return Ok(Vec::new()) };
        let likely = self.encoding.or(of_results.filter(|it| it.is_single_byte()));
        let encoding = |guess| likely.filter(|_| guess != UTF_8).unwrap_or(guess);
        let map =
            sheet::read(file, &layouts::PLAYERS, encoding)?.named(&file.display().to_string());
        notes.extend(map.notes);
        problems.extend(map.problems);
        Ok(map.rows)
    }
}
