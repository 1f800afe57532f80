use ids::PlayerId;
use jiff::SignedDuration;

use super::examples::*;
use crate::*;

/// With `teams`, players 1 to 3 are one of them.
fn six(customs: Customs, teams: usize) -> Game {
    let mut game = started(Mode { customs, ..ffa() }, &[1, 2, 3, 4, 5, 6]);
    game.mode.rules.teams = teams;
    for (slot, at) in game.slots.iter_mut().zip(0..).filter(|_| teams > 0) {
        slot.seat.side = Side(at / 3);
    }
    game
}

/// The first of these voters whose aye carries the game's newest ballot.
fn carried_by(game: &mut Game, voters: &[u64]) -> Option<u64> {
    let index = game.ballots.called - 1;
    voters
        .iter()
        .copied()
        .find(|id| game.vote(index, PlayerId(*id), &[], NOW).is_ok_and(Count::is_carried))
}

#[test]
fn a_result_takes_an_opponent_or_a_majority_and_once_contested_most_losers() {
    for (confirm, teams, is_contested, last) in [
        (Confirm::Opponent, 0, false, 2),
        (Confirm::Opponent, 2, false, 4),
        (Confirm::Majority, 0, false, 4),
        (Confirm::Majority, 2, false, 4),
        (Confirm::Opponent, 0, true, 4),
        (Confirm::Opponent, 2, true, 5),
    ] {
        let mut game = six(Customs { confirm, ..Customs::default() }, teams);
        finish(&mut game, 1, 100).unwrap();
        if is_contested {
            game.contest(&actor(6), "No", NOW).unwrap();
        }
        assert_eq!(
            carried_by(&mut game, &[1, 2, 2, 3, 4, 5]),
            Some(last),
            "{confirm} {teams} {is_contested}"
        );
        assert_eq!(game.next_due().is_none(), is_contested);
    }
}

#[test]
fn cancelling_takes_two_thirds_or_everyone_who_has_not_quit() {
    for (scrap, quitter, last) in [
        (ScrapVote::TwoThirds, None, 4),
        (ScrapVote::Everyone, None, 6),
        (ScrapVote::Everyone, Some(6), 5),
    ] {
        let mut game = six(Customs { scrap, ..Customs::default() }, 0);
        quitter.into_iter().for_each(|id| game.mark_quit(PlayerId(id), true));
        game.propose(&actor(1), Motion::Scrap { reason: None }, NOW).unwrap();
        assert_eq!(carried_by(&mut game, &[1, 2, 3, 4, 5, 6]), Some(last));
    }
}

#[test]
fn a_quit_mark_takes_two_thirds_of_the_others_with_a_teammate_among_them() {
    for (teams, quits, voters, last) in [
        (0, None, [1, 4, 5, 6, 2], Some(2)),
        (2, Some(3), [4, 5, 6, 3, 2], Some(2)),
        (2, Some(3), [4, 5, 6, 3, 1], None),
    ] {
        let mut game = six(Customs::default(), teams);
        quits.into_iter().for_each(|id| game.mark_quit(PlayerId(id), true));
        game.propose(&actor(4), Motion::Quit { player: member(1) }, NOW).unwrap();
        assert_eq!(carried_by(&mut game, &voters), last, "{voters:?}");
    }
}

#[test]
fn the_ayes_of_the_replaced_and_the_suspended_do_not_count_and_late_ones_are_refused() {
    let mut game = six(Customs { scrap: ScrapVote::TwoThirds, ..Customs::default() }, 0);
    game.propose(&actor(1), Motion::Scrap { reason: None }, NOW).unwrap();
    assert_eq!(carried_by(&mut game, &[1, 2, 3]), None);
    game.substitute(PlayerId(2), member(7), Rating::START, NOW).unwrap();
    assert_eq!(game.vote(0, PlayerId(2), &[], NOW), Err(Refusal::NoSay));
    assert_eq!(game.vote(0, PlayerId(7), &[PlayerId(3)], NOW), Ok(Count { ayes: 2, needed: 4 }));
    assert_eq!(game.vote(0, PlayerId(4), &[], NOW + limits::VOTE), Err(Refusal::VoteClosed));
}

#[test]
fn quits_count_together_for_90_days() {
    let mut conduct = Conduct { player: PlayerId(1), notes: Vec::new() };
    let days = |count: i64| SignedDuration::from_hours(24 * count);
    for (game, (day, penalty)) in (1..).zip([(0, 1), (10, 7), (89, 30), (100, 7), (300, 1)]) {
        let at = NOW + days(day);
        conduct.add(Note { at, by: None, deed: Deed::Quit { game, suspended_until: None } });
        assert_eq!(conduct.take_penalty(game, [1, 7, 30]), Some(at + days(penalty)));
        assert_eq!(conduct.take_penalty(game, [1, 7, 30]), None);
    }
}
