//! The league's fixed numbers and time spans.

use std::ops::RangeInclusive;

use jiff::SignedDuration;

pub const OFFERS_PER_PLAYER: usize = 3;
/// With the twelve bans of a full FFA, this leaves exactly the 18 nations that its draft deals.
pub const SERVER_BANS: usize = 13;
pub const TURNS: RangeInclusive<i64> = 1..=330;
pub const COOLDOWN_MINUTES: RangeInclusive<i64> = 3..=60;
pub const DEFAULT_COOLDOWN_MINUTES: i64 = 15;
pub const SUSPENSION_DAYS: RangeInclusive<i64> = 1..=365;
/// Open at once, of one member's making.
pub const OWN_GATHERINGS: usize = 3;
/// From one member within the server's pause, over all gatherings.
pub const OWN_NOTIFICATIONS: usize = 3;

/// For one player and game, in [`UPLOAD_WINDOW`].
pub const UPLOADS_PER_GAME: usize = 10;
pub const GAME_SAVE_BYTES: u32 = 15 << 20;

pub const NOTIFICATION_CHARS: u16 = 200;
pub const REASON_CHARS: u16 = 100;
pub const TITLE_CHARS: u16 = 100;
pub const SEASON_NAME_CHARS: u16 = 50;
/// They are all kept in the game's row.
pub const RULINGS_PER_GAME: usize = 100;
/// Each is listed under the game, in the transactions that change it.
pub const FORMER_SUBSTITUTES: usize = 4;
/// The latest of a game's, for its history.
pub const SUBSTITUTIONS: usize = 20;
/// A transaction holds 100 rows, and each season that it switches takes two.
pub const SEASONS_AT_ONCE: usize = 40;

pub const LEADERBOARD_PLAYERS: usize = 15;
pub const PANEL_GAMES: usize = 15;
pub const NATIONS_PER_BANS_PAGE: usize = 15;
pub const NATIONS_PER_ASSIGNMENT: usize = 20;

pub const AUTODELETE: SignedDuration = SignedDuration::from_hours(3);
pub const LEADERBOARD_REFRESH: SignedDuration = SignedDuration::from_hours(1);
pub const PANEL_REFRESH: SignedDuration = SignedDuration::from_mins(5);
pub const THREAD_ARCHIVE: SignedDuration = SignedDuration::from_hours(24);
pub const REDRAFT_WINDOW: SignedDuration = SignedDuration::from_mins(15);
pub const CONTEST_WINDOW: SignedDuration = SignedDuration::from_hours(48);
/// After this long a game in progress is in the moderators' queue, and "No result" on the site.
pub const OVERDUE: SignedDuration = SignedDuration::from_hours(48);
pub const GAME_TIMES_CACHE: SignedDuration = SignedDuration::from_hours(1);
/// The "30 days" of the statistics.
pub const MONTH: SignedDuration = SignedDuration::from_hours(30 * 24);
/// The buttons under a correction's preview or a new season's question.
pub const CONFIRMATION: SignedDuration = SignedDuration::from_mins(10);
pub const UPLOAD_WINDOW: SignedDuration = SignedDuration::from_hours(24);
pub const CLOSING_CHECK: SignedDuration = SignedDuration::from_mins(10);
pub const SWAP_ANSWER: SignedDuration = SignedDuration::from_mins(3);
pub const SUBSTITUTE_ANSWER: SignedDuration = SignedDuration::from_mins(15);
/// The bans, kick, stats and settings menus.
pub const LONG_MENU: SignedDuration = SignedDuration::from_mins(3);
/// The type buttons, the link to a new card, and the player, channel and role pickers.
pub const SHORT_MENU: SignedDuration = SignedDuration::from_secs(60);
/// Refusals to commands that disappear on their own.
pub const BRIEF_REFUSAL: SignedDuration = SignedDuration::from_secs(20);
