//! A gathering, from its opening to its start.

mod notice;
mod plan;
mod reserves;
mod restoring;

use std::cmp::Reverse;

use ids::{ChannelId, GatheringId, PlayerId};
use jiff::Timestamp;

pub use notice::{News, Notice};
pub use restoring::Cancelled;

use crate::{
    Actor, Control, Doubt, GameType, Mode, Nation, NationChanges, Plan, Player, Rating, Refusal,
    Side, SteamLink,
};

/// Players coming together for a game that has not started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gathering {
    pub id: GatheringId,
    pub mode: Mode,
    pub game_type: GameType,
    pub nation_changes: NationChanges,
    /// Heads the card even after leaving. Only a planner has special rights.
    pub creator: Player,
    pub creator_avatar_url: String,
    pub channel: ChannelId,
    /// In order of joining.
    pub participants: Vec<Participant>,
    /// The other players of the game that this is a rematch of.
    pub invited: Vec<PlayerId>,
    /// Who was not ready when the gathering first filled up.
    pub called_when_full: Option<Vec<PlayerId>>,
    /// Each later time that it filled up with someone unready who had not been called.
    pub called_later: Vec<Vec<PlayerId>>,
    pub steam_link: Option<SteamLink>,
    pub notify_again_at: Option<Timestamp>,
    /// The first in line first. There are none while a place is free.
    pub reserves: Vec<Participant>,
    /// Those who stay out, in a mode with a host.
    pub kicked: Vec<PlayerId>,
    pub plan: Option<Plan>,
    /// Oldest first.
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    pub player: Player,
    pub rating: Rating,
    /// Looked up at the start.
    pub doubt: Doubt,
    /// Their own choice.
    pub team: Option<Side>,
    pub ready: bool,
    /// While the ready timer runs for them.
    pub ready_by: Option<Timestamp>,
    pub bans: Vec<Nation>,
}

impl Participant {
    fn new(player: Player, rating: Rating) -> Self {
        Self {
            player,
            rating,
            doubt: None,
            team: None,
            ready: false,
            ready_by: None,
            bans: Vec::new(),
        }
    }
}

impl Gathering {
    pub fn open(
        id: GatheringId,
        (mode, game_type): (Mode, GameType),
        channel: ChannelId,
        creator: &Actor,
        rating: Rating,
    ) -> Self {
        Self {
            id,
            mode,
            game_type,
            nation_changes: NationChanges::default(),
            creator: creator.player.clone(),
            creator_avatar_url: creator.avatar_url.clone(),
            channel,
            participants: vec![Participant::new(creator.player.clone(), rating)],
            invited: Vec::new(),
            called_when_full: None,
            called_later: Vec::new(),
            steam_link: None,
            notify_again_at: None,
            reserves: Vec::new(),
            kicked: Vec::new(),
            plan: None,
            notices: Vec::new(),
        }
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.index_of(player).is_some()
    }

    pub fn participant_mut(&mut self, player: PlayerId) -> Option<&mut Participant> {
        self.participants.iter_mut().find(|p| p.player.id == player)
    }

    /// Highest rank first; within a rank, in order of joining.
    pub fn by_rank(&self) -> Vec<&Participant> {
        let mut participants: Vec<_> = self.participants.iter().collect();
        participants.sort_by_key(|p| Reverse(p.rating.rank()));
        participants
    }

    pub fn free_places(&self) -> usize {
        self.mode.rules.max_players.saturating_sub(self.participants.len())
    }

    pub fn can_start(&self) -> bool {
        self.mode.rules.players().contains(&self.participants.len())
            && self.participants.iter().all(|p| p.ready)
            && self.has_even_teams()
    }

    /// Whether those who have joined make equal teams, with each in the one that they chose.
    pub fn has_even_teams(&self) -> bool {
        let (players, teams) = (self.participants.len(), self.mode.rules.teams);
        teams == 0
            || (players.is_multiple_of(teams)
                && self.teams().all(|team| self.chosen_by(team) <= players / teams))
    }

    pub fn teams(&self) -> impl Iterator<Item = Side> + use<> {
        (0..).map(Side).take(self.mode.rules.teams)
    }

    /// `None` leaves it to the start.
    pub fn choose_team(&mut self, player: PlayerId, team: Option<Side>) -> Result<(), Refusal> {
        let (index, rules) = (self.index_of(player).ok_or(Refusal::JoinFirst)?, &self.mode.rules);
        if let Some(team) = team.filter(|team| self.participants[index].team != Some(*team)) {
            self.teams().find(|it| *it == team).ok_or(Refusal::NotAllowed)?;
            if self.chosen_by(team) >= rules.max_players / rules.teams {
                return Err(Refusal::TeamFull);
            }
        }
        self.participants[index].team = team;
        Ok(())
    }

    /// Banned or not, in the order of the menus.
    pub fn listed_nations(&self) -> Vec<Nation> {
        self.nation_changes.applied_to(self.game_type)
    }

    pub fn bans(&self) -> impl Iterator<Item = Nation> {
        self.participants.iter().flat_map(|p| p.bans.iter().copied())
    }

    /// When the pause after the last notification ends, if it has not.
    pub fn pause_at(&self, now: Timestamp) -> Option<Timestamp> {
        self.notify_again_at.filter(|again_at| now < *again_at)
    }

