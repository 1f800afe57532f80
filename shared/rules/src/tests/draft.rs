use std::collections::BTreeSet;

use proptest::{prelude::*, sample::subsequence};
use rand::{SeedableRng, rngs::StdRng};

use super::examples::*;
use crate::*;

#[test]
fn every_list_reads_and_nothing_in_it_stands_twice() {
    for game_type in GameType::ALL {
        let list = game_type.nations().facts();
        let distinct =
            |of: &dyn Fn(&NationFacts) -> String| BTreeSet::from_iter(list.iter().map(of)).len();
        assert_eq!(distinct(&|it| it.nation.to_string()), list.len());
        assert_eq!(distinct(&|it| it.save_id.to_owned()), list.len());
        assert_eq!(distinct(&|it| it.badge.letters.to_owned()), list.len());
        for &language in Language::ALL {
            assert_eq!(distinct(&|it| it.name(language).to_owned()), list.len());
            assert!(list.iter().all(|it| !it.name(language).is_empty()));
        }
    }
}

#[test]
fn a_key_is_short_and_plain_so_that_it_fits_a_button_and_a_sort_key() {
    assert_eq!("Three-v-3".parse::<ModeKey>().unwrap().key(), "three-v-3");
    for wrong in ["", "a:b", "a#b", "a@b", "a b", "дуель", &"a".repeat(25)] {
        assert_eq!(wrong.parse::<ModeKey>(), Err(UnknownKey), "{wrong}");
    }
    for id in ["CIVILIZATION_NEW_ATLANTIS", "new_atlantis", "New Atlantis"] {
        assert_eq!(Nation::in_save(id), "new-atlantis".parse().ok());
    }
}

#[test]
fn no_preset_can_run_out_of_nations() {
    for Mode { rules, .. } in Mode::presets() {
        let needed = rules.max_players * (rules.bans + rules.offers) + limits::SERVER_BANS;
        assert!(rules.types.iter().all(|game_type| game_type.nations().all().len() >= needed));
    }
}

#[test]
fn every_allowed_nation_is_dealt_equally_often() {
    const DEALS: usize = 4000;
    let (allowed, mut rng) = (all_but(&nations()[5..12]), StdRng::seed_from_u64(5));
    let mut first_hand = [0_usize; 43];
    for _ in 0..DEALS {
        let hands = draft::deal(allowed.clone(), 6, 3, &mut rng);
        hands[0].iter().for_each(|nation| first_hand[nation.order()] += 1);
    }
    // 333 are expected of each, give or take 17.
    for nation in allowed {
        assert!((265..400).contains(&first_hand[nation.order()]), "{nation}: {first_hand:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_draft_deals_three_distinct_nations_each_and_none_banned(
        players in 2..=6_usize,
        banned in subsequence(nations(), 0..=25),
        seed: u64,
    ) {
        let allowed = all_but(&banned);
        let hands = draft::deal(allowed, players, 3, &mut StdRng::seed_from_u64(seed));
        prop_assert_eq!(hands.iter().map(Vec::len).collect::<Vec<_>>(), vec![3; players]);
        let dealt: BTreeSet<_> = hands.concat().into_iter().collect();
        prop_assert_eq!(dealt.len(), 3 * players);
        prop_assert!(banned.iter().all(|nation| !dealt.contains(nation)));
    }
}

fn all_but(banned: &[Nation]) -> Vec<Nation> {
    nations().iter().copied().filter(|it| !banned.contains(it)).collect()
}
