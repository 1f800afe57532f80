use std::{
    fmt::Display,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use jiff::{SignedDuration, Timestamp};
use screens::Post;
use store::{JobRef, JobRow};

pub const FIRST_RETRY: SignedDuration = SignedDuration::from_millis(250);
/// The longest delay that SQS offers.
pub const LONGEST_WAIT: SignedDuration = SignedDuration::from_mins(15);
/// A job comes back this often exactly when a rate limit ends.
const PROMPT_RETRIES: u32 = 3;

/// Why a job is not done. What a moderator can mend is no error: they are told, and the job ends.
#[derive(Debug)]
pub enum JobError {
    /// Worth another try, no sooner than after `wait`.
    /// `stale` is a post that this run may have left out of date.
    Later { wait: SignedDuration, backoff: Backoff, cause: String, stale: Option<Post> },
    /// For the operator: a wrong token, a damaged row, a bug.
    Fault(String),
    /// The bot is no longer on the server, or the game went with its import.
    Removed,
}

/// How the pause changes as a job fails again and again.
#[derive(Clone, Copy, Debug)]
pub enum Backoff {
    Steady,
    Doubling,
    /// Jobs that keep meeting one rate limit spread out. Coming back together, each would get
    /// through its first request and none through its last.
    Scattered,
}

impl Backoff {
    pub fn pause(
        self,
        wait: SignedDuration,
        (name, row): (&JobRef, &JobRow),
        now: Timestamp,
    ) -> SignedDuration {
        let age = now.duration_since(row.first_due);
        match (self, row.attempts.checked_sub(PROMPT_RETRIES)) {
            // Waiting as long again as it has taken so far doubles the pause each time.
            (Self::Doubling, _) => wait.max(age),
            (Self::Scattered, Some(late)) => {
                let dice = BuildHasherDefault::<DefaultHasher>::new().hash_one((&name.id, late));
                // Either alone can be large by chance: tries after a lease, age after a downtime.
                let widest = SignedDuration::from_secs(1 << late.min(9)).min(age.abs());
                wait.saturating_add(widest * (dice % 1000) as i32 / 1000)
            }
            _ => wait,
        }
    }
}

pub type Result<T = (), E = JobError> = std::result::Result<T, E>;

impl JobError {
    pub fn later(cause: impl Display) -> Self {
        Self::after(SignedDuration::ZERO, Backoff::Doubling, cause)
    }

    pub fn after(wait: SignedDuration, backoff: Backoff, cause: impl Display) -> Self {
        Self::Later { wait, backoff, cause: cause.to_string(), stale: None }
    }

    /// Another run holds the lease, and is probably a moment from done.
    pub fn leased() -> Self {
        Self::in_a_second("another run is creating it")
    }

    pub fn in_a_second(cause: &str) -> Self {
        Self::after(SignedDuration::from_secs(1), Backoff::Steady, cause)
    }

    /// After an edit of unknown outcome, the retry is also its last redraw.
    pub fn unknown_edit(post: Post, cause: impl Display) -> Self {
        Self::after(store::LANDS_WITHIN, Backoff::Doubling, cause).leaving_stale(post)
    }

    pub fn leaving_stale(mut self, post: Post) -> Self {
        if let Self::Later { stale, .. } = &mut self {
            *stale = Some(post);
        }
        self
    }
}

impl From<store::Error> for JobError {
    fn from(error: store::Error) -> Self {
        if error.is_passing() { Self::later(error) } else { Self::Fault(error.to_string()) }
    }
}

impl From<league::Error> for JobError {
    fn from(error: league::Error) -> Self {
        match error {
            league::Error::Store(error) => error.into(),
            league::Error::Refused(rules::Refusal::GameNotFound) => Self::Removed,
            refused @ league::Error::Refused(_) => Self::Fault(refused.to_string()),
        }
    }
}

impl From<discord_rest::Error> for JobError {
    fn from(error: discord_rest::Error) -> Self {
        let cause = error.to_string();
        match error {
            discord_rest::Error::RateLimited { wait } => Self::after(
                wait.try_into().unwrap_or(SignedDuration::MAX),
                Backoff::Scattered,
                cause,
            ),
            discord_rest::Error::Unknown(_) => Self::later(cause),
            // Another job has archived it again since this one opened it.
            _ if error.is(&[discord_rest::code::THREAD_ARCHIVED]) => Self::later(cause),
            discord_rest::Error::Refused { .. } => Self::Fault(cause),
        }
    }
}

impl From<bucket::Error> for JobError {
    fn from(error: bucket::Error) -> Self {
        match error {
            bucket::Error::Damaged(_) => Self::Fault(error.to_string()),
            // The site's stack may be a release ahead for a while.
            bucket::Error::Failed(_) | bucket::Error::NewerFormat(_) => Self::later(error),
        }
    }
}
