//! Any bytes give an error or a save that keeps the model's promises, and never a panic.

#![no_main]

use civ5save::{Limits, Part, Save, Status, names};
use libfuzzer_sys::fuzz_target;

/// A change to compressed bytes seldom reaches the parsers behind zlib. So an input may have this
/// mark, and then what follows it is the body as it is once inflated.
const PLAIN_BODY: &[u8] = b"<plain body>";

fuzz_target!(|input: &[u8]| {
    let file = match memchr::memmem::find(input, PLAIN_BODY) {
        Some(at) => [&input[..at], &sample_save::pack(&input[at + PLAIN_BODY.len()..], 0)].concat(),
        None => input.to_vec(),
    };
    let limits = Limits { inflated_bytes: 32 << 20, ..Limits::default() };
    match civ5save::read_within(&file, limits) {
        Ok(save) => check(&save),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});

fn check(save: &Save) {
    let lacks = |part| save.missing.iter().any(|missing| missing.part == part);
    assert_eq!(lacks(Part::Players), save.status == Status::OldVersion);
    assert_eq!(lacks(Part::Settings), save.settings.is_none());
    assert_eq!(lacks(Part::Game), save.game.is_none());
    assert_eq!(lacks(Part::Events), save.messages.is_none());
    assert_eq!(lacks(Part::Map), save.grid.is_none());
    assert!(lacks(Part::Series) || !save.series_names.is_empty());

    assert!(!names::map(&save.header.map).contains(['/', '\\']));
    assert!(save.slots.is_sorted_by(|a, b| a.slot < b.slot));
    for (name, points) in save.slots.iter().flat_map(|player| &player.series) {
        assert!(save.series_names.contains(name));
        assert!(points.is_sorted_by(|a, b| a.0 < b.0));
        assert!(points.last().is_some_and(|&(turn, _)| turn <= save.header.turn));
    }
    if let Some(grid) = &save.grid {
        assert_eq!(grid.plots.len(), usize::from(grid.width) * usize::from(grid.height));
    }
    for event in save.events() {
        assert!(event.plain_text().len() <= event.text.len());
    }
    assert!(save.winners().all(|player| save.owner_name(player.slot).is_some()));
    assert!(!save.series_csv().contains(|letter: char| letter.is_control() && letter != '\n'));
}
