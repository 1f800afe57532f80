//! What the bot's messages show. `store` keeps these, `league` fills them in and `cards` draws them.

mod announcement;
mod assets;
mod boards;
pub mod limits;
mod post;
mod queue;
mod stats;

pub use announcement::{Announcement, Event, GameNews, Trouble};
pub use assets::{Assets, Emoji, SiteAddress};
pub use boards::{FinalTable, Leaderboard};
pub use post::{Post, Posting, Showing, assignment_pages};
pub use queue::Queue;
pub use stats::{Screen, Tab, View};
