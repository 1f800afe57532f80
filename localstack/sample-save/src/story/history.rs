//! The turns of a game: settling, growth, faith, wonders and war.

use rand::{Rng, seq::IndexedRandom};

use super::{nation::Nation, world::World};
use crate::{Game, Message, SECRET, Victory, nations};

pub const FIRST_CITY_STATE: u8 = 22;
const BELIEFS: [&str; 4] = ["Desert Folklore", "Earth Mother", "God of the Sea", "Sun God"];
const RELIGIONS: [&str; 4] = ["Buddhism", "Tengriism", "Shinto", "Taoism"];
/// How many turns the war that eliminates a nation takes.
const DOOM: i32 = 30;

pub fn play(game: &Game, world: &mut World) -> Vec<Nation> {
    let mut nations = Vec::new();
    for (slot, player) in (0..).zip(&game.players) {
        let team = player.team.unwrap_or(slot.into());
        let wins = game.ending.is_some_and(|ending| ending.team == team);
        let best = if player.eliminated_on.is_some() { 0.85 } else { 1.08 };
        let skill = if wins { 1.15 } else { world.rng.random_range(0.8..best) };
        nations.push(Nation::new(slot, nations::name(&player.nation), skill));
        world.found_capital(slot, None);
    }
    for (slot, key) in (FIRST_CITY_STATE..).zip(&nations::CITY_STATES[..game.city_states]) {
        world.found_capital(slot, Some(nations::name(key)));
    }
    if game.layout.log_version >= 1000 {
        world.log(Message::CHAT, 0, &[], format!("Just between us: {SECRET}"));
    }

    for turn in game.start_turn..=game.turn {
        world.turn = turn;
        let age = turn - game.start_turn;
        for (nation, player) in nations.iter_mut().zip(&game.players).filter(|_| game.is_close) {
            if game.ending.is_some_and(|it| it.team == player.team.unwrap_or(nation.slot.into())) {
                let share = age as f32 / (game.turn - game.start_turn).max(1) as f32;
                nation.skill = 0.72 + 0.95 * share * share;
            }
        }
        let ends = |slot: usize| game.players[slot].eliminated_on.filter(|_| age > 0);
        let (dead, alive): (Vec<_>, Vec<_>) =
            (0..nations.len()).partition(|&slot| ends(slot).is_some_and(|end| end <= turn));
        for &slot in alive.iter().filter(|&&slot| ends(slot).is_none_or(|end| end - turn > DOOM)) {
            develop(&nations[slot], age, world);
        }
        for slot in 0..nations.len() {
            if let Some(end) = ends(slot) {
                doom(slot, end - turn, &mut nations, &alive, world);
            }
        }
        if let Ok(&slot) = alive.choose_weighted(&mut world.rng, |&s| nations[s].skill.powi(6)) {
            if age >= 24 && age % 11 == 2 {
                nations[slot].build_wonder((age as usize - 24) / 11, world);
            }
            if age >= 60 && age % 30 == 10 {
                declare_war(slot, &mut nations, &alive, world);
            }
        }
        if age >= 60 && age % 30 == 24 {
            make_peace(&mut nations, &alive, |slot| ends(slot).is_some(), world);
        }
        grow_cities(&nations, world);
        alive.iter().for_each(|&slot| nations[slot].take_turn(age as f32, world));
        dead.iter().for_each(|&slot| nations[slot].lie_dead(turn));
    }

    let ending = game.ending.filter(|ending| ending.victory != Victory::Scrap);
    for (nation, player) in nations.iter().zip(&game.players) {
        if let Some(ending) = ending.filter(|e| e.team == player.team.unwrap_or(nation.slot.into()))
        {
            let text = format!("{} wins a {:?} victory!", nation.name, ending.victory);
            world.log(Message::MAJOR, nation.slot, &[], text);
        }
    }
    nations
}

