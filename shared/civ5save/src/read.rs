//! Puts the parts together.

use crate::{
    Cause, Core, Error, Flaw, Header, Limits, Missing, Part, Ruleset, Save, Section, Slot, Status,
    body::{self, Body, Known, stream},
    cursor::{Cursor, Fault},
    front::{
        archive::{self, Archive},
        header, table,
    },
    limits::Deadline,
    players,
};

/// Reads a whole `.Civ5Save` file within the default [`Limits`]. It blocks for as long as
/// inflating takes, and never panics.
///
/// # Errors
///
/// If the file is no save, its header or its list of players is damaged, or it is past a limit.
/// Damage further on is no error: see [`Save::missing`].
pub fn read(file: &[u8]) -> Result<Save, Error> {
    read_within(file, Limits::default())
}

/// [`read`] with other limits.
///
/// # Errors
///
/// As for [`read`].
pub fn read_within(file: &[u8], limits: Limits) -> Result<Save, Error> {
    let deadline = Deadline::after(limits.time);
    if file.len() > limits.file_bytes {
        return Err(Error::FileTooLarge { limit: limits.file_bytes });
    }
    header::identify(file)?;
    let mut c = Cursor::new(file);
    let header = header::read(&mut c).map_err(damaged(Section::Header))?;
    let Some(core) = header.core else {
        let body = Body::absent(Status::OldVersion);
        return Ok(assemble(header, Vec::new(), Err(Cause::OldVersion), body));
    };
    let table = table::read(&mut c).map_err(damaged(Section::Players))?;

    let (archive, body) = archive_and_body(c, core);
    let is_major: Vec<_> = table.iter().map(players::is_major).collect();
    let known = Known { core, turn: header.turn, is_major: &is_major };
    let body = match body {
        Ok(body) => body::read(body, &known, limits, deadline)?,
        Err(status) => Body::absent(status),
    };
    Ok(assemble(header, table, archive, body))
}

fn damaged(section: Section) -> impl Fn(Fault) -> Error {
    move |Fault { offset, flaw }| Error::Damaged { section, offset, flaw }
}

/// The settings count only if they end where the body starts, or the file ends.
fn archive_and_body(
    mut c: Cursor<'_>,
    core: Core,
) -> (Result<Archive, Cause>, Result<&[u8], Status>) {
    let after_table = c.rest();
    let (cause, status) = match archive::read(&mut c, core) {
        Ok(archive) if stream::too_short(c.rest()) => return (Ok(archive), Err(Status::NoBody)),
        Ok(archive) if stream::starts(c.rest()) => return (Ok(archive), Ok(c.rest())),
        Ok(_) => (Cause::Damaged, Status::DamagedBody),
        Err(Fault { flaw: Flaw::CutOff, .. }) => (Cause::CutOff, Status::NoBody),
        Err(_) => (Cause::UnknownLayout, Status::NoBody),
    };
    match stream::search(after_table) {
        Some(body) => (Err(Cause::UnknownLayout), Ok(body)),
        None => (Err(cause), Err(status)),
    }
}

fn assemble(header: Header, table: Vec<Slot>, archive: Result<Archive, Cause>, body: Body) -> Save {
    let mut gaps = Gaps::default();
    if body.status == Status::OldVersion {
        gaps.add(Part::Players, Cause::OldVersion);
    }
    let archive = gaps.note(Part::Settings, archive);
    let record = gaps.note(Part::Game, body.record);
    let messages = gaps.note(Part::Events, body.log);
    let grid = gaps.note(Part::Map, body.grid);
    let blocks = gaps.note(Part::Series, body.series);

    let slots_reached = blocks.as_ref().map(Vec::len);
    let blocks = blocks.unwrap_or_default();
    let city_states = players::city_states(&table, archive.as_ref(), &blocks);
    let (slots, series_names) = players::majors(table, archive.as_ref(), record.as_ref(), blocks);
    match slots_reached {
        Some(reached) if slots.iter().any(|player| usize::from(player.slot) >= reached) => {
            gaps.add(Part::Series, Cause::CutOff);
        }
        Some(_) if series_names.is_empty() => gaps.add(Part::Series, Cause::NotRecordedYet),
        _ => {}
    }

    let game = record.map(|record| record.game);
    Save {
        status: body.status,
        missing: gaps.0,
        ruleset: Ruleset::of(header.core, game.as_ref().map(|game| game.version)),
        header,
        settings: archive.map(|archive| archive.settings),
        game,
        slots,
        city_states,
        series_names,
        messages,
        grid,
    }
}

#[derive(Default)]
struct Gaps(Vec<Missing>);

impl Gaps {
    fn add(&mut self, part: Part, cause: Cause) {
        self.0.push(Missing { part, cause });
    }

    fn note<T>(&mut self, part: Part, read: Result<T, Cause>) -> Option<T> {
        read.map_err(|cause| self.add(part, cause)).ok()
    }
}
