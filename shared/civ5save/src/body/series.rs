//! The turn-by-turn series. Each player's record has one block of them, among fields that differ
//! in every mod, so blocks are searched for and then tied to slots by their order.

use std::{collections::HashSet, ops::RangeInclusive};

use super::{needle::Needle, window::Window};
use crate::{
    Cause, Point,
    cursor::{Cursor, Fault, Parsed, SLOTS},
    limits::MIB,
};

const PREFIX: &str = "REPLAYDATASET_";
/// The count of names and the first one's length.
const BYTES_BEFORE_PREFIX: usize = 8;
/// The game scores every slot but the barbarians', used or not.
const SCORED_SLOTS: usize = SLOTS - 1;
const MAX_NAMES: usize = 4096;
const MAX_NAME_BYTES: usize = 128;
/// Patch's 137 series over a marathon's 1,500 turns would take 1.6 MB.
const MAX_BLOCK_BYTES: usize = 8 * MIB;
/// For all that is kept: two million points, or ten such players.
const MAX_KEPT_BYTES: usize = 16 * MIB;
/// What a series costs in memory besides its points, at most.
const BYTES_PER_SERIES: usize = 512;
/// For the work spent on what only looks like a block, which a crafted file can overlap endlessly.
const MAX_WASTED_BYTES: usize = 64 * MIB;
const BYTES_PER_TRY: usize = 256;
/// For the series as a table of turns and names, which sparse points could make enormous.
const MAX_CELLS: usize = 8_000_000;
const MIN_COLUMNS: usize = 80;

/// One slot's series in the game's order, clipped to this game's turns.
pub type Block = Vec<(String, Vec<Point>)>;

pub struct Wanted<'a> {
    /// The stock game never clears its series, so a save can hold points of its own future or of
    /// another game.
    pub turns: RangeInclusive<u32>,
    /// By slot. Of the others only the score is kept, for the check.
    pub is_major: &'a [bool],
}

/// The blocks that have a score, in the order of the file.
pub fn scan(window: &mut Window, wanted: &Wanted) -> Result<Vec<Block>, Cause> {
    let needle = Needle::new(PREFIX.as_bytes(), b'Y');
    let mut blocks = Vec::new();
    let (mut room, mut patience) = (MAX_KEPT_BYTES, MAX_WASTED_BYTES);
    while window.seek(&needle, BYTES_BEFORE_PREFIX) {
        let is_major = wanted.is_major.get(blocks.len()) == Some(&true);
        let parsed = window
            .peek(MAX_BLOCK_BYTES, |c| Ok((scored_block(c, &wanted.turns, is_major)?, c.offset())));
        window.advance(parsed.as_ref().map_or(1, |&(_, length)| length));
        match parsed {
            Ok((Some(_), _)) if blocks.len() == SCORED_SLOTS => return Err(Cause::Inconsistent),
            Ok((Some(block), _)) => {
                let cost = block.iter().map(|(_, all)| BYTES_PER_SERIES + size_of_val(&all[..]));
                room = room.checked_sub(cost.sum()).ok_or(Cause::TooLarge)?;
                blocks.push(block);
            }
            Ok((None, walked)) | Err(Fault { offset: walked, .. }) => {
                patience = patience.checked_sub(BYTES_PER_TRY + walked).ok_or(Cause::TooLarge)?;
            }
        }
    }
    if cells(&blocks, wanted) > MAX_CELLS { Err(Cause::TooLarge) } else { Ok(blocks) }
}

/// Whether the k-th block is slot k's beyond doubt. One lost or extra block would give every later
/// player someone else's charts.
pub fn verify(
    blocks: &[Block],
    scores: Option<&[i32; SLOTS]>,
    turn: u32,
    is_whole: bool,
) -> Result<(), Cause> {
    let agrees = |(block, &score): (&Block, &i32)| {
        let last = block.iter().find(|(name, _)| name == "SCORE").and_then(|(_, all)| all.last());
        last.is_none_or(|&point| point.0 != turn || point.1 == score)
    };
    match scores {
        Some(scores) if !blocks.iter().zip(scores).all(agrees) => Err(Cause::Inconsistent),
        _ if blocks.len() == SCORED_SLOTS => Ok(()),
        // A cut-off file has the first few, but only the scores can confirm that.
        Some(_) if !is_whole => Ok(()),
        None if !is_whole => Err(Cause::CutOff),
        Some(scores) if blocks.is_empty() && *scores == [0; SLOTS] => Err(Cause::NotRecordedYet),
        _ if blocks.is_empty() => Err(Cause::UnknownLayout),
        _ => Err(Cause::Inconsistent),
    }
}

/// `None` for a block with no score, which is the barbarians'.
fn scored_block(
    c: &mut Cursor,
    turns: &RangeInclusive<u32>,
    is_major: bool,
) -> Parsed<Option<Block>> {
    let count = c.count(1..=MAX_NAMES)?;
    let names: Vec<_> = (0..count).map(|_| name(c)).collect::<Parsed<_>>()?;
    c.count(count..=count)?;
    let lists: Vec<_> = (0..count).map(|_| rising_points(c)).collect::<Parsed<_>>()?;
    if !names.contains(&"REPLAYDATASET_SCORE") {
        return Ok(None);
    }
    let series = names.into_iter().zip(lists).filter_map(|(name, points)| {
        let name = name.strip_prefix(PREFIX).unwrap_or(name);
        let points = if is_major || name == "SCORE" { clip(points, turns) } else { Vec::new() };
        (!points.is_empty()).then(|| (name.to_owned(), points))
    });
    Ok(Some(series.collect()))
}

fn name<'a>(c: &mut Cursor<'a>) -> Parsed<&'a str> {
    let name = c.items::<1>(MAX_NAME_BYTES)?.as_flattened();
    let is_key = name.iter().all(|&letter| letter.is_ascii_alphanumeric() || letter == b'_');
    c.require(is_key && !name.is_empty())?;
    Ok(str::from_utf8(name).unwrap_or_default())
}

fn rising_points<'a>(c: &mut Cursor<'a>) -> Parsed<&'a [[u8; 8]]> {
    let points = c.items(MAX_BLOCK_BYTES / 8)?;
    c.require(points.is_sorted_by(|earlier, later| point(earlier).0 < point(later).0))?;
    Ok(points)
}

fn point(bytes: &[u8; 8]) -> (i32, i32) {
    let both = i64::from_le_bytes(*bytes);
    (both as i32, (both >> 32) as i32)
}

fn clip(points: &[[u8; 8]], turns: &RangeInclusive<u32>) -> Vec<Point> {
    let turn = |bytes: &[u8; 8]| i64::from(point(bytes).0);
    let points = &points[..points.partition_point(|p| turn(p) <= i64::from(*turns.end()))];
    let points = &points[points.partition_point(|p| turn(p) < i64::from(*turns.start()))..];
    points.iter().map(point).map(|(turn, value)| (turn.cast_unsigned(), value)).collect()
}

fn cells(blocks: &[Block], wanted: &Wanted) -> usize {
    let majors = || blocks.iter().zip(wanted.is_major).filter(|(_, is_major)| **is_major);
    let rows = majors().filter_map(|(block, _)| {
        let first = block.iter().filter_map(|(_, points)| points.first()).min()?;
        let last = block.iter().filter_map(|(_, points)| points.last()).max()?;
        Some((last.0 - first.0) as usize + 1)
    });
    let names: HashSet<_> = majors().flat_map(|(block, _)| block).map(|(name, _)| name).collect();
    rows.fold(0, usize::saturating_add).saturating_mul(names.len().max(MIN_COLUMNS))
}
