//! The form above the games, and the filters that have no field in it.

use std::fmt::Display;

use maud::{Markup, html};
use rules::{Filter, GameType, Player, Season, Stage};

use super::query::{GameQuery, MOST_PLAYERS};
use crate::{frame::Visitor, parts};

pub fn form(visitor: &Visitor, wanted: &GameQuery) -> Markup {
    let text = visitor.text;
    let mut nations = visitor.settings.nations();
    nations.extend(wanted.filter.nation.filter(|it| !nations.contains(it)));
    let nations = parts::by_name(visitor, nations);
    let modes = Vec::from_iter(visitor.settings.all_modes().map(|mode| mode.key));
    let mode_name = |key| visitor.settings.mode(key).map(|it| it.name.clone()).unwrap_or_default();
    let stage = |stage| parts::stage_name(visitor, stage);
    let fields = ["mine", "mode", "type", "state", "nation"];
    let unseen = wanted.params().into_iter().flatten().filter(|(name, _)| !fields.contains(name));
    let field = |name, label| Field { name, label, any: say!(visitor, "any") };
    html! {
        form.filters action="/games" data-live autocomplete="off" {
            @for (name, value) in unseen { input type="hidden" name=(name) value=(value); }
            div.field.picker {
                span { label for="picker" { (say!(visitor, "games-with-player")) } }
                input #picker type="search" name="name" maxlength="100" autocomplete="off"
                    placeholder=(say!(visitor, "games-type-a-name"))
                    disabled[wanted.filter.players.len() == MOST_PLAYERS];
            }
            (field("mode", say!(visitor, "game-mode")).of(&modes, wanted.filter.mode, mode_name))
            (field("type", say!(visitor, "game-type")).of(GameType::ALL, wanted.filter.game_type, |t| text.game_type(t)))
            (field("state", say!(visitor, "games-state")).of(Stage::ALL, wanted.filter.stage, stage))
            (field("nation", say!(visitor, "column-nation")).of(&nations, wanted.filter.nation, |n| visitor.nation_name(n)))
            @if visitor.player().is_some() {
                label.check {
                    input type="checkbox" role="switch" name="mine" value="true" checked[wanted.mine];
                    (say!(visitor, "games-mine"))
                }
            }
            button.button { (say!(visitor, "games-show")) }
        }
    }
}

struct Field {
    name: &'static str,
    label: String,
    any: String,
}

impl Field {
    fn of<T>(self, all: &[T], chosen: Option<T>, name: impl Fn(T) -> String) -> Markup
    where
        T: Copy + Display + PartialEq,
    {
        html! {
            label.field {
                span { (self.label) }
                select name=(self.name) {
                    option value="" { (self.any) }
                    @for &one in all {
                        option value=(one.to_string()) selected[chosen == Some(one)] { (name(one)) }
                    }
                }
            }
        }
    }
}

/// Each leads to the same view without it.
pub fn chips(visitor: &Visitor, wanted: &GameQuery, players: &[Player], season: &Season) -> Markup {
    let text = visitor.text;
    let without = |player: &Player| wanted.with(|w| w.players.retain(|id| *id != player.id));
    let mut chips: Vec<_> = players.iter().map(|p| (p.name.clone(), without(p))).collect();
    let mut add = |name: Option<String>, remove: fn(&mut Filter)| {
        chips.extend(name.map(|name| (name, wanted.with(remove))));
    };
    let first = visitor.player().filter(|_| wanted.mine).or(players.first());
    let who = first
        .map(|player| player.name.clone())
        .or(wanted.filter.nation.map(|n| visitor.nation_name(n)));
    let winner = who.unwrap_or_else(|| say!(visitor, "any"));
    let quitter = first.map_or_else(|| say!(visitor, "any"), |player| player.name.clone());
    let banned = |nation| say!(visitor, "games-banned", nation = visitor.nation_name(nation));
    let offered = |nation| say!(visitor, "games-offered", nation = visitor.nation_name(nation));
    let since = |day: jiff::civil::Date| say!(visitor, "games-since", day = day.to_string());
    add(wanted.filter.won.then(|| say!(visitor, "games-won", who = winner)), |w| w.won = false);
    add(wanted.filter.quit.then(|| say!(visitor, "games-quit", who = quitter)), |w| w.quit = false);
    add(wanted.filter.banned.map(banned), |w| w.banned = None);
    add(wanted.filter.offered.map(offered), |w| w.offered = None);
    add(wanted.filter.season.map(|_| text.season(season)), |w| w.season = None);
    chips.extend(wanted.since.map(|day| (since(day), GameQuery { since: None, ..wanted.clone() })));
    let last = |days| say!(visitor, "last-days", days = days);
    chips.extend(wanted.days.map(|days| (last(days), GameQuery { days: None, ..wanted.clone() })));

    html! {
        @if *wanted != GameQuery::default() {
            div.chips {
                @for (name, rest) in chips {
                    a.chip href=(rest.url()) aria-label=(say!(visitor, "games-remove", filter = &name)) {
                        bdi.name { (name) }
                    }
                }
                a href="/games" { (say!(visitor, "games-clear")) }
            }
        }
    }
}

/// When what was typed names nobody, or more than one.
pub fn namesakes(visitor: &Visitor, wanted: &GameQuery, typed: &str, players: &[Player]) -> Markup {
    html! {
        div.chips role="status" {
            @if players.is_empty() {
                (say!(visitor, "search-nobody", typed = typed))
            } @else {
                (say!(visitor, "games-which-player"))
            }
            @for player in players {
                a.button.small href=(wanted.with(|w| w.players.push(player.id)).url()) {
                    (parts::avatar(player)) bdi.name { (player.name) }
                }
            }
        }
    }
}
