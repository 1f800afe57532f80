use std::fmt::Display;

use jiff::SignedDuration;

/// Why a job is not done. What a moderator can mend is no setback: they are told, and the job ends.
#[derive(Debug)]
pub enum Setback {
    /// Worth another try: after `wait`, or after a pause that grows with each try if `backs_off`.
    Later { wait: SignedDuration, backs_off: bool, cause: String },
    /// For the operator: a wrong token, a damaged row, a bug.
    Fault(String),
    /// The bot is no longer on the server.
    Removed,
}

pub type Result<T = (), E = Setback> = std::result::Result<T, E>;

impl Setback {
    pub fn later(cause: impl Display) -> Self {
        Self::Later { wait: SignedDuration::ZERO, backs_off: true, cause: cause.to_string() }
    }

    /// Another run holds the lease, and is probably a moment from done.
    pub fn leased() -> Self {
        Self::in_a_second("another run is creating it")
    }

    pub fn in_a_second(cause: &str) -> Self {
        let cause = cause.to_owned();
        Self::Later { wait: SignedDuration::from_secs(1), backs_off: false, cause }
    }

    /// After an edit of unknown outcome, the retry is also its settling redraw.
    pub fn unsettled(cause: impl Display) -> Self {
        Self::Later { wait: store::SETTLE_AFTER, backs_off: true, cause: cause.to_string() }
    }
}

impl From<store::Error> for Setback {
    fn from(error: store::Error) -> Self {
        if error.is_passing() { Self::later(error) } else { Self::Fault(error.to_string()) }
    }
}

impl From<league::Error> for Setback {
    fn from(error: league::Error) -> Self {
        match error {
            league::Error::Store(error) => error.into(),
            refused @ league::Error::Refused(_) => Self::Fault(refused.to_string()),
        }
    }
}

impl From<discord_rest::Error> for Setback {
    fn from(error: discord_rest::Error) -> Self {
        let cause = error.to_string();
        match error {
            discord_rest::Error::RateLimited { wait } => Self::Later {
                wait: wait.try_into().unwrap_or(SignedDuration::MAX),
                backs_off: false,
                cause,
            },
            discord_rest::Error::Unknown(_) => Self::later(cause),
            discord_rest::Error::Refused { .. } => Self::Fault(cause),
        }
    }
}

impl From<bucket::Error> for Setback {
    fn from(error: bucket::Error) -> Self {
        match error {
            bucket::Error::Damaged(_) => Self::Fault(error.to_string()),
            // The site's stack may be a release ahead for a while.
            bucket::Error::Failed(_) | bucket::Error::NewerFormat(_) => Self::later(error),
        }
    }
}
