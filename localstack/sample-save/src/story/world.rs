//! Cities and borders, and the log of what happens to them.

use rand::{Rng, rngs::SmallRng, seq::IndexedRandom};

use crate::{Map, Message};

/// The game's rule for founding a city.
const MIN_CITY_DISTANCE: i16 = 4;

pub struct World {
    pub map: Map,
    pub cities: Vec<City>,
    pub messages: Vec<Message>,
    pub turn: i32,
    pub rng: SmallRng,
}

pub struct City {
    pub name: String,
    pub owner: u8,
    pub size: f32,
    /// Its own plot first.
    pub plots: Vec<usize>,
}

impl World {
    pub fn log(&mut self, kind: i32, slot: u8, plots: &[usize], text: String) {
        let mut plots: Vec<_> = plots.iter().map(|&plot| self.map.place(plot)).collect();
        if plots.is_empty() {
            plots.push((-1, -1));
        }
        self.messages.push(Message { turn: self.turn, kind, plots, slot: slot.into(), text });
    }

    pub fn cities_of(&self, slot: u8) -> impl Iterator<Item = &City> {
        self.cities.iter().filter(move |city| city.owner == slot)
    }

    /// Inland, and as far from the others as there is room.
    pub fn found_capital(&mut self, slot: u8, name: Option<String>) {
        let site = self.sites(0..self.map.plots.len()).max_by_key(|&plot| {
            let land = self.map.around(plot, 2).filter(|&at| self.map.plots[at].is_land()).count();
            let room = self.cities.iter().map(|city| self.map.distance(city.plots[0], plot)).min();
            land.min(17) as i16 * 2 + room.unwrap_or(0)
        });
        self.found(slot, site, name);
    }

    /// Near one of the nation's cities.
    pub fn settle(&mut self, slot: u8) {
        let homes: Vec<_> = self.cities_of(slot).map(|city| city.plots[0]).collect();
        let sites: Vec<_> =
            self.sites(homes.iter().flat_map(|&home| self.map.around(home, 5))).collect();
        let site = sites.choose(&mut self.rng).copied();
        self.found(slot, site, None);
    }

    /// Gives the city one of the nearest free plots.
    pub fn spread(&mut self, city: usize) {
        let centre = self.cities[city].plots[0];
        let free = self.map.around(centre, 3).filter(|&plot| self.map.plots[plot].owner.is_none());
        let next = free.min_by_key(|&plot| {
            let cost = 3 * self.map.distance(centre, plot) + self.rng.random_range(0..3);
            cost + 2 * i16::from(!self.map.plots[plot].is_land())
        });
        if let Some(plot) = next {
            self.claim(city, &[plot]);
        }
    }

    /// The city of another nation among `rivals` that lies closest to one of `slot`'s.
    pub fn nearest_city(&self, slot: u8, rivals: impl Fn(u8) -> bool) -> Option<usize> {
        let distance = |other: &City| {
            self.cities_of(slot).map(|own| self.map.distance(own.plots[0], other.plots[0])).min()
        };
        let others = self.cities.iter().enumerate();
        let others = others.filter(|(_, city)| city.owner != slot && rivals(city.owner));
        others.filter_map(|(index, city)| Some((distance(city)?, index))).min().map(|(_, at)| at)
    }

    pub fn capture(&mut self, city: usize, by: u8, captor: &str) {
        let taken = &mut self.cities[city];
        (taken.owner, taken.size) = (by, (taken.size / 2.0).max(1.0));
        let (plots, text) =
            (std::mem::take(&mut taken.plots), format!("{} falls to {captor}!", taken.name));
        self.map.plots[plots[0]].city = Some(by);
        self.log(Message::MAJOR, by, &plots[..1], text);
        self.log(Message::CITY_CAPTURED, by, &plots[..1], String::new());
        self.claim(city, &plots);
    }

    fn sites(&self, plots: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        plots.filter(|&index| {
            let plot = &self.map.plots[index];
            let is_far = |city: &City| self.map.distance(city.plots[0], index) >= MIN_CITY_DISTANCE;
            matches!(plot.relief, 1 | 2) && plot.owner.is_none() && self.cities.iter().all(is_far)
        })
    }

    /// On a crowded map there may be no site.
    fn found(&mut self, owner: u8, site: Option<usize>, name: Option<String>) {
        let Some(site) = site else { return };
        let name = name.unwrap_or_else(|| city_name(self.cities.len()));
        self.log(Message::CITY_FOUNDED, owner, &[site], format!("{name} is founded."));
        self.map.plots[site].city = Some(owner);
        self.cities.push(City { name, owner, size: 1.0, plots: Vec::new() });
        let ring = self.map.around(site, 1);
        let ring = ring.filter(|&plot| plot != site && self.map.plots[plot].owner.is_none());
        self.claim(self.cities.len() - 1, &[site].into_iter().chain(ring).collect::<Vec<_>>());
    }

    fn claim(&mut self, city: usize, plots: &[usize]) {
        let owner = self.cities[city].owner;
        self.cities[city].plots.extend(plots);
        for &plot in plots {
            self.map.plots[plot].owner = Some(owner);
        }
        self.log(Message::TERRITORY, owner, plots, String::new());
    }
}

fn city_name(number: usize) -> String {
    const STARTS: [&str; 11] =
        ["Ash", "Stone", "Fair", "Salt", "Oak", "Iron", "Elm", "Gold", "Wolf", "High", "Red"];
    const ENDS: [&str; 7] = ["ford", "haven", "field", "gate", "brook", "hill", "bridge"];
    [STARTS[number % STARTS.len()], ENDS[number % ENDS.len()]].concat()
}
