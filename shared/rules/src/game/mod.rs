//! A game, from its start to its result.

mod adjourning;
mod ballots;
mod contest;
mod correction;
mod ending;
mod nations;
mod privacy;
mod seats;
mod sides;
mod slot;
mod state;
mod waiting;

pub use correction::{Amendment, Correction};
pub use ending::Report;
use ids::{GameNumber, GatheringId, PlayerId};
use jiff::Timestamp;
pub use nations::Vote;
use rand::{Rng, seq::SliceRandom};
pub use slot::{Redraft, Seat, Slot, Substitution};
pub use state::{Audit, Contest, GameResult, Outcome, Ruling, Scrap, State};
pub use waiting::{Adjournment, Ballot, Ballots, Count, Motion, OpenSeat, Pauses};

use crate::{
    Actor, GameType, Gathering, Mode, Nation, NationChanges, Position, Refusal, SaveNote, Side,
    SteamLink,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub number: GameNumber,
    pub mode: Mode,
    pub game_type: GameType,
    pub nation_changes: NationChanges,
    pub started_at: Timestamp,
    /// Slot 1 first.
    pub slots: Vec<Slot>,
    /// Substitutes who were replaced in their turn, as they left their seats. Oldest first.
    pub former_substitutes: Vec<Seat>,
    /// Those made during the game, oldest first. Later ones are in `audit`.
    pub substitutions: Vec<Substitution>,
    /// The server's bans as they stood at the start.
    pub server_bans: Vec<Nation>,
    pub redraft: Redraft,
    pub ballots: Ballots,
    pub pauses: Pauses,
    /// Those for which a substitute has been called.
    pub open_seats: Vec<OpenSeat>,
    pub steam_link: Option<SteamLink>,
    pub state: State,
    /// The last gathering that "Rematch" opened.
    pub rematch: Option<GatheringId>,
    /// Where its result stood before it was voided or reopened, and where the next one will stand.
    pub kept_position: Option<Position>,
    pub contest_until: Option<Timestamp>,
    pub contests: Vec<Contest>,
    /// What moderators have decided, oldest first.
    pub audit: Vec<Audit>,
    /// An imported game has no messages in Discord.
    pub imported: Option<Imported>,
    pub save: Option<SaveNote>,
    /// It is finished, and its save is matched. From then on, the save and the matching stand.
    pub closed_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// What the spreadsheet called the game; empty if it did not.
    pub label: String,
    /// The day that it gave for the finish. It stays when the server's time zone changes.
    pub date: jiff::civil::Date,
    /// Whether the time of day of its start is known.
    pub timed: bool,
    /// The file gave no day, so `date` is the one that was chosen for it.
    pub undated: bool,
    /// Which of the server's imports brought it, from 1. Format 1 did not count them.
    pub by_import: u32,
    /// The placeholders whose seats a later import gave to members.
    pub linked: Vec<PlayerId>,
}

impl Gathering {
    /// Shuffles the players into slots and, with a draft, deals their nations.
    pub fn start(
        &self,
        actor: &Actor,
        number: GameNumber,
        with_draft: bool,
        server_bans: &[Nation],
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<Game, Refusal> {
        self.must_be_run_by(actor)?;
        if !self.can_start() {
            let is_ready = self.participants.iter().all(|p| p.ready);
            return Err(if is_ready && !self.has_even_teams() {
                Refusal::TeamsNotReady
            } else {
                Refusal::NotEveryoneReady
            });
        }
        let slot = |(p, side)| Slot { seat: Seat::new(p, side), offers: Vec::new(), nation: None };
        let sides = match self.mode.rules.teams {
            0 => (0..).map(Side).take(self.participants.len()).collect(),
            teams => crate::teams::balance(&self.participants, teams, rng),
        };
        let slots = self.participants.iter().zip(sides).map(slot).collect();
        let mut game = Game::new(number, (self.mode.clone(), self.game_type), now, slots);
        (game.server_bans, game.steam_link) = (server_bans.to_vec(), self.steam_link);
        game.nation_changes = self.nation_changes.clone();
        game.slots.shuffle(rng);
        if with_draft {
            // The server may have banned more since the gathering was opened under other rules.
            let (needed, left) =
                (game.slots.len() * game.mode.rules.offers, game.allowed_nations().len());
            if left < needed {
                return Err(Refusal::ShortDraft { needed, left });
            }
            game.deal(rng);
        }
        Ok(game)
    }
}

impl Game {
    pub fn new(
        number: GameNumber,
        (mode, game_type): (Mode, GameType),
        started_at: Timestamp,
        slots: Vec<Slot>,
    ) -> Self {
        Self {
            number,
            mode,
            game_type,
            nation_changes: NationChanges::default(),
            started_at,
            slots,
            former_substitutes: Vec::new(),
            substitutions: Vec::new(),
            server_bans: Vec::new(),
            redraft: Redraft::default(),
            ballots: Ballots::default(),
            pauses: Pauses::default(),
            open_seats: Vec::new(),
            steam_link: None,
            state: State::InProgress,
            rematch: None,
            kept_position: None,
            contest_until: None,
            contests: Vec::new(),
            audit: Vec::new(),
            imported: None,
            save: None,
            closed_at: None,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.slots.iter().map(|slot| &slot.seat)
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.seats().map(|seat| seat.player.id).collect()
    }

    pub fn slot_of(&self, player: PlayerId) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.seat.player.id == player)
    }

