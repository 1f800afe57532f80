//! Saves for the playground's visitors, who have none of their own.

use axum::{Router, extract::Query, http::StatusCode, routing::get};
use ids::ServerId;
use league::{League, catalogue};
use rules::{Game, GameNumber, Nation, Victory};
use sample_save::Player;

const USUAL_TURNS: i32 = 168;

#[derive(serde::Deserialize)]
struct Wanted {
    game: Option<GameNumber>,
}

pub fn path() -> String {
    format!("/{}", sample_save::SAMPLE_NAME)
}

/// The inspector's sample or, with `?game=248`, one that fits that game.
pub fn router(league: League, server: ServerId) -> Router {
    let file = async move |Query(wanted): Query<Wanted>| match wanted.game {
        None => Ok(sample_save::sample()),
        Some(number) => match catalogue::game(&league.begin(server), number).await {
            Ok(game) => Ok(fitting(&game)),
            Err(_) => Err(StatusCode::NOT_FOUND),
        },
    };
    Router::new().route(&path(), get(file))
}

/// It has the game's seats and nations, and its result or else a made-up one.
pub fn fitting(game: &Game) -> Vec<u8> {
    let mut free =
        game.allowed_nations().into_iter().filter(|it| game.nations().all(|picked| picked != *it));
    let result = game.result();
    let winner = game.winners().next().unwrap_or(&game.slots[0]).seat.player.id;
    let turn = result.and_then(|result| result.turns).map_or(USUAL_TURNS, |turns| turns as i32);
    let victory = match result.and_then(|result| result.victory) {
        None | Some(Victory::Science) => Some(sample_save::Victory::Science),
        Some(Victory::Time) => Some(sample_save::Victory::Time),
        Some(Victory::Domination) => Some(sample_save::Victory::Domination),
        Some(Victory::Culture) => Some(sample_save::Victory::Culture),
        Some(Victory::Diplomacy) => Some(sample_save::Victory::Diplomacy),
        // Without a mod's vote, the game records no winner then.
        Some(Victory::Concession) => None,
    };
    let has_won = |slot: &rules::Slot| game.side_of(winner) == Ok(slot.seat.side);
    let conquered = if victory == Some(sample_save::Victory::Domination) {
        game.slots.len()
    } else {
        game.slots.len() / 4
    };
    let mut falls = (0..conquered as i32).map(|nth| {
        turn - nth * turn / 12 - if conquered < game.slots.len() { turn / 5 } else { 0 }
    });
    let players = game.slots.iter().map(|slot| {
        let nation = slot.nation.or(slot.offers.first().copied()).or_else(|| free.next());
        let id = nation.and_then(Nation::facts).map_or("ROME", |facts| facts.save_id);
        // The reader keeps 32 characters of a nickname.
        let name: String = slot.seat.player.name.chars().take(20).collect();
        let player = Player::new(&format!("{name} (generated)"), id).team(slot.seat.side.0.into());
        let fall = (result.is_some() && !has_won(slot)).then(|| falls.next()).flatten();
        fall.filter(|turn| *turn > 1).into_iter().fold(player, Player::eliminated_on)
    });
    let save = sample_save::Game::new(players).name(&format!("Generated for game {}", game.number));
    let save = save.map_size(56, 36).city_states(6).turn(turn).seed(game.number.into());
    match victory.zip(game.side_of(winner).ok()) {
        Some((victory, side)) => save.won_by(side.0.into(), victory).close().file(),
        None => save.file(),
    }
}
