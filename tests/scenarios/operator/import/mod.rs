//! `civbot import`.

mod command;
mod doubts;
mod in_discord;
mod ledger;
mod limits;
mod names;
mod out_again;
mod repeats;
mod saving;
mod shapes;
mod undoing;
mod unlabelled;
mod xlsx;

use jiff::tz::TimeZone;
use sheets::Reading;

fn kyiv() -> TimeZone {
    TimeZone::get("Europe/Kyiv").unwrap()
}

/// For a server in Kyiv, at 10:00 there on 12 September 2026.
fn read(bytes: impl AsRef<[u8]>) -> anyhow::Result<Reading> {
    read_at(bytes, "2026-09-12T07:00:00Z".parse().unwrap())
}

fn read_at(bytes: impl AsRef<[u8]>, now: jiff::Timestamp) -> anyhow::Result<Reading> {
    read_in(bytes, kyiv(), now)
}

fn read_in(
    bytes: impl AsRef<[u8]>,
    zone: TimeZone,
    now: jiff::Timestamp,
) -> anyhow::Result<Reading> {
    let time_zone = zone.iana_name().unwrap().to_owned();
    let settings = rules::Settings { time_zone, ..rules::Settings::new(rules::Language::English) };
    Ok(harness::sheet::read(bytes, &Default::default(), (&settings, now))?)
}
