use ids::{ChannelId, GatheringId, PlayerId, RoleId};
use jiff::Timestamp;

use crate::{
    Actor, GameNumber, GameType, Gathering, Mode, NotificationSettings, Player, Refusal, limits,
};

/// The calls for players that one gathering has sent. They outlive it, to say how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notifications {
    pub gathering: GatheringId,
    pub mode: Mode,
    pub game_type: GameType,
    pub sent: Vec<Notification>,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notification {
    pub by: Player,
    pub message: Option<String>,
    pub free_places: usize,
    pub channel: ChannelId,
    pub role: Option<RoleId>,
}

/// What has become of a gathering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Open,
    Started { game: GameNumber },
    Ended,
}

/// When one member last called for players, in whichever gatherings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notified {
    pub player: PlayerId,
    /// Oldest first.
    pub at: Vec<Timestamp>,
}

impl Notified {
    pub fn count(&mut self, settings: NotificationSettings, now: Timestamp) -> Result<(), Refusal> {
        self.at.retain(|at| now < *at + settings.cooldown());
        if let Some(earliest) = self.at.iter().rev().nth(limits::OWN_NOTIFICATIONS - 1) {
            return Err(Refusal::TooManyNotifications {
                again_at: *earliest + settings.cooldown(),
            });
        }
        self.at.push(now);
        Ok(())
    }
}

impl Notifications {
    pub fn none_for(gathering: &Gathering) -> Self {
        let (id, mode, game_type) = (gathering.id, gathering.mode.clone(), gathering.game_type);
        Self { gathering: id, mode, game_type, sent: Vec::new(), fate: Fate::Open }
    }
}

impl Gathering {
    /// Where a notification would go, if one may be sent now.
    pub fn may_notify(
        &self,
        settings: Option<NotificationSettings>,
        now: Timestamp,
    ) -> Result<NotificationSettings, Refusal> {
        let settings = settings.ok_or(Refusal::NotificationsOff)?;
        match self.pause_at(now) {
            Some(again_at) => Err(Refusal::NotifiedRecently { again_at }),
            None if self.free_places() == 0 => Err(Refusal::Full),
            None => Ok(settings),
        }
    }

    /// Calls for players, and starts the pause before the next call.
    pub fn notify(
        &mut self,
        actor: &Actor,
        message: &str,
        settings: Option<NotificationSettings>,
        now: Timestamp,
    ) -> Result<Notification, Refusal> {
        self.must_be_run_by(actor)?;
        let settings = self.may_notify(settings, now)?;
        let message = Refusal::one_line(message, limits::NOTIFICATION_CHARS)?;
        self.notify_again_at = Some(now + settings.cooldown());
        Ok(Notification {
            by: actor.player.clone(),
            message,
            free_places: self.free_places(),
            channel: settings.channel,
            role: settings.role,
        })
    }
}
