//! The stored form of the rules' types. A field added later needs `#[serde(default)]` or an
//! [upgrade](crate::upgrade); one that the rules rename keeps its stored name with `#[serde(rename)]`.

use std::collections::BTreeMap;

use ids::{ChannelId, EmojiId, GatheringId, Generation, InteractionId, PlayerId, RoleId};
use jiff::Timestamp;
use rules::*;
use screens::*;
use serde::{Deserialize, Serialize, de::Error as _};

use super::{
    Stored,
    macros::{stored, stored_as_list, stored_as_text},
    stored_as_is, stored_by,
};
use crate::format;

type RankRoles = [Option<RoleId>; Rank::COUNT];

type QuitDays = [u32; 3];

stored_as_is!(RankRoles, QuitDays, ids::ServerId);
stored_as_text!(
    Access,
    ModeKey,
    RatingSystem,
    ResultKind,
    Control,
    Confirm,
    ScrapVote,
    GameType,
    Victory,
    Language,
    Offer,
    Decision,
    SteamLink
);
stored_by!(Rating, |rating, to| rating.0.serialize(to), |from| u32::deserialize(from).map(Rating));

stored_by!(Chance, |chance, to| chance.0.serialize(to), |from| u16::deserialize(from).map(Chance));
stored_by!(Side, |side, to| side.0.serialize(to), |from| u8::deserialize(from).map(Side));
stored_by!(Places, |places, to| places.0.write(to), |from| Stored::read(from).map(Places));
// A game keeps its nations even if no list has them any more.
stored_by!(Nation, |nation, to| to.collect_str(nation), |from| {
    Nation::new(&String::deserialize(from)?).map_err(D::Error::custom)
});

stored_as_list! {
    Rules {
        min_players: usize,
        max_players: usize,
        bans: usize,
        offers: usize,
        types: Vec<GameType>,
        max_turns: i64,
        shared_nations: bool,
        #[serde(default)] teams: usize,
        #[serde(default)] result: ResultKind,
    }
}

