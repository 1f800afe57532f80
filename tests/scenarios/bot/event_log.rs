//! `/guild log_channel`, and exactly which events it records.

use super::support::*;

struct Log<'a> {
    server: &'a Server,
    channel: u64,
    read: usize,
}

impl<'a> Log<'a> {
    async fn turn_on(server: &'a Server) -> Self {
        let channel = server.guild.add_channel("log");
        server.admin.runs(server.general, "guild log_channel", json!({ "channel": channel })).await;
        Self { server, channel, read: 0 }
    }

    /// The entries since the last look.
    fn news(&mut self) -> Vec<String> {
        let entries = self.server.guild.messages(self.channel).split_off(self.read);
        self.read += entries.len();
        assert!(entries.iter().all(|entry| entry.pinged.is_empty()), "the log pinged someone");
        entries.iter().map(Message::text).collect()
    }

    #[track_caller]
    fn has_recorded(&mut self, title: &str, details: &str) {
        assert_eq!(self.news(), [format!("{title}\n{details}\nDuel Patch")]);
    }

    #[track_caller]
    fn has_recorded_nothing(&mut self) {
        assert_eq!(self.news(), [""; 0]);
    }
}

#[tokio::test]
async fn creating_notifying_joining_leaving_kicking_and_cancelling_are_recorded() {
    let server = Server::new().await;
    let [olha, taras] = duo(&server);
    let mut log = Log::turn_on(&server).await;
    let options = json!({ "channel": server.general });
    server.admin.runs(server.general, "guild notifications configure", options).await;

    let card = server.open(&olha, "Duel", "Patch").await;
    log.has_recorded("🆕 [Gathering] Game Created", "@Olha Olha");
    olha.fills_in(&card, "Notify gathering", "anyone?").await;
    log.has_recorded("🔔 [Gathering] Notification Sent", "@Olha Olha\nanyone?");
    let (joined, left) = ("➕ [Gathering] Player Joined", "➖ [Gathering] Player Left");
    for event in [joined, left, joined] {
        taras.presses(&card, JOIN).await;
        log.has_recorded(event, "@Taras Taras");
    }
    taras.selects(&taras.presses(&card, "Kick").await.message(), &["Olha"]).await;
    log.has_recorded("👢 [Gathering] Player Kicked", "@Taras Taras kicked @Olha Olha");
    server.admin.presses(&card, "🗑️").await;
    log.has_recorded("🗑️ [Gathering] Game Cancelled", "@Admin Admin");
}

#[tokio::test]
async fn swaps_that_happen_and_scraps_are_recorded() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let mut log = Log::turn_on(&server).await;
    for answer in ["Decline", "Accept"] {
        olha.selects(&olha.presses(&game.card(), "Swap slot").await.message(), &["Taras"]).await;
        log.has_recorded_nothing();
        taras.presses(&last_in(&server, game.thread), answer).await;
    }
    let swapped = "🔁 [Game 1] Slots Swapped";
    log.has_recorded(swapped, "@Olha Olha and @Taras Taras, confirmed by @Taras Taras");
    let picker = server.admin.presses(&game.card(), "Swap slot").await.message();
    server.admin.selects(&picker, &["Olha", "Taras"]).await;
    log.has_recorded(swapped, "@Olha Olha and @Taras Taras, confirmed by @Admin Admin");

    olha.fills_in(&game.card(), "Cancel game", "desync").await;
    log.has_recorded("🗑️ [Game 1] Game Scrapped", "@Olha Olha\nReason: desync");
}

#[tokio::test]
async fn starts_finishes_autodeletes_refusals_and_everything_else_are_not() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let (card, marko) = (gathering_of(&server, "Duel", players).await, server.member("Marko"));
    let expiring = server.open(olha, "FFA", "Patch").await;
    let mut log = Log::turn_on(&server).await;

    marko.presses(&card, JOIN).await;
    marko.presses(&card, "🗑️").await;
    olha.bans(&card, "China").await;
    olha.fills_in(&card, "Steam Link", LOBBY).await;
    for (player, button) in [(olha, "Ready"), (taras, "Ready"), (olha, "Skip Draft & Start")] {
        player.presses(&card, button).await;
    }
    let game = server.newest_game();
    for player in ["Olha", "Taras"] {
        let options = json!({ "player": player, "nation": "Rome" });
        server.admin.runs(game.thread, "game nation", options).await;
    }
    substitute(&server, &game, taras, &marko).await;
    assert_told(server.report(olha, &game, olha).await, "Done!");
    server.bot.wait(hours(3)).await;
    assert!(expiring.is_gone());
    log.has_recorded_nothing();
}

#[tokio::test]
async fn the_command_without_a_channel_turns_the_log_off() {
    let server = Server::new().await;
    let mut log = Log::turn_on(&server).await;
    let answer = server.admin.runs(server.general, "guild log_channel", json!({})).await;
    assert_told(answer, "The event log is off.");
    server.open(&server.member("Olha"), "FFA", "Patch").await;
    log.has_recorded_nothing();
}

#[tokio::test]
async fn suspensions_and_quit_marks_are_recorded() {
    let server = Server::new().await;
    let players @ [_, taras] = &duo(&server);
    server.start_with_draft(players).await;
    let (mut log, admin) = (Log::turn_on(&server).await, &server.admin);
    for title in ["🚪 [Game 1] Quit marked", "🚪 [Game 1] Quit mark removed"] {
        admin
            .runs(server.general, "moderator quit", json!({ "number": 1, "player": "Taras" }))
            .await;
        log.has_recorded(title, "@Taras Taras, by decision of @Admin Admin");
    }
    suspend(&server, taras, 2).await;
    let until = time_in(&server, hours(48), 'f');
    let entry =
        format!("⛔ Member suspended\n@Admin Admin\n@Taras Taras is suspended until {until}.");
    assert_eq!(log.news(), [entry + "\nReason: left mid-game"]);
    admin.runs(server.general, "moderator unsuspend", json!({ "player": taras.id() })).await;
    assert_eq!(
        log.news(),
        ["✅ Suspension lifted\n@Admin Admin\n@Taras Taras is no longer suspended."]
    );
}
