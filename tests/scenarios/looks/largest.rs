//! The largest states that a league can reach.

use harness::examples;
use ids::{ChannelId, GatheringId, InteractionId, PlayerId, RoleId};
use jiff::Timestamp;
use rules::{
    Audit, Contest, Contradiction, Game, GameResult, GameType, Gathering, Language, Nation,
    NotificationSettings, Outcome, Participant, Places, Player, Purpose, Rating, RatingChange,
    Redraft, Ruling, SaveNote, Scrap, Seat, Settings, Side, Slot, Standing, State, SteamLink,
    Verdict, Victory, limits,
};
use screens::{Leaderboard, Trouble};

/// Discord's ids have at most 19 digits.
pub const ID: u64 = u64::MAX / 2 - 100;
const RATING: Rating = Rating(99_999);
pub const NOW: Timestamp = Timestamp::constant(1_789_236_000, 0);
/// Among the longest names, in every language.
fn nation() -> Nation {
    examples::nation("indonesia")
}

/// Makes states whose names and free texts repeat one character up to their limit.
#[derive(Clone, Copy, Debug)]
pub struct Largest(pub char);

impl Largest {
    pub fn text(self, chars: u16) -> String {
        self.0.to_string().repeat(chars.into())
    }

    pub fn player(self, n: u64) -> Player {
        Player { id: PlayerId(ID + n), name: self.text(32) }
    }

    pub fn gathering(self) -> Gathering {
        Gathering {
            id: GatheringId(ID),
            mode: examples::ffa(),
            game_type: GameType::Vanilla,
            nation_changes: Default::default(),
            creator: self.player(0),
            creator_avatar_url: "https://cdn.discordapp.com/embed/avatars/0.png".to_owned(),
            channel: ChannelId(ID),
            participants: (0..6).map(|n| self.participant(n)).collect(),
            invited: (6..11).map(|n| self.player(n).id).collect(),
            called_when_full: None,
            called_later: Vec::new(),
            steam_link: steam_link(),
            notify_again_at: None,
            reserves: Vec::new(),
            kicked: Vec::new(),
            plan: None,
            notices: Vec::new(),
        }
    }

    /// Six seats, each with a substitute who has quit, and with its three offers still open.
    pub fn game(self, state: State) -> Game {
        let slots = (0..6).map(|n| {
            let starter = Some(Box::new(self.seat(n + 6)));
            let seat = Seat { starter, quit: true, ..self.seat(n) };
            Slot { seat, offers: vec![nation(); 3], nation: None }
        });
        let save = Some(self.save(&state));
        Game {
            ballots: Default::default(),
            pauses: Default::default(),
            open_seats: Vec::new(),
            number: u32::MAX,
            mode: examples::ffa(),
            nation_changes: Default::default(),
            game_type: GameType::Vanilla,
            started_at: NOW,
            slots: slots.collect(),
            former_substitutes: vec![
                Seat { quit: true, ..self.seat(12) };
                limits::FORMER_SUBSTITUTES
            ],
            substitutions: Vec::new(),
            server_bans: Vec::new(),
            redraft: Redraft::default(),
            steam_link: steam_link(),
            state,
            rematch: None,
            kept_position: None,
            contest_until: Some(Timestamp::MAX),
            contests: vec![self.contest(); 12 + limits::FORMER_SUBSTITUTES],
            audit: vec![self.audit()],
            imported: None,
            save,
            closed_at: None,
        }
    }

    fn seat(self, n: u64) -> Seat {
        Seat::new(&self.participant(n), Side(n as u8 % 6))
    }

    fn save(self, of: &State) -> SaveNote {
        let (player, victory, turn) = (Some(PlayerId(ID)), Victory::Diplomacy, 9999);
        let by = vec![
            Contradiction::Winner { player, civ: self.text(32) },
            Contradiction::Victory { victory },
            Contradiction::Turns { turn },
        ];
        let verdict = match of {
            State::Finished { .. } => Verdict::Contradicted { by },
            _ => Verdict::Silent,
        };
        SaveNote {
            turn,
            winner: player,
            victory: Some(victory),
            unmatched: 22,
            proposals: 6,
            places: None,
            comeback: None,
            verdict,
        }
    }

