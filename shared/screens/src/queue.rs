use ids::PlayerId;
use rules::{Game, Suspension};

/// What is waiting for a moderator, the oldest first.
#[derive(Clone, Debug, Default)]
pub struct Queue {
    pub contested: Vec<Game>,
    pub suspensions: Vec<Suspension>,
    pub overdue: Vec<Game>,
    /// The newest first.
    pub hasty: Vec<Game>,
    /// Pairs of members behind one Steam account.
    pub shared_steam: Vec<[PlayerId; 2]>,
}

impl Queue {
    /// Of each kind.
    pub const SHOWN: usize = 10;
    /// Of each kind that only looks wrong.
    pub const ODDITIES: usize = 5;
}
