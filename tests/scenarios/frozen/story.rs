//! The league that gets frozen. Its ratings and nations do not depend on any draw.

use std::collections::BTreeMap;

use civbot::site_link;
use harness::{Website, examples, quick};
use screens::SiteAddress;
use standin::Answer;

use super::*;
use crate::looks::stage::{control, press};

/// Olha's browser, and the forms that members have open.
pub struct Open {
    pub cookies: BTreeMap<String, String>,
    pub forms: Vec<Value>,
}

/// Two seasons that are played and one that is imported: games 1 to 14.
pub async fn play_the_past(server: &Server, site: &Website) {
    let [olha, taras, iryna, marko, sofia, danylo] =
        server.members(["Olha", "Taras", "Iryna", "Marko", "Sofia", "Danylo"]);
    let (admin, general) = (&server.admin, server.general);
    configure(server).await;
    server.play(&[olha.clone(), taras.clone(), iryna.clone()]).await;
    let zone = server.configure("zone").await;
    admin.fills_in(&zone, &control(&zone, "zone"), "Europe/Kyiv").await;
    confirm(server, "season start", json!({ "name": "Winter" })).await;

    let corrected = server.play(&[taras.clone(), olha.clone(), iryna.clone(), marko.clone()]).await;
    iryna.fills_in(&corrected.card(), "Contest", "I won that").await;
    confirm(server, "moderator result", result(2, "Iryna")).await;

    let closed = duel(server, [&olha, &taras]).await;
    server.report(&olha, &closed, &olha).await;
    // The second comes after the first has closed the game.
    for turn in [120, 121] {
        let file = olha.member.upload("last.Civ5Save", &save(["olha_k", "taras99"], turn));
        olha.runs(closed.thread, "game save", json!({ "file": file })).await;
        server.bot.s3.catch_up().await.unwrap();
        server.bot.wait(seconds(1)).await;
    }

    let reopened = server.play(&[taras.clone(), olha.clone(), sofia.clone()]).await;
    confirm(server, "moderator reopen", json!({ "number": 4, "reason": "Too early" })).await;
    server.report(&olha, &reopened, &olha).await;
    let ((league, id), erased) = (quick::league(server), quick::actor(&sofia).id());
    let link = |txn| async move { league::steam::link(&txn, erased, 76_561_198_000_000_001).await };
    league.transact(id, link).await.unwrap();
    site.signed_in(&sofia).await.submit("/account/erase", &[("understood", "true")]).await;

    let scrapped = server.start_with_draft(&[marko.clone(), iryna.clone()]).await;
    for player in [&marko, &iryna] {
        press(player, &scrapped.card(), "redraft").await;
    }
    marko.fills_in(&scrapped.card(), "Steam Link", LOBBY).await;
    substitute(server, &scrapped, &iryna, &taras).await;
    substitute(server, &scrapped, &taras, &danylo).await;
    marko.fills_in(&scrapped.card(), "Cancel game", "Desync").await;
    danylo.fills_in(&scrapped.card(), "Contest", "It was no desync").await;

    import(server).await;
    let merge = json!({ "placeholder": "Oldtimer", "member": danylo.id() });
    confirm(server, "moderator merge", merge).await;

    let cancelled =
        gathering_of(server, "FFA", &[marko.clone(), danylo.clone(), iryna.clone()]).await;
    iryna.presses(&cancelled, JOIN).await;
    marko.selects(&marko.presses(&cancelled, "Kick").await.message(), &[danylo.id()]).await;
    press(&marko, &cancelled, "cancel").await;
    marko.member.press(&cancelled, "Ready").await;
    admin.runs(general, "gametime", json!({})).await;
    suspend(server, &server.member("Ivan"), 30).await;
}

