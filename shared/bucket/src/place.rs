use std::fmt;

use ids::{ServerId, UploadId};

/// The first part of a key. The site's template names these in its policies and expiry rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    /// Files as browsers sent them. Only these wake the reader.
    Incoming,
    /// What the reader found in the files sent for inspection.
    Inspected,
}

impl Folder {
    pub const ALL: [Self; 2] = [Self::Incoming, Self::Inspected];

    pub fn name(self) -> &'static str {
        match self {
            Self::Incoming => "incoming",
            Self::Inspected => "inspected",
        }
    }
}

/// An object's key. It is made of numbers, so no request can name another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub folder: Folder,
    pub server: ServerId,
    pub upload: UploadId,
}

impl Place {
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

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}-{}", self.folder.name(), self.server, self.upload)
    }
}
