//! One continent in an ocean, from a few layers of smooth noise.

use rand::{Rng, rngs::SmallRng};

use crate::{Map, Plot};

const LAND_SHARE: f32 = 0.42;

pub fn generate((width, height): (usize, usize), rng: &mut SmallRng) -> Map {
    let [altitude, rain, rock] = [(); 3].map(|()| Noise::new(rng));
    // From -1 to 1 across the map.
    let spot = |plot: usize| {
        let (x, y) = ((plot % width) as f32, plot / width);
        let x = x + 0.25 + 0.5 * (y % 2) as f32;
        (2.0 * x / width as f32 - 1.0, 2.0 * (y as f32 + 0.5) / height as f32 - 1.0)
    };
    let heights: Vec<_> = (0..width * height)
        .map(spot)
        .map(|(x, y)| altitude.at(x * 3.5, y * 2.5) - 0.9 * (x.abs().powi(3) + y.abs().powi(3)))
        .collect();
    let mut sorted = heights.clone();
    sorted.sort_by(f32::total_cmp);
    let sea_level = sorted[(sorted.len() as f32 * (1.0 - LAND_SHARE)) as usize];

    let plot = |(index, &altitude): (usize, &f32)| {
        let (x, y) = spot(index);
        let cold = y.abs() + rng.random_range(-0.05..0.05);
        let (relief, terrain, feature) = if altitude < sea_level {
            (3, 6, (cold > 0.92).then_some("FEATURE_ICE"))
        } else {
            let ridge = (rock.at(x * 4.0, y * 3.0) - 0.5).abs() + rng.random_range(0.0..0.08);
            let relief = u8::from(ridge > 0.04) + u8::from(ridge > 0.085);
            let (terrain, feature) = climate(cold, rain.at(x * 5.0, y * 4.0), rng.random());
            (relief, terrain, feature.filter(|_| relief > 0))
        };
        Plot { relief, terrain, feature, owner: None, city: None }
    };
    let mut map = Map { width, plots: heights.iter().enumerate().map(plot).collect() };
    for index in 0..map.plots.len() {
        let reach = 1 + usize::from(rng.random_ratio(1, 3));
        if !map.plots[index].is_land() && map.around(index, reach).any(|at| map.plots[at].is_land())
        {
            map.plots[index].terrain = 5;
        }
    }
    map
}

fn climate(cold: f32, rain: f32, luck: f32) -> (u8, Option<&'static str>) {
    let forest = (luck < rain - 0.25).then_some("FEATURE_FOREST");
    match (cold, rain) {
        (0.78.., _) => (4, None),
        (0.64.., _) => (3, forest),
        (..0.18, 0.48..) => (1, (luck < 0.7).then_some("FEATURE_JUNGLE")),
        (..0.5, ..0.38) => (2, (luck < 0.05).then_some("FEATURE_OASIS")),
        (_, ..0.52) => (1, forest),
        _ => (0, forest.or((luck > 0.95).then_some("FEATURE_MARSH"))),
    }
}

/// Random heights on a lattice that repeats, blended between its points.
struct Noise([[f32; 32]; 32]);

impl Noise {
    fn new(rng: &mut SmallRng) -> Self {
        Self(std::array::from_fn(|_| std::array::from_fn(|_| rng.random())))
    }

    /// From 0 to 1.
    fn at(&self, x: f32, y: f32) -> f32 {
        let layers = [(1.0, 0.57), (2.0, 0.29), (4.0, 0.14)];
        layers.iter().map(|(scale, weight)| weight * self.layer(x * scale, y * scale)).sum()
    }

    fn layer(&self, x: f32, y: f32) -> f32 {
        let corner = |dx: f32, dy: f32| {
            let [column, row] =
                [x + dx, y + dy].map(|at| at.floor().rem_euclid(32.0) as usize % 32);
            self.0[row][column]
        };
        let blend = |from: f32, to: f32, at: f32| {
            let share = at - at.floor();
            from + (to - from) * share * share * (3.0 - 2.0 * share)
        };
        let [south, north] = [0.0, 1.0].map(|dy| blend(corner(0.0, dy), corner(1.0, dy), x));
        blend(south, north, y)
    }
}
