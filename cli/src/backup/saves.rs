//! The files of the games' accepted saves, which are in the bucket and not in the table.

use std::{
    fs::File,
    io::{BufReader, Write},
    path::Path,
};

use anstream::eprintln;
use anyhow::{Context, Result, ensure};
use bucket::Bucket;
use league::League;

use super::{Export, file::FOLDERS};
use crate::{deployment::Location, host::S3, progress, stack::Stack};

impl Export {
    /// All of it. A file that the bucket has lost must not keep the rest from being exported.
    pub async fn write_with_saves(
        &mut self,
        to: impl Write,
        bucket: Option<&Bucket>,
    ) -> Result<()> {
        let mut writer = self.write(to)?;
        let Some(bucket) = bucket else { return writer.end() };
        let bar = progress::bar("Reading saves", self.rows.saves.len());
        for hash in &self.rows.saves {
            for location in
                FOLDERS.iter().flat_map(|&it| bucket::Object::of_save(it, self.server, hash))
            {
                match bucket.get(&location).await? {
                    Some(bytes) => writer.file(&location, &bytes)?,
                    None => eprintln!("{location} is not in the bucket, so the export lacks it."),
                }
            }
            bar.inc(1);
        }
        writer.end()
    }

    /// Reads the export a second time, from `file`.
    pub(super) async fn restore_saves(&self, file: &Path, bucket: &Bucket) -> Result<()> {
        ensure!(file.is_file(), "an export with saves is read twice: name a file, not a pipe");
        let bar = progress::bar("Restoring saves", self.rows.saves.len() * FOLDERS.len());
        for found in self.files(BufReader::new(File::open(file)?)) {
            let (location, bytes) = found?;
            bucket.put(&location, bytes).await?;
            bar.inc(1);
        }
        Ok(())
    }
}

/// `None` if the export has no saves, and so needs no bucket.
pub async fn bucket_for(
    export: &Export,
    location: &Location,
    league: &League,
) -> Result<Option<Bucket>> {
    if export.rows.saves.is_empty() {
        return Ok(None);
    }
    Ok(Some(match location {
        Location::Folder(folder) => {
            S3::open(folder, league.clone(), save_reader::TIME_LIMIT).await?.bucket()
        }
        Location::Stack(name) => {
            let stack = Stack::find(name).await?;
            let bucket: String = stack.output("SavesBucket").ok().with_context(|| {
                format!(
                    "the league has saves, and {location} has no bucket: deploy it with SavesBucket"
                )
            })?;
            Bucket::new(bucket::client(&stack.aws), bucket).await?
        }
    }))
}
