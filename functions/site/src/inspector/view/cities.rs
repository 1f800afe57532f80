//! The names of cities. A summary has them only inside sentences such as "Delhi is founded.", in
//! any language, so a name is what is left of one without the words that they all share.

use std::collections::HashMap;

use civ5save::{Event, EventKind, Save};

pub struct Cities(HashMap<(u16, u16), Vec<Founding>>);

struct Founding {
    turn: u32,
    name: String,
}

impl Cities {
    pub fn of(save: &Save) -> Self {
        let founded = save.events().iter().filter(|event| event.kind == EventKind::CityFounded);
        let told: Vec<(&Event, String)> =
            founded.map(|event| (event, event.plain_text())).collect();
        let words: Vec<Vec<_>> = told
            .iter()
            .map(|(_, text)| text.trim_end_matches(['.', '!']).split(' ').collect())
            .collect();
        let before = shared(&words, |words, n| words.get(n));
        let after = shared(&words, |words, n| words.iter().nth_back(n));
        let mut cities = HashMap::<_, Vec<_>>::new();
        for ((event, _), words) in told.iter().zip(&words) {
            let name = words.get(before..words.len().saturating_sub(after)).unwrap_or_default();
            if let (Some(&plot), false) =
                (event.plots.first(), name.is_empty() || before + after == 0)
            {
                cities
                    .entry(plot)
                    .or_default()
                    .push(Founding { turn: event.turn, name: name.join(" ") });
            }
        }
        Self(cities)
    }

    /// Each plot's names, with the turn of each founding.
    pub fn all(&self) -> impl Iterator<Item = ((u16, u16), u32, &str)> {
        self.0.iter().flat_map(|(plot, all)| all.iter().map(|it| (*plot, it.turn, &*it.name)))
    }

    /// A plot can get a new city after a razing.
    pub fn name(&self, plot: (u16, u16), turn: u32) -> Option<&str> {
        let founding = self.0.get(&plot)?.iter().rfind(|founding| founding.turn <= turn)?;
        Some(&founding.name)
    }
}

/// How many words are the same in every sentence, counted as `nth` counts them.
fn shared<'a>(
    sentences: &'a [Vec<&'a str>],
    nth: impl Fn(&'a [&'a str], usize) -> Option<&'a &'a str>,
) -> usize {
    let Some((first, others)) = sentences.split_first() else { return 0 };
    (0..first.len())
        .take_while(|&n| others.iter().all(|other| nth(other, n) == nth(first, n)))
        .count()
}
