//! The message log. Tables of a size that only the mod knows come before it, so it is searched for.

use memchr::memmem;

use crate::{
    Core, Event, EventKind, Log,
    cursor::{Cursor, Parsed, likeliest_first},
    limits::MIB,
};

const EXTRA_BYTES: [u8; 3] = [0, 4, 12];
/// The log of a 496-turn game has 68 KB.
const MAX_BYTES: usize = 4 * MIB;
/// A real save has one place that looks like the log. A crafted one could make each a long walk.
const MAX_PLACES: usize = 16;
/// How each of the two random generators before the log starts.
const GENERATOR: [u8; 4] = [1, 0, 0, 0];

/// The first place where a whole list parses.
pub fn find(bytes: &[u8], core: Core) -> Option<Log> {
    let places = memmem::find_iter(bytes, &GENERATOR).filter_map(|start| {
        let mut c = Cursor::new(&bytes[start..bytes.len().min(start + MAX_BYTES)]);
        Some((predicted_extra_bytes(&mut c, core).ok()?, c))
    });
    places.take(MAX_PLACES).find_map(|(predicted, c)| {
        likeliest_first(predicted, &EXTRA_BYTES).find_map(|extra| log(&mut c.clone(), extra).ok())
    })
}

fn predicted_extra_bytes(c: &mut Cursor, core: Core) -> Parsed<u8> {
    for _generator in 0..2 {
        let record: [u8; 17] = c.array()?;
        c.require(record.starts_with(&GENERATOR) && record[16] <= 1)?;
    }
    c.value(|version| match version {
        2 if core == Core::Lekmod => Some(12),
        2 => Some(0),
        1000 => Some(4),
        1001 => Some(12),
        _ => None,
    })
}

fn log(c: &mut Cursor, extra_bytes: u8) -> Parsed<Log> {
    let count = c.count(0..=MAX_BYTES)?;
    let events = (0..count).filter_map(|_| message(c, extra_bytes).transpose());
    Ok(Log { count, extra_bytes, events: events.collect::<Parsed<_>>()? })
}

fn message(c: &mut Cursor, extra_bytes: u8) -> Parsed<Option<Event>> {
    let turn = c.turn()?;
    let kind = c.within(-1..=255)?;
    let plots = c.items(MAX_BYTES)?;
    c.skip(extra_bytes.into())?;
    let slot = c.slot()?;
    let text = c.bytes()?;
    Ok(public_kind(kind).map(|kind| Event {
        turn,
        kind,
        slot,
        plots: plots.iter().filter_map(on_the_map).collect(),
        text: String::from_utf8_lossy(text).into_owned(),
    }))
}

/// Patch and KEK log chat, private chat too, as kind 7. Another mod could use any other number.
fn public_kind(kind: i32) -> Option<EventKind> {
    use EventKind::{CityCaptured, CityFounded, CityRazed, Major, Pantheon, Religion, Territory};
    let kinds = [Major, CityFounded, Territory, CityCaptured, CityRazed, Religion, Pantheon];
    kinds.get(usize::try_from(kind).ok()?).copied()
}

/// (-1, -1) stands for nowhere.
fn on_the_map(&[x0, x1, y0, y1]: &[u8; 4]) -> Option<(u16, u16)> {
    let [x, y] = [[x0, x1], [y0, y1]].map(|bytes| i16::from_le_bytes(bytes).try_into().ok());
    x.zip(y)
}
