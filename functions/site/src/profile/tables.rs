//! A player's nations, opponents and seasons.

use league::{players, seasons, stats};
use maud::{Markup, html};
use rules::Tally;
use screens::Tab;

use super::View;
use crate::{
    frame::{Result, Viewer},
    games::GameQuery,
    leaderboard,
    parts::{self, percent, share},
};

const ROWS: usize = 10;
const ROWS_AT_LENGTH: usize = 100;

/// The rows to show of a table, and the link to more of them.
fn cut<T>(me: &Viewer, view: View, tab: Tab, mut rows: Vec<T>) -> (Vec<T>, Markup) {
    let (all, is_long) = (rows.len(), view.more == Some(tab));
    rows.truncate(if is_long { ROWS_AT_LENGTH } else { ROWS });
    let more = html! {
        @if all > rows.len() {
            footer {
                (say!(me, "out-of", part = rows.len(), whole = all))
                @if !is_long {
                    " · " a.more href={ (View { more: Some(tab), ..view }.url()) "#" (tab) } { (say!(me, "profile-more")) }
                }
            }
        }
    };
    (rows, more)
}

pub fn nations(me: &Viewer, view: View, tally: &Tally) -> Markup {
    let (nations, more) = cut(me, view, Tab::Nations, tally.nations_by_games());
    html! {
        @if !nations.is_empty() {
            section.card #nations {
                header { h2 { (say!(me, "nav-nations")) } }
                table {
                    thead { tr {
                        th.fill { (say!(me, "column-nation")) }
                        th.number { (say!(me, "column-games")) }
                        th.number { (say!(me, "column-wins")) }
                    } }
                    tbody {
                        @for (nation, score) in nations {
                            @let games = view.games().with(|games| games.nation = Some(nation));
                            tr {
                                th.fill scope="row" { a.figure href=(games.url()) { (parts::nation(me, nation)) } }
                                td.number { a.figure href=(games.url()) { (score.games) } }
                                td.number { a.figure href=(games.wins_url()) { (score.wins) } }
                            }
                        }
                    }
                }
                (more)
            }
        }
    }
}

pub async fn opponents(me: &Viewer, view: View, tally: &Tally) -> Result<Markup> {
    let (opponents, more) = cut(me, view, Tab::Opponents, tally.opponents_by_games());
    let names = players::named(&me.txn, opponents.iter().map(|(id, _)| *id).collect()).await?;
    Ok(html! {
        @if !opponents.is_empty() {
            section.card #opponents {
                header { h2 { (say!(me, "profile-opponents")) } span.soft { (say!(me, "profile-opponents-hint")) } }
                table {
                    thead { tr {
                        th.fill { (say!(me, "column-player")) }
                        th.number { (say!(me, "column-games")) }
                        th.number { (say!(me, "column-wins")) }
                        th.number { (say!(me, "profile-lost-to")) }
                        th.wide-only { (say!(me, "profile-head-to-head")) }
                    } }
                    tbody {
                        @for (id, rivalry) in opponents {
                            @let games = view.games().with(|games| games.players.push(id));
                            @let decided = rivalry.wins + rivalry.losses;
                            tr.own[me.is(id)] {
                                th.fill scope="row" { @if let Some(player) = names.get(&id) { (parts::player(player)) } }
                                td.number { a.figure href=(games.url()) { (rivalry.games) } }
                                td.number { a.figure href=(games.wins_url()) { (rivalry.wins) } }
                                td.number { a.figure href=(games.with(|games| games.players.reverse()).wins_url()) { (rivalry.losses) } }
                                td.wide-only { div.rate { (percent(rivalry.wins, decided)) (parts::bar(share(rivalry.wins, decided))) } }
                            }
                        }
                    }
                }
                (more)
            }
        }
    })
}

pub async fn seasons(me: &Viewer, view: View) -> Result<Markup> {
    let mut careers =
        stats::careers(&me.txn, seasons::all(&me.txn).await?, Some(view.mode), view.player).await?;
    careers.retain(|(_, career)| career.tally.games > 0);
    let (seasons, careers): (Vec<_>, Vec<_>) = careers.into_iter().rev().unzip();
    let placings = stats::placings(&me.txn, &seasons, view.mode, view.player).await?;
    Ok(html! {
        @if !seasons.is_empty() {
            section.card #seasons {
                header { h2 { (say!(me, "seasons")) } }
                ol.entries {
                    @for ((season, career), placing) in seasons.iter().zip(careers).zip(placings) {
                        @let tally = career.tally;
                        @let games = GameQuery { days: None, ..view.games().with(|games| games.season = Some(season.number)) };
                        li {
                            a.name href=(leaderboard::url(season, view.named.filter(|key| season.rating_of(*key).is_some()))) { bdi { (me.text.season(season)) } }
                            small {
                                a.figure href=(games.url()) { (say!(me, "count-games", games = tally.games)) } " · "
                                a.figure href=(games.wins_url()) { (say!(me, "count-wins", wins = tally.wins)) }
                            }
                            @if let Some((standing, place)) = placing {
                                span.number { (parts::stars(me, standing.rating)) " " b { (standing.rating.0) } }
                                @if let Some((place, of)) = place { small.number { (say!(me, "profile-place", place = place, of = of)) } }
                            }
                        }
                    }
                }
            }
        }
    })
}
