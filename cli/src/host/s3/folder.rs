//! What S3 does by itself and s3s-fs does not: telling of new objects, and expiring old ones.

use std::{
    fs::{self, Metadata},
    io::{self, ErrorKind},
    path::Path,
    time::Duration,
};

use anyhow::Result;
use bucket::{Bucket, Folder, Object};

/// Also the first part of an upload's path.
pub const BUCKET: &str = "saves";
/// As in the site's template.
const KEPT: Duration = Duration::from_secs(24 * 60 * 60);

/// The uploads that the reader has not emptied yet, the oldest first.
pub fn waiting(root: &Path) -> io::Result<Vec<Object>> {
    let mut files = objects(root, Folder::Incoming)?;
    files.retain(|(_, file)| file.len() > 0);
    files.sort_by_key(|(_, file)| file.modified().ok());
    Ok(files.into_iter().map(|(object, _)| object).collect())
}

pub async fn expire(root: &Path, bucket: &Bucket) -> Result<()> {
    for folder in [Folder::Incoming, Folder::Inspected] {
        for (object, _) in objects(root, folder)?.iter().filter(|(_, file)| is_old(file)) {
            bucket.delete(object).await?;
        }
    }
    // s3s-fs leaves its notes on an object behind when it deletes one, and can do without them.
    for (name, file) in files(root)? {
        if name.starts_with(".bucket-") && is_old(&file) {
            fs::remove_file(root.join(name))?;
        }
    }
    Ok(())
}

fn is_old(file: &Metadata) -> bool {
    file.modified().is_ok_and(|written| written.elapsed().is_ok_and(|age| age >= KEPT))
}

fn objects(root: &Path, folder: Folder) -> io::Result<Vec<(Object, Metadata)>> {
    let folder = folder.name();
    let object = |(name, file)| Some((Object::from_key(&format!("{folder}/{name}"))?, file));
    Ok(files(&root.join(BUCKET).join(folder))?.into_iter().filter_map(object).collect())
}

fn files(folder: &Path) -> io::Result<Vec<(String, Metadata)>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    // One that is gone by now was a write in progress.
    let file =
        |entry: fs::DirEntry| Some((entry.file_name().into_string().ok()?, entry.metadata().ok()?));
    Ok(entries.flatten().filter_map(file).collect())
}
