//! The flags that say how a spreadsheet reads.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rules::{ImportChoices, Settings};
use sheets::{File, Limits, Reading};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(clap::Args, Clone, Default)]
#[group(id = "choices")]
pub struct Choices {
    /// A file that gives nicknames their Discord ids, under the columns player and player_id
    #[arg(long, value_name = "FILE")]
    pub players: Option<PathBuf>,
    /// Read the column HEADER as OURS, as in date=Played; with no HEADER, do not read it. May be repeated
    #[arg(long, value_name = "OURS=HEADER")]
    pub column: Vec<String>,
    /// The day of the games that have no date; they keep the file's order
    #[arg(long, value_name = "DAY")]
    pub date: Option<String>,
    /// How to read a date such as 03/04/2024 [default: as the file's other dates show]
    #[arg(long, value_name = "ORDER")]
    pub dates: Option<Order>,
    /// The winner's place in the file, 0 or 1 [default: as most of its games have it]
    #[arg(long, value_name = "PLACE", value_parser = clap::value_parser!(u32).range(0..=1))]
    pub first_place: Option<u32>,
    /// Send every game to this mode [default: the one that it names, or the first that fits]
    #[arg(long, value_name = "NAME")]
    pub mode: Option<String>,
    /// How a text file without a byte-order mark is encoded, such as windows-1250 [default: as its
    /// letters suggest]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
}

impl Choices {
    pub fn read(
        &self,
        file: &Path,
        skip_bad: bool,
        settings: &Settings,
        now: Timestamp,
    ) -> Result<Reading> {
        let Self { players, column: columns, date, dates, first_place, mode, encoding } =
            self.clone();
        let day_first = dates.map(|order| order == Order::DayFirst);
        let choices =
            ImportChoices { columns, date, day_first, first_place, mode, encoding, skip_bad };
        let (results, players) = (load(file)?, players.as_deref().map(load).transpose()?);
        let players = players.as_ref().map(|(name, bytes)| File { name, bytes });
        let results = File { name: &results.0, bytes: &results.1 };
        Ok(sheets::read((results, players), &choices, (settings, now), Limits::IN_SHELL)?)
    }
}

fn load(path: &Path) -> Result<(String, Vec<u8>)> {
    let (name, most) = (path.display().to_string(), (Limits::IN_SHELL.megabytes as u64) << 20);
    let unreadable = || format!("cannot read {name}");
    let (file, mut bytes) = (fs::File::open(path).with_context(unreadable)?, Vec::new());
    ensure!(file.metadata()?.len() <= most, Limits::IN_SHELL.too_large_a(&name));
    // A pipe does not know its length.
    file.take(most + 1).read_to_end(&mut bytes).with_context(unreadable)?;
    Ok((name, bytes))
}