fn develop(nation: &Nation, age: i32, world: &mut World) {
    let &Nation { slot, ref name, skill, .. } = nation;
    let cities = world.cities_of(slot).count() as f32;
    let wanted = (age as f32 / 13.0 * skill).min(6.5 * skill);
    if cities < wanted && world.rng.random_ratio(1, 4) {
        world.settle(slot);
    }
    let number = usize::from(slot);
    if let Some((belief, religion)) = BELIEFS.get(number).zip(RELIGIONS.get(number)) {
        if age == 14 + 5 * i32::from(slot) {
            let text = format!("{name} founds a pantheon: [ICON_PEACE] {belief}.");
            world.log(Message::PANTHEON, slot, &[], text);
        } else if age == 48 + 9 * i32::from(slot) {
            world.log(Message::RELIGION, slot, &[], format!("{name} founds {religion}."));
        }
    }
}

fn grow_cities(nations: &[Nation], world: &mut World) {
    for index in 0..world.cities.len() {
        let city = &mut world.cities[index];
        let skill = nations.get(usize::from(city.owner)).map_or(0.35, |nation| nation.skill);
        city.size += skill * world.rng.random_range(0.0..2.0) / (6.0 + city.size * 0.6);
        if world.rng.random::<f32>() < 0.11 * skill {
            world.spread(index);
        }
    }
}

/// On the nearest neighbour, if both are at peace.
fn declare_war(slot: usize, nations: &mut [Nation], alive: &[usize], world: &mut World) {
    let is_free =
        |other: u8| alive.contains(&other.into()) && nations[usize::from(other)].enemy.is_none();
    let target = world.nearest_city(slot as u8, is_free).filter(|_| is_free(slot as u8));
    if let Some(enemy) = target.map(|city| world.cities[city].owner) {
        nations[slot].enemy = Some(enemy);
        nations[usize::from(enemy)].enemy = Some(slot as u8);
        let [first, second] = [slot, enemy.into()].map(|slot| &nations[slot].name);
        world.log(Message::MAJOR, slot as u8, &[], format!("{first} declares war on {second}!"));
    }
}

/// The better player keeps a city. Those who are doomed get no peace.
fn make_peace(
    nations: &mut [Nation],
    alive: &[usize],
    is_doomed: impl Fn(usize) -> bool,
    world: &mut World,
) {
    for &slot in alive {
        let Some(enemy) = nations[slot].enemy.map(usize::from) else { continue };
        let (winner, loser) = (&nations[slot], &nations[enemy]);
        if winner.skill < loser.skill || is_doomed(slot) || is_doomed(enemy) {
            continue;
        }
        let prize = world.nearest_city(winner.slot, |owner| owner == loser.slot);
        if let Some(city) = prize.filter(|_| world.cities_of(loser.slot).count() > 3) {
            world.capture(city, winner.slot, &winner.name);
        }
        let text = format!("{} makes peace with {}.", winner.name, loser.name);
        world.log(Message::MAJOR, winner.slot, &[], text);
        (nations[slot].enemy, nations[enemy].enemy) = (None, None);
    }
}

/// A nation that is to be eliminated loses a city every five turns, and the last on time.
fn doom(slot: usize, turns_left: i32, nations: &mut [Nation], alive: &[usize], world: &mut World) {
    if !(0..=DOOM).contains(&turns_left) {
        return;
    }
    declare_war(slot, nations, alive, world);
    let enemy = nations[slot].enemy.map(usize::from).filter(|enemy| alive.contains(enemy));
    let Some(captor) = enemy.or(alive.first().copied()).filter(|&captor| captor != slot) else {
        return;
    };
    let Nation { slot: by, name, .. } = &nations[captor];
    while world.cities_of(slot as u8).count() as i32 > (turns_left + 4) / 5 {
        let Some(city) = world.nearest_city(*by, |owner| owner == slot as u8) else { break };
        world.capture(city, *by, name);
    }
    if turns_left == 0 {
        world.log(
            Message::MAJOR,
            slot as u8,
            &[],
            format!("{} is eliminated.", nations[slot].name),
        );
        nations[captor].enemy = None;
    }
}
