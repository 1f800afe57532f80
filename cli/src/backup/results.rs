//! `civbot export FILE.csv`: the results alone, for a spreadsheet.

use std::{io::Write, path::Path};

use anyhow::Result;
use ids::ServerId;
use league::{League, import};
use rules::{Filter, Stage};
use sheets::write::{self, Export};

use super::snapshot::Partial;
use crate::progress;

/// Returns how many games it has written.
pub async fn save(league: &League, server: ServerId, file: &Path) -> Result<usize> {
    let is_filing = import::is_filing(&league.begin(server)).await?;
    anyhow::ensure!(
        !is_filing,
        "an import is not finished yet: wait for the bot, or run that command again"
    );
    let filter = &Filter { stage: Some(Stage::Finished), ..Filter::default() };
    let (export, bar) = (
        Export { filter, shows_quits: true, looks: 20, bytes: usize::MAX },
        progress::counter("Writing games"),
    );
    let partial = Partial::of(file)?;
    let writing = async {
        let mut to = partial.writer();
        to.write_all(write::start().as_bytes())?;
        let (mut games, mut after) = (0, None);
        loop {
            let rows = export.rows(|| league.begin(server), after).await?;
            to.write_all(rows.text.as_bytes())?;
            (games, after) = (games + rows.games, rows.next);
            bar.set_position(games as u64);
            if after.is_none() {
                return Ok(to.flush().map(|()| games)?);
            }
        }
    };
    let written = writing.await;
    partial.keep(written)
}
