use ids::PlayerId;
use maud::{Markup, html};
use rules::{Entry, Game, GameNumber, GameResult, Stage, Victory};

use super::{ago, badge, date, player_link, points};
use crate::frame::Visitor;

pub fn stage_name(visitor: &Visitor, stage: Stage) -> String {
    let text = visitor.text;
    match stage {
        Stage::InProgress => say!(text, "state-in-progress"),
        Stage::NoResult => say!(visitor, "state-no-result"),
        Stage::Finished => say!(text, "state-finished"),
        Stage::Scrapped => say!(text, "state-scrapped"),
    }
}

pub fn game_url(number: GameNumber) -> String {
    format!("/games/{number}")
}

pub fn game_state(visitor: &Visitor, game: &Game) -> Markup {
    if game.is_in_progress() && !game.is_being_played() {
        let state = if game.adjournment().is_some() {
            say!(visitor, "state-adjourned")
        } else {
            say!(visitor, "state-result-waits")
        };
        return html! { span.pill.warn { (state) } };
    }
    let stage = Stage::of(game, visitor.now);
    let tone = match stage {
        Stage::InProgress => "good live",
        Stage::NoResult => "warn",
        Stage::Finished => "info",
        Stage::Scrapped => "plain",
    };
    html! { span class={ "pill " (tone) } { (stage_name(visitor, stage)) } }
}

/// "Science · turn 120", or as much of it as is known.
pub fn outcome(visitor: &Visitor, result: &GameResult) -> String {
    ending(visitor, result.victory, result.turns)
}

pub fn ending(visitor: &Visitor, victory: Option<Victory>, turns: Option<i64>) -> String {
    let victory = victory.map(|won| visitor.text.victory(won));
    let turns = turns.map(|turn| say!(visitor, "turn", turn = turn));
    victory.into_iter().chain(turns).collect::<Vec<_>>().join(" · ")
}

/// A list of these players' games, to fill a `.card`. It shows what each did to the first's rating.
pub fn game_rows(visitor: &Visitor, games: &[Game], of: &[PlayerId]) -> Markup {
    html! { ol.game-rows { @for game in games { (row(visitor, game, of)) } } }
}

fn row(visitor: &Visitor, game: &Game, of: &[PlayerId]) -> Markup {
    let result = game.result();
    let change = of.first().and_then(|&first| game.change_of(first));

    let mut slots: Vec<_> = game.slots.iter().collect();
    slots.sort_by_key(|slot| {
        (
            game.place_of(slot.seat.side).unwrap_or(usize::MAX),
            game.has_teams().then_some(slot.seat.side),
        )
    });
    html! {
        li.game-row {
            div.game-row-title {
                a href=(game_url(game.number)) { b { "#" (game.number) } " " (visitor.text.game_kind(game)) }
                " " small {
                    @if game.has_start_time() { (ago(visitor, game.started_at)) }
                    @else { (date(visitor, game.started_at)) }
                    @if game.imported.is_some() { " · " span.imported { (say!(visitor, "ladder-imported")) } }
                }
            }
            ul.game-row-seats {
                @for slot in slots {
                    @let won = game.has_won(&slot.seat);
                    li.won[won] {
                        @if let Some(nation) = slot.nation {
                            (badge(visitor, nation))
                        } @else {
                            span.badge aria-hidden="true" { "?" }
                        }
                        " " (player_link(&slot.seat.player))
                        @if won { span.crown role="img" aria-label=(say!(visitor, "game-winner")) {} }
                    }
                }
            }
            div.game-row-end {
                span {
                    @if let Some(change) = change { (points(change.points())) " " }
                    @if game.is_verified() {
                        @let label = say!(visitor, "closing-verified");
                        span.pill.good.verified role="img" aria-label=(label) title=(label) {} " "
                    }
                    (game_state(visitor, game))
                }
                @if let Some(result) = result { " " small { (outcome(visitor, result)) } }
            }
            (substitutions(visitor, game, of))
        }
    }
}

/// A seat counts for one of its players, so a list can be longer than the count that led to it.
fn substitutions(visitor: &Visitor, game: &Game, of: &[PlayerId]) -> Markup {
    let entry = Entry::of(game);
    let is_uncounted = |id| of.contains(&id) && entry.as_ref().is_some_and(|entry| !entry.has(id));
    html! {
        @for (starter, seat) in game.seats().filter_map(|seat| Some((seat.starter.as_ref()?, seat))) {
            small.game-row-note {
                (say!(visitor, "games-substitution")) " "
                bdi { (starter.player.name) } " → " bdi { (seat.player.name) }
            }
        }
        @for player in game.everyone().filter(|player| is_uncounted(player.id)) {
            small.game-row-note {
                b { (say!(visitor, "games-uncounted", player = &player.name)) } " "
                (say!(visitor, "games-uncounted-why"))
            }
        }
    }
}
