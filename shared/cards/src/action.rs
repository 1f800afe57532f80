//! Custom ids: `1:{name}:{arguments…}`. The `1` is the format version. Buttons stay in Discord for
//! years, so a released name keeps its meaning and its arguments.

use std::{fmt, str::FromStr};

use ids::{GatheringId, InteractionId, UploadId};
use jiff::Timestamp;
use rules::{
    Cursor, Decision, GameNumber, GameType, ModeKey, Nation, Purpose, UnknownKey, Victory,
};
use screens::Tab;

const VERSION: &str = "1";

trait Argument: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

macro_rules! arguments_as_text {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )*};
}

arguments_as_text!(
    bool,
    u32,
    u64,
    usize,
    Victory,
    GatheringId,
    InteractionId,
    ModeKey,
    GameType,
    Nation,
    Decision,
    Purpose,
    Tab,
    Cursor,
    UploadId
);

impl Argument for Timestamp {
    fn write(&self) -> String {
        self.as_millisecond().to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_millisecond(text.parse().ok()?).ok()
    }
}

impl<T: Argument> Argument for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }
}

macro_rules! actions {
    ($($(#[$doc:meta])* $name:literal => $variant:ident $({ $($field:ident: $type:ty),* })?),* $(,)?) => {
        /// What a button, menu or form does. `until` is when a menu stops working, and `card` the
        /// statistics or `/guild config` card that it belongs to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($(#[$doc])* $variant $({ $($field: $type),* })?),* }

        impl fmt::Display for Action {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {$(
                    Self::$variant $({ $($field),* })? => {
                        write!(f, "{VERSION}:{}", $name)?;
                        $($(write!(f, ":{}", $field.write())?;)*)?
                    }
                )*}
                Ok(())
            }
        }

        impl FromStr for Action {
            type Err = UnknownKey;

            fn from_str(id: &str) -> Result<Self, UnknownKey> {
                let mut parts = id.split(':');
                let action = match (parts.next(), parts.next()) {
                    $((Some(VERSION), Some($name)) => Self::$variant $({
                        $($field: parts.next().and_then(Argument::read).ok_or(UnknownKey)?),*
                    })?,)*
                    _ => return Err(UnknownKey),
                };
                parts.next().map_or(Ok(action), |_| Err(UnknownKey))
            }
        }
    };
}

actions! {
    "mode" => Mode { mode: ModeKey },
    /// The gathering's id is chosen here, so that a double click can make only one.
    "type" => Create { mode: ModeKey, game_type: GameType, id: GatheringId, until: Timestamp },
    "info" => Info,
    "ping-role" => NotificationRole,
    "stats" => Stats,
    "stats-of" => StatsOf { until: Timestamp },

    "join" => Join { id: GatheringId },
    "kick" => Kick { id: GatheringId },
    "kick-who" => KickWho { id: GatheringId, until: Timestamp },
    "cancel" => Cancel { id: GatheringId },
    "bans" => Bans { id: GatheringId },
    "ban" => Ban { id: GatheringId, menu: InteractionId, nation: Nation },
    /// `arrow` keeps the ids of two arrows to one page apart.
    "bans-page" => BansPage { id: GatheringId, menu: InteractionId, page: usize, arrow: usize },
    "ready" => Ready { id: GatheringId },
    "team" => Team { id: GatheringId },
    "draft" => StartWithDraft { id: GatheringId },
    "start" => StartWithoutDraft { id: GatheringId },
    "steam" => Steam { id: GatheringId },
    "steam-form" => SteamForm { id: GatheringId },
    "notify" => Notify { id: GatheringId },
    "notify-form" => NotifyForm { id: GatheringId },
    "wait" => Wait { id: GatheringId },
    "move" => Move { id: GatheringId },
    "move-form" => MoveForm { id: GatheringId },
    "restore" => Restore { was: GatheringId },

    "pick" => Pick { game: GameNumber },
    "take" => Take { game: GameNumber, nation: Nation },
    "assign" => Assign { game: GameNumber, nation: Nation },
    "assign-from" => AssignFrom { game: GameNumber, part: usize },
    "assign-to" => AssignTo { game: GameNumber, nation: Nation, until: Timestamp },
    "swap" => Swap { game: GameNumber },
    "swap-who" => SwapWho { game: GameNumber, until: Timestamp },
    "decide" => Decide { proposal: InteractionId, decision: Decision },
    "rehost" => Rehost { game: GameNumber },
    "rehost-form" => RehostForm { game: GameNumber },
    "redraft" => Redraft { game: GameNumber },
    "finish" => Finish { game: GameNumber },
    "finish-form" => FinishForm { game: GameNumber },
    /// `so_far` is [packed](crate::places::pack).
    "next-place" => NextPlace { game: GameNumber, victory: Victory, turns: u32, so_far: u64 },
    "last-place" => LastPlace { game: GameNumber, victory: Victory, turns: u32, so_far: u64 },
    "scrap" => Scrap { game: GameNumber },
    "scrap-form" => ScrapForm { game: GameNumber },
    "rematch" => Rematch { game: GameNumber },
    "vote" => Vote { game: GameNumber, index: usize },
    "coming" => Coming { game: GameNumber, is_coming: bool },
    "call" => CallSubstitute { game: GameNumber },
    "call-for" => CallFor { game: GameNumber, until: Timestamp },
    "take-seat" => TakeSeat { game: GameNumber, call: InteractionId },

    "configure" => Configure { card: InteractionId },
    "set-channel" => SetChannel { card: InteractionId, purpose: Purpose, until: Timestamp },
    "set-moderators" => SetModerators { card: InteractionId, until: Timestamp },
    "set-bans" => SetServerBans { card: InteractionId, part: usize, until: Timestamp },
    "server-bans" => ServerBansPage { card: InteractionId, part: usize, until: Timestamp },
    "rank" => ChooseRank { card: InteractionId, until: Timestamp },
    "set-rank-role" => SetRankRole { card: InteractionId, stars: usize, until: Timestamp },
    "set-rank-ladder" => SetRankLadder { card: InteractionId, until: Timestamp },
    "set-language" => SetLanguage { card: Option<InteractionId> },
    "labels" => TranslateLabels { card: Option<InteractionId>, translate: bool },
    "zone" => TimeZone { card: Option<InteractionId> },
    "zone-form" => TimeZoneForm { card: Option<InteractionId> },

    "contest" => Contest { game: GameNumber },
    "contest-form" => ContestForm { game: GameNumber },
    "confirm" => Confirm { request: InteractionId, until: Timestamp },
    "drop" => Drop { request: InteractionId },
    "export" => Export { part: usize, after: Option<Cursor> },
    "placeholders" => Placeholders { page: usize },
    "hand-over" => HandOver,

    "stats-tab" => StatsTab { card: InteractionId, tab: Tab },
    "stats-mode" => StatsMode { card: InteractionId, mode: ModeKey },
    "stats-period" => StatsPeriod { card: InteractionId },
    "stats-page" => StatsPage { card: InteractionId, page: usize, arrow: usize },
    "newer" => Newer { card: InteractionId, page: usize },
    "older" => Older { card: InteractionId, from: Option<Cursor> },

    "save" => AddSave { game: GameNumber },
    "save-form" => SaveForm { game: GameNumber },
    "take-back" => TakeBack { game: GameNumber, hash: UploadId },
}

impl Action {
    /// The gathering whose card, menu or form this is on.
    pub fn gathering(self) -> Option<GatheringId> {
        match self {
            Self::Join { id }
            | Self::Kick { id }
            | Self::KickWho { id, .. }
            | Self::Cancel { id }
            | Self::Bans { id }
            | Self::Ban { id, .. }
            | Self::BansPage { id, .. }
            | Self::Ready { id }
            | Self::Team { id }
            | Self::StartWithDraft { id }
            | Self::StartWithoutDraft { id }
            | Self::Wait { id }
            | Self::Move { id }
            | Self::MoveForm { id }
            | Self::Steam { id }
            | Self::SteamForm { id }
            | Self::Notify { id }
            | Self::NotifyForm { id } => Some(id),
            _ => None,
        }
    }

    /// When this stops working, for menus whose deadline is fixed as they open.
    pub fn deadline(self) -> Option<Timestamp> {
        match self {
            Self::Create { until, .. }
            | Self::StatsOf { until }
            | Self::Confirm { until, .. }
            | Self::KickWho { until, .. }
            | Self::AssignTo { until, .. }
            | Self::SwapWho { until, .. }
            | Self::CallFor { until, .. }
            | Self::SetChannel { until, .. }
            | Self::SetModerators { until, .. }
            | Self::SetServerBans { until, .. }
            | Self::ServerBansPage { until, .. }
            | Self::ChooseRank { until, .. }
            | Self::SetRankLadder { until, .. }
            | Self::SetRankRole { until, .. } => Some(until),
            _ => None,
        }
    }
}
