//! Reading Civilization V saves: the library, and `civbot inspect`.

mod gaps;
mod inspect;
mod layouts;
mod properties;
mod public_files;
mod refusals;
mod story;

use std::{fs, path::Path, process::Command};

use civ5save::{Cause, Part, Save};
use sample_save::{Game, Player};
use tempfile::TempDir;

use crate::operator::program::Ended;

const OLHA: u64 = 76_561_190_000_000_001;

/// One of each kind of player, on a map small enough to be quick.
fn game() -> Game {
    let players = [
        Player::new("Olha", "POLAND").steam_id(OLHA),
        Player::new("Taras", "MONGOL").steam_id(OLHA + 1).left(),
        Player::new("Mira", "NETHERLANDS").eliminated_on(12),
        Player::computer("ROME"),
    ];
    Game::new(players).turn(20).map_size(20, 12)
}

#[track_caller]
fn read(file: &[u8]) -> Save {
    civ5save::read(file).unwrap()
}

/// The save's file with another body.
fn with_body(save: &sample_save::Save, body: &[u8]) -> Vec<u8> {
    [save.front(), sample_save::pack(body, 1)].concat()
}

fn missing(save: &Save) -> Vec<(Part, Cause)> {
    save.missing.iter().map(|missing| (missing.part, missing.cause)).collect()
}

fn nations(save: &Save) -> Vec<String> {
    save.slots.iter().map(civ5save::Slot::nation).collect()
}

/// Where `text` is in `bytes`, each time.
fn places(bytes: &[u8], text: &str) -> Vec<usize> {
    memchr::memmem::find_iter(bytes, text).collect()
}

fn overwrite(bytes: &mut [u8], at: usize, number: i32) {
    bytes[at..at + 4].copy_from_slice(&number.to_le_bytes());
}

/// With no settings, as the command needs none.
fn inspect_path(path: &Path, flags: &[&str]) -> Ended {
    let mut command = Command::new(env!("CARGO_BIN_EXE_civbot"));
    let folder = TempDir::new().unwrap();
    command.arg("inspect").arg(path).args(flags).current_dir(&folder).env_clear();
    let ended = command.output().unwrap();
    let [output, errors] = [ended.stdout, ended.stderr].map(|b| String::from_utf8(b).unwrap());
    Ended { succeeded: ended.status.success(), output, errors }
}

fn inspect(file: &[u8], flags: &[&str]) -> Ended {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.Civ5Save");
    fs::write(&path, file).unwrap();
    inspect_path(&path, flags)
}
