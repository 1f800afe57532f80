use civ5save::{Handicap, Slot};
use maud::{Markup, html};

use super::{View, known_nation, nick};
use crate::parts;

impl View<'_> {
    /// `in_full` adds what the players hide from each other.
    pub fn players(&self, in_full: bool) -> Markup {
        let (visitor, save) = (self.visitor, self.save);
        let mut players: Vec<_> = save.slots.iter().collect();
        let best = players.iter().filter_map(|player| player.score).max().filter(|_| in_full);
        if in_full {
            players.sort_by_key(|player| std::cmp::Reverse(player.score));
        }
        let has_teams = (save.slots.iter()).any(|one| {
            save.slots.iter().any(|mate| mate.slot != one.slot && mate.team == one.team)
        });
        let recorded = |name: &&str| in_full && save.series_names.iter().any(|has| has == name);
        let columns = ["CITYCOUNT", "POPULATION", "TECHSKNOWN", "MILITARYMIGHT"];
        let columns: Vec<_> = columns.into_iter().filter(recorded).collect();
        html! {
            @if !players.is_empty() {
                section.card {
                    header { h2 #players { (say!(visitor, "save-players")) } }
                    div.scroll tabindex="0" role="group" aria-labelledby="players" {
                        table.save-players {
                            thead { tr {
                                th { (say!(visitor, "save-nation")) }
                                th { (say!(visitor, "save-player")) }
                                @if has_teams { th.number { (say!(visitor, "save-team")) } }
                                @for name in &columns { th.number.roomy-only { (self.series_name(name)) } }
                                @if best.is_some() { th.number { (self.series_name("SCORE")) } }
                            } }
                            tbody { @for player in players { tr {
                                td { (self.nation(player, in_full)) }
                                td { (self.who(player, in_full)) }
                                @if has_teams { td.number { (i64::from(player.team) + 1) } }
                                @for name in &columns { td.number.roomy-only { (latest(player, name)) } }
                                @if let Some(best) = best { td.number { (score(player, best)) } }
                            } } }
                        }
                    }
                }
            }
        }
    }

    fn nation(&self, player: &Slot, with_key: bool) -> Markup {
        html! {
            span.nation {
                @if with_key { span class={ "key " (self.colour(player.slot)) } {} }
                @match known_nation(player) {
                    Some(nation) => (parts::nation(self.visitor, nation)),
                    None => { span.badge aria-hidden="true" { "?" } bdi { (player.nation()) } },
                }
            }
        }
    }

    fn who(&self, player: &Slot, in_full: bool) -> Markup {
        let visitor = self.visitor;
        let level = player.handicap.filter(|level| in_full && *level != Handicap::AiDefault);
        html! {
            div.save-who {
                @match nick(player) {
                    Some(nick) => b { bdi { (nick) } },
                    None if player.is_person() => b { (say!(visitor, "save-person")) },
                    None => span.soft { (say!(visitor, "save-computer")) },
                }
                @if let Some(level) = level.filter(|_| player.is_person()) {
                    " " small.wide-only { (self.term(&format!("HANDICAP_{}", level.name().to_uppercase()))) }
                }
                " "
                @if self.save.winners().any(|winner| winner.slot == player.slot) {
                    span.pill.warn { span.crown {} (say!(visitor, "save-winner")) }
                } @else if player.eliminated {
                    span.pill.bad {
                        (say!(visitor, "save-eliminated"))
                        @if let Some(turn) = player.eliminated_on().filter(|_| in_full) {
                            span.wide-only { " · " (say!(visitor, "turn", turn = turn)) }
                        }
                    }
                } @else if player.has_left() {
                    span.pill { (say!(visitor, "save-left")) }
                }
            }
        }
    }
}

/// The series of an eliminated player end with what they last had.
fn latest(player: &Slot, series: &str) -> String {
    let last = player.series.get(series).and_then(|points| points.last());
    last.filter(|_| !player.eliminated).map_or("–".to_owned(), |(_, value)| value.to_string())
}

fn score(player: &Slot, best: i32) -> Markup {
    let score = player.score.unwrap_or(0);
    html! {
        span.save-score {
            span.wide-only { (parts::bar(f64::from(score) / f64::from(best.max(1)))) }
            b { (score) }
        }
    }
}
