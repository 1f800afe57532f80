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
    frame::{Audience, Error, Params, Result, SignedIn, address, param},
    games::GameQuery,
    leaderboard::{self, Ladder},
};

/// Lambda sends 6 MB, in base64, and one more search adds up to 1.5.
const PART_BYTES: usize = 2 << 20;
const PART_LOOKS: usize = 10;
/// More than a season has room for.
const PLAYERS: usize = 20_000;

pub fn routes() -> Routes {
    Router::new().route("/games.csv", get(games)).route("/leaderboard.csv", get(ladder))
}

async fn games(me: SignedIn, mut params: Params) -> Result<Response> {
    let (wanted, after) = (GameQuery::take(&me, &mut params)?, params.take("after")?);
    let part = params.take::<u16>("part")?.map_or(1, u32::from);
    params.finish()?;
    if import::is_filing(&me.txn).await? {
        return Err(Error::Busy);
    }
    let mut filter = wanted.filter_for(&me).await?;
    filter.stage = filter.stage.or(Some(Stage::Finished));
    let shows_quits = me.audience().await? == Audience::Member;
    let export = Export { filter: &filter, shows_quits, looks: PART_LOOKS, bytes: PART_BYTES };
    let rows = export.rows(|| me.site.league.begin(me.txn.server()), after).await?;
    let next = rows.next.map(|after| {
        let paging = [param("after", Some(after)), param("part", Some(part + 1))];
        me.site.config.address(&address("/games.csv", wanted.params().into_iter().chain(paging)))
    });
    let name = if next.is_none() && after.is_none() {
        "games".to_owned()
    } else {
        format!("games-part-{part}")
    };
    let text =
        [write::start(), rows.text, next.as_deref().map(write::more_follow).unwrap_or_default()]
            .concat();
    let link = next.map(|next| [(header::LINK, format!("<{next}>; rel=\"next\""))]);
    Ok((link, file(&name, text)).into_response())
}

async fn ladder(me: SignedIn, mut params: Params) -> Result<Response> {
    let season = leaderboard::season(&me, &me.txn, params.take("season")?).await?;
    let mode = params.mode(&me)?.unwrap_or(me.settings.main_mode());
    params.finish()?;
    let ladder = Ladder::read(&me.txn, &season, mode, None, PLAYERS).await?;
    Ok(file(&format!("leaderboard-{}", mode.key), write::ladder(&ladder.rows)))
}

/// Not `text/csv`, from which Lambda's runtime would strip the byte-order mark.
fn file(name: &str, text: String) -> Response {
    let saved_as = format!("attachment; filename=\"{name}.csv\"");
    let headers = [
        (header::CONTENT_TYPE, "application/csv".to_owned()),
        (header::CONTENT_DISPOSITION, saved_as),
    ];
    (headers, text).into_response()
}