    pub fn is_in_progress(&self) -> bool {
        self.state == State::InProgress
    }

    pub fn is_scrapped(&self) -> bool {
        matches!(self.state, State::Scrapped { .. })
    }

    pub fn result(&self) -> Option<&GameResult> {
        match &self.state {
            State::Finished { result } => Some(result),
            _ => None,
        }
    }

    /// A void game ended when its result was reported, not when that was voided.
    pub fn ended_at(&self) -> Option<Timestamp> {
        match &self.state {
            State::InProgress => None,
            State::Finished { result } => Some(result.at),
            State::Scrapped { scrap } => Some(self.kept_position.map_or(scrap.at, |kept| kept.at)),
        }
    }

    /// Whether it has been in progress for so long that it probably has no result.
    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.is_being_played() && now >= self.playing_since() + crate::limits::OVERDUE
    }

    /// In progress, and neither adjourned nor waiting for its result to stand.
    pub fn is_being_played(&self) -> bool {
        self.is_in_progress() && self.adjournment().is_none() && self.waiting_result().is_none()
    }

    /// A rated game whose result came so soon that it was hardly played.
    pub fn is_hasty(&self) -> bool {
        self.mode.is_rated()
            && self.imported.is_none()
            && self.result().is_some()
            && self.duration().is_some_and(|it| it < crate::limits::HASTY)
    }

    /// When the passing of time next changes it.
    pub fn next_due(&self) -> Option<Timestamp> {
        let reminder = self.adjournment().and_then(|it| it.until?.next_reminder());
        self.ballots.open.iter().filter_map(Ballot::ends_at).chain(reminder).min()
    }

    pub fn has_start_time(&self) -> bool {
        self.imported.as_ref().is_none_or(|imported| imported.timed)
    }

    pub fn is_run_by(&self, actor: &Actor) -> bool {
        actor.is_moderator() || self.slot_of(actor.id()).is_some()
    }

    /// Whether the actor may change this game now.
    pub fn must_be_open_to(&self, actor: &Actor) -> Result<(), Refusal> {
        if !self.is_run_by(actor) {
            return Err(Refusal::NotAllowed);
        }
        self.must_be_in_progress()
    }

    /// While a result waits, the game stays as it was reported.
    pub fn must_be_in_progress(&self) -> Result<(), Refusal> {
        if self.waiting_result().is_some() {
            return Err(Refusal::ResultWaits);
        }
        self.is_in_progress().then_some(()).ok_or(Refusal::NotInProgress)
    }

    /// Whether the link is new to this game.
    pub fn set_steam_link(&mut self, actor: &Actor, link: &str) -> Result<bool, Refusal> {
        self.must_be_open_to(actor)?;
        let link = link.parse()?;
        Ok(self.steam_link.replace(link) != Some(link))
    }

    fn index_of(&self, player: PlayerId) -> Result<usize, Refusal> {
        self.slots.iter().position(|slot| slot.seat.player.id == player).ok_or(Refusal::NoSuchSeat)
    }
}
