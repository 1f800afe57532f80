//! The matching, over seeded random games, saves and memories.

use std::collections::BTreeSet;

use ids::PlayerId;
use proptest::{collection::vec, option, prelude::*};

use super::examples::{self, NOW, crowd, member, seeded, started};
use crate::*;

/// Members 0, 1 and so on, with these nations.
fn game(nations: &[Option<usize>]) -> Game {
    let mut game = started(crowd(), &Vec::from_iter(0..nations.len() as u64));
    for (slot, nation) in game.slots.iter_mut().zip(nations) {
        slot.nation = nation.map(|n| examples::nations()[n]);
    }
    game
}

fn facts(hash: usize, turn: u32, nations: &[usize]) -> SaveFacts {
    let player = |(slot, &nation): (u8, &usize)| SavedPlayer {
        slot,
        nick: String::new(),
        steam_id: None,
        nation: Some(examples::nations()[nation]),
        civ: nation.to_string(),
        is_person: true,
        has_left: false,
        is_eliminated: false,
        ..SavedPlayer::default()
    };
    let players = (0..).zip(nations).map(player).collect();
    SaveFacts { hash: hash.to_string(), turn, players, ..SaveFacts::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nobody_is_paired_twice_and_the_latest_word_by_hand_holds(
        nations in vec(option::of(0..6usize), 2..7),
        // A nation, whether a person plays it, and the members known by Steam id and by nickname.
        saved in vec((0..6usize, any::<bool>(), option::of(0..9u64), option::of(0..9u64)), 1..8),
        by_hand in vec((0..8u8, option::of(0..7u64)), 0..6),
    ) {
        let (game, mut known, mut players) = (game(&nations), Known::default(), Vec::new());
        for (slot, &(nation, is_person, by_steam_id, by_nickname)) in (0..).zip(&saved) {
            known.by_steam_id.extend(by_steam_id.map(|id| (slot, member(id))));
            known.by_nickname.extend(by_nickname.map(|id| (slot, member(id))));
            let (nation, nick, civ) = (Some(examples::nations()[nation]), format!("n{slot}"), String::new());
            let (steam_id, has_left, is_eliminated) = (by_steam_id, false, false);
            players.push(SavedPlayer { slot, nick, steam_id, nation, civ, is_person, has_left, is_eliminated, ..SavedPlayer::default() });
        }
        let facts = SaveFacts { hash: String::new(), turn: 1, players, ..SaveFacts::default() };
        let mut saves = GameSaves::none(1);
        saves.saves.push(AcceptedSave::new(facts, member(0), NOW));
        let mut said: Vec<(u8, Option<PlayerId>)> = Vec::new();
        for (slot, seat) in by_hand.into_iter().map(|(slot, seat)| (slot, seat.map(PlayerId))) {
            if saves.pair(&game, slot, seat).is_ok() {
                said.retain(|earlier| earlier.0 != slot && (seat.is_none() || earlier.1 != seat));
                said.push((slot, seat));
            }
        }
        saves.match_players(&game, &known);

        let slots = BTreeSet::from_iter(saves.matches.iter().map(|found| found.slot));
        prop_assert_eq!(slots.len(), saves.matches.len());
        let seats = Vec::from_iter(saves.matches.iter().filter_map(|found| found.seat));
        prop_assert_eq!(BTreeSet::from_iter(&seats).len(), seats.len());
        prop_assert_eq!(seats.len() + saves.unmatched_seats(&game).len(), nations.len());
        for (slot, seat) in said {
            let found = saves.match_of(slot).map(|found| (found.seat, found.by));
            prop_assert_eq!(found, Some((seat, PairedBy::Hand)));
        }
        for newcomer in saves.matches.iter().filter_map(|found| found.played_by.as_ref()) {
            prop_assert!(game.slot_of(newcomer.id).is_none());
        }
    }

    #[test]
    fn the_games_save_is_the_latest_of_those_that_fit_best_whenever_the_nations_were_picked(
        nations in vec(option::of(0..4usize), 2..5),
        // A turn, and the nations by slot.
        files in vec((0..5u32, vec(0..4usize, 2..5)), 1..8),
    ) {
        let (unpicked, picked) = (game(&vec![None; nations.len()]), game(&nations));
        let mut saves = GameSaves::none(1);
        for (hash, (turn, played)) in files.iter().enumerate() {
            let save = AcceptedSave::new(facts(hash, *turn, played), member(0), NOW);
            let is_accepted = matches!(saves.judge(&unpicked, save, &[]), Judgement::Accepted { .. });
            prop_assert!(is_accepted);
        }
        saves.refit(&picked);

        let wanted = Vec::from_iter(nations.iter().flatten());
        let lacking = |played: &[usize]| -> usize {
            let short_of = |n| {
                let have = played.iter().filter(|it| **it == n).count();
                wanted.iter().filter(|it| ***it == n).count().saturating_sub(have)
            };
            (0..4).map(short_of).sum()
        };
        let fitting = files.iter().filter(|(_, played)| lacking(played) * 2 <= wanted.len());
        let best = fitting.map(|(turn, played)| (lacking(played) == 0, *turn)).max();
        prop_assert_eq!(saves.current().map(|it| (it.fit == Fit::Whole, it.facts.turn)), best);
    }
}
