//! Filling the teams that players have not chosen.

use rand::{Rng, seq::SliceRandom};

use crate::{
    Participant, Side,
    skill::{self, Strength},
};

/// Each participant's team, such that the win chances are as even as their own choices allow.
/// The teams must come out equal.
pub fn balance(participants: &[Participant], teams: usize, rng: &mut impl Rng) -> Vec<Side> {
    let strength = |it: &Participant| Strength {
        rating: it.rating.0,
        doubt: it.doubt.unwrap_or(Strength::START.doubt),
    };
    let mut search = Search {
        strengths: participants.iter().map(strength).collect(),
        teams: vec![Vec::new(); teams],
        sides: Vec::from_iter(participants.iter().map(|it| it.team.unwrap_or(Side(0)))),
        best: None,
    };
    let mut free = Vec::new();
    for (at, participant) in participants.iter().enumerate() {
        match participant.team {
            Some(Side(team)) => search.teams[usize::from(team)].push(search.strengths[at]),
            None => free.push(at),
        }
    }
    // Among equals, the order of joining decides nothing.
    free.shuffle(rng);
    search.seat(&free);
    search.best.map(|(_, sides)| sides).unwrap_or(search.sides)
}

/// Twelve players make at most 15,400 different teams, so all are tried.
struct Search {
    strengths: Vec<Strength>,
    teams: Vec<Vec<Strength>>,
    sides: Vec<Side>,
    /// With the gap between the highest and the lowest chance.
    best: Option<(u16, Vec<Side>)>,
}

impl Search {
    fn seat(&mut self, free: &[usize]) {
        let Some((&player, rest)) = free.split_first() else { return self.judge() };
        let size = self.strengths.len() / self.teams.len();
        for (team, side) in (0..self.teams.len()).zip((0..).map(Side)) {
            // One empty team is as good as another.
            let is_repeat =
                self.teams[team].is_empty() && self.teams[..team].iter().any(Vec::is_empty);
            let is_perfect = matches!(self.best, Some((0, _)));
            if self.teams[team].len() < size && !is_repeat && !is_perfect {
                self.teams[team].push(self.strengths[player]);
                self.sides[player] = side;
                self.seat(rest);
                self.teams[team].pop();
            }
        }
    }

    fn judge(&mut self) {
        let chances = skill::win_chances(&self.teams);
        let gap =
            chances.iter().max().zip(chances.iter().min()).map_or(0, |(most, least)| most - least);
        if self.best.as_ref().is_none_or(|(best, _)| gap < *best) {
            self.best = Some((gap, self.sides.clone()));
        }
    }
}
