//! Files that give an error, and the limits.

use std::time::Duration;

use civ5save::{Error, Flaw, Limits, MAX_FILE_BYTES, Section};
use insta::assert_snapshot;

use super::{game, inspect, inspect_path, overwrite, places, read};

/// What `civbot inspect` says after the file's name.
#[track_caller]
fn cause(file: &[u8]) -> String {
    let ended = inspect(file, &[]);
    assert_eq!(ended.output, "");
    ended.complaint().split_once("game.Civ5Save: ").unwrap().1.to_owned()
}

#[test]
fn another_kind_of_file_is_named() {
    let files: [&[u8]; 7] = [
        b"",
        b"CIV5\x01\0\0\0\x12\0\0\x001.0.3.279 (403694)",
        b"CIV6\x01\0\0\0",
        b"PK\x03\x04\x14\0",
        b"Rar!\x1a\x07",
        b"<!DOCTYPE html>",
        b"CIV5\x09\0\0\0",
    ];
    assert_snapshot!(files.map(cause).join("\n"), @r#"
    the file is empty
    this is a Civilization V replay, not a save: pick a .Civ5Save file
    this is a save of Civilization VI, not of Civilization V
    this is a zip archive: unpack it and pick the .Civ5Save file inside
    this is a RAR archive: unpack it and pick the .Civ5Save file inside
    this is not a Civilization V save: it does not start with "CIV5"
    the save has format version 9, and Civilization V writes versions 4 to 8
    "#);
}

#[test]
fn a_path_that_is_no_file_is_named() {
    let absent = inspect_path("absent\x1b[2J.Civ5Save".as_ref(), &[]);
    assert!(absent.complaint().starts_with("cannot read absent\u{FFFD}[2J.Civ5Save: No such file"));
    assert!(inspect_path(".".as_ref(), &[]).complaint().starts_with("cannot read .: "));
}

#[test]
fn a_wild_count_before_the_settings_is_refused_with_its_place() {
    let mut file = game().file();
    let dlc_count = places(&file, "Pangaea.lua")[0] + "Pangaea.lua".len();
    overwrite(&mut file, dlc_count, i32::MAX);
    let expected = "in the header: a count of 2147483647 is impossible";
    assert_eq!(cause(&file), format!("the save is damaged at byte {dlc_count}, {expected}"));
}

#[test]
fn a_list_of_players_is_whole_or_refused() {
    let mut file = game().file();
    let nick = places(&file, "Olha")[0];
    assert!(cause(&file[..nick + 2]).ends_with("in the list of players: the file is cut off"));
    overwrite(&mut file, nick - 8, 63);
    let refusal =
        Error::Damaged { section: Section::Players, offset: nick - 8, flaw: Flaw::Count(63) };
    assert_eq!(civ5save::read(&file), Err(refusal));
}

#[test]
fn a_file_may_have_16_mb_and_no_byte_more() {
    let mut file = game().file();
    file.resize(MAX_FILE_BYTES, 0);
    assert_eq!(read(&file).missing, []);
    file.push(0);
    assert_eq!(cause(&file), "the file is over 16 MB");
}

#[test]
fn a_body_may_inflate_to_256_mib_and_no_byte_more() {
    // Blocks that refer to nothing before them can be repeated, which spares compressing it all.
    let blocks = |bytes: usize| sample_save::pack(&vec![0; bytes], 6).split_off(10);
    let mut stream = [&[0x78, 0x9C], &blocks(1 << 20).repeat(256)[..]].concat();
    let file = |stream: &[u8]| {
        let chunks = stream.chunks(65536).map(|c| [&(c.len() as u32).to_le_bytes(), c].concat());
        [game().play().front(), vec![2, 0, 0, 0]]
            .into_iter()
            .chain(chunks)
            .collect::<Vec<_>>()
            .concat()
    };
    assert_eq!(read(&file(&stream)).status, civ5save::Status::Ok);
    stream.extend(blocks(1));
    assert_eq!(
        cause(&file(&stream)),
        "the save unpacks to more than 256 MiB, which no real game does"
    );
}

#[test]
fn a_read_stops_when_its_time_is_up() {
    let none = Limits { time: Duration::ZERO, ..Limits::default() };
    let refusal = civ5save::read_within(&game().file(), none);
    assert_eq!(refusal, Err(Error::TooSlow { limit: Duration::ZERO }));
    let usual = Error::TooSlow { limit: Limits::default().time };
    assert_eq!(usual.to_string(), "reading took longer than 10 s");
}
