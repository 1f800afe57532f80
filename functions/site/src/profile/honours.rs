//! The records that a player holds, and the seasons that they ended on the podium.

use league::{records, seasons, stats};
use maud::{Markup, html};

use super::view::View;
use crate::{
    frame::{Result, Viewer},
    leaderboard, parts,
};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub async fn card(me: &Viewer, view: View) -> Result<Markup> {
    let mut past = seasons::all(&me.txn).await?;
    let current = past.pop();
    past.reverse();
    let (placings, ever, now) = tokio::try_join!(
        stats::placings(&me.txn, &past, view.mode, view.player),
        records::of(&me.txn, view.mode, None),
        records::of(&me.txn, view.mode, current.as_ref()),
    )?;
    let podiums = past.iter().zip(placings).filter_map(|(season, placing)| {
        let (place, of) = placing?.1?;
        Some((season, MEDALS.get(place as usize - 1)?, place, of))
    });
    let of_season =
        now.records.0.iter().filter(|(feat, best)| ever.records.0.get(feat) != Some(best));
    let held = ever
        .records
        .0
        .iter()
        .map(|it| (it, None))
        .chain(of_season.map(|it| (it, current.as_ref())));
    let (podiums, held) = (
        Vec::from_iter(podiums),
        Vec::from_iter(held.filter(|((_, best), _)| best.players.contains(&view.player))),
    );
    Ok(html! {
        @if !podiums.is_empty() || !held.is_empty() {
            section.card #honours {
                header { h2 { (say!(me, "profile-honours")) } }
                ol.entries {
                    @for (season, medal, place, of) in podiums {
                        li {
                            a.name href=(leaderboard::url(season, view.named)) { (medal) " " bdi { (me.text.season(season)) } }
                            small.number { (say!(me, "profile-place", place = place, of = of)) }
                        }
                    }
                    @for ((feat, best), season) in held {
                        @let (name, value) = me.text.record(*feat, best.value);
                        li {
                            a.name href=(parts::game_url(best.game)) { (name) }
                            small { (value) " · " bdi { (crate::records::period_name(me, season)) } }
                        }
                    }
                }
            }
        }
    })
}
