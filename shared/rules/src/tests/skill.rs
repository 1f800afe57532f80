use proptest::prelude::*;

use super::examples::seeded;
use crate::skill::{
    Finish::{self, Placed, Quit, Unplaced},
    Strength, rate, win_chances,
};

type Sides = Vec<(Vec<Strength>, Finish)>;

const NEW: Strength = Strength::START;

fn known(rating: u32) -> Strength {
    Strength { rating, doubt: 80 }
}

/// What each player gains or pays, side after side.
fn points(sides: &[(Vec<Strength>, Finish)]) -> Vec<i64> {
    let before = sides.iter().flat_map(|(team, _)| team);
    let change = |(old, new): (&Strength, Strength)| i64::from(new.rating) - i64::from(old.rating);
    before.zip(rate(sides).concat()).map(change).collect()
}

fn newcomers(finishes: &[Finish]) -> Vec<i64> {
    points(&Vec::from_iter(finishes.iter().map(|finish| (vec![NEW], *finish))))
}

fn any_game() -> impl Strategy<Value = Sides> {
    let rating = prop_oneof![1 => 0..40_u32, 8 => 600..1800_u32, 1 => any::<u32>()];
    let player = (rating, 0..=NEW.doubt).prop_map(|(rating, doubt)| Strength { rating, doubt });
    let finish =
        prop_oneof![3 => (1..6_usize).prop_map(Placed), 1 => Just(Unplaced), 1 => Just(Quit)];
    prop::collection::vec((prop::collection::vec(player, 1..=4), finish), 2..=12)
}

#[test]
fn newcomers_move_by_their_finish() {
    let table: [(&[Finish], &[i64]); 7] = [
        (&[Placed(1), Unplaced], &[41, -41]),
        (&[Placed(1), Placed(1)], &[0, 0]),
        (
            &[Placed(1), Unplaced, Unplaced, Unplaced, Unplaced, Unplaced],
            &[86, -17, -17, -17, -17, -17],
        ),
        (&[1, 2, 3, 4, 5, 6].map(Placed), &[86, 60, 32, -1, -41, -106]),
        (&[1, 1, 3, 4].map(Placed), &[54, 54, -14, -85]),
        (&[Placed(1), Unplaced, Unplaced, Quit], &[72, 6, 6, -79]),
        (
            &[Placed(1), Placed(2), Placed(2), Placed(4), Placed(5), Quit],
            &[86, 46, 46, -1, -42, -107],
        ),
    ];
    for (finishes, expected) in table {
        assert_eq!(newcomers(finishes), expected, "{finishes:?}");
    }
}

#[test]
fn chances_follow_ratings_and_numbers() {
    assert_eq!(win_chances(&vec![vec![NEW]; 4]), [2500; 4]);
    assert_eq!(win_chances(&[vec![NEW; 3], vec![NEW; 2]]), [6000, 4000]);
    assert_eq!(win_chances(&[vec![known(1200), known(800)], vec![known(1000); 2]]), [5000; 2]);
    assert_eq!(
        win_chances(&[1400, 1000, 800].map(|rating| vec![known(rating)])),
        [7632, 1621, 747]
    );
}

#[test]
fn an_unknown_order_is_no_tie() {
    let game = |rest| {
        points(&[(vec![NEW], Placed(1)), (vec![known(1400)], rest), (vec![known(700)], rest)])
    };
    assert!(game(Unplaced)[2] < 0);
    assert!(game(Placed(2))[2] > 0);
    assert!(game(Placed(2))[1] < game(Unplaced)[1]);
}

#[test]
fn a_newcomer_moves_further_than_a_known_teammate() {
    let won = points(&[(vec![NEW, known(1000)], Placed(1)), (vec![known(1000); 2], Unplaced)]);
    assert!(won[0] > 2 * won[1] && won[1] > 0, "{won:?}");
}

#[test]
fn games_that_say_nothing_move_no_rating() {
    assert!(rate(&[]).is_empty() && win_chances(&[]).is_empty());
    assert_eq!(newcomers(&[Placed(1)]), [0]);
    assert_eq!(newcomers(&[Unplaced, Unplaced]), [0, 0]);
    assert_eq!(newcomers(&[Quit, Quit]), [0, 0]);
}

#[test]
fn a_rating_stops_at_zero() {
    let last = Strength { rating: 3, ..NEW };
    assert_eq!(rate(&[(vec![last], Placed(1)), (vec![last], Quit)])[1][0].rating, 0);
}

/// A change here changes every stored ladder when it is next replayed.
#[test]
fn a_long_season_ends_in_the_same_numbers_on_any_machine() {
    let mut players = [NEW; 4];
    for game in 0..5000 {
        let place = |seat: usize| Placed(game * (seat + 3) % 7 + seat);
        let sides = [0, 1, 2, 3].map(|seat| (vec![players[seat]], place(seat)));
        players.copy_from_slice(&rate(&sides).concat());
    }
    assert_eq!(
        players.map(|it| (it.rating, it.doubt)),
        [(939, 59), (731, 56), (594, 60), (371, 68)]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_sole_winner_never_loses_points(mut sides in any_game()) {
        sides[0].1 = Placed(0);
        prop_assert!(points(&sides)[..sides[0].0.len()].iter().all(|points| *points >= 0));
    }

    #[test]
    fn a_quitter_never_gains_points(mut sides in any_game()) {
        sides[0].1 = Quit;
        prop_assert!(points(&sides)[..sides[0].0.len()].iter().all(|points| *points <= 0));
    }

    #[test]
    fn of_two_equal_sides_the_better_placed_gains_no_less(mut sides in any_game(), place in 0..6_usize) {
        sides[0].1 = Placed(place);
        sides[1].0 = sides[0].0.clone();
        sides[1].1 = sides[1].1.max(Placed(place + 1));
        let after = rate(&sides);
        prop_assert!(after[0].iter().zip(&after[1]).all(|(a, b)| a.rating >= b.rating));
    }

    #[test]
    fn the_order_of_the_seats_does_not_matter(mut sides in any_game()) {
        let mut after = rate(&sides);
        sides.reverse();
        after.reverse();
        prop_assert_eq!(rate(&sides), after);
    }

    #[test]
    fn doubt_never_runs_out_or_passes_a_newcomers(sides in any_game()) {
        prop_assert!(rate(&sides).concat().iter().all(|it| (1..=NEW.doubt).contains(&it.doubt)));
    }

    #[test]
    fn chances_add_up_but_for_rounding(sides in any_game()) {
        let chances = win_chances(&Vec::from_iter(sides.into_iter().map(|(team, _)| team)));
        prop_assert!(usize::from(chances.iter().sum::<u16>().abs_diff(10_000)) <= chances.len() / 2);
    }
}
