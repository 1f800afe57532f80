use jiff::tz::TimeZone;
use proptest::{prelude::*, sample::subsequence};

use super::examples::*;
use crate::*;

/// Each game is a mode, and its players with the winner first.
fn book_of<'a>(games: impl Iterator<Item = &'a (Mode, Vec<u64>)>) -> Book {
    let season = Season { modes: vec![ffa(), duel(), crowd()], ..Season::first(NOW) };
    let mut book = Book::new(&season, TimeZone::UTC);
    for (mode, players) in games {
        let mut game = started(mode.clone(), players);
        finish(&mut game, players[0], 100).unwrap();
        book.enter(&mut Entry::of(&game).unwrap());
    }
    book
}

fn games() -> impl Strategy<Value = Vec<(Mode, Vec<u64>)>> {
    let game = prop::sample::select(vec![ffa(), duel(), crowd()]).prop_flat_map(|mode| {
        let players = subsequence(Vec::from_iter(0..12), mode.rules.players()).prop_shuffle();
        (Just(mode), players)
    });
    prop::collection::vec(game, 0..12)
}

#[test]
fn one_seasons_name_is_known_however_it_is_written() {
    for (name, number) in [
        ("3", Some(3)),
        ("3.0", Some(3)),
        ("S3", Some(3)),
        ("Season #3", Some(3)),
        ("3 сезон", Some(3)),
        ("Spring 3", None),
    ] {
        assert_eq!(Season::number_in(name), number, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_ladder_and_a_career_are_moved_by_their_own_mode_alone(games in games()) {
        let all = book_of(games.iter());
        prop_assert!(all.ladder(duel().key).is_empty());
        for mode in [ffa(), duel(), crowd()] {
            let own = book_of(games.iter().filter(|(of, _)| *of == mode));
            prop_assert_eq!(all.ladder(mode.key), own.ladder(mode.key));
            let careers = all.careers.values().filter(|career| career.mode == mode.key);
            prop_assert!(careers.eq(own.careers.values()));
        }
    }

    #[test]
    fn a_place_is_one_more_than_the_players_ahead(games in games()) {
        for ladder in book_of(games.iter()).ladders.values() {
            prop_assert_eq!(ladder.counts.players() as usize, ladder.standings.len());
            for standing in ladder.standings.values() {
                let ahead = ladder.standings.values().filter(|it| it.order() < standing.order());
                prop_assert_eq!(place_of(&ladder.counts, standing) as usize, 1 + ahead.count());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    #[test]
    fn a_seasons_book_agrees_with_counting_its_games_and_stays_small(
        games in prop::collection::vec((prop::sample::subsequence(vec![1_u64, 2, 3, 4, 5], 3..=5), 0..3_usize), 1..700),
    ) {
        let mut book = Book::new(&Season { modes: vec![ffa()], ..Season::first(NOW) }, TimeZone::UTC);
        let mut entries = Vec::new();
        for ((players, winner), game) in games.iter().zip(1..) {
            let at = NOW + jiff::SignedDuration::from_hours(i64::from(game));
            let parts = players.iter().zip(0..).map(|(id, side)| Part::new(member(*id), Side(side), None, vec![]));
            let mut entry = Entry {
                game, at, order: game, started_at: at, mode: ffa().key, game_type: GameType::Patch,
                places: Places::won_by(Side(*winner as u8)), victory: None, turns: None,
                parts: parts.collect(), bans: vec![], changes: vec![], imported: None,
            };
            book.enter(&mut entry);
            entries.push(entry);
        }
        let ladder = book.ladder(ffa().key);
        prop_assert_eq!(ladder.iter().map(|s| s.rating.0).sum::<u32>(), 1000 * ladder.len() as u32);
        for standing in &ladder {
            let (id, above) = (standing.player.id, ladder.iter().filter(|s| s.order() < standing.order()));
            prop_assert_eq!(place_of(&book.ladders[&ffa().key].counts, standing), 1 + above.count() as u32);
            let own: Vec<_> = entries.iter().filter(|entry| entry.has(id)).collect();
            let has_won = |entry: &Entry| entry.changes[0].player == id;
            let (career, won) = (&book.careers[&(ffa().key, id)], has_won(own[own.len() - 1]));
            let run = own.iter().rev().take_while(|entry| has_won(entry) == won).count() as i64;
            prop_assert_eq!(career.tally.streak, if won { run } else { -run });
            prop_assert_eq!(career.tally.recent.len(), own.len().min(300));

            let all: Vec<_> = own.iter().map(|e| (e.at, e.change_of(id).unwrap().after)).collect();
            let kept: Vec<_> = career.curve.points.iter().map(|point| (point.at, point.rating)).collect();
            prop_assert!((all.len().min(64)..=128).contains(&kept.len()), "{} of {}", kept.len(), all.len());
            prop_assert!(kept.iter().all(|point| all.contains(point)) && kept.is_sorted());
            prop_assert_eq!((kept.first(), kept.last()), (all.first(), all.last()));
        }
    }
}

fn place_of(counts: &LadderCounts, standing: &Standing) -> u32 {
    Board::new(counts.clone(), BoardRules::default(), jiff::civil::Date::MAX, &[])
        .place_of(standing)
        .unwrap()
}
