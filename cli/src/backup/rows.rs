//! An export's rows, in a file with no name that goes when they do.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Seek, Write},
    path::Path,
};

use anyhow::{Context, Result};
use rules::{Game, GameSaves, Settings};
use serde_json::Value;
use store::{Record, backup::Row};

use super::line::{line_of, row_in};
use crate::data::disk::Sparing;

pub struct Rows {
    file: BufWriter<Sparing<File>>,
    pub count: usize,
    pub games: usize,
    pub has_settings: bool,
    /// The hashes of the saves that the games have.
    pub saves: BTreeSet<String>,
}

impl Rows {
    pub fn new_in(folder: &Path) -> Result<Self> {
        let file = tempfile::tempfile_in(folder)
            .with_context(|| format!("cannot make a file in {}", folder.display()))?;
        let file = Sparing::buffered(file, folder);
        Ok(Self { file, count: 0, games: 0, has_settings: false, saves: BTreeSet::new() })
    }

    pub fn push(&mut self, row: &Row) -> Result<()> {
        self.count += 1;
        self.games += usize::from(row.kind == Game::KIND);
        self.has_settings |= row.kind == Settings::KIND;
        if row.kind == GameSaves::KIND {
            let game: Value = serde_json::from_str(&row.data)?;
            let saves = game["saves"].as_array().into_iter().flatten();
            let hashes = saves.filter_map(|save| save["facts"]["hash"].as_str());
            self.saves.extend(hashes.map(String::from));
        }
        Ok(writeln!(self.file, "{}", line_of(row)?)?)
    }

    pub fn read(&mut self) -> Result<impl Iterator<Item = Result<Row>>> {
        Ok(self.lines()?.map(|line| row_in(line?.as_bytes()).context("the disk changed a row")))
    }

    pub(super) fn lines(&mut self) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        self.file.flush()?;
        let file = &mut self.file.get_mut().file;
        file.rewind()?;
        Ok(BufReader::new(file).lines())
    }
}
