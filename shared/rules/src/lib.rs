//! The league's rules. Nothing here does I/O: time and randomness are passed in, and a move that
//! is not allowed comes back as a [`Refusal`] with the state untouched.

mod catalogue;
mod draft;
mod game;
mod game_times;
mod gathering;
mod key;
mod language;
mod ledger;
pub mod limits;
mod mode;
mod nation;
mod notification;
mod places;
mod player;
mod proposal;
mod rating;
mod refusal;
mod request;
mod save;
mod season;
mod settings;
mod stats;
mod steam;
#[cfg(test)]
mod tests;

pub use catalogue::{Cursor, Filter, Found, GameIndex, Listing, Stage};
pub use game::{
    Amendment, Audit, Contest, Correction, Game, GameResult, Imported, Outcome, Redraft, Report,
    Ruling, Scrap, Seat, Slot, State, Substitution, Vote,
};
pub use game_times::{GameTimes, Starts};
pub use gathering::{Gathering, Participant};
pub use ids::GameNumber;
pub use key::UnknownKey;
pub use language::Language;
pub use ledger::{
    Book, Career, Curve, Day, Entry, KindTotals, Ladder, LadderCounts, Line, NationScore, Part,
    Point, Renaming, Rivalry, Score, Tally, Totals,
};
pub use mode::{Mode, ModeKey, Rules};
pub use nation::{Badge, GameType, Nation, NationFacts, Nations};
pub use notification::{Fate, Notification, Notifications, Notified};
pub use places::{Places, Side, Victory};
pub use player::{Actor, Player, Profile, Rights, Suspension};
pub use proposal::{Decision, Offer, Proposal};
pub use rating::{Entrant, Rank, Rating, RatingChange, RatingSystem};
pub use refusal::Refusal;
pub use request::{Move, Preview, Progress, Request, Subject};
pub use save::{
    AcceptedSave, Attempts, Contradiction, Filled, Fit, GameSaves, Judgement, Known, Match, Pair,
    PairedBy, SaveFacts, SaveNote, SavedPlayer, SavedWin, Submission, Verdict,
};
pub use season::{Position, Season, Standing};
pub use settings::{NotificationSettings, Purpose, Settings};
pub use stats::{Period, PlayerStats};
pub use steam::SteamLink;
