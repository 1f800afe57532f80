//! "Your week" and "This month".

use jiff::SignedDuration;
use league::{seasons, stats};
use maud::{Markup, html};
use rules::Stage;

use crate::{
    frame::{Result, Viewer},
    games::GameQuery,
    parts::{self, tile},
};

const WEEK_DAYS: u16 = 7;
const NATIONS: usize = 5;

pub async fn week(me: &Viewer) -> Result<Markup> {
    let Ok(me) = &me.signed_in() else { return Ok(html! {}) };
    let since = me.now - SignedDuration::from_hours(24 * i64::from(WEEK_DAYS));
    let mut seasons = seasons::all(&me.txn).await?;
    seasons.retain(|season| season.last_result_at >= Some(since));
    let careers = stats::careers(&me.txn, seasons, None, me.player.id).await?;
    let lines = careers.iter().flat_map(|(_, career)| &career.tally.recent);
    let lines: Vec<_> = lines.filter(|line| line.at >= since).collect();
    let wins = lines.iter().filter(|line| line.won).count();
    let points = parts::points(lines.iter().map(|line| line.points).sum());
    let games =
        GameQuery { mine: true, days: Some(WEEK_DAYS), ..GameQuery::at_stage(Stage::Finished) };
    let rated = games.with(|games| games.mode = Some(me.settings.main_mode().key));
    Ok(html! {
        section.card #week {
            header {
                h2 { (say!(me, "overview-week")) }
                a href=(parts::profile_url(me.player.id)) { (say!(me, "nav-profile")) }
            }
            div.card-body.tiles {
                (tile(&say!(me, "column-games"), lines.len(), Some(&games.url())))
                (tile(&say!(me, "column-wins"), wins, Some(&games.wins_url())))
                (tile(&say!(me, "column-rating"), points, Some(&rated.url())))
            }
        }
    })
}

pub async fn month(me: &Viewer) -> Result<Markup> {
    let (totals, players) = stats::this_month(&me.txn).await?;
    let first = me.zone.to_datetime(me.now).date().first_of_month();
    let games = GameQuery { since: Some(first), ..GameQuery::at_stage(Stage::Finished) };
    let mut nations = totals.nations();
    nations.retain(|(_, score)| score.games > 0);
    nations.truncate(NATIONS);
    let most = nations.first().map_or(0, |(_, score)| score.games);
    Ok(html! {
        section.card #month {
            header { h2 { (say!(me, "overview-month")) } a href="/nations" { (say!(me, "nav-nations")) } }
            div.card-body.tiles {
                (tile(&say!(me, "column-games"), totals.games(), Some(&games.url())))
                (tile(&say!(me, "overview-players"), players, Some(&games.url())))
            }
            @if !nations.is_empty() {
                table {
                    thead { tr { th.fill { (say!(me, "overview-most-played")) } th.number { (say!(me, "column-games")) } } }
                    tbody {
                        @for (nation, score) in nations {
                            @let played = games.with(|games| games.nation = Some(nation)).url();
                            tr {
                                th.fill scope="row" { a.figure href=(played) { (parts::nation(me, nation)) } }
                                td { a.figure.rate href=(played) { (score.games) (parts::bar(parts::share(score.games, most))) } }
                            }
                        }
                    }
                }
            }
        }
    })
}
