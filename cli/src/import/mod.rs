//! `civbot import`: a league's past results, from the spreadsheet that it kept them in.

mod choices;
mod target;
mod undo;

use std::path::PathBuf;

use anstream::{eprintln, println};
use anyhow::{Result, bail};
pub use choices::{Choices, Order};
use ids::ServerId;
use sheets::{Voice, report::Report};
pub use target::Target;

use crate::{deployment::Location, progress};

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Import {
    /// A CSV or xlsx file with a row for each seat or for each game, under its usual headers
    #[arg(required_unless_present = "undo")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub choices: Choices,
    /// Import the sound games, and list the rest
    #[arg(long)]
    pub skip_bad: bool,
    /// Write nothing; say how the file reads, what is wrong with it, and what it would come to
    #[arg(long)]
    pub dry_run: bool,
    /// List every bad row, name and standing, instead of what fits one screen
    #[arg(long)]
    pub all: bool,
    /// Take back the latest import
    #[arg(long, conflicts_with_all = ["file", "skip_bad", "choices"])]
    pub undo: bool,
}

impl Import {
    pub async fn run(&self, location: &Location, guild: Option<ServerId>) -> Result<()> {
        match &self.file {
            Some(file) => self.bring(file, Target::find(location, guild).await?).await,
            None => undo::run(location, guild, self.dry_run).await,
        }
    }

    pub async fn bring(&self, file: &std::path::Path, mut target: Target<'_>) -> Result<()> {
        let (bar, settings) =
            (progress::spinner("Reading the spreadsheet"), &target.settings.clone());
        let reading = self.choices.read(file, self.skip_bad, settings, target.now())?;
        drop(bar);
        let report = Report {
            voice: Voice::in_shell(),
            settings,
            is_dry_run: self.dry_run,
            is_whole: self.all,
        };
        report.notes(&reading).iter().for_each(|note| eprintln!("{note}"));
        let verdict = report.verdict(&reading, &file.display().to_string(), self.skip_bad);
        let imports = !self.dry_run && (self.skip_bad || verdict.is_none());
        // Whoever imports around bad rows needs to know each of them.
        let lists = Report { is_whole: self.all || imports, ..report };
        lists.problems(&reading).iter().for_each(|line| eprintln!("{line}"));

        let print = |outcome| report.outcome(&outcome).iter().for_each(|line| println!("{line}"));
        if imports {
            print(target.import(&reading).await?);
            drop(reading);
            target.finish().await?;
        } else if self.dry_run && !reading.games.is_empty() {
            print(target.preview(&reading).await?);
        }
        match verdict {
            Some(verdict) if !self.skip_bad => bail!(verdict),
            skipped => skipped.iter().for_each(|line| eprintln!("{line}")),
        }
        Ok(())
    }
}
