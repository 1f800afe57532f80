use async_trait::async_trait;
use ids::ServerId;
use jiff::Timestamp;
use store::{FORMAT, Timer, TimerEvent};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct OneShot {
    /// At most 64 of `0-9 a-z -`. It includes the time, so a one-shot is never replaced.
    pub name: String,
    pub at: Timestamp,
    pub event: TimerEvent,
}

impl OneShot {
    pub(crate) fn new(server: ServerId, timer: Timer, at: Timestamp) -> Self {
        let what = match timer {
            Timer::Autodelete { gathering } => format!("end-{gathering}"),
            Timer::Cooldown { gathering } => format!("pause-{gathering}"),
            Timer::Gathering { gathering } => format!("due-{gathering}"),
            Timer::Game { game } => format!("game-{game}"),
            Timer::Leaderboard => "leaderboard".to_owned(),
            Timer::Contests => "contests".to_owned(),
            Timer::Upgrade => "upgrade".to_owned(),
        };
        let name = format!("{server}-{what}-{}", at.as_millisecond());
        let event = TimerEvent::OneShot { v: FORMAT, server, timer };
        Self { name, at, event }
    }
}

/// Sends an event to the `timers` function at or after a time.
#[async_trait]
pub trait Scheduler: Send + Sync {
    /// Succeeds if a one-shot of this name exists already.
    async fn arm(&self, one_shot: &OneShot) -> anyhow::Result<()>;
}
