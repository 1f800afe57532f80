use ids::PlayerId;
use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::examples::*;
use crate::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn teams_are_equal_keep_each_choice_and_no_trade_makes_them_more_even(
        teams in 2..=3_usize,
        players in prop::collection::vec((700..1500_u32, prop::option::weighted(0.3, 0..3_u8)), 6),
        seed: u64,
    ) {
        let rules = Rules { teams, ..ffa().rules };
        let mut gathering = gathering(Mode { rules, rating: Some(RatingSystem::Skill), ..ffa() }, 0);
        gathering.participants.clear();
        for (id, &(rating, team)) in (0..).zip(&players) {
            gathering.join(member(id), Rating(rating)).unwrap();
            gathering.toggle_ready(PlayerId(id)).unwrap();
            _ = gathering.choose_team(PlayerId(id), team.map(Side));
        }
        let game = gathering.start(&actor(0), 1, false, &[], NOW, &mut StdRng::seed_from_u64(seed)).unwrap();
        prop_assert!(gathering.teams().all(|team| game.seats_of(team).count() == 6 / teams));
        let chosen = |slot: &Slot| gathering.participants[slot.seat.player.id.0 as usize].team;
        prop_assert!(game.slots.iter().all(|slot| chosen(slot).is_none_or(|team| team == slot.seat.side)));

        let gap = |game: &Game| {
            let chances = || gathering.teams().map(|team| game.chance_of(team).unwrap().0);
            chances().max().unwrap() - chances().min().unwrap()
        };
        let free = Vec::from_iter((0..6).filter(|at| chosen(&game.slots[*at]).is_none()));
        for (&a, &b) in free.iter().flat_map(|a| free.iter().map(move |b| (a, b))) {
            let mut traded = game.clone();
            (traded.slots[a].seat.side, traded.slots[b].seat.side) = (game.slots[b].seat.side, game.slots[a].seat.side);
            // The last of 10,000 depends on the order of adding.
            prop_assert!(gap(&traded) + 2 >= gap(&game));
        }
    }

    #[test]
    fn under_skill_no_substitute_loses_and_no_quitter_or_replaced_player_gains(
        seats in prop::collection::vec((700..1500_u32, any::<[bool; 3]>()), 3..=8),
    ) {
        let mut entrants = Vec::new();
        for (side, &(rating, [is_substitute, has_quit, starter_quit])) in (0..).zip(&seats) {
            let (player, rating) = (PlayerId(side.into()), Rating(rating));
            let holder = Entrant { player, side: Side(side), rating, doubt: None, quit: has_quit && starter_quit, replaced: false };
            let starter = Entrant { player: PlayerId(100 + player.0), quit: starter_quit, replaced: true, ..holder };
            entrants.extend([holder].into_iter().chain(is_substitute.then_some(starter)));
        }
        let changes = RatingSystem::Skill.rate(&entrants, &Places((0..).zip(&seats).map(|(side, _)| vec![Side(side)]).collect()));
        let points = |id: u64| changes.iter().find(|it| it.player.0 == id).map(RatingChange::points);
        for (id, &(_, [is_substitute, has_quit, starter_quit])) in (0..).zip(&seats) {
            let (own, starters) = (points(id), points(100 + id));
            prop_assert!(own.or(starters).is_some() && starters.is_none_or(|it| it <= 0));
            if has_quit && starter_quit {
                prop_assert!(own.is_some_and(|it| it <= 0));
            } else if is_substitute {
                prop_assert!(own.is_none_or(|it| it >= 0));
                prop_assert_eq!(own.is_some() && starters.is_some(), starter_quit);
            }
        }
    }
}
