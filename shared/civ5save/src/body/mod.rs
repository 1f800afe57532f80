//! The compressed body, read in one pass: game record, log, map, then each player's series.

mod game;
mod grid;
mod log;
mod needle;
mod series;
pub mod stream;
mod window;

use memchr::memmem;

pub use self::{game::Record, series::Block};
use self::{
    series::Wanted,
    stream::{End, Stream},
    window::Window,
};
use crate::{
    Cause, Core, Error, Flaw, Grid, Limits, Log, Status,
    limits::{Deadline, MIB},
};

/// The start of an embedded database: the landmark between the log and the map.
const SQLITE: &[u8] = b"SQLite format 3\0";
/// In a 496-turn game the landmark is at 141 KB. Patch adds a list of every player's actions.
const MAX_BYTES_BEFORE_SQLITE: usize = 16 * MIB;

pub struct Body {
    pub status: Status,
    pub record: Result<Record, Cause>,
    pub log: Result<Log, Cause>,
    pub grid: Result<Grid, Cause>,
    /// By slot; in a cut-off file, only for the first few.
    pub series: Result<Vec<Block>, Cause>,
}

/// What the start of the file has told.
pub struct Known<'a> {
    pub core: Core,
    pub turn: u32,
    /// By slot.
    pub is_major: &'a [bool],
}

impl Body {
    pub fn absent(status: Status) -> Self {
        let cause = match status {
            Status::OldVersion => Cause::OldVersion,
            Status::DamagedBody => Cause::Damaged,
            _ => Cause::CutOff,
        };
        Self { status, record: Err(cause), log: Err(cause), grid: Err(cause), series: Err(cause) }
    }
}

pub fn read(body: &[u8], known: &Known, limits: Limits, deadline: Deadline) -> Result<Body, Error> {
    let &Known { core, turn, is_major } = known;
    let mut window = Window::new(Stream::new(body, limits.inflated_bytes, deadline));

    let landmark = window.peek(MAX_BYTES_BEFORE_SQLITE, |c| {
        memmem::find(c.rest(), SQLITE).ok_or(c.fault(Flaw::CutOff))
    });
    let landmark = landmark.ok();
    let opening = &window.bytes()[..landmark.unwrap_or(window.bytes().len())];
    let record = game::read(opening, core);
    let start_turn = (record.as_ref().map(|record| record.game.start_turn))
        .or_else(|| game::start_turn(opening, turn));
    let log = log::find(&opening[record.as_ref().map_or(0, |record| record.length)..], core)
        // With no landmark to end the search, what looks like an empty log may be anything.
        .filter(|log| landmark.is_some() || log.count > 0);

    let grid = landmark.and_then(|landmark| {
        window.advance(landmark.checked_sub(size_of::<i32>())?);
        grid::read(&mut window, core)
    });

    let blocks = start_turn.map(|start_turn| {
        series::scan(&mut window, &Wanted { turns: start_turn..=turn, is_major })
    });

    let is_whole = match window.finish() {
        End::Whole => true,
        End::CutOff => false,
        End::Damaged => return Ok(Body::absent(Status::DamagedBody)),
        End::TooLarge => return Err(Error::BodyTooLarge { limit: limits.inflated_bytes }),
        End::TooSlow => return Err(Error::TooSlow { limit: limits.time }),
    };
    // A part is not cut off if a later one was reached.
    let cause = |went_on| if is_whole || went_on { Cause::UnknownLayout } else { Cause::CutOff };
    let reached_series = blocks.as_ref().is_some_and(|blocks| blocks != &Ok(Vec::new()));
    let series = blocks.unwrap_or(Err(cause(landmark.is_some()))).and_then(|blocks| {
        let scores = record.as_ref().map(|record| &record.scores);
        series::verify(&blocks, scores, turn, is_whole).map(|()| blocks)
    });
    Ok(Body {
        status: if is_whole { Status::Ok } else { Status::TruncatedBody },
        record: record.ok_or(cause(landmark.is_some())),
        log: log.ok_or(cause(landmark.is_some())),
        grid: grid.ok_or(cause(reached_series)),
        series,
    })
}
