use rules::{Game, Suspension};

/// What is waiting for a moderator, the oldest first.
#[derive(Clone, Debug, Default)]
pub struct Queue {
    pub contested: Vec<Game>,
    pub suspensions: Vec<Suspension>,
    pub overdue: Vec<Game>,
}

impl Queue {
    /// Of each kind.
    pub const SHOWN: usize = 10;
}
