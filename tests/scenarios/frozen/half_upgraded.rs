//! On AWS nobody migrates the table, so it holds rows of both formats for good.

use harness::{Browser, TableFault};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::*;

async fn everything_in_the_api(browser: &Browser, server: &Server) -> Vec<Value> {
    let members = known(server, ["Olha", "Taras", "Iryna", "Marko", "Danylo"]);
    let paths = ["games", "seasons", "standings", "standings?season=1"].map(str::to_owned);
    let mut answers = Vec::new();
    for path in members.iter().map(|it| format!("players/{}", it.id())).chain(paths) {
        let reply = browser.get(&format!("/api/v1/{path}")).await;
        assert_eq!(reply.status, 200, "{path}");
        answers.push(reply.json());
    }
    answers
}

#[tokio::test]
async fn the_league_reads_the_same_whichever_rows_have_been_written_again() {
    let (frozen, server) = (Frozen::format(1), Frozen::format(1).thaw().await);
    let browser = server.site().await.signed_in(&server.admin).await;
    let expected = everything_in_the_api(&browser, &server).await;
    let mut rows = frozen.lines(ROWS);
    rows.shuffle(&mut StdRng::seed_from_u64(5));
    for some in rows.chunks_mut(40) {
        for row in some {
            let now = stored(row).rewritten().unwrap();
            (row["data"]["S"], row["v"]["N"]) = (json!(now.data), json!(now.format.to_string()));
            server.bot.put_row(row).await;
        }
        assert_eq!(everything_in_the_api(&browser, &server).await, expected);
    }
}

#[tokio::test]
async fn a_finish_adds_to_the_old_careers_and_loses_no_other_modes_games() {
    let server = Frozen::format(1).thaw().await;
    let [olha, taras, iryna] = known(&server, ["Olha", "Taras", "Iryna"]);
    let browser = server.site().await.signed_in(&olha).await;
    // No job runs, since the first would replay the season into rows of the new format.
    let duel = harness::quick::begin(&server, &[olha.clone(), taras.clone()]).await;
    harness::quick::finish(&server, duel, &taras).await;
    let ffa = harness::quick::begin(&server, &[olha.clone(), iryna, server.member("New")]).await;
    harness::quick::finish(&server, ffa, &olha).await;
    for (player, ffa, duel) in [(&olha, 3, 2), (&taras, 2, 2)] {
        let profile = browser.get(&format!("/api/v1/players/{}", player.id())).await.json();
        let season = profile["seasons"].as_array().unwrap().last().unwrap();
        assert_eq!(
            (&season["ffa"]["games"], &season["duel"]["games"]),
            (&json!(ffa), &json!(duel))
        );
    }
    let standings = browser.get("/api/v1/standings").await.json();
    assert_eq!(
        (&standings["players"], standings["standings"].as_array().unwrap().len()),
        (&json!(6), 6)
    );
}

/// Runs the pending jobs and the first sweep, each job cut off at its first write, then at its
/// second, and so on, until it gets through.
#[tokio::test]
async fn its_first_work_can_be_cut_off_at_any_write() {
    let (calm, server) = (Frozen::format(1).thaw().await, Frozen::format(1).thaw().await);
    calm.bot.sweep().await;
    let (bot, store, mut cuts) = (&server.bot, server.bot.data.store(), 0);
    bot.host.sweep_if_due().await.unwrap();
    while let Some(ticket) = store.jobs_due(bot.now()).await.unwrap().into_iter().next() {
        for writes in 0.. {
            bot.spoil("TransactWriteItems", TableFault::Slow(0), writes);
            bot.spoil("TransactWriteItems", TableFault::Held, 1);
            let is_cut = tokio::select! {
                done = bot.host.worker.work(&ticket) => done.map(|()| false).unwrap(),
                () = bot.while_held(async {}) => true,
            };
            bot.mend_table();
            cuts += usize::from(is_cut);
            if !is_cut {
                break;
            }
        }
    }
    assert!(cuts > 10, "{cuts}");
    let mut views = Vec::new();
    for server in [&calm, &server] {
        server.bot.wait(minutes(1)).await;
        let browser = server.site().await.signed_in(&server.admin).await;
        views.push(everything_in_the_api(&browser, server).await);
    }
    assert_eq!(views[0], views[1]);
}
