//! What a save tells of how its game went.

use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub turn: u32,
    /// Of the save.
    pub slot: u8,
    pub twist: Twist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// It took the lead on points, and kept that for a while.
    Lead,
    /// Likewise, from the furthest back that anyone did.
    Comeback {
        behind: Behind,
    },
    /// It took the first city of the slot `of`, which may be its own.
    Capital {
        of: u8,
    },
    Out,
}

/// How far a nation trailed the leader's score, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Behind {
    pub turn: u32,
    pub points: u32,
}

impl TurningPoint {
    /// The weightiest, and of those the latest. They stay in their order.
    pub fn keep(all: &mut Vec<Self>, most: usize) {
        let weight = |point: &Self| match point.twist {
            Twist::Comeback { .. } => 3,
            Twist::Out => 2,
            Twist::Capital { .. } => 1,
            Twist::Lead => 0,
        };
        let last_lead = all.iter().rfind(|it| it.twist == Twist::Lead).copied();
        let mut kept = all.clone();
        kept.sort_by_key(|point| Reverse((Some(*point) == last_lead, weight(point), point.turn)));
        kept.truncate(most);
        all.retain(|point| kept.contains(point));
        all.truncate(most);
    }
}
