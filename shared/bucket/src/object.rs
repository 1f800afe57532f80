use std::fmt;

use ids::{ServerId, UploadId};

/// The first part of a key. The site's template names these in its policies and expiry rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    /// Files as browsers sent them. Only these wake the reader.
    Incoming,
    /// What the reader found in the files sent for inspection.
    Inspected,
    /// The files that games have accepted, by hash. They hold passwords, so they are never served.
    Saves,
    /// What the reader found in those.
    Summaries,
}

impl Folder {
    pub const ALL: [Self; 4] = [Self::Incoming, Self::Inspected, Self::Saves, Self::Summaries];

    pub fn name(self) -> &'static str {
        match self {
            Self::Incoming => "incoming",
            Self::Inspected => "inspected",
            Self::Saves => "saves",
            Self::Summaries => "summaries",
        }
    }
}

/// An object's key. It is made of numbers, so no request can name another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object {
    pub folder: Folder,
    pub server: ServerId,
    /// For an accepted save, its hash.
    pub upload: UploadId,
}

impl Object {
    /// `None` if `hash` is not a save's hash.
    pub fn of_save(folder: Folder, server: ServerId, hash: &str) -> Option<Self> {
        Some(Self { folder, server, upload: hash.parse().ok()? })
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let (folder, name) = key.split_once('/')?;
        let (server, upload) = name.split_once('-')?;
        Some(Self {
            folder: Folder::ALL.into_iter().find(|known| known.name() == folder)?,
            server: server.parse().ok()?,
            upload: upload.parse().ok()?,
        })
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}-{}", self.folder.name(), self.server, self.upload)
    }
}
