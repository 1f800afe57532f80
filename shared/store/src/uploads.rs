//! Saves on their way through the bucket, and the counts behind their quotas. These definitions
//! are their stored form.

use ids::UploadId;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::format::stored_as_is;

stored_as_is!(Upload, UploadCount);

/// Written before the browser may send its file. The reader reads no file without one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Upload {
    pub id: UploadId,
    pub purpose: Purpose,
    pub file_name: String,
    pub at: Timestamp,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "for", rename_all = "snake_case")]
pub enum Purpose {
    /// To be looked at on the site, apart from any game.
    Inspection,
    /// To be judged for the game of the [`Submission`](rules::Submission) with the same id.
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Reading {
    Awaited,
    /// Its summary is in the bucket or, for a game, its submission has a judgement.
    Done,
    Failed {
        cause: Unreadable,
    },
}

/// Why there is nothing to show for a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unreadable {
    Empty,
    TooLarge,
    Replay,
    /// A save of another game in the series.
    OtherGame,
    Archive,
    NotASave,
    UnknownVersion,
    CutOff,
    Damaged,
    /// It unpacks to far more than any game holds.
    Bloated,
    TooSlow,
    /// The upload broke off, or the reader never finished.
    Lost,
}

/// How many uploads were allowed on one day under one quota.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UploadCount {
    /// The day, and whose uploads these are.
    pub name: String,
    pub count: u32,
}

impl Upload {
    pub fn kept_until(&self) -> Timestamp {
        self.at + SignedDuration::from_hours(24)
    }
}
