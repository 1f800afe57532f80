//! The game record, at the very start of the body.

use crate::{
    Core, Game, GameState, Victory,
    cursor::{Cursor, Parsed, SLOTS, likeliest_first},
};

const EXTRA_BYTES: [u8; 3] = [0, 9, 13];
/// The part that all mods share.
const COMMON_BYTES: usize = 120;

pub struct Record {
    pub game: Game,
    /// By slot.
    pub scores: [i32; SLOTS],
    pub length: usize,
}

pub fn read(body: &[u8], core: Core) -> Option<Record> {
    let predicted = match (Cursor::new(body).i32().ok()?, core) {
        (1002, _) => 13,
        (1000 | 1001, _) | (_, Core::Lekmod) => 9,
        _ => 0,
    };
    likeliest_first(predicted, &EXTRA_BYTES)
        .find_map(|extra_bytes| record(&mut Cursor::new(body), extra_bytes).ok())
}

/// For a record whose rest has an unknown layout: certain if it adds up to the header's turn.
pub fn start_turn(body: &[u8], turn: u32) -> Option<u32> {
    let mut c = Cursor::new(body.get(8..)?);
    let (elapsed, start) = (c.turn().ok()?, c.turn().ok()?);
    (start + elapsed == turn).then_some(start)
}

fn record(c: &mut Cursor, extra_bytes: u8) -> Parsed<Record> {
    let version = c.i32()?;
    c.skip(4)?;
    let (elapsed_turns, start_turn) = (c.turn()?, c.turn()?);
    let (winning_turn, start_year) = (c.turn()?, c.i32()?);
    c.skip(COMMON_BYTES - c.offset() + usize::from(extra_bytes))?;
    let flags: [u8; 10] = c.array()?;
    c.require(flags.iter().all(|&flag| flag <= 1))?;
    c.skip_list(Cursor::bytes)?;
    c.skip(4 * 4)?;
    let team = c.slot()?;
    let victory = Victory::try_from(c.within(-1..=31)?).ok();
    let state = c.value(|state| GameState::try_from(state).ok())?;
    c.skip(5 * 4)?;
    c.bytes()?;
    c.skip(SLOTS * 4)?;
    let slots_by_rank = numbers(c)?;
    c.require(is_ranking(slots_by_rank))?;
    c.skip(SLOTS * 4)?;
    let scores = numbers(c)?;
    // The same three for teams.
    c.skip(3 * SLOTS * 4)?;

    // A mod's vote to abandon the game is a sixth victory, with a winner that means nothing.
    let (winner_team, victory) = team.zip(victory).unzip();
    let game = Game {
        version,
        extra_bytes,
        start_turn,
        elapsed_turns,
        start_year,
        winning_turn,
        winner_team,
        victory,
        state,
    };
    Ok(Record { game, scores, length: c.offset() })
}

fn numbers(c: &mut Cursor) -> Parsed<[i32; SLOTS]> {
    let mut numbers = [0; SLOTS];
    for number in &mut numbers {
        *number = c.i32()?;
    }
    Ok(numbers)
}

/// Every slot but the barbarians' once, or all zeros before the first scoring.
fn is_ranking(mut slots: [i32; SLOTS]) -> bool {
    let is_unscored = slots == [0; SLOTS];
    let ranked = &mut slots[..SLOTS - 1];
    ranked.sort_unstable();
    is_unscored || ranked.iter().copied().eq(0..SLOTS as i32 - 1)
}
