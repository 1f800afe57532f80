//! The body, before compression. Fields that no reader knows are zeros or noise.

use std::cmp::Reverse;

use flate2::Crc;
use rand::{Rng, SeedableRng, rngs::SmallRng};

use super::out::Out;
use crate::{Map, Save, Slot};

const PLOT_BYTES: usize = 1569;

pub fn write(save: &Save) -> Vec<u8> {
    let mut out = Out::default();
    game_record(&mut out, save);
    log(&mut out, save);
    out.count(3072).raw(b"SQLite format 3\0").zeros(3072 - 16);
    map(&mut out, &save.map, save.layout.plot_extra);
    let mut rng = SmallRng::seed_from_u64(save.seed.into());
    for slot in &save.slots {
        filler(&mut out, save.filler, &mut rng);
        series(&mut out, slot);
        out.zeros(40);
    }
    out.0
}

fn game_record(out: &mut Out, save: &Save) {
    let elapsed = save.turn - save.start_turn;
    let winning_turn = save.ending.map_or(0, |_| elapsed);
    out.ints([save.layout.game_version, 0, elapsed, save.start_turn, winning_turn, -4000]);
    out.zeros(24 * 4).raw(&vec![0x2A; save.layout.game_extra]);
    out.raw(&[0, 1, 0, 1, 1, 0, 0, 0, 0, 1]).count(1).text("FIRST_CITY").ints([3, 0, 0, 0]);
    out.ints(save.ending.map_or([-1, -1, 0], |ending| [ending.team, ending.victory as i32, 1]));
    out.ints([-1; 5]).text("").zeros(64 * 4);

    let mut by_rank: Vec<usize> = (0..63).collect();
    by_rank.sort_by_key(|&slot| Reverse(save.slots[slot].score));
    let mut ranks = [0; 64];
    for (rank, &slot) in (0..).zip(&by_rank) {
        ranks[slot] = rank;
    }
    for _players_then_teams in 0..2 {
        if save.slots.iter().all(|slot| slot.series.is_empty()) {
            out.zeros(3 * 64 * 4);
        } else {
            out.ints(by_rank.iter().map(|&slot| slot as i32)).int(0).ints(ranks);
            out.ints(save.slots.iter().map(|slot| slot.score));
        }
    }
}

fn log(out: &mut Out, save: &Save) {
    // Stands for the tables whose size depends on the mod.
    out.ints((0..200).map(|row| row % 3));
    for _random_generator in 0..2 {
        out.int(1).raw(&save.seed.to_le_bytes()).ints([4711, 0]).raw(&[0]);
    }
    out.int(save.layout.log_version).list(&save.messages, |out, message| {
        out.int(message.turn).int(message.kind).list(&message.plots, |out, &at| out.place(at));
        out.raw(&vec![0xFF; save.layout.message_extra]).int(message.slot).text(&message.text)
    });
    if save.layout.game_version >= 1001 {
        // The list of the players' actions.
        out.int(1).count(1).ints([0, 0, save.turn, 0]).count(1).int(5).text(crate::SECRET);
    }
    out.zeros(200);
}

fn map(out: &mut Out, map: &Map, extra: usize) {
    let land = map.plots.iter().filter(|plot| plot.is_land()).count();
    let owned = map.plots.iter().filter(|plot| plot.owner.is_some()).count();
    out.int(1).count(map.width).count(map.height()).count(land).count(owned);
    out.zeros(12).raw(&[1]).zeros(17);
    for _resource_table in 0..2 {
        out.count(2).int(0).raw(&hash("RESOURCE_IRON")).int(12);
    }
    let slot = |slot: Option<u8>| slot.map_or(-1, i32::from);
    for (index, plot) in map.plots.iter().enumerate() {
        out.int(7).place(map.place(index)).zeros(47 + extra);
        out.raw(&[slot(plot.owner) as u8, plot.relief, plot.terrain]);
        out.raw(&plot.feature.map_or([0; 4], hash)).zeros(22).int(slot(plot.city));
        // Real records vary in length too.
        out.zeros(PLOT_BYTES - 88 + index % 5 * 8);
    }
}

fn hash(key: &str) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(key.as_bytes());
    (!crc.sum()).to_le_bytes()
}

/// Long runs of 0 and -1 with a number here and there, which compress as real records do.
fn filler(out: &mut Out, length: usize, rng: &mut SmallRng) {
    let end = out.0.len() + length;
    while out.0.len() < end {
        let run = vec![if rng.random_ratio(1, 4) { 0xFF } else { 0 }; 4 * rng.random_range(1..220)];
        out.raw(&run).int(rng.random_range(0..2000));
    }
    out.0.truncate(end);
}

fn series(out: &mut Out, slot: &Slot) {
    if !slot.series.is_empty() {
        out.list(&slot.series, |out, (name, _)| out.text(name));
        out.list(&slot.series, |out, (_, points)| {
            out.list(points, |out, &(turn, value)| out.int(turn).int(value))
        });
    }
}
