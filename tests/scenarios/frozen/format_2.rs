//! The server of format 2 goes on playing.

use civbot::backup::Export;

use super::*;
use crate::{looks::stage::press, modes::ladder};

fn frozen() -> Frozen {
    Frozen::format(2)
}

fn card_of(server: &Server, game: u32) -> Message {
    let mut threads = server.guild.threads().into_iter();
    let thread = threads.find(|thread| thread.name.starts_with(&format!("{game} "))).unwrap();
    server.guild.messages(thread.id).remove(0)
}

/// Game 19 has no places yet, the result of 20 waits, and 21 is adjourned with an open seat.
#[tokio::test]
async fn its_evening_goes_on_from_the_old_buttons() {
    let server = frozen().thaw().await;
    let [ada, bea, cid] = known(&server, ["Ada", "Bea", "Cid"]);
    server.bot.work().await;
    let asks = |it: &Message| it.button("The rest share the next place").is_some();
    press(&cid, &cid.member.private_messages().into_iter().rfind(asks).unwrap(), "last-place")
        .await;
    card_of(&server, 19).shows("Winner\n@Cid");
    press(&bea, &card_of(&server, 20), "vote").await;
    assert_eq!(
        ladder(&server, "evening", &[ada, bea.clone()]).await,
        [[1, 1020, 1, 1], [2, 980, 0, 1]]
    );
    press(&bea, &server.messages_with(server.general, "take-seat")[0], "take-seat").await;
    card_of(&server, 21).shows("Substitute for @Dan");
    press(&bea, &server.messages_with(server.gathering_channel, "restore")[0], "restore").await;
    server.bot.wait(hours(72)).await;
    assert!(server.gathering_cards().is_empty());
    assert_eq!(server.bot.data.store().failed_jobs().await.unwrap(), []);
}

#[tokio::test]
async fn its_public_site_has_the_replay_and_the_records() {
    let server = frozen().thaw().await;
    let stranger = server.site().await.visitor();
    assert!(stranger.get("/games/16").await.body.contains("data-replay"));
    assert!(stranger.get("/records?mode=ranked").await.text().contains("Biggest comeback"));
    assert_eq!(stranger.get("/icon.png").await.status, 200);
}

/// They all ran before the freeze, and a job is safe to run twice.
#[tokio::test]
async fn its_export_is_restored_and_each_kind_of_job_can_still_be_run() {
    let (thawed, restored) = (frozen().thaw().await, frozen().discord().await);
    for row in frozen().lines(PASSING_ROWS).iter().filter(|row| kind_of(row) == "job") {
        thawed.bot.put_row(row).await;
    }
    let (mut export, checksum) =
        Export::read(frozen().text(EXPORT).as_bytes(), &std::env::temp_dir()).unwrap();
    let (store, rows) = (restored.bot.host.league().store(), export.rows.read().unwrap());
    store.restore(export.server, restored.bot.now(), (&checksum, rows), &|_| ()).await.unwrap();
    let mut ladders = Vec::new();
    for server in [&thawed, &restored] {
        server.bot.wait(hours(2)).await;
        assert_eq!(server.bot.data.store().failed_jobs().await.unwrap(), []);
        ladders.push(ladder(server, "pairs", &known(server, ["Ada", "Bea", "Cid", "Dan"])).await);
    }
    assert!(ladders[0] == ladders[1] && ladders[0][0] == [1, 1029, 1, 1], "{ladders:?}");
}
