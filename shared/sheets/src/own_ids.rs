//! A league's own ids for its players. They tell who has changed their name, and who shares one.

use std::collections::{HashMap, HashSet};

use league::import::nickname;

use crate::{
    columns::Column,
    phrase::{Part, Phrase, quoted},
    row::Row,
    words,
};

/// How CivBot's own CSV begins the id of someone whom Discord does not know.
pub const OF_CIVBOT: &str = "civbot:";

/// The nickname that each id stands under: its first, which a file keeps as it grows.
pub struct OwnIds(HashMap<String, String>);

impl OwnIds {
    /// `None` if the ids are Discord's.
    pub fn of(rows: &[Row], notes: &mut Vec<Phrase>) -> Option<Self> {
        let ids = || {
            rows.iter()
                .filter_map(|row| Some((id_in(row)?, nickname::bare(row.get(Column::Player)?))))
        };
        if ids().next().is_none()
            || ids().any(|(id, _)| words::may_be_discord_id(id) || id.starts_with(OF_CIVBOT))
        {
            return None;
        }
        let (mut names, mut pairs, mut taken) =
            (HashMap::<String, String>::new(), HashSet::new(), HashSet::new());
        let mut found = Vec::new();
        for (id, name) in ids().filter(|(id, name)| pairs.insert((*id, nickname::key(name)))) {
            let is_free = taken.insert(nickname::key(name));
            match names.get(id) {
                Some(first) => {
                    found.push(phrase!("id-renamed", name = quoted(name), first = quoted(first)))
                }
                None if is_free => _ = names.insert(id.to_owned(), name.to_owned()),
                None => {
                    let apart = format!(
                        "{} ({})",
                        String::from_iter(name.chars().take(20)),
                        names.len() + 1
                    );
                    found.push(phrase!("id-namesake", name = quoted(name), apart = quoted(&apart)));
                    names.insert(id.to_owned(), apart);
                }
            }
        }
        // With more, the ids are of rows or of seats.
        if found.len() > 1 + names.len().min(taken.len()) / 2 {
            notes.push(phrase!("ids-not-read"));
            return Some(Self(HashMap::new()));
        }
        notes.push(match found.is_empty() {
            true => phrase!("ids-own"),
            false => phrase!("ids-own-and", found = Part::some(found, 4)),
        });
        Some(Self(names))
    }

    pub fn name_in(&self, row: &Row) -> Option<&str> {
        self.0.get(id_in(row)?).map(String::as_str)
    }
}

fn id_in(row: &Row) -> Option<&str> {
    row.get(Column::PlayerId).filter(|id| !words::is_blank(id)).map(|id| id.trim_end_matches(".0"))
}
