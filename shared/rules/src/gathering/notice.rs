use ids::PlayerId;
use jiff::Timestamp;

/// A mention beside the card, which goes when the gathering does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Never used twice in a gathering.
    pub index: usize,
    pub players: Vec<PlayerId>,
    pub news: News,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// `late` was not ready in time.
    Promoted {
        late: Option<PlayerId>,
    },
    Soon {
        at: Timestamp,
    },
    Now,
    Moved {
        at: Timestamp,
    },
}
