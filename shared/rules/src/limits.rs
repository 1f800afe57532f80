//! The league's fixed numbers and time spans.

use std::ops::RangeInclusive;

use jiff::SignedDuration;

/// In any mode. A transaction has room for the finish of such a game.
pub const PLAYERS: usize = 12;
/// With the twelve bans of a full FFA, this leaves exactly the 18 nations that its draft deals.
pub const SERVER_BANS: usize = 13;

pub const MODES: usize = 10;
pub const MODE_NAME_CHARS: u16 = 24;
pub const NOTE_CHARS: u16 = 200;
pub const TEAMS: usize = 6;
/// For each player, as are the offers.
pub const BANS: usize = 5;
pub const OFFERS: usize = 6;
pub const TURNS: usize = 1500;
/// That no list has, and that an admin has added.
pub const OWN_NATIONS: usize = 60;
pub const BOARD_GAMES: RangeInclusive<i64> = 0..=100;
pub const IDLE_DAYS: RangeInclusive<i64> = 0..=365;
pub const START_RATING: u32 = 1000;
/// Under Skill, a rating is marked provisional until its player has this many games.
pub const PROVISIONAL_GAMES: u32 = 5;

pub const READY_MINUTES: usize = 30;
pub const RESERVES: usize = 12;
/// The latest of a gathering's mentions. Older ones are taken down.
pub const NOTICES: usize = 8;
/// In a player's record.
pub const NOTES: usize = 100;
pub const QUIT_DAYS: RangeInclusive<i64> = 0..=365;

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

pub const AUTODELETE: SignedDuration = SignedDuration::from_hours(3);
pub const REDRAFT_WINDOW: SignedDuration = SignedDuration::from_mins(15);
pub const CONTEST_WINDOW: SignedDuration = SignedDuration::from_hours(48);
/// After this long a game in progress is in the moderators' queue, and "No result" on the site.
pub const OVERDUE: SignedDuration = SignedDuration::from_hours(48);
/// The "30 days" of the statistics.
pub const MONTH: SignedDuration = SignedDuration::from_hours(30 * 24);
pub const UPLOAD_WINDOW: SignedDuration = SignedDuration::from_hours(24);
pub const CLOSING_CHECK: SignedDuration = SignedDuration::from_mins(10);
pub const SWAP_ANSWER: SignedDuration = SignedDuration::from_mins(3);
pub const SUBSTITUTE_ANSWER: SignedDuration = SignedDuration::from_mins(15);
pub const PLAN_AHEAD: SignedDuration = SignedDuration::from_hours(30 * 24);
pub const REMINDER: SignedDuration = SignedDuration::from_hours(1);
pub const RESTORE_WINDOW: SignedDuration = SignedDuration::from_mins(10);
/// After this long, a result that nobody has contested stands by itself.
pub const RESULT_WAIT: SignedDuration = SignedDuration::from_hours(24);
/// To cancel a game, or to mark a quitter.
pub const VOTE: SignedDuration = SignedDuration::from_mins(15);
/// Quits this far apart count together.
pub const QUITS_COUNT_FOR: SignedDuration = SignedDuration::from_hours(90 * 24);
/// A rated game that is shorter is shown to the moderators, for [`HASTY_SHOWN`].
pub const HASTY: SignedDuration = SignedDuration::from_mins(10);
pub const HASTY_SHOWN: SignedDuration = SignedDuration::from_hours(7 * 24);
