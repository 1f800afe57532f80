//! What format 1 did not store is filled in, with nobody's help.

use bucket::{Folder, Object};
use ids::{PlayerId, UploadId};
use league::{catalogue, saves};
use store::NameEntry;

use super::*;

#[tokio::test]
async fn the_first_sweep_indexes_its_matches_and_names_and_deletes_its_unlisted_files() {
    let server = Frozen::format(1).thaw().await;
    let (bot, (league, id), [olha]) =
        (&server.bot, harness::quick::league(&server), known(&server, ["Olha"]));
    let (bucket, txn) = (bot.s3.bucket(), league.begin(id));
    let detached = Object { folder: Folder::Saves, server: id, upload: UploadId(7) };
    bucket.put(&detached, b"passwords".to_vec()).await.unwrap();
    olha.member.set_nick("Ólha");
    let player = rules::Player { id: PlayerId(olha.id()), name: "Ólha".to_owned() };
    txn.delete::<NameEntry>(("olha".to_owned(), player.id));
    txn.overwrite(&NameEntry { words: "ólha".to_owned(), player: player.clone() });
    txn.overwrite(&rules::Profile::new(player));
    txn.commit().await.unwrap();
    let running = catalogue::saves(&txn, 16).await.unwrap().saves.remove(0).facts.hash;
    let summary = Object::of_save(Folder::Summaries, id, &running).unwrap();
    bucket.put(&Object { folder: Folder::Saves, ..summary }, b"listed".to_vec()).await.unwrap();
    let another_of_it =
        saves::facts::of(&bucket.summary(&summary).await.unwrap().unwrap(), String::new());

    // Past the 48 hours in which its players would give it away.
    bot.clock.move_to(bot.now() + hours(72));
    assert_eq!(saves::running_game_of(&league.begin(id), &another_of_it).await.unwrap(), None);
    bot.sweep().await;
    assert_eq!(saves::running_game_of(&league.begin(id), &another_of_it).await.unwrap(), Some(16));
    let found = league::players::search(&league.begin(id), "olha", 5).await.unwrap();
    assert_eq!(Vec::from_iter(found.iter().map(|player| &*player.name)), ["Ólha"]);

    bot.wait(hours(1)).await;
    assert_eq!(
        bucket.list(Folder::Saves, id).await.unwrap(),
        [Object { folder: Folder::Saves, ..summary }]
    );
    assert_eq!(bucket.list(Folder::Summaries, id).await.unwrap().len(), 2);
}

#[tokio::test]
async fn the_final_table_that_it_posted_follows_a_correction() {
    let server = Frozen::format(1).thaw().await;
    server.bot.work().await;
    let tables = || {
        let all = server.guild.channels().into_iter().flat_map(|(id, _)| server.guild.messages(id));
        Vec::from_iter(all.map(|it| it.text()).filter(|text| text.contains("Final table")))
    };
    assert!(tables()[0].contains("1040"));
    let browser = server.site().await.signed_in(&server.admin).await;
    let game = browser.get("/api/v1/games?season=1").await.json()["games"][0]["number"].take();
    confirm(&server, "moderator void", json!({ "number": game, "reason": "Cheating" })).await;
    assert!(matches!(&tables()[..], [table] if !table.contains("1040")), "{:?}", tables());
}
