use ids::{PlayerId, RoleId};
use jiff::Timestamp;

use crate::{GameType, Mode};

/// Why a move is not allowed. A refusal is a reply to the player, not a fault. Its name is
/// the key of its text.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    NotSetUp,
    BeingRestored,
    NotAllowed,
    NotAModerator,
    NotAnAdmin,
    MenuExpired,
    TooLong {
        limit: u16,
    },

    CreationInProgress,
    GatheringGone,
    Full,
    NotInGathering,
    NobodyToKick,
    NotEveryoneReady,
    Suspended {
        until: Timestamp,
        reason: String,
    },
    AlreadyBanned {
        by: PlayerId,
    },
    BannedOnServer,
    BanLimit {
        limit: usize,
    },
    InvalidSteamLink,
    NotificationsOff,
    NotifiedRecently {
        again_at: Timestamp,
    },
    TooManyGatherings,
    TooManyNotifications {
        again_at: Timestamp,
    },

    TypeNotPlayed,
    NobodyCalled {
        name: String,
    },
    WinnerQuit,
    JoinFirst,
    NotTheHost,
    NotThePlanner,
    KickedOut,
    TooManyReserves,
    LacksRole {
        role: RoleId,
    },
    LacksSteam,
    SteamNeedsSite,
    RestoreClosed,
    TimeUnreadable,
    TimeAmbiguous {
        one: Timestamp,
        other: Timestamp,
    },
    TimePast {
        read: Timestamp,
    },
    TimeTooFar {
        read: Timestamp,
    },

    NotAdjourned,
    NoSeatToOffer,
    SeatGone,
    ResultWaits,
    VoteClosed,
    NoSay,
    NeedsAnOpponent,
    AlreadyMarked,
    OwnQuit,
    WinnerNeeded,
    NothingToPurge,
    NothingToUndo,

    GameNotFound,
    NotInGame,
    NotInProgress,
    NoSuchSeat,
    NationsMissing,
    TurnsOutOfRange {
        max: i64,
    },
    UnknownVictory,
    UnknownNation,
    NationBanned,
    NotOffered,
    RedraftClosed,
    AlreadySeated,
    NewcomerSuspended {
        until: Timestamp,
    },
    NotAPerson,
    ProposalClosed,
    AlreadyAsked,
    ChooseTwoPlayers,

    NotFinished,
    NotEnded,
    ReasonMissing,
    NothingChanges,
    TooManyRulings,
    PastSeason,
    ChangedSincePreview,
    ContestClosed,
    AlreadyContested,
    NotContested,
    NoSuchPlaceholder,
    PlayedTogether {
        game: crate::GameNumber,
    },
    TooManySeasons,
    SeasonNameMissing,
    SeasonNameTaken,
    NotYourCard,
    StillPlaying,

    GameClosed,
    NoSuchSave,
    NotYourSave,
    SaveInDoubt,
    SeatPairedTwice,
    TooManyUploads {
        next_at: Timestamp,
    },

    UnknownMode,
    PlainName,
    NationId,
    NationNameTaken,
    TooManyNations,
    ModeNameTaken,
    TooManyModes,
    LastMode,
    NoLadder,
    /// An option of `/mode`, by its name.
    OptionOutOfRange {
        option: &'static str,
        min: usize,
        max: usize,
    },
    MinAboveMax {
        min: usize,
        max: usize,
    },
    UnevenTeams {
        players: usize,
        teams: usize,
    },
    UnknownGameType,
    StakesNeedOneWinner,
    TooFewNations(Box<Shortage>),
    ShortDraft {
        needed: usize,
        left: usize,
    },
    TeamFull,
    TeamsNotReady,
    PlacesUnclear,

    TooManyServerBans,
    UnknownTimeZone,
    CooldownOutOfRange,
    DaysOutOfRange,
    NotSuspended,
    OwnSuspension,
    ModeratorsSuspension,
    NotATextChannel,
    UnsuitableRole,
    RoleHasTwoUses,
    BotLacks {
        permissions: u64,
    },
}

/// The arithmetic by which a mode would run out of nations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortage {
    pub mode: Mode,
    pub game_type: GameType,
    pub server_bans: usize,
    pub needed: usize,
    pub has: usize,
}

impl Refusal {
    /// A user's text as one trimmed line, or `None` if that leaves nothing.
    pub fn one_line(text: &str, limit: u16) -> Result<Option<String>, Self> {
        if text.trim().chars().count() > usize::from(limit) {
            return Err(Self::TooLong { limit });
        }
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    /// A reason that has to be given.
    pub fn reason(text: &str) -> Result<String, Self> {
        Self::one_line(text, crate::limits::REASON_CHARS)?.ok_or(Self::ReasonMissing)
    }
}