stored! {
    struct Mode { key: ModeKey, name: String, rules: Rules, rating: Option<RatingSystem>, #[serde(default)] note: Option<String>, #[serde(default, skip_serializing_if = "format::is_default")] customs: Customs }
    struct Player { id: PlayerId, name: String }
    struct Profile { player: Player, quits: u32, merged_into: Option<PlayerId> }
    struct Suspension { player: Player, until: Timestamp, reason: String, by: Player }

    struct Settings {
        active: bool,
        gathering_channel: Option<ChannelId>,
        history_channel: Option<ChannelId>,
        log_channel: Option<ChannelId>,
        notifications: Option<NotificationSettings>,
        moderator_roles: Vec<RoleId>,
        rank_roles: RankRoles,
        bans: Vec<Nation>,
        modes: Vec<Mode>,
        #[serde(default)] removed_modes: Vec<Mode>,
        #[serde(default)] nation_changes: BTreeMap<GameType, NationChanges>,
        #[serde(default)] nation_names: BTreeMap<Nation, String>,
        #[serde(default)] boards: BoardRules,
        #[serde(default)] quit_days: QuitDays,
        #[serde(default)] rank_mode: Option<ModeKey>,
        #[serde(default)] site_access: Option<Access>,
        time_zone: String,
        chosen_language: Option<Language>,
        #[serde(default)] translates_labels: bool,
        discord_language: Language,
    }
    struct NationChanges { added: Vec<Nation>, retired: Vec<Nation> }
    struct BoardRules { min_games: u32, idle_days: u32 }
    struct NotificationSettings { channel: ChannelId, role: Option<RoleId>, cooldown_minutes: i64 }
    struct Assets { emojis: BTreeMap<String, Emoji>, public_url: Option<String>, #[serde(default)] site: Option<SiteAddress> }
    struct SiteAddress { server: ids::ServerId, url: String }
    struct Emoji { id: EmojiId, animated: bool }

    struct Gathering {
        id: GatheringId,
        mode: Mode,
        game_type: GameType,
        #[serde(default, skip_serializing_if = "NationChanges::is_empty")] nation_changes: NationChanges,
        creator: Player,
        creator_avatar_url: String,
        channel: ChannelId,
        participants: Vec<Participant>,
        invited: Vec<PlayerId>,
        called_when_full: Option<Vec<PlayerId>>,
        #[serde(default)]
        called_later: Vec<Vec<PlayerId>>,
        steam_link: Option<SteamLink>,
        notify_again_at: Option<Timestamp>,
        #[serde(default, skip_serializing_if = "format::is_default")] reserves: Vec<Participant>,
        #[serde(default, skip_serializing_if = "format::is_default")] kicked: Vec<PlayerId>,
        #[serde(default, skip_serializing_if = "format::is_default")] plan: Option<Plan>,
        #[serde(default, skip_serializing_if = "format::is_default")] notices: Vec<Notice>,
    }
    struct Participant {
        player: Player,
        rating: Rating,
        #[serde(skip)] doubt: Doubt,
        #[serde(default, skip_serializing_if = "Option::is_none")] team: Option<Side>,
        ready: bool,
        #[serde(default, skip_serializing_if = "format::is_default")] ready_by: Option<Timestamp>,
        bans: Vec<Nation>,
    }
    struct Notifications {
        gathering: GatheringId,
        mode: Mode,
        game_type: GameType,
        sent: Vec<Notification>,
        fate: Fate,
    }
    struct Notified { player: PlayerId, at: Vec<Timestamp> }
    struct Notification {
        by: Player,
        message: Option<String>,
        free_places: usize,
        channel: ChannelId,
        role: Option<RoleId>,
    }

    struct Game {
        number: GameNumber,
        mode: Mode,
        game_type: GameType,
        #[serde(default, skip_serializing_if = "NationChanges::is_empty")] nation_changes: NationChanges,
        started_at: Timestamp,
        slots: Vec<Slot>,
        #[serde(default)] former_substitutes: Vec<Seat>,
        #[serde(default)]
        substitutions: Vec<Substitution>,
        server_bans: Vec<Nation>,
        redraft: Redraft,
        #[serde(default, skip_serializing_if = "format::is_default")] ballots: Ballots,
        #[serde(default, skip_serializing_if = "format::is_default")] pauses: Pauses,
        #[serde(default, skip_serializing_if = "format::is_default")] open_seats: Vec<OpenSeat>,
        steam_link: Option<SteamLink>,
        state: State,
        rematch: Option<GatheringId>,
        #[serde(rename = "kept_place")]
        kept_position: Option<Position>,
        contest_until: Option<Timestamp>,
        contests: Vec<Contest>,
        audit: Vec<Audit>,
        imported: Option<Imported>,
        save: Option<SaveNote>,
        closed_at: Option<Timestamp>,
    }
    struct Slot { seat: Seat, offers: Vec<Nation>, nation: Option<Nation> }
    struct Seat {
        player: Player,
        side: Side,
        rating: Rating,
        #[serde(default, skip_serializing_if = "Option::is_none")] doubt: Doubt,
        bans: Vec<Nation>,
        starter: Option<Box<Seat>>,
        quit: bool,
    }
    struct Substitution { out: Player, newcomer: Player, at: Timestamp }
    struct Redraft { votes: Vec<PlayerId>, done: bool }
    struct GameResult {
        places: Places,
        victory: Option<Victory>,
        turns: Option<i64>,
        reported_by: Option<PlayerId>,
        at: Timestamp,
        season: u32,
        order: u32,
        changes: Vec<RatingChange>,
    }
    struct RatingChange {
        player: PlayerId,
        before: Rating,
        after: Rating,
        #[serde(default, skip_serializing_if = "Option::is_none")] doubt: Doubt,
        #[serde(default, skip_serializing_if = "Option::is_none")] win_chance: Option<Chance>,
    }
    struct Scrap { by: Player, reason: Option<String>, at: Timestamp }
    struct Proposal {
        id: InteractionId,
        game: GameNumber,
        offer: Offer,
        from: Player,
        to: Player,
        until: Timestamp,
        decision: Option<Decision>,
    }

    struct Season {
        number: u32,
        name: Option<String>,
        ordinal: u32,
        started_at: Timestamp,
        ended_at: Option<Timestamp>,
        generation: Generation,
        modes: Vec<Mode>,
        results: u32,
        last_order: u32,
        last_result_at: Option<Timestamp>,
        revision: u32,
    }
    struct Standing {
        season: u32,
        mode: ModeKey,
        player: Player,
        rating: Rating,
        wins: u32,
        games: u32,
        #[serde(default)] doubt: Doubt,
        #[serde(default)] week: BTreeMap<jiff::civil::Date, Rating>,
    }
    struct FinalTable { season: u32, channel: ChannelId, top: Vec<Standing> }
    struct Leaderboard {
        mode: ModeKey,
        channel: ChannelId,
        posted_by: InteractionId,
        title: Option<String>,
        refreshed_at: Option<Timestamp>,
        next_refresh: Timestamp,
        top: Vec<Standing>,
    }
}

stored! {
    enum State { InProgress, Finished { result: GameResult }, Scrapped { scrap: Scrap } }
    enum Fate { Open, Started { game: GameNumber }, Ended }
    enum Post {
        Panel,
        Leaderboard { mode: ModeKey },
        FinalTable { season: u32 },
        Gathering { id: GatheringId },
        FullCall { id: GatheringId, #[serde(default)] index: usize },
        Notification { id: GatheringId, index: usize },
        Notice { id: GatheringId, index: usize },
        Cancelled { id: GatheringId },
        Ballot { number: GameNumber, index: usize },
        OpenSeat { number: GameNumber, id: InteractionId },
        Game { number: GameNumber },
        Recap { number: GameNumber },
        Assignment { number: GameNumber, page: usize },
        Proposal { number: GameNumber, id: InteractionId },
    }
    enum Announcement {
        Log { by: Player, mode: Box<Mode>, game_type: GameType, event: Event },
        Rehost { game: GameNumber, by: Player, players: Vec<PlayerId> },
        Redrafted { game: GameNumber, players: Vec<PlayerId> },
        Finished {
            game: GameNumber,
            by: Player,
            outcome: Outcome,
            players: Vec<PlayerId>,
            until: Timestamp,
        },
        Scrapped { game: GameNumber, scrap: Scrap, players: Vec<PlayerId>, until: Timestamp },
        Contested { game: GameNumber, contest: Contest },
        Ruled { game: GameNumber, audit: Audit, #[serde(default)] players: Vec<PlayerId> },
        News { game: GameNumber, news: GameNews, players: Vec<PlayerId> },
        Warned { by: Player, player: Player, reason: String, channel: Option<ChannelId> },
        Purged { by: Player, player: Player, reason: String },
        Contradicted { game: Box<Game> },
        Merged { by: Player, placeholder: Player, member: Player },
        Suspended { suspension: Suspension },
        Unsuspended { by: Player, player: Player },
    }
    enum Event {
        Created,
        Joined,
        Left,
        Kicked { player: Player },
        Cancelled,
        Restored,
        Notified { message: Option<String> },
        Swapped { game: GameNumber, first: Player, second: Player },
        Scrapped { game: GameNumber, reason: Option<String> },
        QuitMarked { game: GameNumber, player: Player, has_quit: bool },
        Ruled { game: GameNumber, audit: Audit },
    }
}
