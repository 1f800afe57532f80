//! The settings archive: one long run of fields, with the save's secrets among them. Those are
//! only ever passed to `Cursor::bytes`, which copies nothing.

use std::collections::BTreeMap;

use crate::{
    Core, Settings,
    cursor::{Cursor, Parsed},
};

pub struct Archive {
    pub settings: Settings,
    // The rest is by slot.
    pub has_password: Vec<bool>,
    pub last_human_handicaps: Vec<i32>,
    pub leader_names: Vec<String>,
    pub city_state_keys: Vec<String>,
    pub colours: Vec<String>,
}

/// The fields that are stepped over.
#[derive(Clone, Copy)]
enum Skip {
    Bytes(usize),
    Text,
    Texts,
    Ints,
    Bools,
    Info,
}

use Skip::{Bools, Bytes, Info, Ints, Text, Texts};

/// A walk that goes astray in an unknown layout could take a password for a name. So the caller
/// must drop the result unless the walk ended exactly where the archive does.
pub fn read(c: &mut Cursor, core: Core) -> Parsed<Archive> {
    let is_base = core == Core::StockBase;
    let archive_version = c.within(3..=6)? as u8;
    let active_slot = c.i32()?;
    // The admin password comes first; custom adjectives and nation names last.
    skip(c, &[Text, Bytes(4), Text, Ints, Bytes(17), Info, Texts, Texts])?;
    let has_password = c.list(|c| Ok(!c.bytes()?.is_empty()))?;
    skip(c, &[Texts, Bytes(4)])?;
    let climate = info_key(c)?;
    // With e-mail addresses.
    skip(c, &[Bytes(48), Texts, Bytes(4), Texts, Bools, Bytes(4)])?;
    let game_name = c.text()?;
    c.skip(4)?;
    let game_started = c.bool()?;
    // Turn, game type and handicaps, all known already.
    skip(c, &[Bytes(4 + 1 + 8), Ints])?;
    let last_human_handicaps = if archive_version >= 6 { c.list(Cursor::i32)? } else { Vec::new() };
    c.skip(2)?;
    let leader_names = c.list(Cursor::text)?;
    // The path of the loaded file, and an e-mail address.
    skip(c, &[Text, Text, Bytes(1)])?;
    let map_seed = c.u32()?;
    skip(c, &[Bytes(2), Text, Bytes(4)])?;
    let max_turns = c.i32()?;
    c.skip(4)?;
    let city_state_keys = c.list(Cursor::text)?;
    skip(c, &[Bools, Bytes(1), Bools, Ints, Texts, Bytes(4)])?;
    let turn_timer = c.i32()?;
    skip(c, &[Bools])?;
    let colours = c.list(Cursor::text)?;
    let private = c.bool()?;
    skip(c, &[Bytes(9), Bools, Bytes(4)])?;
    let sea_level = info_key(c)?;
    // Claims, statuses, the mail host, teams and the kind of timer.
    skip(c, &[Bytes(5), Ints, Ints, Text, Bytes(8), Ints, Bytes(1), Info, Bytes(21)])?;
    let victories_enabled = c.list(Cursor::bool)?;
    skip(c, &[Bools])?;
    let world_numbers = if is_base { 17 } else { 18 + usize::from(c.i32()? != 1) };
    skip(c, &[Info, Bytes(4 * world_numbers + 4)])?;
    let (options, map_options) = (options(c)?, options(c)?);
    skip(c, &[Text])?;
    if archive_version >= 4 {
        skip(c, &[Bools])?;
    }
    if archive_version >= if is_base { 4 } else { 5 } {
        // E-mail addresses again.
        skip(c, &[Bools, Texts])?;
    }

    let settings = Settings {
        archive_version,
        active_slot,
        game_name,
        game_started,
        map_seed,
        max_turns,
        turn_timer,
        private,
        climate,
        sea_level,
        victories_enabled,
        options,
        map_options,
    };
    Ok(Archive {
        settings,
        has_password,
        last_human_handicaps,
        leader_names,
        city_state_keys,
        colours,
    })
}

fn skip(c: &mut Cursor, fields: &[Skip]) -> Parsed<()> {
    fields.iter().try_for_each(|field| match *field {
        Bytes(length) => c.skip(length),
        Text => c.bytes().map(drop),
        Texts => c.skip_list(Cursor::bytes),
        Ints => c.skip_list(Cursor::i32),
        Bools => c.skip_list(Cursor::bool),
        Info => info_key(c).map(drop),
    })
}

/// A row of the game's database: an id and eight strings, of which the sixth is its key.
fn info_key(c: &mut Cursor) -> Parsed<String> {
    skip(c, &[Bytes(4), Text, Text, Text, Text, Text])?;
    let key = c.text()?;
    skip(c, &[Text, Text])?;
    Ok(key)
}

fn options(c: &mut Cursor) -> Parsed<BTreeMap<String, i32>> {
    Ok(c.list(|c| Ok((c.text()?, c.i32()?)))?.into_iter().collect())
}
