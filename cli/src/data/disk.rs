//! Who may read the league's files, and whether there is room for them.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

/// With less than this, a write that fails has failed for want of room.
const FULL_UNDER: u64 = 1 << 20;
/// What an export leaves free, so that it never stops the bot beside it.
pub const SPARED: u64 = 32 << 20;
const CHUNK: usize = 256 << 10;

/// In bytes. A file system that cannot tell is given the benefit.
pub fn room(folder: &Path) -> u64 {
    fs4::available_space(folder).unwrap_or(u64::MAX)
}

pub fn is_full(folder: &Path) -> bool {
    room(folder) < FULL_UNDER
}

pub fn full(folder: &Path) -> String {
    format!("the disk of {} is full: free some space on it", folder.display())
}

/// A file that stops short of filling its disk.
pub struct Sparing<W: Write> {
    pub file: W,
    folder: PathBuf,
}

impl<W: Write> Sparing<W> {
    pub fn buffered(file: W, folder: &Path) -> BufWriter<Self> {
        BufWriter::with_capacity(CHUNK, Self { file, folder: folder.to_owned() })
    }
}

impl<W: Write> Write for Sparing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if room(&self.folder) < SPARED + bytes.len() as u64 {
            let folder = self.folder.display();
            let cause = format!("the disk of {folder} is nearly full: free some space on it");
            return Err(io::Error::new(ErrorKind::StorageFull, cause));
        }
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Makes a folder for its owner alone. One that is there already may be shared, and is left as it is.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// For a folder that holds nothing but the league's files.
pub fn create_private(folder: &Path) -> io::Result<()> {
    create_folder(folder).inspect(|()| make_private(folder))
}

/// Makes an empty file for its owner alone, unless it is there.
pub fn create_file(file: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Opening a database that exists, and closing it, would drop this process's locks on it.
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Takes a file or folder, if there is one, away from everyone but its owner.
pub fn make_private(path: &Path) {
    if let Some(closed) = fs::metadata(path).ok().and_then(|found| closed(&found))
        && let Err(error) = fs::set_permissions(path, closed)
    {
        tracing::warn!(
            "other users can read {}, and that cannot be changed: {error}",
            path.display()
        );
    }
}

/// After `>`, standard output is a file that the shell has made readable by all.
pub fn make_output_private() {
    #[cfg(unix)]
    if let Ok(output) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(File::from)
        && let Some(closed) =
            output.metadata().ok().filter(|it| it.is_file()).as_ref().and_then(closed)
        && let Err(error) = output.set_permissions(closed)
    {
        tracing::warn!("other users can read the export, and that cannot be changed: {error}");
    }
}

/// `None` if it is its owner's alone already.
#[cfg(unix)]
fn closed(found: &fs::Metadata) -> Option<fs::Permissions> {
    use std::os::unix::fs::PermissionsExt;
    let mode = found.permissions().mode();
    (mode & 0o077 != 0).then(|| fs::Permissions::from_mode(mode & !0o077))
}

#[cfg(not(unix))]
fn closed(_: &fs::Metadata) -> Option<fs::Permissions> {
    None
}
