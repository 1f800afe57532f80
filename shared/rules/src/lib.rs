//! The league's rules. Nothing here does I/O: time and randomness are passed in, and a move that
//! is not allowed comes back as a [`Refusal`] with the state untouched.

mod appointment;
mod board;
mod board_rules;
mod catalogue;
mod conduct;
mod customs;
mod draft;
mod game;
mod game_times;
mod gathering;
mod key;
mod language;
mod ledger;
pub mod limits;
mod mode;
mod mode_editing;
mod nation;
mod notification;
mod own_nations;
mod places;
mod player;
mod proposal;
mod rating;
mod refusal;
mod request;
mod save;
mod season;
mod settings;
pub mod skill;
mod stats;
mod steam;
mod teams;
#[cfg(test)]
mod tests;
pub mod when;

pub use appointment::{Appointment, Plan};
pub use board::Board;
pub use board_rules::BoardRules;
pub use catalogue::{Cursor, Filter, Found, GameIndex, Listing, Stage};
pub use conduct::{Conduct, Deed, Note};
pub use customs::{Confirm, Control, Customs, ScrapVote};
pub use game::{
    Adjournment, Amendment, Audit, Ballot, Ballots, Contest, Correction, Count, Game, GameResult,
    Imported, Motion, OpenSeat, Outcome, Pauses, Redraft, Report, Ruling, Scrap, Seat, Slot, State,
    Substitution, Vote,
};
pub use game_times::{GameTimes, Starts};
pub use gathering::{Cancelled, Gathering, News, Notice, Participant};
pub use ids::GameNumber;
pub use key::UnknownKey;
pub use language::Language;
pub use ledger::{
    Best, Book, Career, Curve, Day, Entry, Feat, KindTotals, Ladder, LadderCounts, Line,
    NationScore, Part, Point, Records, Renaming, Rivalry, Score, Tally, Totals,
};
pub use mode::{Mode, ModeKey, ResultKind, Rules};
pub use mode_editing::ModeOptions;
pub use nation::{Badge, GameType, Nation, NationChanges, NationFacts, Nations};
pub use notification::{Fate, Notification, Notifications, Notified};

pub use places::{Places, Side, Victory};
pub use player::{Actor, Player, Profile, Rights, Suspension};
pub use proposal::{Decision, Offer, Proposal};
pub use rating::{Chance, Doubt, Entrant, Rank, Rating, RatingChange, RatingSystem};
pub use refusal::{Refusal, Shortage};
pub use request::{Attached, ImportChoices, Move, Preview, Progress, Request, Subject};
pub use save::{
    AcceptedSave, Attempts, Behind, Contradiction, Filled, Fit, GameSaves, Judgement, Known, Match,
    Pair, PairedBy, SaveFacts, SaveNote, SavedPlayer, SavedWin, Submission, TurningPoint, Twist,
    Verdict,
};
pub use season::{Position, Season, Standing};
pub use settings::{Access, NotificationSettings, Purpose, Settings};
pub use stats::{Period, PlayerStats};
pub use steam::SteamLink;
