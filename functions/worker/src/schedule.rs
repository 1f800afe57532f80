use async_trait::async_trait;
use jiff::Timestamp;
use store::{FORMAT, Timer, TimerEvent};

use crate::{
    error::{JobError, Result},
    run::Run,
};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct OneShot {
    /// At most 64 of `0-9 a-z -`. It includes the time, so a one-shot is never replaced.
    pub name: String,
    pub at: Timestamp,
    pub event: TimerEvent,
}

/// Sends an event to the `timers` function at or after a time.
#[async_trait]
pub trait Scheduler: Send + Sync {
    /// Succeeds if a one-shot of this name exists already.
    async fn arm(&self, one_shot: &OneShot) -> anyhow::Result<()>;
}

impl Run<'_> {
    pub async fn arm(&self, timer: Timer, at: Timestamp) -> Result {
        let what = match timer {
            Timer::Autodelete { gathering } => format!("end-{gathering}"),
            Timer::Cooldown { gathering } => format!("pause-{gathering}"),
            Timer::Leaderboard => "leaderboard".to_owned(),
            Timer::Contests => "contests".to_owned(),
            Timer::Upgrade => "upgrade".to_owned(),
        };
        let name = format!("{}-{what}-{}", self.server, at.as_millisecond());
        let event = TimerEvent::OneShot { v: FORMAT, server: self.server, timer };
        let armed = self.scheduler.arm(&OneShot { name, at, event }).await;
        armed.map_err(|error| JobError::later(format!("{error:#}")))
    }
}
