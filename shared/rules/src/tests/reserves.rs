use std::collections::BTreeSet;

use ids::PlayerId;
use jiff::SignedDuration;
use proptest::prelude::*;

use super::examples::*;
use crate::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn places_go_in_the_order_of_the_line_and_never_from_someone_ready(
        steps in prop::collection::vec((0..3, 1..=9_u64, 0..90_i64), 0..80),
    ) {
        let (mut mode, mut now) = (ffa(), NOW);
        (mode.rules.max_players, mode.customs.ready_minutes) = (3, 2);
        let mut gathering = gathering(mode, 1);
        let ids = |of: &[Participant]| Vec::from_iter(of.iter().map(|it| it.player.id));
        for (step, player, seconds) in steps {
            let _ = match step {
                0 => gathering.wait(member(player), Rating::START).map(drop),
                1 => gathering.leave(PlayerId(player)).map(drop),
                _ => gathering.toggle_ready(PlayerId(player)),
            };
            now += SignedDuration::from_secs(seconds);
            let before = gathering.clone();
            gathering.advance(now);

            let (seated, line) = (ids(&gathering.participants), ids(&gathering.reserves));
            prop_assert!(seated.len() <= 3 && (line.is_empty() || seated.len() == 3));
            prop_assert_eq!(BTreeSet::from_iter(seated.iter().chain(&line)).len(), seated.len() + line.len());
            prop_assert!(ids(&before.reserves).ends_with(&line));
            for gone in before.participants.iter().filter(|it| !gathering.has(it.player.id)) {
                prop_assert!(!gone.ready && gone.ready_by.is_some_and(|by| by <= now));
            }
            prop_assert!(gathering.next_due().is_none_or(|due| now < due));
        }
    }
}
