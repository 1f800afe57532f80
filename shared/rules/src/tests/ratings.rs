use ids::PlayerId;
use proptest::prelude::*;

use super::examples::seeded;
use crate::*;

/// What each player gains or pays; the first is the winner.
fn points(ratings: &[u32]) -> Vec<i64> {
    let entrant = |(side, rating): (u8, &u32)| Entrant {
        player: PlayerId(side.into()),
        side: Side(side),
        rating: Rating(*rating),
        doubt: None,
        quit: false,
        replaced: false,
    };
    let entrants = Vec::from_iter((0..).zip(ratings).map(entrant));
    RatingSystem::Stakes
        .rate(&entrants, &Places::won_by(Side(0)))
        .iter()
        .map(RatingChange::points)
        .collect()
}

#[test]
fn the_four_worked_rating_examples_hold() {
    assert_eq!(points(&[1000, 1000, 1000]), [40, -20, -20]);
    assert_eq!(points(&[1450, 1500, 1350, 1150, 1100, 950]), [71, -23, -16, -12, -12, -8]);
    assert_eq!(points(&[950, 1500, 1350, 1150, 1100, 980]), [133, -42, -30, -23, -23, -15]);
    assert_eq!(points(&[1650, 1800, 4]), [27, -23, -4]);
}

#[test]
fn ranks_change_at_their_floors() {
    let ratings = [0, 799, 800, 999, 1000, 1199, 1200, 1399, 1400, 1599, 1600, 9000];
    assert_eq!(ratings.map(|r| Rating(r).rank().stars()), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn ratings_are_zero_sum_and_never_below_zero(
        ratings in prop::collection::vec(prop_oneof![0..40_u32, 0..3000_u32], 3..=6),
    ) {
        let points = points(&ratings);
        prop_assert_eq!(points.iter().sum::<i64>(), 0);
        for (rating, paid) in ratings.iter().zip(&points).skip(1) {
            prop_assert!((0..=i64::from(*rating)).contains(&-paid));
            prop_assert_eq!(*paid == 0, *rating == 0);
        }
    }

    #[test]
    fn the_stake_is_what_a_win_brings(ratings in prop::collection::vec(0..3000_u32, 2..=12)) {
        let stake = RatingSystem::Stakes.stake(Rating(ratings[0]), ratings[1..].iter().copied().map(Rating));
        prop_assert_eq!(stake.map(i64::from), Some(points(&ratings)[0]));
    }
}