/// Two games and a gathering, with every menu and form open and work left undone.
pub async fn stop_in_the_middle(server: &Server, site: &Website) -> Open {
    let [olha, taras, iryna, marko, danylo] =
        known(server, ["Olha", "Taras", "Iryna", "Marko", "Danylo"]);
    let (admin, general) = (&server.admin, server.general);
    let draft = server.start_with_draft(&[olha.clone(), taras.clone(), iryna.clone()]).await;
    for player in [&olha, &taras] {
        press(player, &player.presses(&draft.card(), "Pick nation").await.message(), "take").await;
    }
    iryna.presses(&draft.card(), "Pick nation").await;
    olha.selects(&olha.presses(&draft.card(), "Swap slot").await.message(), &[taras.id()]).await;
    iryna.presses(&draft.card(), "Swap slot").await;

    let running = duel(server, [&marko, &danylo]).await;
    let file = |turn| marko.member.upload("turn.Civ5Save", &save(["marko", "danylo"], turn));
    marko.runs(running.thread, "game save", json!({ "file": file(10) })).await;
    server.bot.s3.catch_up().await.unwrap();
    server.bot.wait(seconds(1)).await;
    // One waits for the reader, and one for the poll.
    marko.runs(running.thread, "game save", json!({ "file": file(11) })).await;
    marko.member.say_with(running.thread, "", &[file(12)]).unwrap();
    press(&marko, &server.messages_with(running.thread, "assign")[0], "assign").await;

    let card = server.open(&iryna, "Duel", "Patch").await;
    let mut forms = vec![form(&iryna, iryna.presses(&card, "Notify gathering").await)];
    iryna.fills_in(&card, "Notify gathering", "One more").await;
    danylo.presses(&card, JOIN).await;
    iryna.fills_in(&card, "Steam Link", LOBBY).await;
    iryna.bans(&card, "Babylon").await;
    iryna.presses(&card, "Ready").await;
    iryna.presses(&card, "Kick").await;

    // The role is out of the bot's reach, which the moderators are told.
    server.guild.raise_above_bot(server.guild.role("Civ").unwrap());
    press(&olha, &press(&olha, &server.panel(), "info").await.message(), "ping-role").await;
    press(&olha, &server.panel(), "stats").await;
    taras.presses(&server.panel(), "FFA").await;
    for item in ["channels", "roles", "bans", "ranks"] {
        server.configure(item).await;
    }
    forms.push(form(admin, press(admin, &server.configure("zone").await, "zone").await));
    for (command, options) in [
        ("stats show", json!({ "player": server.guild.member("Marko").unwrap().id() })),
        ("stats nations", json!({ "mode": "duel", "period": "all-time" })),
        ("stats versus", json!({ "a": olha.id(), "b": taras.id() })),
        ("search games_by_players", json!({ "player1": olha.id() })),
    ] {
        olha.runs(general, command, options).await;
    }
    admin.runs(general, "season start", json!({ "name": "Summer" })).await;

    let ended = server.guild.threads().into_iter().find(|it| it.name.starts_with("5 ")).unwrap();
    admin.runs(general, "moderator uphold", json!({ "number": 5 })).await;
    let ended = server.guild.messages(ended.id).remove(0);
    marko.fills_in(&ended, "Contest", "Let it be played on").await;
    let first = server.guild.messages(server.guild.threads()[0].id).remove(0);
    for (by, on, button) in [
        (&iryna, &card, "Steam Link"),
        (&marko, &running.card(), "Steam Link"),
        (&marko, &running.card(), "Add save"),
        (&marko, &running.card(), "Cancel game"),
        (&marko, &running.card(), "Finish game"),
        (&taras, &first, "Contest"),
    ] {
        forms.push(form(by, by.presses(on, button).await));
    }

    let browser = site.signed_in(&olha).await;
    browser.submit("/account/steam/link", &[]).await;
    let upload = [("name", "other.Civ5Save"), ("length", "1000")];
    browser.submit("/inspector/uploads", &upload).await;

    // From here on, no job runs.
    let preview = admin.runs(general, "moderator result", result(4, "Taras")).await.message();
    let types = marko.presses(&server.panel(), "FFA").await.message();
    admin.member.press(&preview.now(), "Confirm").await;
    marko.member.press(&types, "Vanilla").await;
    let cookies = browser.cookies.lock().unwrap().clone();
    Open { cookies, forms }
}

async fn configure(server: &Server) {
    let (admin, general, (league, id)) = (&server.admin, server.general, quick::league(server));
    let site = SiteAddress { server: id, url: "https://civ.example.org".to_owned() };
    site_link::set(&server.bot.host.worker.discord, league, Some(&site)).await.unwrap();
    let bot_url =
        |assets: &mut screens::Assets| assets.public_url = Some("https://bot.example.org".into());
    league::servers::publish(league, bot_url).await.unwrap();
    let pings = json!({ "channel": general, "role": server.guild.add_role("Civ") });
    admin.runs(general, "guild notifications configure", pings).await;
    let log = json!({ "channel": server.guild.add_channel("log") });
    admin.runs(general, "guild log_channel", log).await;
    moderator(server).await;
    let ranks = server.configure("ranks").await;
    let picker = control(&ranks, "set-rank-role");
    admin.selects_in(&ranks, &picker, &[server.guild.add_role("Two stars")]).await;
    admin.selects(&server.configure("bans").await, &["America"]).await;
    // A card that is kept open for long sends its pickers as follow-ups.
    let card = admin.runs(general, "guild config", json!({})).await.message();
    for _ in 0..6 {
        server.bot.wait(minutes(2)).await;
        admin.selects(&card.now(), &["Channels"]).await;
    }
    admin.runs(server.guild.add_channel("ratings"), "leaderboard show", json!({})).await;
}

/// Poland against Rome, with no draft.
async fn duel(server: &Server, players: [&Person; 2]) -> Game {
    let game = server.start_without_draft(&players.map(Person::clone)).await;
    for (player, nation) in players.into_iter().zip(["Poland", "Rome"]) {
        let seat = json!({ "player": player.name(), "nation": nation });
        server.admin.runs(game.thread, "game nation", seat).await;
    }
    game
}

/// Of such a duel, with little history so that it is small.
fn save(nicks: [&str; 2], turn: i32) -> Vec<u8> {
    let player = |(nick, nation): (&str, &str)| {
        let account = nick.bytes().map(u64::from).sum::<u64>();
        sample_save::Player::new(nick, nation).steam_id(76_561_198_000_000_000 + account)
    };
    let game = sample_save::Game::new(nicks.into_iter().zip(["POLAND", "ROME"]).map(player));
    game.start_turn(turn - 5).turn(turn).map_size(20, 12).city_states(0).file()
}

/// Nine duels, which is more than one page of a search.
pub async fn import(server: &Server) -> league::import::Outcome {
    let olha = server.guild.member("Olha").unwrap().id();
    let mut sheet = "game,date,season,player,player_id,winner,nation\n".to_owned();
    for (day, nations) in (1..=9).zip(examples::nations().chunks(2)) {
        let rival = if day == 9 { "Stranger" } else { "Oldtimer" };
        sheet += &format!("{day},2025-04-0{day},Spring,Olha,{olha},yes,{}\n", nations[0]);
        sheet += &format!("{day},2025-04-0{day},Spring,{rival},,no,{}\n", nations[1]);
    }
    harness::sheet::import(server, sheet, &Default::default()).await
}

fn result(number: u32, winner: &str) -> Value {
    json!({ "number": number, "winner": winner, "victory": "Culture", "turns": 200, "reason": "Misreported" })
}

fn form(by: &Person, answer: Answer) -> Value {
    json!({ "by": by.name(), "on": answer.interaction()["message"]["id"], "form": answer.modal().raw() })
}