    /// Whom it has told that it is full, message by message. Nobody is in two.
    pub fn calls(&self) -> impl Iterator<Item = &Vec<PlayerId>> {
        self.called_when_full.iter().chain(&self.called_later)
    }

    pub fn must_be_run_by(&self, actor: &Actor) -> Result<(), Refusal> {
        let may = actor.is_moderator() || self.has(actor.id()) || self.is_planned_by(actor.id());
        may.then_some(()).ok_or(Refusal::NotAllowed)
    }

    /// The planner while they have a place, or else whoever has had theirs longest.
    pub fn host(&self) -> Option<PlayerId> {
        let mut players = self.participants.iter().map(|it| it.player.id);
        let host = players.clone().find(|id| self.is_planned_by(*id)).or(players.next());
        host.filter(|_| self.mode.customs.control == Control::Host)
    }

    fn must_be_controlled_by(&self, actor: &Actor) -> Result<(), Refusal> {
        self.must_be_run_by(actor)?;
        let may = actor.is_moderator() || self.host().is_none_or(|host| host == actor.id());
        may.then_some(()).ok_or(Refusal::NotTheHost)
    }

    fn must_be_new(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.involves(player) {
            return Err(Refusal::AlreadySeated);
        }
        if self.kicked.contains(&player) { Err(Refusal::KickedOut) } else { Ok(()) }
    }

    pub fn join(&mut self, player: Player, rating: Rating) -> Result<(), Refusal> {
        self.must_be_new(player.id)?;
        if self.free_places() == 0 {
            return Err(Refusal::Full);
        }
        self.participants.push(Participant::new(player, rating));
        if self.free_places() == 0 && !self.is_ahead() {
            let unready = self.participants.iter().filter(|p| !p.ready).map(|p| p.player.id);
            let call =
                Vec::from_iter(unready.filter(|id| self.calls().all(|call| !call.contains(id))));
            if self.called_when_full.is_none() {
                self.called_when_full = Some(call);
            } else if !call.is_empty() {
                self.called_later.push(call);
            }
        }
        Ok(())
    }

    /// The player goes with their bans and their ready mark. A reserve leaves the line.
    pub fn leave(&mut self, player: PlayerId) -> Result<Player, Refusal> {
        let list = if self.has(player) { &mut self.participants } else { &mut self.reserves };
        let index =
            list.iter().position(|it| it.player.id == player).ok_or(Refusal::NotInGathering)?;
        Ok(list.remove(index).player)
    }

    pub fn kickable_by(&self, actor: &Actor) -> Result<Vec<&Player>, Refusal> {
        self.must_be_controlled_by(actor)?;
        let players = self.by_rank().into_iter().chain(&self.reserves).map(|p| &p.player);
        let others: Vec<_> = players.filter(|player| player.id != actor.id()).collect();
        if others.is_empty() { Err(Refusal::NobodyToKick) } else { Ok(others) }
    }

    pub fn kick(&mut self, actor: &Actor, player: PlayerId) -> Result<Player, Refusal> {
        self.must_be_controlled_by(actor)?;
        if player == actor.id() {
            return Err(Refusal::NotAllowed);
        }
        let kicked = self.leave(player)?;
        self.kicked.extend((self.mode.customs.control == Control::Host).then_some(player));
        Ok(kicked)
    }

    pub fn toggle_ready(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let participant = self.participant_mut(player).ok_or(Refusal::NotAllowed)?;
        participant.ready = !participant.ready;
        Ok(())
    }

    /// Bans the nation, or lifts the player's own ban of it.
    pub fn toggle_ban(
        &mut self,
        player: PlayerId,
        nation: Nation,
        server_bans: &[Nation],
    ) -> Result<(), Refusal> {
        let limit = self.mode.rules.bans;
        self.listed_nations().contains(&nation).then_some(()).ok_or(Refusal::UnknownNation)?;
        let owner = self.participants.iter().find(|p| p.bans.contains(&nation));
        let owner = owner.map(|p| p.player.id);
        let bans = &mut self.participant_mut(player).ok_or(Refusal::NotAllowed)?.bans;
        match owner {
            Some(by) if by == player => bans.retain(|banned| *banned != nation),
            Some(by) => return Err(Refusal::AlreadyBanned { by }),
            None if server_bans.contains(&nation) => return Err(Refusal::BannedOnServer),
            None if bans.len() >= limit => return Err(Refusal::BanLimit { limit }),
            None => bans.push(nation),
        }
        Ok(())
    }

    pub fn set_steam_link(&mut self, actor: &Actor, link: &str) -> Result<(), Refusal> {
        self.must_be_run_by(actor)?;
        self.steam_link = Some(link.parse()?);
        Ok(())
    }

    /// Those with a place or waiting for one.
    pub fn others_than(&self, player: PlayerId) -> Vec<PlayerId> {
        self.participants
            .iter()
            .chain(&self.reserves)
            .map(|it| it.player.id)
            .filter(|id| *id != player)
            .collect()
    }

    /// A copy that has sent no message yet.
    fn afresh(&self, id: GatheringId) -> Self {
        Self {
            id,
            invited: Vec::new(),
            called_when_full: None,
            called_later: Vec::new(),
            notices: Vec::new(),
            notify_again_at: None,
            ..self.clone()
        }
    }

    fn chosen_by(&self, team: Side) -> usize {
        self.participants.iter().filter(|p| p.team == Some(team)).count()
    }

    fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.participants.iter().position(|p| p.player.id == player)
    }
}
