//! Work that a commit calls for. These definitions are the stored form.

use ids::{
    ChannelId, GatheringId, Generation, InteractionId, MessageId, PlayerId, RoleId, ServerId, Token,
};
use jiff::Timestamp;
use rules::{Cursor, GameNumber, Language, ModeKey, Player, Renaming};
use screens::{Announcement, Post};
use serde::{Deserialize, Serialize};

use crate::{
    Barred, SentSave,
    format::{self, stored_as_is},
};

stored_as_is!(Job);

/// Each is safe to run twice, at once, and in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Job {
    /// Brings these messages in step with the stored state, in this order.
    Draw {
        #[serde(with = "format")]
        posts: Vec<Post>,
    },
    /// Draws the panel, the leaderboard, and every open gathering and game.
    DrawLive,
    /// Posts a new gathering's card, then removes the creator's private message or, with
    /// `link`, turns it into a link to the card.
    Present {
        gathering: GatheringId,
        token: Token,
        link: bool,
        #[serde(with = "format")]
        language: Language,
    },
    Announce {
        #[serde(with = "format")]
        announcement: Announcement,
    },
    /// Deletes a private reply.
    Dismiss {
        token: Token,
    },
    /// Sends a second private reply, which is removed at `until`.
    FollowUp {
        token: Token,
        message: serde_json::Value,
        until: Timestamp,
    },
    DismissFollowUp {
        token: Token,
        message: MessageId,
    },
    /// Deletes a private menu once its countdown has run out.
    CloseMenu {
        menu: InteractionId,
    },
    /// Turns off a private menu whose deadline has come, unless something has taken its place.
    ExpireMenu {
        token: Token,
    },
    /// Turns off the buttons of a card whose gathering no longer exists.
    TurnOff {
        channel: ChannelId,
        message: MessageId,
    },
    Arm {
        timer: Timer,
        at: Timestamp,
    },
    /// Rings a timer whose time has come already.
    Ring {
        timer: Timer,
    },
    /// Gives a player the suspension that an admin has set for a quit, unless they are a moderator.
    SuspendQuitter {
        game: GameNumber,
        #[serde(with = "format")]
        player: Player,
        #[serde(with = "format")]
        by: Player,
    },
    /// Finds or creates the channels that are not given, and posts the panel.
    SetUp {
        gathering: Option<ChannelId>,
        history: Option<ChannelId>,
        #[serde(with = "format")]
        discord_language: Language,
        /// The private reply to report in, unless the bot has just been added.
        menu: Option<InteractionId>,
    },
    /// Says how set-up went: in the private reply or, without one, to the moderators.
    ReportSetUp {
        menu: Option<InteractionId>,
    },
    /// Draws the `/guild config` card, which needs the bot's permissions from Discord.
    ShowSettings {
        menu: InteractionId,
    },
    /// Turns off the `/guild config` card's menu once its countdown has run out.
    CloseSettings {
        menu: InteractionId,
    },
    RefreshLeaderboard,
    /// Takes a member out of their gatherings, if they are suspended.
    RemoveSuspended {
        player: PlayerId,
    },
    /// Takes "Redraft" off a game's card, if it is still there.
    CloseRedraft {
        game: GameNumber,
    },
    /// Takes down the open questions of a game that has ended.
    WithdrawProposals {
        game: GameNumber,
        proposals: Vec<InteractionId>,
    },
    /// Gives a member the notification role or takes it away, and says so in a private reply.
    NotificationRole {
        player: PlayerId,
        give: bool,
        menu: InteractionId,
    },
    GiveRankRole {
        player: PlayerId,
        /// Former rank roles, to be taken back.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        retired: Vec<RoleId>,
    },
    /// Gives rank roles to the season's players, a page at a time.
    GiveRankRoles {
        /// The current one, unless given.
        #[serde(default)]
        season: Option<u32>,
        /// The one that the roles follow, unless given.
        #[serde(default, with = "format")]
        ladder: Option<ModeKey>,
        after: Option<([u32; 3], PlayerId)>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        retired: Vec<RoleId>,
    },
    /// Brings stars and rank roles in step with the ratings.
    FollowRatings {
        /// Those whose rank may have changed.
        ranks: Vec<PlayerId>,
        /// Whose stars to update on the open cards, if not everyone's.
        stars: Option<Vec<PlayerId>>,
    },
    /// Records these players' names.
    Introduce {
        #[serde(with = "format")]
        players: Vec<Player>,
    },
    /// Records the new name of someone who has played.
    Rename {
        #[serde(with = "format")]
        player: Player,
    },
    /// Finds out for the site whether a visitor is on the server.
    CheckMember {
        player: PlayerId,
    },
    /// Works out what a request would change, and shows it above "Confirm".
    Preview {
        request: InteractionId,
    },
    /// Carries out a confirmed request.
    Correct {
        request: InteractionId,
    },
    /// Tells the ledger of a reopened game's new result, or of nations that a save has filled in.
    Reenter {
        game: GameNumber,
    },
    /// Replays the current season as it stands, after a change of time zone.
    Replay,
    /// Hands a player's games to an anonymous name.
    Erase {
        #[serde(with = "format")]
        renaming: Renaming,
    },
    /// Takes an erased player out of the games' saves, a page at a time.
    EraseFromSaves {
        #[serde(default)]
        player: Option<PlayerId>,
        steam_id: Option<u64>,
        nicknames: Vec<String>,
        after: Option<GameNumber>,
    },
    /// Brings the games' rows in step with the ledger.
    CatchUp,
    /// Redraws a few of the cards whose figures a replay has changed, and comes back for more.
    RedrawStale,
    /// Redraws a game's card if it is still there, and leaves an archived thread archived.
    TouchUp {
        game: GameNumber,
    },
    /// Deletes these generations, but for any that a season is using.
    Discard {
        generations: Vec<Generation>,
    },
    /// Posts the final table of a season that has ended.
    CloseSeason {
        season: u32,
    },
    /// Brings the final tables of these seasons in step with a replay.
    MendFinalTables {
        seasons: Vec<u32>,
    },
    /// Remembers who a game's players are in Steam, as far as that is confirmed.
    RememberPairs {
        game: GameNumber,
    },
    /// Matches again the saves of the games that may yet close, a page at a time.
    CheckSaves {
        after: Option<GameNumber>,
    },
    /// Posts the recap of the save with this hash in the game's thread, once that may be shown.
    #[serde(rename = "post_score_chart")]
    PostRecap {
        game: GameNumber,
        hash: String,
    },
    /// Brings a game's recap in step, if it has one.
    MendRecap {
        game: GameNumber,
    },
    /// Asks Discord for the server's name and icon.
    FetchBanner,
    /// Deletes the files of these saves, but for any that a game lists.
    DeleteSaves {
        hashes: Vec<String>,
    },
    /// Looks for saves and Steam links among the new messages in the games' threads.
    Poll,
    /// Copies an attachment to the bucket, where the reader finds it.
    FetchSave {
        sent: SentSave,
        url: String,
    },
    /// Waits for the reader, and says what became of the file.
    ReportSave {
        sent: SentSave,
    },
    RefuseSave {
        sent: SentSave,
        why: Barred,
    },
    /// Draws a statistics card or a search.
    ShowScreen {
        menu: InteractionId,
    },
    /// Turns off a screen's buttons once its countdown has run out.
    CloseScreen {
        menu: InteractionId,
    },
    ShowGameTimes {
        menu: InteractionId,
        force_update: bool,
    },
    /// Makes the latest import's links, or removes what is left of one that was undone.
    FinishImport,
    /// Sends one file of the league's games.
    ExportGames {
        menu: InteractionId,
        part: usize,
        #[serde(with = "format")]
        after: Option<Cursor>,
    },
    ShowPlaceholders {
        menu: InteractionId,
        page: usize,
    },
    /// Fills in what an earlier release did not store, a page at a time.
    Upgrade {
        from: Upgrade,
    },
}

/// How far [`Job::Upgrade`] has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "at", rename_all = "snake_case")]
pub enum Upgrade {
    Saves { after: Option<GameNumber> },
    Names { after: Option<String> },
    Seasons { after: Option<u32> },
}

impl Job {
    pub fn draw(posts: impl IntoIterator<Item = Post>) -> Self {
        Self::Draw { posts: posts.into_iter().collect() }
    }
}

/// A Scheduler one-shot. It is a hint to look at the stored time, which decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Timer {
    Autodelete {
        gathering: GatheringId,
    },
    Cooldown {
        gathering: GatheringId,
    },
    /// Its reminders and its ready timer.
    Gathering {
        gathering: GatheringId,
    },
    /// Its reminders and its votes.
    Game {
        game: GameNumber,
    },
    Leaderboard,
    Contests,
    /// Only the sweep rings it.
    Upgrade,
}

/// What Scheduler sends to the `timers` function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "ring", rename_all = "snake_case")]
pub enum TimerEvent {
    Sweep { v: u32 },
    OneShot { v: u32, server: ServerId, timer: Timer },
}
