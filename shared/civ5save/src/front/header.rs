use crate::{
    Core, Error, GameType, Header, Mod,
    cursor::{Cursor, Parsed},
};

const MAGIC: &[u8] = b"CIV5";
const CURRENT_VERSION: u8 = 8;
/// Replays start as saves do, with this for a version.
const REPLAY_VERSION: i32 = 1;

/// Names what a file is if it is no save.
pub fn identify(file: &[u8]) -> Result<(), Error> {
    match file {
        [] => Err(Error::Empty),
        [b'C', b'I', b'V', b'5', rest @ ..] => match Cursor::new(rest).i32() {
            Ok(REPLAY_VERSION) => Err(Error::Replay),
            Ok(4..=8) | Err(_) => Ok(()),
            Ok(version) => Err(Error::UnknownVersion(version)),
        },
        [b'C', b'I', b'V', b'6', ..] => Err(Error::OtherGame("Civilization VI")),
        [b'C', b'I', b'V', b'7', ..] => Err(Error::OtherGame("Civilization VII")),
        [b'C', b'I', b'V', b'B', b'E', ..] => Err(Error::OtherGame("Beyond Earth")),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Err(Error::Archive("zip")),
        [b'R', b'a', b'r', b'!', ..] => Err(Error::Archive("RAR")),
        [b'7', b'z', 0xBC, 0xAF, ..] => Err(Error::Archive("7z")),
        [0x1F, 0x8B, ..] => Err(Error::Archive("gzip")),
        _ => Err(Error::NotASave),
    }
}

pub fn read(c: &mut Cursor) -> Parsed<Header> {
    c.skip(MAGIC.len())?;
    let save_version: u8 = c.value(|version| version.try_into().ok())?;
    let is_current = save_version == CURRENT_VERSION;
    let mut version_text = || (save_version >= 7).then(|| c.text()).transpose();
    let mut header = Header {
        save_version,
        game_version: version_text()?,
        build: version_text()?,
        turn: c.turn()?,
        game_type: game_type(c.u8()?).filter(|_| is_current),
        header_civ: c.text()?,
        difficulty: c.text()?,
        start_era: c.text()?,
        era: c.text()?,
        speed: c.text()?,
        world_size: c.text()?,
        map: c.text()?.rsplit(['\\', '/']).next().unwrap_or_default().to_owned(),
        dlc: if save_version > 4 { c.list(dlc_name)? } else { Vec::new() },
        mods: c.list(|c| Ok(Mod { id: c.text()?, version: c.i32()?, name: c.text()? }))?,
        core_guid: None,
        core: None,
    };
    if is_current {
        for _unknown_leader_colour in 0..3 {
            c.bytes()?;
        }
        let guid = guid(c)?;
        (header.core, header.core_guid) = (Some(core(&guid)), Some(guid));
        c.bytes()?;
        c.skip(20)?;
    }
    Ok(header)
}

fn game_type(mode: u8) -> Option<GameType> {
    [GameType::Single, GameType::Network, GameType::Hotseat].get(usize::from(mode)).copied()
}

fn dlc_name(c: &mut Cursor) -> Parsed<String> {
    c.skip(16 + 4)?;
    c.text()
}

/// In Windows order: the first three groups are little-endian.
fn guid(c: &mut Cursor) -> Parsed<String> {
    let first = c.u32()?;
    let [second, third] = [c.array()?, c.array()?].map(u16::from_le_bytes);
    let last = u64::from_be_bytes(c.array()?);
    let (fourth, fifth) = (last >> 48, last & 0xFFFF_FFFF_FFFF);
    Ok(format!("{first:08x}-{second:04x}-{third:04x}-{fourth:04x}-{fifth:012x}"))
}

fn core(guid: &str) -> Core {
    match guid {
        "478f7a6e-9126-4a1c-8ecd-7b971e99a2b1" => Core::StockBase,
        "c3b2b6b3-439c-480b-8536-1cf39fcfc682" => Core::StockGk,
        "83f34ff0-3d60-43e7-aedb-82c79867ee3f" => Core::StockBnw,
        "13c6ca53-50ff-4a66-941b-5d5daa90c684" => Core::Lekmod,
        "c0cb8757-afe6-459f-8164-32b5e0578a7c" => Core::PatchFamily,
        "bf9bf7f0-e078-4d4e-8a3e-84712f85aa2b" => Core::VoxPopuli,
        _ => Core::Unknown,
    }
}
