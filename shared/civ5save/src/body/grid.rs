//! The map. Plot records vary in length, so each is found by its tag and coordinates.

use memchr::memchr_iter;

use super::window::Window;
use crate::{
    Core, Feature, Flaw, Grid, Plot, Relief, Terrain,
    cursor::{Cursor, Parsed, SLOTS, likeliest_first},
    limits::MIB,
};

const EXTRA_BYTES: [u8; 5] = [0, 1, 2, 3, 4];
/// A huge map is 128 plots wide.
const MAX_SIDE: usize = 512;
/// For the SQLite file in which mods keep their data; it usually has 3 KB.
const MAX_DATABASE_BYTES: usize = 8 * MIB;
const PLOT_TAG: u8 = 7;
const MIN_PLOT_BYTES: usize = 1400;
/// Real ones have up to 2 KB.
const MAX_PLOT_BYTES: usize = 64 * 1024;
/// Where the owner is in a stock plot record.
const FIELDS_OFFSET: usize = 55;

/// From the owner to the city's owner, with room for a mod's bytes before them.
type Fields = [u8; 33 + 4];

struct Head {
    width: u16,
    height: u16,
    land_plots: usize,
    wrap_x: bool,
    length: usize,
}

/// The window is at the size of the SQLite file, which the map follows.
pub fn read(window: &mut Window, core: Core) -> Option<Grid> {
    let Head { width, height, land_plots, wrap_x, length } =
        window.peek(MAX_DATABASE_BYTES + MIB, head).ok()?;
    window.advance(length);

    let mut records = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let from = if records.is_empty() { 0 } else { MIN_PLOT_BYTES };
        let (start, fields) = window.peek(MAX_PLOT_BYTES, |c| next_record(c, from, x, y)).ok()?;
        window.advance(start);
        records.push(fields);
    }

    let predicted = if core == Core::Lekmod { 2 } else { 0 };
    likeliest_first(predicted, &EXTRA_BYTES).find_map(|extra_bytes| {
        let plots = records.iter().map(|fields| plot(&fields[extra_bytes.into()..]));
        let plots: Vec<_> = plots.collect::<Option<_>>()?;
        let land = plots.iter().filter(|plot| plot.relief != Relief::Water).count();
        (land == land_plots).then_some(Grid { width, height, wrap_x, extra_bytes, plots })
    })
}

fn head(c: &mut Cursor) -> Parsed<Head> {
    c.items::<1>(MAX_DATABASE_BYTES)?;
    // Before Brave New World, plots were laid out otherwise.
    c.within(1..=1)?;
    let (width, height) = (c.count(1..=MAX_SIDE)?, c.count(1..=MAX_SIDE)?);
    let land_plots = c.count(0..=width * height)?;
    c.skip(4 + 12)?;
    let wrap_x = c.bool()?;
    c.skip(17)?;
    for _resource_table in 0..2 {
        c.skip_list(|c| if c.u32()? == 0 { Ok(()) } else { c.skip(4) })?;
    }
    // Searching for plots of an unknown kind could run on into the players' records.
    c.clone().within(PLOT_TAG.into()..=PLOT_TAG.into())?;
    Ok(Head { width: width as u16, height: height as u16, land_plots, wrap_x, length: c.offset() })
}

fn next_record(c: &mut Cursor, from: usize, x: u16, y: u16) -> Parsed<(usize, Fields)> {
    let ([x0, x1], [y0, y1]) = (x.to_le_bytes(), y.to_le_bytes());
    let opening = [PLOT_TAG, 0, 0, 0, x0, x1, y0, y1];
    c.skip(from)?;
    let rest = c.rest();
    let found = memchr_iter(PLOT_TAG, rest).find(|&at| rest[at..].starts_with(&opening));
    let found = found.ok_or(c.fault(Flaw::CutOff))?;
    c.skip(found + FIELDS_OFFSET)?;
    Ok((from + found, c.array()?))
}

/// `None` if any value is out of range, as it is with the wrong number of extra bytes.
fn plot(fields: &[u8]) -> Option<Plot> {
    use Relief::{Flat, Hills, Mountain, Water};
    use Terrain::{Coast, Desert, Grass, Ocean, Plains, Snow, Tundra};

    let mut c = Cursor::new(fields);
    let [owner, relief, terrain] = c.array().ok()?;
    let feature = feature(c.u32().ok()?);
    c.skip(22).ok()?;
    Some(Plot {
        terrain: *[Grass, Plains, Desert, Tundra, Snow, Coast, Ocean].get(usize::from(terrain))?,
        relief: *[Mountain, Hills, Flat, Water].get(usize::from(relief))?,
        feature,
        owner: match owner {
            u8::MAX => None,
            slot if usize::from(slot) < SLOTS => Some(slot),
            _ => return None,
        },
        city: c.slot().ok()?,
    })
}

/// A hash is the inverted CRC-32 of a key such as `FEATURE_ICE`.
fn feature(hash: u32) -> Option<Feature> {
    Some(match hash {
        0 => return None,
        0x0A22_0944 => Feature::Forest,
        0xE911_5439 => Feature::Jungle,
        0x2355_59C3 => Feature::Marsh,
        0x621F_53A3 => Feature::Oasis,
        0x6566_140A => Feature::FloodPlains,
        0x5BEC_0394 => Feature::Ice,
        0x5FAB_E9CB => Feature::Atoll,
        0x8948_5E21 => Feature::Fallout,
        _ => Feature::Other,
    })
}
