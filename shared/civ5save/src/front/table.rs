//! The slot table: 64 slots, most of them unused.

use std::{collections::BTreeMap, mem::take};

use crate::{
    Slot, SlotStatus,
    cursor::{Cursor, Parsed, SLOTS},
};

/// Every slot, with only what the table says of it.
pub fn read(c: &mut Cursor) -> Parsed<Vec<Slot>> {
    // The table's version, then speed, size and map again, and nation numbers that vary by mod.
    c.skip(12)?;
    c.bytes()?;
    c.per_slot(Cursor::i32)?;
    let nicks = c.per_slot(Cursor::text)?;
    let statuses = c.per_slot(|c| c.value(status))?;
    let claims = c.per_slot(Cursor::i32)?;
    let teams = c.per_slot(Cursor::i32)?;
    let handicaps = c.per_slot(Cursor::i32)?;
    let mut civs = c.per_slot(Cursor::text)?;
    let mut leaders = c.per_slot(Cursor::text)?;

    let slot = |index: usize| {
        let (nick, steam_id) = split_nick(&nicks[index]);
        Slot {
            slot: index as u8,
            nick: nick.to_owned(),
            steam_id: steam_id.map(str::to_owned),
            status: statuses[index],
            claim: claims[index],
            team: teams[index],
            handicap: handicaps[index].try_into().ok(),
            last_human_handicap: None,
            civ: take(&mut civs[index]),
            leader: take(&mut leaders[index]),
            leader_name: None,
            colour: None,
            has_password: None,
            score: None,
            eliminated: false,
            series: BTreeMap::new(),
        }
    };
    Ok((0..SLOTS).map(slot).collect())
}

fn status(number: i32) -> Option<SlotStatus> {
    use SlotStatus::{Ai, Closed, Human, Observer, Open};
    [Open, Ai, Closed, Human, Observer].get(usize::try_from(number).ok()?).copied()
}

/// A nick can have an `@` of its own.
fn split_nick(nick: &str) -> (&str, Option<&str>) {
    match nick.rsplit_once('@') {
        Some((name, id)) if id.len() == 17 && id.bytes().all(|digit| digit.is_ascii_digit()) => {
            (name, Some(id))
        }
        _ => (nick, None),
    }
}
