use std::collections::BTreeSet;

use ids::PlayerId;
use proptest::prelude::*;

use super::examples::*;
use crate::*;

#[test]
fn it_starts_with_as_many_ready_players_as_its_mode_takes() {
    for (mode, sizes) in [(ffa(), 3..=6), (duel(), 2..=2), (crowd(), 2..=12)] {
        let mut gathering = gathering(mode, 1);
        gathering.toggle_ready(PlayerId(1)).unwrap();
        assert!(!gathering.can_start());
        for size in 2..=*sizes.end() {
            gathering.join(member(size), Rating::START).unwrap();
            assert!(!gathering.can_start());
            gathering.toggle_ready(PlayerId(size)).unwrap();
            assert_eq!(gathering.can_start(), sizes.contains(&size));
        }
        assert_eq!(gathering.join(member(99), Rating::START), Err(Refusal::Full));
    }
}

#[test]
fn a_ban_is_refused_for_its_cause() {
    let (mut gathering, all) = (gathering(ffa(), 1), nations());
    gathering.join(member(2), Rating::START).unwrap();
    for (player, nation, outcome) in [
        (1, all[0], Err(Refusal::BannedOnServer)),
        (1, Nation::new("atlantis").unwrap(), Err(Refusal::UnknownNation)),
        (3, all[1], Err(Refusal::NotAllowed)),
        (1, all[1], Ok(())),
        (2, all[1], Err(Refusal::AlreadyBanned { by: PlayerId(1) })),
        (1, all[2], Ok(())),
        (1, all[3], Err(Refusal::BanLimit { limit: 2 })),
        (1, all[1], Ok(())),
        (2, all[1], Ok(())),
    ] {
        assert_eq!(
            gathering.toggle_ban(PlayerId(player), nation, &all[..1]),
            outcome,
            "{player}, {nation}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_run_of_presses_breaks_a_gathering_and_a_refusal_changes_nothing(
        mode in prop::sample::select(vec![ffa(), duel(), crowd()]),
        presses in prop::collection::vec((0..5_u8, 0..8_u64, 0..8_usize), 0..80),
    ) {
        let mut gathering = gathering(mode.clone(), 0);
        for (button, who, what) in presses {
            let (before, actor) = (gathering.clone(), actor(who));
            let outcome = match button {
                0 => gathering.join(actor.player.clone(), Rating::START),
                1 => gathering.kick(&actor, PlayerId(what as u64)).map(drop),
                2 => gathering.toggle_ready(actor.id()),
                _ => gathering.toggle_ban(actor.id(), nations()[what], &nations()[..1]),
            };
            prop_assert_eq!(outcome.is_err(), gathering == before);
            let players: BTreeSet<_> = gathering.participants.iter().map(|p| p.player.id).collect();
            prop_assert!(players.len() == gathering.participants.len() && players.len() <= mode.rules.max_players);
            let bans: BTreeSet<_> = gathering.bans().collect();
            prop_assert!(bans.len() == gathering.bans().count() && !bans.contains(&nations()[0]));
            prop_assert!(gathering.participants.iter().all(|p| p.bans.len() <= mode.rules.bans));
        }
    }

    #[test]
    fn a_steam_link_is_three_numbers_and_nothing_else(numbers: [u64; 3], junk in "[^0-9\\s]", at: prop::sample::Index) {
        let link = format!("steam://joinlobby/{}/{}/{}", numbers[0], numbers[1], numbers[2]);
        prop_assert_eq!(format!(" {link}\r\n").parse::<SteamLink>().unwrap().to_string(), link.clone());
        let mut spoiled = link;
        spoiled.insert_str(at.index(spoiled.len() + 1), &junk);
        prop_assert!(spoiled.parse::<SteamLink>().is_err(), "{spoiled}");
    }
}