    pub fn contest(self) -> Contest {
        let reason = self.text(limits::REASON_CHARS);
        Contest { by: self.player(0), reason, at: NOW, settled: false, about: None }
    }

    pub fn audit(self) -> Audit {
        let (victory, turns) = (Some(Victory::Concession), Some(330));
        let was = Outcome { places: vec![vec![self.player(0)]], victory, turns };
        let ruling = Ruling::Corrected { now: was.clone(), was };
        Audit { by: self.player(0), at: NOW, reason: Some(self.text(limits::REASON_CHARS)), ruling }
    }

    pub fn finished(self) -> State {
        let change = |n| RatingChange {
            player: PlayerId(ID + n),
            before: RATING,
            after: Rating(0),
            doubt: None,
            win_chance: None,
        };
        let result = GameResult {
            places: Places::won_by(Side(0)),
            victory: Some(Victory::Concession),
            turns: Some(330),
            reported_by: Some(PlayerId(ID)),
            at: Timestamp::MAX,
            season: 1,
            order: 1,
            changes: [0, 7, 8, 9, 10, 11].map(change).into(),
        };
        State::Finished { result }
    }

    pub fn scrapped(self) -> State {
        let reason = Some(self.text(limits::REASON_CHARS));
        State::Scrapped { scrap: Scrap { by: self.player(0), reason, at: NOW } }
    }

    pub fn leaderboard(self) -> Leaderboard {
        let standing = |n| {
            let player = self.player(n as u64);
            Standing {
                season: 1,
                mode: examples::ffa().key,
                player,
                rating: RATING,
                wins: 9_999,
                games: 99_999,
                doubt: None,
                week: Default::default(),
            }
        };
        Leaderboard {
            mode: examples::ffa().key,
            channel: ChannelId(ID),
            posted_by: InteractionId(ID),
            title: Some(self.text(limits::TITLE_CHARS)),
            refreshed_at: Some(NOW),
            next_refresh: NOW,
            top: (0..screens::limits::LEADERBOARD_PLAYERS).map(standing).collect(),
        }
    }

    fn participant(self, n: u64) -> Participant {
        Participant {
            ready_by: None,
            player: self.player(n),
            rating: RATING,
            doubt: None,
            team: None,
            ready: true,
            bans: vec![nation(); 2],
        }
    }
}

pub fn settings() -> Settings {
    let (channel, role) = (ChannelId(ID), RoleId(ID));
    Settings {
        gathering_channel: Some(channel),
        history_channel: Some(channel),
        log_channel: Some(channel),
        notifications: NotificationSettings::new(channel, Some(role), Some(60)).ok(),
        moderator_roles: (0..10).map(|n| RoleId(ID + n)).collect(),
        rank_roles: [Some(role); _],
        bans: vec![nation(); limits::SERVER_BANS],
        time_zone: "America/Argentina/ComodRivadavia".to_owned(),
        ..Settings::new(Language::English)
    }
}

/// Four channels with no permissions, seven roles out of reach, and one of every other kind.
pub fn troubles() -> Vec<Trouble> {
    let (channel, purpose) = (ChannelId(ID), Purpose::Notifications);
    [
        vec![Trouble::Lacks { channel, permissions: u64::MAX }; Purpose::ALL.len()],
        vec![Trouble::CannotGiveRole { role: RoleId(ID) }; 7],
        vec![
            Trouble::ChannelGone { purpose },
            Trouble::CannotCreateChannel { purpose },
            Trouble::PanelGone,
            Trouble::LeaderboardGone,
            Trouble::ThreadLocked { thread: channel },
            Trouble::TooManyThreads,
            Trouble::TwoFactor,
            Trouble::Filtered { channel },
        ],
    ]
    .concat()
}

fn steam_link() -> Option<SteamLink> {
    SteamLink::from_path(&format!("{ID}/{ID}/{ID}"))
}
