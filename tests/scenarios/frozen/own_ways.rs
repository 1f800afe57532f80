//! The part of the frozen league that has chosen its own ways.

use harness::{Website, quick};
use sample_save::{Player, Victory};
use store::Job;

use super::*;
use crate::{
    looks::stage::{control, press},
    modes::{self, add, edit},
};

const PLAYERS: [&str; 5] = ["Ada", "Bea", "Cid", "Dan", "Eve"];

/// Games 15 to 17: by teams, by places with a save, and scrapped. Two imports, of which one is undone.
pub async fn play_the_past(server: &Server, site: &Website) {
    let all = server.members(PLAYERS);
    choose(server, &all[4]).await;
    play(server, &all).await;
    leave_traces(server, site, &all).await;
    import(server).await;
}

async fn choose(server: &Server, eve: &Person) {
    let (admin, general) = (&server.admin, server.general);
    server.guild.set_icon(&site::frame::PREVIEW_PNG[..64]);
    for (command, options) in [
        ("guild site", json!({ "access": "public" })),
        ("guild quits", json!({ "first": 3, "second": 14 })),
        ("nation add", json!({ "type": "lek", "name": "Atlantis", "id": "ATLANTIS" })),
        ("moderator warn", json!({ "player": eve.id(), "reason": "Rude" })),
    ] {
        admin.runs(general, command, options).await;
    }
    add(server, json!({ "name": "Pairs", "teams": 2, "min_players": 4, "rating": "Skill" })).await;
    add(server, json!({ "name": "Ranked", "result": "Places", "rating": "Skill" })).await;
}

async fn play(server: &Server, all @ [ada, bea, .., eve]: &[Person; 5]) {
    let (admin, general) = (&server.admin, server.general);
    let pairs = modes::begin(server, "Pairs", &all[..4]).await;
    server.report(ada, &pairs, ada).await;

    let table = [ada, bea, eve].map(Person::clone);
    modes::gather(server, ("Ranked", "Patch"), &table).await;
    ada.presses(&server.gathering_cards().pop().unwrap(), "Skip Draft & Start").await;
    let ranked = server.newest_game();
    for (player, nation) in table.iter().zip(["Egypt", "Inca", "Siam"]) {
        admin
            .runs(
                ranked.thread,
                "game nation",
                json!({ "player": player.name(), "nation": nation }),
            )
            .await;
    }
    for seed in [comeback() + 100, comeback()] {
        admin.runs(general, "moderator detach", json!({ "number": ranked.number })).await;
        let file = ada.member.upload("end.Civ5Save", &close_game(seed));
        ada.runs(ranked.thread, "game save", json!({ "file": file })).await;
        server.bot.s3.catch_up().await.unwrap();
        server.bot.wait(seconds(1)).await;
    }
    ada.presses(&server.report(ada, &ranked, ada).await.message(), "As the save has it").await;
    confirm(server, "moderator quit", json!({ "number": ranked.number, "player": "Eve" })).await;
}

async fn leave_traces(server: &Server, site: &Website, [_, bea, cid, dan, eve]: &[Person; 5]) {
    let longer = json!({ "number": 16, "turns": 121, "reason": "Miscounted" });
    confirm(server, "moderator result", longer).await;
    site.signed_in(bea).await.get("/games/1").await;
    cid.member.set_nick("Cid the Second");
    let scrapped = server.start_with_draft(&[cid.clone(), dan.clone()]).await;
    dan.fills_in(&scrapped.card(), "Cancel game", "").await;
    cid.member.set_nick("Cid");

    let (league, id) = quick::league(server);
    let [cid, dan, eve] = [cid, dan, eve].map(|it| quick::actor(it).id());
    for player in [cid, dan, eve] {
        league
            .transact(id, |txn| async move { league::steam::link(&txn, player, 7).await })
            .await
            .unwrap();
    }
    let rare = |txn| async move {
        league::steam::unlink(&txn, eve).await?;
        // Only a race or an upgrade queues these.
        txn.enqueue(Job::WithdrawProposals { game: 15, proposals: Vec::new() });
        txn.enqueue(Job::Upgrade { from: store::Upgrade::Seasons { after: Some(2) } });
        txn.enqueue(Job::Reenter { game: 15 });
        txn.enqueue(Job::Ring { timer: store::Timer::Game { game: 15 } });
        Ok(())
    };
    league.transact(id, rare).await.unwrap();
}

