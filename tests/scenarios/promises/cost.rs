//! Promise 8, and what a press costs: counted, not timed.

use harness::{Server, minutes, rows_read};

#[tokio::test]
async fn an_uncontended_ready_is_two_round_trips_and_no_other_call() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    let bot = &server.bot;
    let outside =
        async || (bot.discord.requests().len(), bot.host.one_shots.pending().await.unwrap());
    let before = outside().await;
    bot.table_calls();

    let answer = olha.member.press(&card, "Ready").await;

    assert!(answer.text().contains("✅"));
    let operations: Vec<_> = bot.table_calls().into_iter().map(|call| call.operation).collect();
    assert_eq!(operations, ["BatchGetItem", "TransactWriteItems"]);
    bot.work().await;
    assert_eq!(outside().await, before);
}

#[tokio::test]
async fn a_game_reads_no_more_rows_as_the_history_grows_and_nothing_scans() {
    let server = Server::new().await;
    let players = server.crowd(2);
    let mut rows = Vec::new();
    // From the 15th game on, the panel's list is full.
    for _ in 0..18 {
        server.play(&players).await;
        server.bot.wait(minutes(20)).await;
        server.bot.sweep().await;
        let calls = server.bot.table_calls();
        assert!(calls.iter().all(|call| call.operation != "Scan"));
        let queries = calls.iter().filter(|call| call.request.get("IndexName").is_none());
        rows.push(rows_read(&queries.cloned().collect::<Vec<_>>()));
    }
    assert!(rows[0] < rows[15], "the count does see the panel's list grow: {rows:?}");
    assert_eq!(rows[15], rows[17], "{rows:?}");
}
