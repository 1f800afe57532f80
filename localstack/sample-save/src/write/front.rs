//! Header, slot table and settings archive.

use super::out::Out;
use crate::{Layout, SECRET, Save, Slot};

const NETWORK: u8 = 1;

pub fn write(save: &Save) -> Vec<u8> {
    let mut out = Out::default();
    let map = format!("C:\\Users\\{SECRET}\\Maps\\Pangaea.lua");
    header(&mut out, save, &map);
    slot_table(&mut out, &save.slots, &map);
    settings(&mut out, save, &map);
    out.0
}

fn header(out: &mut Out, save: &Save, map: &str) {
    const ERAS: [&str; 7] =
        ["ANCIENT", "CLASSICAL", "MEDIEVAL", "RENAISSANCE", "INDUSTRIAL", "MODERN", "POSTMODERN"];
    let era = |turn: i32| format!("ERA_{}", ERAS[(turn / 30).clamp(0, 6) as usize]);
    out.raw(b"CIV5").int(8).text("1.0.3.279 (403694)").text("403694");
    out.int(save.turn).raw(&[NETWORK]).text(&save.slots[0].civ).text("HANDICAP_PRINCE");
    out.text(&era(save.start_turn)).text(&era(save.turn));
    out.text("GAMESPEED_QUICK").text(world_size(save)).text(map);
    out.list(&save.dlc, |out, name| out.zeros(16).int(1).text(name));
    out.list(&save.mods, |out, name| {
        out.text("00000000-0000-4000-8000-000000000000").int(1).text(name)
    });
    out.text("").text("").text(&colour(&save.slots[0]));
    let mut core = save.layout.core.to_be_bytes();
    for group in [0..4, 4..6, 6..8] {
        core[group].reverse();
    }
    out.raw(&core).text("1.0.0").zeros(20);
}

fn slot_table(out: &mut Out, slots: &[Slot], map: &str) {
    out.ints([3, 3, 2]).text(map).same_ints(0);
    out.list(slots, |out, slot| out.text(&slot.nick));
    out.list(slots, |out, slot| out.int(slot.status));
    out.list(slots, |out, slot| out.int(slot.claim));
    out.list(slots, |out, slot| out.int(slot.team));
    out.list(slots, |out, slot| out.int(handicap(slot).unwrap_or(8)));
    out.list(slots, |out, slot| out.text(&slot.civ));
    out.list(slots, |out, slot| out.text(&slot.leader));
}

fn settings(out: &mut Out, save: &Save, map: &str) {
    let slots = &save.slots;
    let (version, is_base) = (save.layout.settings_version, save.layout.core == Layout::BASE.core);
    let secret = |what: &str| format!("{what}-{SECRET}");
    let mail = format!("{SECRET}@example.com");
    let of_people = |out: &mut Out, text: &str| {
        out.list(slots, |out, slot| out.text(if slot.nick.is_empty() { "" } else { text }));
    };
    let city_states = slots.iter().filter(|slot| !slot.city_state.is_empty()).count();

    out.int(version).int(0).text(&secret("admin")).zeros(4).text("");
    out.same_ints(0).zeros(17).info("CALENDAR_DEFAULT").no_texts().no_texts();
    of_people(out, &secret("password"));
    out.no_texts().zeros(4).info("CLIMATE_TEMPERATE").zeros(48);
    of_people(out, &mail);
    out.zeros(4).no_texts().no_flags().zeros(4 + save.layout.settings_extra);
    out.text(&save.name).zeros(4).raw(&[1]).int(save.turn).raw(&[NETWORK]).zeros(8);
    out.list(slots, |out, slot| out.int(handicap(slot).unwrap_or(8)));
    if version >= 6 {
        out.list(slots, |out, slot| out.int(handicap(slot).unwrap_or(-1)));
    }
    out.zeros(2)
        .no_texts()
        .text(&format!("C:\\Users\\{SECRET}\\last.Civ5Save"))
        .text(&mail)
        .zeros(1);
    out.raw(&save.seed.to_le_bytes()).zeros(2).text(map).zeros(4).int(330).count(city_states);
    out.list(slots, |out, slot| out.text(&slot.city_state));
    out.no_flags().zeros(1).no_flags().same_ints(0).list(slots, |out, slot| out.text(&slot.nick));
    out.zeros(4).int(120).no_flags().list(slots, |out, slot| out.text(&colour(slot)));
    out.raw(&[1]).zeros(9).no_flags().zeros(4).info("SEALEVEL_MEDIUM").zeros(5);
    out.list(slots, |out, slot| out.int(slot.claim)).list(slots, |out, slot| out.int(slot.status));
    out.text(&secret("smtp")).zeros(8).list(slots, |out, slot| out.int(slot.team));
    out.zeros(1).info("TURNTIMER_FAST").zeros(21).count(5).raw(&[0, 1, 1, 1, 1]).no_flags();
    if is_base {
        out.info(world_size(save)).zeros(17 * 4 + 4);
    } else {
        out.int(2).info(world_size(save)).zeros(19 * 4 + 4);
    }
    out.list(&save.options, |out, (key, value)| out.text(key).int(*value));
    out.count(0).text("403694 FINAL_RELEASE");
    if version >= 4 {
        out.no_flags();
    }
    if version >= 5 || version == 4 && is_base {
        of_people(out.no_flags(), &mail);
    }
}

fn world_size(save: &Save) -> &'static str {
    match save.map.width {
        0..=40 => "WORLDSIZE_DUEL",
        41..=56 => "WORLDSIZE_TINY",
        57..=66 => "WORLDSIZE_SMALL",
        67..=80 => "WORLDSIZE_STANDARD",
        81..=104 => "WORLDSIZE_LARGE",
        _ => "WORLDSIZE_HUGE",
    }
}

/// People play at Prince.
fn handicap(slot: &Slot) -> Option<i32> {
    (!slot.nick.is_empty()).then_some(3)
}

fn colour(slot: &Slot) -> String {
    slot.civ.replace("CIVILIZATION_", "PLAYERCOLOR_")
}

impl Out {
    fn same_ints(&mut self, value: i32) -> &mut Self {
        self.count(64).ints([value; 64])
    }

    fn no_texts(&mut self) -> &mut Self {
        self.same_ints(0)
    }

    fn no_flags(&mut self) -> &mut Self {
        self.count(64).zeros(64)
    }

    fn info(&mut self, key: &str) -> &mut Self {
        ["", "", "", "", "", key, "TXT_KEY", ""].into_iter().fold(self.int(0), Self::text)
    }
}
