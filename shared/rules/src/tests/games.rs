use ids::PlayerId;
use proptest::prelude::*;

use super::examples::*;
use crate::*;

fn correct(game: &mut Game, correction: Correction) -> Result<Ruling, Refusal> {
    game.correct(&correction, &member(99), None, NOW).map(|audit| audit.ruling)
}

#[test]
fn turns_are_held_to_the_games_own_mode() {
    for (mode, turns, outcome) in [
        (duel(), 0, Err(Refusal::TurnsOutOfRange { max: 330 })),
        (duel(), 1, Ok(())),
        (duel(), 330, Ok(())),
        (duel(), 331, Err(Refusal::TurnsOutOfRange { max: 330 })),
        (crowd(), 500, Ok(())),
        (crowd(), 501, Err(Refusal::TurnsOutOfRange { max: 500 })),
    ] {
        assert_eq!(finish(&mut started(mode, &[1, 2]), 1, turns), outcome);
    }
}

#[test]
fn a_nation_moves_to_its_new_player_unless_the_mode_shares_nations() {
    let rome = "rome".parse().unwrap();
    for (mode, held) in [(crowd(), [None, Some(rome)]), (duel(), [Some(rome); 2])] {
        let mut game = started(mode, &[1, 2]);
        (1..=2).for_each(|to| game.assign(&actor(1), PlayerId(to), rome).unwrap());
        assert_eq!(Vec::from_iter(game.slots.iter().map(|slot| slot.nation)), held);
    }
}

#[test]
fn a_win_goes_to_a_late_substitute_and_a_loss_stays_with_the_starter() {
    let mut game = started(ffa(), &[1, 2, 3]);
    finish(&mut game, 1, 100).unwrap();
    for (out, newcomer) in [(1, 4), (2, 5)] {
        let (out, newcomer) = (PlayerId(out), member(newcomer));
        correct(&mut game, Correction::Substitute { out, newcomer, from_save: false }).unwrap();
    }
    assert_eq!(winners(&game), [4]);
    assert_eq!(Vec::from_iter(Entry::of(&game).unwrap().players()), [4, 2, 3].map(PlayerId));
}

#[test]
fn a_correction_keeps_what_it_is_not_given_and_must_change_something() {
    let mut game = started(ffa(), &[1, 2, 3]);
    finish(&mut game, 1, 100).unwrap();
    let to = |winner| Correction::Result {
        amendment: Amendment { winner: Some(PlayerId(winner)), ..Amendment::default() },
    };
    let won_by = |id| Outcome {
        places: vec![vec![member(id)]],
        victory: Some(Victory::Science),
        turns: Some(100),
    };
    assert_eq!(correct(&mut game, to(1)), Err(Refusal::NothingChanges));
    assert_eq!(correct(&mut game, to(7)), Err(Refusal::NoSuchSeat));
    assert_eq!(correct(&mut game, to(2)), Ok(Ruling::Corrected { was: won_by(1), now: won_by(2) }));
}

#[test]
fn a_side_wins_together_and_a_teammate_is_no_opponent() {
    let mut game = started(Mode { rating: None, ..crowd() }, &[1, 2, 3, 4]);
    game.slots.iter_mut().for_each(|slot| slot.seat.side.0 /= 2);
    game.mode.rules.teams = 2;
    finish(&mut game, 4, 100).unwrap();
    assert_eq!(winners(&game), [3, 4]);

    let mut book = Book::new(&Season::first(NOW), jiff::tz::TimeZone::UTC);
    book.enter(&mut Entry::of(&game).unwrap());
    let rivalries = |id| book.careers[&(game.mode.key, PlayerId(id))].tally.opponents_by_games();
    assert_eq!(
        rivalries(1),
        [3, 4].map(|id| (PlayerId(id), Rivalry { games: 1, wins: 0, losses: 1 }))
    );
    assert_eq!(
        rivalries(3),
        [1, 2].map(|id| (PlayerId(id), Rivalry { games: 1, wins: 1, losses: 0 }))
    );
    assert!(book.totals.nations().iter().all(|(_, score)| score.wins_by_chance() == 0.5));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whoever_is_reported_has_won_after_any_swaps_and_substitutions(
        moves in prop::collection::vec((any::<bool>(), 0..9_u64, 0..9_u64), 0..30),
        winner: prop::sample::Index,
    ) {
        let mut game = started(ffa(), &[0, 1, 2, 3]);
        for (is_swap, a, b) in moves {
            let before = game.clone();
            let outcome = match is_swap {
                true => game.swap(PlayerId(a), PlayerId(b)),
                false => game.substitute(PlayerId(a), member(b), Rating::START, NOW),
            };
            prop_assert_eq!(outcome.is_err(), game == before);
        }
        let winner = winner.get(&game.players()).0;
        finish(&mut game, winner, 100).unwrap();
        prop_assert_eq!(winners(&game), [winner]);
        let counted = std::collections::BTreeSet::from_iter(Entry::of(&game).unwrap().players());
        prop_assert!(counted.len() == 4 && counted.contains(&PlayerId(winner)));
    }
}
