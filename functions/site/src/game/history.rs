//! What has happened to a game: its start and end, contests, and moderators' rulings.

use jiff::Timestamp;
use maud::{Markup, html};
use rules::{Audit, Game, Outcome, Player, Ruling, Seat, State, Substitution};

use crate::{frame::Visitor, parts};

struct Entry<'a> {
    at: Timestamp,
    what: String,
    by: Option<&'a Player>,
    reason: Option<&'a str>,
}

pub fn card(visitor: &Visitor, game: &Game) -> Markup {
    let start = match &game.imported {
        Some(imported) => say!(visitor, "history-imported", label = &imported.label),
        None => say!(visitor, "history-started"),
    };
    let mut entries = vec![Entry { at: game.started_at, what: start, by: None, reason: None }];
    let withdrawn = game.kept_position.filter(|_| game.imported.is_none());
    entries.extend(withdrawn.map(|place| reported(visitor, place.at, None)));
    entries.extend(substitutions(visitor, game));
    entries.extend(ending(visitor, game));
    entries.extend(game.contests.iter().map(|contest| Entry {
        at: contest.at,
        what: contest.asks_to_mark().map_or_else(
            || say!(visitor, "history-contested"),
            |it| say!(visitor, "history-quit-asked", player = &it.name),
        ),
        by: Some(&contest.by),
        reason: Some(&*contest.reason).filter(|reason| !reason.is_empty()),
    }));
    entries.extend(game.audit.iter().map(|audit| ruling(visitor, audit)));
    entries.extend(second_report(visitor, game));
    entries.sort_by_key(|entry| entry.at);
    html! {
        section.card {
            header { h2 { (say!(visitor, "history-title")) } }
            ol.history.card-body {
                @for Entry { at, what, by, reason } in entries {
                    li {
                        small { (when(visitor, game, at)) }
                        div {
                            (what)
                            @if let Some(by) = by {
                                span.soft { " · " (say!(visitor, "history-by")) " " } (parts::player_link(by))
                            }
                            @if let Some(reason) = reason {
                                p.soft { (say!(visitor, "game-reason", reason = reason)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A spreadsheet may have given only the day.
pub fn when(visitor: &Visitor, game: &Game, at: Timestamp) -> Markup {
    let is_timed = game.has_start_time() || at != game.started_at;
    if is_timed { parts::time(visitor, at) } else { parts::date(visitor, at) }
}

/// Those made during the game.
fn substitutions<'a>(visitor: &Visitor, game: &'a Game) -> Vec<Entry<'a>> {
    let entry = |at, what| Entry { at, what, by: None, reason: None };
    let timed = game.substitutions.iter().map(|Substitution { out, newcomer, at }| {
        entry(*at, say!(visitor, "history-took-over", out = &out.name, newcomer = &newcomer.name))
    });
    // Format 1 kept no time for them.
    let is_told = |seat: &&Seat| {
        let late = game.audit.iter().filter_map(|audit| match &audit.ruling {
            Ruling::Substituted { newcomer, .. } => Some(newcomer),
            _ => None,
        });
        late.chain(game.substitutions.iter().map(|it| &it.newcomer))
            .any(|it| it.id == seat.player.id)
    };
    let untimed = game.seats().filter(|seat| !is_told(seat)).filter_map(|seat| {
        let (out, newcomer) = (&seat.starter.as_ref()?.player.name, &seat.player.name);
        Some(entry(
            game.started_at,
            say!(visitor, "history-took-over-later", out = out, newcomer = newcomer),
        ))
    });
    timed.chain(untimed).collect()
}

/// Unless a ruling tells of it.
fn ending<'a>(visitor: &Visitor, game: &'a Game) -> Option<Entry<'a>> {
    match &game.state {
        State::Finished { result }
            if game.imported.is_none()
                && !game.audit.iter().any(|it| matches!(it.ruling, Ruling::Finished { .. })) =>
        {
            // After a ruling, the reporter is no longer whoever reported at this time.
            let reporter = result.reported_by.filter(|_| game.audit.is_empty());
            let by = game.everyone().find(|player| Some(player.id) == reporter);
            Some(reported(visitor, result.at, by))
        }
        State::Scrapped { scrap } if game.audit.iter().all(|audit| audit.at != scrap.at) => {
            let (what, reason) = (say!(visitor, "history-scrapped"), scrap.reason.as_deref());
            Some(Entry { at: scrap.at, what, by: Some(&scrap.by), reason })
        }
        _ => None,
    }
}

fn reported<'a>(visitor: &Visitor, at: Timestamp, by: Option<&'a Player>) -> Entry<'a> {
    Entry { at, what: say!(visitor, "history-finished"), by, reason: None }
}

/// Of a game that was reopened and finished again.
fn second_report<'a>(visitor: &Visitor, game: &'a Game) -> Option<Entry<'a>> {
    let result = game.result()?;
    // A new result takes the old one's time. Its own is known from its contest window, until a
    // correction opens another.
    let is_new =
        |audit: &&Audit| matches!(audit.ruling, Ruling::Reopened { .. }) && audit.at >= result.at;
    let reopened = game.audit.iter().rev().find(is_new)?;
    let is_latest = game.audit.iter().rev().take_while(|audit| *audit != reopened).all(|audit| {
        !matches!(audit.ruling, Ruling::Corrected { .. } | Ruling::Substituted { .. })
    });
    let Some(until) = game.contest_until.filter(|_| is_latest) else {
        return Some(reported(visitor, reopened.at, None));
    };
    let by = game.everyone().find(|player| Some(player.id) == result.reported_by);
    Some(reported(visitor, until - rules::limits::CONTEST_WINDOW, by))
}

fn ruling<'a>(visitor: &Visitor, audit: &'a Audit) -> Entry<'a> {
    let told = |outcome| told(visitor, outcome);
    let what = match &audit.ruling {
        Ruling::Corrected { was, now } => {
            say!(visitor, "history-corrected", was = told(was), now = told(now))
        }
        Ruling::Finished { now } => say!(visitor, "history-given-result", now = told(now)),
        Ruling::Voided { was } => say!(visitor, "history-voided", was = told(was)),
        Ruling::Reopened { was: Some(was) } => say!(visitor, "history-withdrawn", was = told(was)),
        Ruling::Reopened { was: None } => say!(visitor, "history-reopened"),
        Ruling::Substituted { out, newcomer, .. } => {
            say!(visitor, "history-substituted", out = &out.name, newcomer = &newcomer.name)
        }
        Ruling::Detached { turn } => say!(visitor, "history-detached", turn = *turn),
        Ruling::QuitMarked { player, has_quit: true } => {
            say!(visitor, "history-quit", player = &player.name)
        }
        Ruling::QuitMarked { player, .. } => say!(visitor, "history-unquit", player = &player.name),
        Ruling::Upheld => say!(visitor, "history-upheld"),
        Ruling::Merged { member } => say!(visitor, "history-merged", member = &member.name),
    };
    Entry { at: audit.at, what, by: Some(&audit.by), reason: audit.reason.as_deref() }
}

pub fn told(visitor: &Visitor, outcome: &Outcome) -> String {
    let names = |tied: &Vec<Player>| Vec::from_iter(tied.iter().map(|it| &*it.name)).join(", ");
    let winners = Vec::from_iter(outcome.places.iter().map(names)).join(" › ");
    match parts::ending(visitor, outcome.victory, outcome.turns) {
        how if how.is_empty() => winners,
        how => format!("{winners} ({how})"),
    }
}