async fn import(server: &Server) {
    let admin = &server.admin;
    for day in ["2025-04-20", "2025-04-21"] {
        let file = format!("date,season,winner,others\n{day},Spring,Ada,Bygone");
        let file = admin.member.upload("old.csv", file.as_bytes()).to_string();
        modes::confirm(server, "league import", json!({ "file": file })).await;
    }
    modes::confirm(server, "league undo", json!({})).await;
}

/// A game in each state that an evening can leave it in, and gatherings that are planned and cancelled.
pub async fn leave_open(server: &Server) {
    let all = known(server, PLAYERS);
    leave_games(server, &all).await;
    leave_gatherings(server, &all).await;
}

fn in_hours(server: &Server, span: i64) -> String {
    (server.bot.now() + hours(span)).to_string()
}

async fn leave_games(server: &Server, all @ [ada, _, cid, dan, _]: &[Person; 5]) {
    let customs = json!({
        "name": "Evening", "min_players": 2, "max_players": 2, "rating": "Stakes", "control": "Host",
        "ready_minutes": 30, "confirm": "Opponent", "scrap": "Everyone",
    });
    add(server, customs).await;
    edit(server, json!({ "mode": "Ranked", "note": "Pangaea" })).await;

    let unplaced = modes::begin(server, "Ranked", &all[..3]).await;
    server.report(cid, &unplaced, cid).await;
    let waiting = modes::begin(server, "Evening", &all[..2]).await;
    server.report(ada, &waiting, ada).await;
    let adjourned = modes::begin(server, "Evening", &all[2..4]).await;
    cid.runs(adjourned.thread, "game adjourn", json!({ "when": in_hours(server, 48) })).await;
    press(dan, &adjourned.card(), "coming").await;
    dan.selects(&press(dan, &adjourned.card(), "call").await.message(), &[dan.id()]).await;
    press(cid, &adjourned.card(), "call").await;
}

async fn leave_gatherings(server: &Server, [ada, bea, cid, dan, _]: &[Person; 5]) {
    let (admin, general) = (&server.admin, server.general);
    for (host, span) in [(ada, 24), (dan, 30)] {
        let plan = json!({ "mode": "Evening", "type": "patch", "when": in_hours(server, span) });
        host.runs(general, "game plan", plan).await;
    }
    let [planned, cancelled] = <[Message; 2]>::try_from(server.gathering_cards()).unwrap();
    press(bea, &planned, "join").await;
    press(cid, &press(cid, &planned, "join").await.message(), "wait").await;
    press(dan, &planned, "join").await;
    ada.fills_in(&planned, &control(&planned, "move"), &in_hours(server, 25)).await;
    press(bea, &cancelled, "join").await;
    press(dan, &cancelled, "cancel").await;
    server.open(cid, "Pairs", "Patch").await;
    for command in ["league placeholders", "league export", "leaderboard top"] {
        admin.runs(general, command, json!({})).await;
    }
}

/// Egypt wins.
fn close_game(seed: u64) -> Vec<u8> {
    let players = [("ada", "EGYPT"), ("bea", "INCA"), ("eve", "SIAM")]
        .map(|(nick, nation)| Player::new(nick, nation));
    let game = sample_save::Game::new(players).turn(120).map_size(20, 12).city_states(0);
    game.close().seed(seed).won_by(0, Victory::Science).file()
}

/// A seed under which the winner was far behind.
fn comeback() -> u64 {
    let was_behind = |seed: &u64| {
        let save = civ5save::read(&close_game(*seed)).unwrap();
        ::story::most_behind(&save, &save.slots[0]).is_some()
    };
    (0..40).find(was_behind).unwrap()
}
