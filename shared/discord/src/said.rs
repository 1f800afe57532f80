//! What members write, and the files that they attach.

use ids::MessageId;
use serde::Deserialize;

use crate::User;

/// Without the message content intent, most come with no content and no attachments.
#[derive(Debug, Deserialize)]
pub struct Said {
    pub id: MessageId,
    pub author: User,
    #[serde(default)]
    pub content: String,
    #[serde(default)]
    pub attachments: Vec<Attachment>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Attachment {
    pub id: String,
    pub filename: String,
    pub size: u64,
    pub url: String,
}

impl Attachment {
    /// As Discord's file pickers are told it.
    pub const SAVE_EXTENSION: &str = ".civ5save";

    pub fn is_save(&self) -> bool {
        self.filename.to_lowercase().ends_with(Self::SAVE_EXTENSION)
    }
}
