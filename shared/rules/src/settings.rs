use std::collections::BTreeMap;

use ids::{ChannelId, RoleId};
use jiff::{SignedDuration, tz::TimeZone};

use crate::{
    BoardRules, GameType, Language, Mode, ModeKey, Nation, NationChanges, Rank, Refusal, Rights,
    limits,
};

crate::keyed! {
    /// What a configured channel is for.
    Purpose { Gathering, History, Notifications, Log }
}

crate::keyed! {
    /// Who may see the league on the site.
    #[derive(Default)]
    Access { Members, #[default] SignedIn, Public }
}

/// What a server's moderators have chosen. It exists once the server is set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// False while the bot is not on the server.
    pub active: bool,
    pub gathering_channel: Option<ChannelId>,
    pub history_channel: Option<ChannelId>,
    pub log_channel: Option<ChannelId>,
    pub notifications: Option<NotificationSettings>,
    pub moderator_roles: Vec<RoleId>,
    pub rank_roles: [Option<RoleId>; Rank::COUNT],
    pub bans: Vec<Nation>,
    /// In the order of the panel, and never empty.
    pub modes: Vec<Mode>,
    /// They keep their games and their ladders.
    pub removed_modes: Vec<Mode>,
    pub nation_changes: BTreeMap<GameType, NationChanges>,
    /// Of the added nations that no list has. The same in every language.
    pub nation_names: BTreeMap<Nation, String>,
    pub boards: BoardRules,
    /// Of suspension, for a first, a second and a later quit.
    pub quit_days: [u32; 3],
    /// The ladder that an admin has chosen for the rank roles.
    pub rank_mode: Option<ModeKey>,
    /// `None` until an admin has chosen.
    pub site_access: Option<Access>,
    /// An IANA name.
    pub time_zone: String,
    pub chosen_language: Option<Language>,
    /// Whether the labels that are otherwise the same in every language follow it too.
    pub translates_labels: bool,
    /// Discord reports a true value only for Community servers.
    pub discord_language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotificationSettings {
    pub channel: ChannelId,
    pub role: Option<RoleId>,
    pub cooldown_minutes: i64,
}

impl Settings {
    pub fn new(discord_language: Language) -> Self {
        Self {
            active: true,
            gathering_channel: None,
            history_channel: None,
            log_channel: None,
            notifications: None,
            moderator_roles: Vec::new(),
            rank_roles: [None; Rank::COUNT],
            bans: Vec::new(),
            modes: Mode::presets(),
            removed_modes: Vec::new(),
            nation_changes: BTreeMap::new(),
            nation_names: BTreeMap::new(),
            boards: BoardRules::default(),
            quit_days: [0; 3],
            rank_mode: None,
            site_access: None,
            time_zone: "UTC".to_owned(),
            chosen_language: None,
            translates_labels: false,
            discord_language,
        }
    }

    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.discord_language)
    }

    pub fn all_modes(&self) -> impl Iterator<Item = &Mode> {
        self.modes.iter().chain(&self.removed_modes)
    }

    /// It may have been removed.
    pub fn mode(&self, key: ModeKey) -> Option<&Mode> {
        self.all_modes().find(|mode| mode.key == key)
    }

    /// One that a new game can have.
    pub fn playable_mode(&self, key: ModeKey) -> Result<&Mode, Refusal> {
        self.modes.iter().find(|mode| mode.key == key).ok_or(Refusal::UnknownMode)
    }

    /// By its name as someone has typed it, or else by its key.
    pub fn find_mode(&self, typed: &str) -> Option<&Mode> {
        let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let named = self.all_modes().find(|mode| mode.name.to_lowercase() == typed);
        named.or_else(|| self.mode(typed.parse().ok()?))
    }

    /// What leaderboards and statistics open on: the first that is rated, if any is.
    pub fn main_mode(&self) -> &Mode {
        self.modes.iter().find(|mode| mode.is_rated()).unwrap_or(&self.modes[0])
    }

    /// The ladder that the rank roles follow.
    pub fn rank_ladder(&self) -> ModeKey {
        let chosen = self.rank_mode.and_then(|key| self.playable_mode(key).ok());
        chosen.filter(|mode| mode.is_rated()).unwrap_or(self.main_mode()).key
    }

    /// The ladder whose stars are shown in a game of this mode.
    pub fn ladder_for(&self, mode: &Mode) -> ModeKey {
        if self.mode(mode.key).unwrap_or(mode).is_rated() { mode.key } else { self.rank_ladder() }
    }

    pub fn has_rank_roles(&self) -> bool {
        self.rank_roles.iter().any(Option::is_some)
    }

    pub fn rights_of(&self, is_admin: bool, roles: &[RoleId]) -> Rights {
        if is_admin {
            Rights::Admin
        } else if roles
            .iter()
            .any(|role| self.moderator_roles.contains(role) && !self.gives_out(*role))
        {
            Rights::Moderator
        } else {
            Rights::Member
        }
    }

    /// Refuses a change by which members could get a moderator's role or a rank by themselves.
    pub fn must_keep_roles_apart(&self, before: &Self) -> Result<(), Refusal> {
        let known = Vec::from_iter(before.roles_with_two_uses());
        let is_apart = self.roles_with_two_uses().all(|role| known.contains(&role));
        is_apart.then_some(()).ok_or(Refusal::RoleHasTwoUses)
    }

    fn roles_with_two_uses(&self) -> impl Iterator<Item = RoleId> {
        let ping = self.notifications.and_then(|on| on.role);
        let moderators = self.moderator_roles.iter().copied().filter(|role| self.gives_out(*role));
        moderators.chain(ping.filter(|_| self.rank_roles.contains(&ping)))
    }

    /// Whether it is the notification role or a rank role.
    fn gives_out(&self, role: RoleId) -> bool {
        self.rank_roles.contains(&Some(role))
            || self.notifications.is_some_and(|on| on.role == Some(role))
    }

    /// Among the nations in `among`, bans exactly the `chosen` ones.
    pub fn set_bans(&mut self, among: &[Nation], chosen: &[Nation]) -> Result<(), Refusal> {
        let kept = self.bans.iter().filter(|nation| !among.contains(nation));
        let mut bans =
            Vec::from_iter(kept.chain(among.iter().filter(|it| chosen.contains(it))).copied());
        bans.sort_by_key(|nation| nation.order());
        if bans.len() > limits::SERVER_BANS {
            return Err(Refusal::TooManyServerBans);
        }
        self.bans = bans;
        Ok(())
    }

    pub fn zone(&self) -> TimeZone {
        TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC)
    }

    pub fn set_time_zone(&mut self, name: &str) -> Result<(), Refusal> {
        let zone = TimeZone::get(name.trim()).map_err(|_| Refusal::UnknownTimeZone)?;
        self.time_zone = zone.iana_name().ok_or(Refusal::UnknownTimeZone)?.to_owned();
        Ok(())
    }

    /// Stops using a channel that no longer exists.
    pub fn forget_channel(&mut self, gone: ChannelId) {
        for channel in
            [&mut self.gathering_channel, &mut self.history_channel, &mut self.log_channel]
        {
            channel.take_if(|channel| *channel == gone);
        }
        self.notifications.take_if(|notifications| notifications.channel == gone);
    }

    /// Each configured channel, and what it is for.
    pub fn channels(&self) -> impl Iterator<Item = (Purpose, ChannelId)> {
        [
            (Purpose::Gathering, self.gathering_channel),
            (Purpose::History, self.history_channel),
            (Purpose::Notifications, self.notifications.map(|n| n.channel)),
            (Purpose::Log, self.log_channel),
        ]
        .into_iter()
        .filter_map(|(purpose, channel)| Some((purpose, channel?)))
    }
}

impl NotificationSettings {
    pub fn new(
        channel: ChannelId,
        role: Option<RoleId>,
        cooldown_minutes: Option<i64>,
    ) -> Result<Self, Refusal> {
        let cooldown_minutes = cooldown_minutes.unwrap_or(limits::DEFAULT_COOLDOWN_MINUTES);
        if !limits::COOLDOWN_MINUTES.contains(&cooldown_minutes) {
            return Err(Refusal::CooldownOutOfRange);
        }
        Ok(Self { channel, role, cooldown_minutes })
    }

    pub fn cooldown(&self) -> SignedDuration {
        SignedDuration::from_mins(self.cooldown_minutes)
    }
}
