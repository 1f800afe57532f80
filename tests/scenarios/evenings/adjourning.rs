use super::*;
use crate::thread::Table;

#[tokio::test]
async fn a_game_goes_on_a_week_later_with_a_substitute_and_its_save_withheld() {
    let server = Server::new().await;
    let (role, marko) = (server.guild.add_role("Civ"), server.member("Marko"));
    server.guild.set_mentionable(role, true);
    server
        .admin
        .runs(
            server.general,
            "guild notifications configure",
            json!({ "channel": server.general, "role": role }),
        )
        .await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let table = Table::on(&server, players).await;
    let (game, save) = (&table.game, table.save().await);
    let thread = game.thread;
    server.bot.wait(hours(3)).await;
    let dropped = olha
        .member
        .say_with(thread, "", &[olha.member.upload("t120.Civ5Save", &save.file())])
        .unwrap();
    // Only its nations tie it to the game: it has not been read.
    let facts = league::saves::facts::of(&civ5save::read(&save.file()).unwrap(), String::new());
    let (league, id) = harness::quick::league(&server);
    let is_withheld =
        async || league::saves::running_game_of(&league.begin(id), &facts).await.unwrap().is_some();

    olha.runs(thread, "game adjourn", json!({ "when": "mon 19:00" })).await;
    let told = message(&server, thread, "Adjourned by");
    assert_pings(&told, &[taras, iryna]);
    told.shows(&link_to(&server, &dropped));
    olha.runs(thread, "game adjourn", json!({ "when": "sat 21:00" })).await;
    server.bot.wait(hours(24 * 7 - 2)).await;
    game.card().shows("Adjourned");
    let api_game = api(&server, "games/1").await;
    assert_eq!((&api_game["state"], &api_game["adjourned"]), (&json!("in-progress"), &json!(true)));
    assert_has(page(&server, "/games/1").await, "adjourned until 19 Sep 2026, 21:00");
    assert_has(
        server.admin.runs(server.general, "moderator queue", json!({})).await.text(),
        "Nothing is waiting",
    );
    assert!(is_withheld().await);

    let before = server.guild.messages(thread).len();
    server.bot.wait(hours(1)).await;
    let [reminder] = &server.guild.messages(thread)[before..] else { panic!("not one reminder") };
    assert_pings(reminder, &[olha, taras, iryna]);
    olha.presses(reminder, "I am coming").await;
    iryna.presses(reminder, "I cannot come").await;
    game.card().shows("✅ Olha\n❌ Iryna");
    let menu = taras.presses(&game.card(), "Call a substitute").await.message();
    taras.selects(&menu, &[iryna.id()]).await;
    let call = message(&server, server.general, "needs a substitute");
    assert_eq!(call.pinged.roles, [role]);
    assert_has(marko.presses(&call, "Take the seat").await.text(), "You have a seat in game 1");
    assert_has(
        server.member("Late").presses(&call, "Take the seat").await.text(),
        "no longer on offer",
    );
    assert!(call.reread().is_none());

    server.bot.wait(hours(1)).await;
    assert_pings(&message(&server, thread, "time to go on"), &[olha, taras, &marko]);
    taras.runs(thread, "game resume", json!({})).await;
    server.bot.wait(hours(2)).await;
    let own_page = server.site().await.signed_in(olha).await.get("/games/1").await;
    assert_has(own_page.text(), "Join the game");
    assert!(is_withheld().await);
    server.report(olha, game, &marko).await;
    game.card().shows("Duration\n5 h 0 min");
    assert_eq!(api(&server, "games/1").await["duration_seconds"], 5 * 3600);
    assert!(!is_withheld().await);
}
