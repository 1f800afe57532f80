use ids::{PlayerId, RoleId};
use jiff::Timestamp;

use crate::Refusal;

/// A member, with the name they had when the bot last saw them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

impl Player {
    /// Finds a player from what a user gave: an id, a mention, or a name that only one of them
    /// has. A note in brackets may follow the name, as it does in the bot's suggestions.
    pub fn find<'a>(
        text: &str,
        among: impl IntoIterator<Item = &'a Self>,
    ) -> Result<&'a Self, Refusal> {
        let (text, among) = (text.trim().to_lowercase(), Vec::from_iter(among));
        let id = text.trim_start_matches(['<', '@', '!']).trim_end_matches('>').parse().ok();
        if let Some(player) = among.iter().find(|player| Some(player.id) == id) {
            return Ok(player);
        }
        let without_note = text.strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
        let readings = [Some(&*text), text.strip_prefix('@'), without_note.map(|(name, _)| name)];
        for name in readings.into_iter().flatten() {
            let mut named = among.iter().filter(|player| player.name.to_lowercase() == name);
            if let Some(player) = named.next() {
                return named.next().map_or(Ok(player), |_| Err(Refusal::NoSuchSeat));
            }
        }
        Err(Refusal::NoSuchSeat)
    }
}

/// Someone who has had a seat on this server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub player: Player,
    pub quits: u32,
    /// The member that this placeholder turned out to be.
    pub merged_into: Option<PlayerId>,
}

impl Profile {
    pub fn new(player: Player) -> Self {
        Self { player, quits: 0, merged_into: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rights {
    Member,
    Moderator,
    Admin,
}

/// Whoever is acting, with the rights they have at this moment.
#[derive(Clone, Debug)]
pub struct Actor {
    pub player: Player,
    pub avatar_url: String,
    pub rights: Rights,
    /// Known only of someone who acts in Discord, where seats are taken.
    pub roles: Vec<RoleId>,
}

impl Actor {
    /// With no avatar and no roles.
    pub fn new(player: Player, rights: Rights) -> Self {
        Self { player, avatar_url: String::new(), rights, roles: Vec::new() }
    }

    pub fn id(&self) -> PlayerId {
        self.player.id
    }

    pub fn is_moderator(&self) -> bool {
        self.rights >= Rights::Moderator
    }

    pub fn must_moderate(&self) -> Result<(), Refusal> {
        self.is_moderator().then_some(()).ok_or(Refusal::NotAModerator)
    }

    pub fn must_be_admin(&self) -> Result<(), Refusal> {
        (self.rights == Rights::Admin).then_some(()).ok_or(Refusal::NotAnAdmin)
    }

    /// Whether they may suspend or free this member, whose roles give them `rights`.
    pub fn may_suspend(&self, member: PlayerId, rights: Rights) -> Result<(), Refusal> {
        self.must_moderate()?;
        if member == self.id() {
            return Err(Refusal::OwnSuspension);
        }
        if rights >= Rights::Moderator {
            self.must_be_admin().map_err(|_| Refusal::ModeratorsSuspension)?;
        }
        Ok(())
    }
}

/// For a time, a member gets no seat, cancels no game and uses no moderator's right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspension {
    pub player: Player,
    pub until: Timestamp,
    pub reason: String,
    pub by: Player,
}

impl Suspension {
    pub fn holds_at(&self, now: Timestamp) -> bool {
        now < self.until
    }

    pub fn refusal(&self) -> Refusal {
        Refusal::Suspended { until: self.until, reason: self.reason.clone() }
    }
}
