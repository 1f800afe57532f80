//! One player's fortunes, and the 27 series that Brave New World keeps of them.

use rand::Rng;

use super::world::World;
use crate::{Message, Series};

const WONDERS: [&str; 16] = [
    "Great Library",
    "Stonehenge",
    "Pyramids",
    "Oracle",
    "Hanging Gardens",
    "Petra",
    "Machu Picchu",
    "Notre Dame",
    "Leaning Tower of Pisa",
    "Forbidden Palace",
    "Porcelain Tower",
    "Big Ben",
    "Eiffel Tower",
    "Statue of Liberty",
    "Great Firewall",
    "Hubble Space Telescope",
];

#[derive(Default)]
pub struct Nation {
    pub slot: u8,
    pub name: String,
    /// About 1; how well the nation is played.
    pub skill: f32,
    pub enemy: Option<u8>,
    pub series: Vec<Series>,
    wonders: f32,
    research: f32,
    culture: f32,
    gold: f32,
    army: f32,
    /// Wanders about 0, so that no line is too smooth.
    mood: f32,
    golden_turns: f32,
}

impl Nation {
    pub fn new(slot: u8, name: String, skill: f32) -> Self {
        Self { slot, name, skill, army: 30.0, ..Self::default() }
    }

    pub fn build_wonder(&mut self, number: usize, world: &mut World) {
        let capital = world.cities_of(self.slot).next().map(|city| city.plots[0]);
        if let Some((wonder, capital)) = WONDERS.get(number).zip(capital) {
            self.wonders += 1.0;
            let text = format!("{} completes {wonder}!", self.name);
            world.log(Message::MAJOR, self.slot, &[capital], text);
        }
    }

    /// Plays one turn of the economy and records it.
    pub fn take_turn(&mut self, age: f32, world: &mut World) {
        let cities = world.cities_of(self.slot).count() as f32;
        let people: f32 = world.cities_of(self.slot).map(|city| city.size.floor()).sum();
        let land = world.cities_of(self.slot).map(|city| city.plots.len()).sum::<usize>() as f32;
        self.mood = 0.9 * self.mood + world.rng.random_range(-0.03..0.03);
        self.golden_turns = (self.golden_turns - 1.0).max(0.0);
        if age > 30.0 && self.golden_turns == 0.0 && world.rng.random_ratio(1, 90) {
            self.golden_turns = 8.0;
            let text = format!("{} enters a golden age.", self.name);
            world.log(Message::MAJOR, self.slot, &[], text);
        }

        let form = self.skill * (1.0 + self.mood);
        let boom = if self.golden_turns > 0.0 { 1.2 } else { 1.0 };
        let science = 3.0 + people * (1.0 + (age / 75.0).powi(2)) * self.skill * form;
        let culture = (1.0 + cities * age / 22.0 + 4.0 * self.wonders) * form * boom;
        let production = (3.0 + people * (1.3 + age / 110.0)) * form * boom;
        let workers = (cities * 1.3).min(age / 9.0);
        let improved = (people * 0.8).min(land);
        let [roads, routes, deals] = [people * 0.7, age * 0.2 * form, 40.0 * self.mood];
        let upkeep = [self.army / 45.0, people * age / 170.0, (cities - 1.0).max(0.0) * 4.0];
        let income = (4.0 + roads + routes + people) * boom + deals - upkeep.iter().sum::<f32>();
        let unhappiness = 3.0 * cities + people;
        let happiness = unhappiness + 5.0 + 70.0 * self.mood + self.wonders;

        self.research += science;
        self.culture += culture;
        self.gold = (self.gold + income).max(0.0);
        if self.gold > world.rng.random_range(300.0..6000.0) {
            // A purchase.
            self.gold *= 0.3;
        }
        self.army += match self.enemy {
            Some(_) => production * 0.25 - self.army * world.rng.random_range(0.0..0.12),
            None => production * 0.06,
        };
        let techs = (1.0 + self.research.powf(0.41) * 0.95).min(81.0).floor();
        let policies = self.culture.powf(0.35).floor();
        let score = 8.0 * cities + 4.0 * (people + techs + policies) + land + 25.0 * self.wonders;

        let values = [
            ("SCORE", score),
            ("PRODUCTIONPERTURN", production),
            ("TOTALGOLD", self.gold),
            ("GOLDPERTURN", income),
            ("CITYCOUNT", cities),
            ("TECHSKNOWN", techs),
            ("SCIENCEPERTURN", science),
            ("TOTALCULTURE", self.culture - policies.powf(1.0 / 0.35)),
            ("CULTUREPERTURN", culture),
            ("EXCESSHAPINESS", happiness.round() - unhappiness),
            ("HAPPINESS", happiness),
            ("UNHAPPINESS", unhappiness),
            ("GOLDENAGETURNS", self.golden_turns),
            ("POPULATION", people),
            ("FOODPERTURN", (2.0 + people * 2.6) * form),
            ("TOTALLAND", land),
            ("GPTCITYCONNECTIONS", roads),
            ("GPTINTERNATIONALTRADE", routes),
            ("GPTDEALS", deals),
            ("UNITMAINTENANCE", upkeep[0]),
            ("BUILDINGMAINTENANCE", upkeep[1]),
            ("IMPROVEMENTMAINTENANCE", upkeep[2]),
            ("NUMBEROFPOLICIES", policies),
            ("NUMBEROFWORKERS", workers),
            ("IMPROVEDTILES", improved),
            ("WORKEDTILES", (people + cities).min(land)),
            ("MILITARYMIGHT", self.army),
        ];
        if self.series.is_empty() {
            let named = values.map(|(name, _)| (format!("REPLAYDATASET_{name}"), Vec::new()));
            self.series = named.into();
        }
        for ((_, points), (_, value)) in self.series.iter_mut().zip(values) {
            points.push((world.turn, value.round() as i32));
        }
    }

    /// After elimination the score goes on at 0, and the other series stop.
    pub fn lie_dead(&mut self, turn: i32) {
        if let Some((_, scores)) = self.series.first_mut() {
            scores.push((turn, 0));
        }
    }
}
