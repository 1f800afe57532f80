//! The league's rules. Nothing here does I/O: time and randomness are passed in, and a move that
//! is not allowed comes back as a [`Refusal`] with the state untouched.

mod announcement;
mod catalogue;
pub mod draft;
mod game;
mod game_times;
mod gathering;
mod keyed;
mod ledger;
pub mod limits;
mod mode;
mod nation;
mod notification;
mod player;
mod post;
mod proposal;
pub mod rating;
mod refusal;
mod request;
mod save;
mod season;
mod settings;
mod stats;
mod steam;

pub use announcement::{Announcement, Event, Purpose, Trouble};
pub use catalogue::{Cursor, Filter, Found, Listing, Shelf, Stage};
pub use game::{
    Amendment, Audit, Contest, Correction, Game, GameNumber, GameResult, Imported, Outcome, Place,
    Redraft, Report, Ruling, Scrap, Seat, Slot, State, Substitution, Vote,
};
pub use game_times::{GameTimes, Starts};
pub use gathering::{Gathering, Participant};
pub use keyed::UnknownKey;
pub use ledger::{
    Book, Career, Curve, Day, Entry, KindTotals, Line, NationScore, Part, Places, Point, Renaming,
    Rivalry, Score, Tally, Totals,
};
pub use mode::{GameType, Mode, Victory};
pub use nation::Nation;
pub use notification::{Fate, Notification, Notifications, Notified};
pub use player::{Actor, Player, Profile, Rights, Suspension};
pub use post::{Placed, Post, Showing};
pub use proposal::{Decision, Offer, Proposal};
pub use rating::{Rank, Rating, RatingChange};
pub use refusal::Refusal;
pub use request::{Move, Preview, Progress, Queue, Request, Subject};
pub use save::{
    AcceptedSave, Attempts, Contradiction, Filled, Fit, GameSaves, Judgement, Known, Match, Pair,
    PairedBy, SaveFacts, SaveNote, SavedPlayer, SavedWin, Submission, Verdict,
};
pub use season::{FinalTable, Leaderboard, Season, Standing};
pub use settings::{Assets, Emoji, Language, NotificationSettings, Settings, SiteAddress};
pub use stats::{Period, PlayerStats, Screen, Tab, View};
pub use steam::SteamLink;
