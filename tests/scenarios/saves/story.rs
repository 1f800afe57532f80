//! The replay and the turning points that a save gives.

use civ5save::{EventKind, Save};
use rules::{Behind, Twist};
use story::{Board, COLOURS, Lack, MINOR, Replay, Rgb};

use super::{game, public_files::expectations, read};

#[test]
fn replaying_any_public_save_with_territory_ends_on_its_stored_map() {
    let (all, mut replayed) = (expectations(), 0);
    for (path, _) in &all {
        let save = read(&std::fs::read(path).unwrap());
        let Some(grid) =
            save.grid.as_ref().filter(|it| it.plots.iter().any(|it| it.owner.is_some()))
        else {
            assert!(Replay::of(&save).is_err(), "{path:?}");
            continue;
        };
        let replay = Replay::of(&save).unwrap_or_else(|lack| panic!("{path:?} lacks {lack:?}"));
        assert!(replay.on(save.header.turn) == Board::stored(grid, save.header.turn), "{path:?}");
        replayed += 1;
    }
    assert!(all.is_empty() || replayed >= 14, "{replayed}");
}

#[test]
fn a_save_with_no_replay_says_what_it_lacks() {
    let lack = |change: fn(&mut Save)| {
        let mut save = read(&game().file());
        change(&mut save);
        Replay::of(&save).err()
    };
    assert_eq!(lack(|_| {}), None);
    assert_eq!(lack(|save| save.grid = None), Some(Lack::Map));
    assert_eq!(lack(|save| save.messages = None), Some(Lack::Log));
    let cut = |save: &mut Save| {
        let events = &mut save.messages.as_mut().unwrap().events;
        events.truncate(events.iter().position(|it| it.kind == EventKind::Territory).unwrap() + 1);
    };
    assert_eq!(lack(cut), Some(Lack::WholeLog));
}

/// Of a duel of 100 turns in which the first player's score is 100 throughout.
fn twists(second: impl Fn(u32) -> i32) -> Vec<(u32, u8, Twist)> {
    let mut save = read(&game().file());
    save.slots.truncate(2);
    save.messages = None;
    for (at, slot) in save.slots.iter_mut().enumerate() {
        let scores = (0..100).map(|turn| (turn, if at == 0 { 100 } else { second(turn) }));
        slot.series.insert("SCORE".into(), scores.collect());
    }
    story::turning_points(&save).into_iter().map(|it| (it.turn, it.slot, it.twist)).collect()
}

#[test]
fn a_lead_is_a_turning_point_only_if_it_lasts_and_a_comeback_only_from_far_behind() {
    assert_eq!(twists(|turn| if turn < 50 { 95 } else { 100 }), []);
    assert_eq!(twists(|turn| if (50..53).contains(&turn) { 110 } else { 95 }), []);
    let spell = |turn| if (50..60).contains(&turn) { 110 } else { 95 };
    assert_eq!(twists(spell), [(50, 1, Twist::Lead), (60, 0, Twist::Lead)]);
    let behind = Behind { turn: 30, points: 60 };
    let dip = |turn| if turn == 30 { 40 } else { 90 + 11 * i32::from(turn >= 70) };
    assert_eq!(twists(dip), [(70, 1, Twist::Comeback { behind })]);
}

/// Normal sight, then protanopia, deuteranopia and tritanopia by Machado, Oliveira and Fernandes (2009).
const SIGHTS: [[[f64; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// In CIELAB, where 2 can just be seen and 20 is another colour.
fn seen(colour: Rgb, sight: [[f64; 3]; 3]) -> [f64; 3] {
    let times = |rows: [[f64; 3]; 3], by: [f64; 3]| {
        rows.map(|row| (0..3).map(|at| row[at] * by[at]).sum::<f64>().clamp(0.0, 1.0))
    };
    let linear = colour.map(|part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
    let to_xyz = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
    let [x, y, z] = times(to_xyz, times(sight, linear)).map(f64::cbrt);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn each_nations_colour_differs_from_the_others_and_the_ground_under_each_kind_of_sight() {
    let save = read(&game().map_size(60, 40).file());
    let grounds = save.grid.iter().flat_map(|grid| &grid.plots).map(story::ground);
    let nations = COLOURS.map(|it| it.on_dark);
    let others = std::collections::BTreeSet::from_iter(grounds.chain(nations).chain([MINOR]));
    for sight in SIGHTS {
        for (own, other) in nations.iter().flat_map(|own| others.iter().map(move |it| (*own, *it)))
        {
            let (a, b) = (seen(own, sight), seen(other, sight));
            let gap = (0..3).map(|at| (a[at] - b[at]).powi(2)).sum::<f64>().sqrt();
            assert!(own == other || gap > 20.0, "{own:?} and {other:?}: {gap:.0} under {sight:?}");
        }
    }
}
