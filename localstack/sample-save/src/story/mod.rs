//! Makes up a game: a continent, its history, and the series that follow from it.

mod history;
mod land;
mod nation;
mod world;

use rand::{SeedableRng, rngs::SmallRng};

use self::{history::FIRST_CITY_STATE, world::World};
use crate::{Game, Player, Save, Series, Slot, nations};

const BARBARIANS: usize = 63;
const ASSIGNED: i32 = 2;

impl Game {
    pub fn play(&self) -> Save {
        tell(self)
    }

    /// The bytes of the `.Civ5Save`.
    pub fn file(&self) -> Vec<u8> {
        self.play().file()
    }
}

fn tell(game: &Game) -> Save {
    let mut rng = SmallRng::seed_from_u64(game.seed);
    let map = land::generate(game.map_size, &mut rng);
    let mut world =
        World { map, cities: Vec::new(), messages: Vec::new(), turn: game.start_turn, rng };
    let nations = history::play(game, &mut world);

    let mut slots: Vec<_> = (0..=BARBARIANS).map(|slot| unplayed(game, slot)).collect();
    for ((slot, player), nation) in slots.iter_mut().zip(&game.players).zip(nations) {
        *slot = played(player, slot.team, nation.series, game.turn);
    }
    let options = ["DYNAMIC_TURNS", "END_TURN_TIMER_ENABLED", "QUICK_COMBAT", "QUICK_MOVEMENT"];
    Save {
        layout: game.layout,
        name: game.name.clone(),
        start_turn: game.start_turn,
        turn: game.turn,
        seed: game.seed as u32,
        dlc: ["Expansion - Gods and Kings", "Expansion - Brave New World", "Babylon", "Upgrade 1"]
            .map(String::from)
            .into(),
        mods: Vec::new(),
        options: options.map(|option| (format!("GAMEOPTION_{option}"), 1)).into(),
        slots,
        ending: game.ending,
        messages: world.messages,
        map: world.map,
        filler: 256,
    }
}

fn played(player: &Player, own_team: i32, series: Vec<Series>, turn: i32) -> Slot {
    let nick = &player.nick;
    Slot {
        nick: player.steam_id.map_or_else(|| nick.clone(), |id| format!("{nick}@{id}")),
        status: match player.eliminated_on {
            Some(end) if end <= turn => Slot::CLOSED,
            _ if player.is_human => Slot::HUMAN,
            _ => Slot::AI,
        },
        claim: ASSIGNED,
        team: player.team.unwrap_or(own_team),
        civ: format!("CIVILIZATION_{}", player.nation),
        leader: format!("LEADER_{}", nations::leader(&player.nation)),
        city_state: String::new(),
        score: series.first().and_then(|(_, scores)| scores.last()).map_or(0, |&(_, score)| score),
        series,
    }
}

/// An unused slot, a city-state or the barbarians.
fn unplayed(game: &Game, slot: usize) -> Slot {
    let city_states = &nations::CITY_STATES[..game.city_states];
    let minor = slot.checked_sub(FIRST_CITY_STATE.into());
    let city_state = minor.and_then(|number| city_states.get(number));
    let (status, nation, series) = match (minor, city_state) {
        _ if slot == BARBARIANS => (Slot::AI, "BARBARIAN", "TOTALGOLD"),
        (None, _) => (Slot::OBSERVER, nations::leftover(slot), "SCORE"),
        (_, Some(_)) => (Slot::AI, "MINOR", "SCORE"),
        (_, None) => (Slot::CLOSED, "MINOR", "SCORE"),
    };
    let score = if city_state.is_some() { 30 } else { 0 };
    let points = (game.start_turn..=game.turn).map(|turn| (turn, score)).collect();
    Slot {
        status,
        team: slot as i32,
        civ: format!("CIVILIZATION_{nation}"),
        leader: format!("LEADER_{}", nations::leader(nation)),
        city_state: city_state.map(|key| format!("MINOR_CIV_{key}")).unwrap_or_default(),
        score,
        series: vec![(format!("REPLAYDATASET_{series}"), points)],
        ..Slot::default()
    }
}
