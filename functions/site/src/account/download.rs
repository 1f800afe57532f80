//! What is stored about the visitor, as a JSON file.

use axum::{http::header, response::IntoResponse};
use league::{
    catalogue, conduct, erasure, gatherings, identities, players, sessions, steam, suspensions,
};
use rules::{Cursor, Deed, Game, GameIndex, GameSaves, Note, Ruling, State};
use serde_json::{Value, json};
use store::Record;

use crate::{
    api,
    frame::{Audience, Params, Result, SignedIn},
    parts::iso_time,
    profile,
};

pub const DOWNLOAD: &str = "/account/data";
/// Keeps a file well within what Lambda may answer with.
const GAMES_PER_FILE: usize = 500;

pub async fn file(me: SignedIn, mut params: Params) -> Result<impl IntoResponse> {
    let after = params.take::<Cursor>("after")?;

    let (txn, player) = (&me.txn, me.player.id);
    let found = catalogue::page(txn, GameIndex::Of { player }, after, GAMES_PER_FILE).await?;
    let steam_id = steam::id_of(txn, player).await?.map(|id| id.to_string());
    let nicknames = players::nicknames(txn, player).await?.into_iter().map(|known| known.name);
    let sessions = sessions::all_of(txn, player).await?.into_iter();
    let sessions = sessions.map(|s| json!({ "name": s.player.name, "until": iso_time(s.until) }));
    let suspension = suspensions::of(txn, player).await?;
    let gatherings = gatherings::all(txn)
        .await?
        .into_iter()
        .filter(|open| open.involves(player) || open.is_planned_by(player));
    let gatherings =
        gatherings.map(|g| json!({ "mode": g.mode.key.key(), "type": g.game_type.key() }));
    txn.load(found.games.iter().map(|game| GameSaves::key(game.number)).collect::<Vec<_>>())
        .await?;
    let (mut games, audience) = (Vec::new(), me.audience().await?);
    for one in &found.games {
        let mut told = game(&me, audience, one, steam_id.as_deref());
        let saves = catalogue::saves(txn, one.number).await?;
        if !saves.saves.is_empty() {
            told["saves"] = in_saves(&me, one, &saves);
        }
        games.push(told);
    }
    let profile = profile::find(&me, txn, player).await?;
    let data = json!({
        "about": {
            "made_at": iso_time(me.now),
            "server": txn.server(),
            "older_games": found.next.map(|next| me.site.config.address(&format!("{DOWNLOAD}?after={next}"))),
        },
        // Their own count of quits is theirs to see.
        "profile": api::Profile::read(txn, &profile, Audience::Member).await?,
        "is_on_the_server": audience == Audience::Member,
        "imported_nicknames": Vec::from_iter(nicknames),
        "nicknames_in_saves": identities::nicknames_of(txn, player).await?,
        "erased_as": erasure::alias(txn, player).await?.map(|alias| alias.name),
        "steam_id": steam_id,
        "steam_is_unlinked": steam::has_unlinked(txn, player).await?,
        "sessions": Vec::from_iter(sessions),
        "suspension": suspension.map(|s| json!({ "until": iso_time(s.until), "reason": s.reason })),
        "record": Vec::from_iter(conduct::of(txn, player).await?.notes.iter().map(note)),
        "gatherings": Vec::from_iter(gatherings),
        "games": games,
    });
    let name = format!("attachment; filename=\"civbot-{player}.json\"");
    let headers = [
        (header::CONTENT_TYPE, "application/json".to_owned()),
        (header::CONTENT_DISPOSITION, name),
    ];
    Ok((headers, format!("{data:#}")))
}

/// As the API has it, with what the visitor did and wrote in it and what moderators ruled.
fn game(me: &SignedIn, audience: Audience, game: &Game, steam_id: Option<&str>) -> Value {
    let contests = game.contests.iter().filter(|contest| me.is(contest.by.id));
    let contests = contests.map(|c| json!({ "at": iso_time(c.at), "reason": c.reason }));
    let rulings = game.audit.iter().map(|audit| {
        let reason = audience.sees(&audit.reason);
        json!({ "at": iso_time(audit.at), "ruling": ruling(&audit.ruling), "reason": reason })
    });
    let scrap = match &game.state {
        State::Scrapped { scrap } if me.is(scrap.by.id) => Some(json!({ "reason": scrap.reason })),
        _ => None,
    };
    // A lobby's link ends in its host's Steam id.
    let lobby = game.steam_link.map(|link| link.to_string());
    json!({
        "game": api::Game::of(game, me.now, audience),
        "you_quit": game.quitters().any(|quitter| me.is(quitter.id)),
        "you_reported": game.result().is_some_and(|r| r.reported_by == Some(me.player.id)),
        "you_scrapped": scrap,
        "you_voted_to_redraft": game.redraft.votes.contains(&me.player.id),
        "your_contests": Vec::from_iter(contests),
        "your_lobby": lobby.filter(|link| steam_id.is_some_and(|id| link.ends_with(id))),
        "rulings": Vec::from_iter(rulings),
    })
}

/// Which of a game's saves the visitor sent, and what each says of their seat.
fn in_saves(me: &SignedIn, game: &Game, saves: &GameSaves) -> Value {
    // The nickname in a seat that changed hands may be that of someone who has erased their data.
    let is_shared =
        game.slots.iter().any(|it| it.seat.is_of(me.player.id) && it.seat.starter.is_some());
    let may_tell = !is_shared || game.everyone().all(|it| !it.id.is_anonymous());
    let matched = saves.player_in(me.player.id).filter(|_| may_tell);
    let told = saves.saves.iter().map(|save| {
        let own = matched.and_then(|it| save.facts.players.iter().find(|own| own.is_same_as(it)));
        json!({
            "turn": save.facts.turn,
            "you_sent_it_at": me.is(save.by.id).then(|| iso_time(save.at)),
            "your_seats_nickname": own.map(|own| &own.nick),
        })
    });
    told.collect()
}

fn ruling(ruling: &Ruling) -> &'static str {
    match ruling {
        Ruling::Corrected { .. } => "corrected",
        Ruling::Voided { .. } => "voided",
        Ruling::Finished { .. } => "finished",
        Ruling::Reopened { .. } => "reopened",
        Ruling::Substituted { .. } => "substituted",
        Ruling::Detached { .. } => "save-detached",
        Ruling::Upheld => "upheld",
        Ruling::Merged { .. } => "merged",
        Ruling::QuitMarked { .. } => "quit-marked",
    }
}

fn note(Note { at, deed, .. }: &Note) -> Value {
    let (what, game, reason) = match deed {
        Deed::Suspended { reason, .. } => ("suspended", None, Some(reason)),
        Deed::Unsuspended => ("unsuspended", None, None),
        Deed::Warned { reason } => ("warned", None, Some(reason)),
        Deed::Quit { game, .. } => ("quit", Some(game), None),
        Deed::Contested { game, reason } => ("contested", Some(game), Some(reason)),
        Deed::Overturned { game } => ("overturned", Some(game), None),
    };
    json!({ "at": iso_time(*at), "what": what, "game": game, "reason": reason })
}
