//! The games and a ladder as CSV.

use axum::{
    Router,
    http::header,
    response::{IntoResponse, Response},
    routing::get,
};
use league::import;
use rules::Stage;
use sheets::write::{self, Export};

use crate::{
    Routes,
    frame::{Audience, Error, Params, Result, Viewer, address, param},
    games::GameQuery,
    leaderboard::{self, Ladder},
};

/// Lambda sends 6 MB, in base64, and one more search adds up to 1.5.
const PART_BYTES: usize = 2 << 20;
/// Searches of 100 games, and rows of a ladder. Anyone may ask a public league, so they get less.
const IN_A_PART: (usize, usize) = (10, 5_000);
const IN_A_STRANGERS_PART: (usize, usize) = (1, 250);

pub fn routes() -> Routes {
    Router::new().route("/games.csv", get(games)).route("/leaderboard.csv", get(ladder))
}

async fn games(me: Viewer, mut params: Params) -> Result<Response> {
    let (wanted, after) = (GameQuery::take(&me, &mut params)?, params.take("after")?);
    let part = params.take::<u16>("part")?.map_or(1, u32::from);
    params.finish()?;
    if import::is_filing(&me.txn).await? {
        return Err(Error::Busy);
    }
    let mut filter = wanted.filter_for(&me).await?;
    filter.stage = filter.stage.or(Some(Stage::Finished));
    let shows_quits = me.audience().await? == Audience::Member;
    let export =
        Export { filter: &filter, shows_quits, looks: in_a_part(&me).0, bytes: PART_BYTES };
    let rows = export.rows(|| me.site.league.begin(me.txn.server()), after).await?;
    let next = rows.next.map(|after| {
        let paging = [param("after", Some(after)), param("part", Some(part + 1))];
        address("/games.csv", wanted.params().into_iter().chain(paging))
    });
    let name = if next.is_none() && after.is_none() {
        "games".to_owned()
    } else {
        format!("games-part-{part}")
    };
    Ok(file(&me, &name, write::start() + &rows.text, next))
}

async fn ladder(me: Viewer, mut params: Params) -> Result<Response> {
    let season = leaderboard::season(&me, &me.txn, params.take("season")?).await?;
    let mode = params.mode(&me)?.unwrap_or(me.settings.main_mode());
    let after = params.take("after")?;
    params.finish()?;
    let ladder = Ladder::read(&me.txn, &season, mode, after, in_a_part(&me).1).await?;
    let next = ladder.next.map(|after| {
        address(
            "/leaderboard.csv",
            [
                param("season", Some(season.number)),
                param("mode", Some(mode.key)),
                param("after", Some(after)),
            ],
        )
    });
    Ok(file(&me, &format!("leaderboard-{}", mode.key), write::ladder(&ladder.rows), next))
}

fn in_a_part(me: &Viewer) -> (usize, usize) {
    if me.player().is_some() { IN_A_PART } else { IN_A_STRANGERS_PART }
}

/// Not `text/csv`, from which Lambda's runtime would strip the byte-order mark.
fn file(me: &Viewer, name: &str, mut text: String, next: Option<String>) -> Response {
    let next = next.map(|path| me.site.config.address(&path));
    text.extend(next.as_deref().map(write::more_follow));
    let link = next.map(|next| [(header::LINK, format!("<{next}>; rel=\"next\""))]);
    let saved_as = format!("attachment; filename=\"{name}.csv\"");
    let headers = [
        (header::CONTENT_TYPE, "application/csv".to_owned()),
        (header::CONTENT_DISPOSITION, saved_as),
    ];
    (link, headers, text).into_response()
}
