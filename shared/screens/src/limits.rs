//! How much a message shows, and for how long.

use jiff::SignedDuration;

pub const LEADERBOARD_PLAYERS: usize = 15;
pub const PANEL_GAMES: usize = 15;
pub const NATIONS_PER_BANS_PAGE: usize = 15;
pub const NATIONS_PER_ASSIGNMENT: usize = 20;
/// Five menus of 25 fill a message.
pub const NATIONS_IN_MENUS: usize = 125;

pub const LEADERBOARD_REFRESH: SignedDuration = SignedDuration::from_hours(1);
pub const PANEL_REFRESH: SignedDuration = SignedDuration::from_mins(5);
pub const THREAD_ARCHIVE: SignedDuration = SignedDuration::from_hours(24);
pub const GAME_TIMES_CACHE: SignedDuration = SignedDuration::from_hours(1);
/// The buttons under a correction's preview or a new season's question.
pub const CONFIRMATION: SignedDuration = SignedDuration::from_mins(10);
/// The bans, kick, stats and settings menus.
pub const LONG_MENU: SignedDuration = SignedDuration::from_mins(3);
/// The type buttons, the link to a new card, and the player, channel and role pickers.
pub const SHORT_MENU: SignedDuration = SignedDuration::from_secs(60);
/// Refusals to commands that disappear on their own.
pub const BRIEF_REFUSAL: SignedDuration = SignedDuration::from_secs(20);
