//! Files that cannot be read, or only in part, and the public ones.

use std::time::Duration;

use harness::shared_file;
use save_reader::Reader;

use super::*;

#[tokio::test]
async fn a_file_that_cannot_be_read_gets_its_cause_in_each_language() {
    let (server, browser) = member().await;
    let save = duel().file();
    let mut page = String::new();
    for (file, cause) in [
        (&b"PK\x03\x04 and the rest of a zip"[..], "This is an archive"),
        (b"CIV6 and the rest of its save", "a save of another game"),
        (
            &[&save[..4], &[99, 0, 0, 0], &save[8..]].concat(),
            "a format version that we do not know",
        ),
        (&save[..200], "The file is cut off"),
        (b"Dear diary", "This is not a Civilization V save"),
    ] {
        page = upload(&server, &browser, file).await;
        assert_shows(
            &browser.get(&page).await,
            &[UNREADABLE, "game.Civ5Save", cause, "Choose a file"],
        );
    }
    let ukrainian = browser.get(&format!("{page}?lang=uk")).await;
    assert_shows(&ukrainian, &["Не вдалося прочитати цей файл", "Це не сейв Civilization V"]);
    let russian = browser.get(&format!("{page}?lang=ru")).await;
    assert_shows(&russian, &["Не удалось прочитать этот файл", "Это не сейв Civilization V"]);
    assert!(stored(&server, "incoming").iter().all(|file| fs::read(file).unwrap().is_empty()));
    assert!(stored(&server, "inspected").is_empty());
}

#[tokio::test]
async fn a_read_that_runs_out_of_time_says_so() {
    let (server, browser) = member().await;
    let page = deliver(&browser, "game", &duel().file()).await;
    let hasty = Reader { time_limit: Duration::ZERO, ..server.bot.s3.reader.clone() };
    let file = stored(&server, "incoming").remove(0);
    hasty.arrived(&format!("incoming/{}", file.file_name().unwrap().display())).await.unwrap();
    assert_shows(&browser.get(&page).await, &[UNREADABLE, "longer than 10 seconds"]);
}

#[tokio::test]
async fn a_save_that_is_cut_off_shows_what_it_has_and_names_the_rest() {
    let (server, browser) = member().await;
    let page = upload(&server, &browser, &duel().play().front()).await;
    let shown = browser.get(&page).await;
    assert_shows(
        &shown,
        &["Poland Olha", "Winner Unknown", "Missing: scores and winner, ", "is cut off"],
    );
    assert!(!shown.text().contains("Download as CSV"));
    assert_eq!(browser.get(&format!("{page}/chart")).await.status, 404);
}

/// One of each kind. `civ5save`'s own tests read them all.
#[tokio::test]
async fn public_saves_are_shown() {
    let Some(saves) = shared_file("saves") else { return };
    let (server, browser) = member().await;
    let headline = "Turn 41 Era: Ancient Map Continents Size: Tiny";
    for (name, parts) in [
        (
            "bnw-hotseat-t41-eliminated",
            &[headline, "Eliminated", "Edinburgh · Celts", "Captured: "][..],
        ),
        ("gk-single-t12-stale-series", &["Gods & Kings", "Missing: map. This version of"]),
        ("nobody-43civs-german", &["Turn 95", "Earth Giant blank"]),
        ("old-1.0.1.221", &["Turn 52", "before 2012", "Conquest of the New World (v1)"]),
    ] {
        let file = fs::read(saves.join(format!("{name}.Civ5Save"))).unwrap();
        let shown = browser.get(&upload(&server, &browser, &file).await).await;
        assert_shows(&shown, parts);
        assert!(!shown.body.contains("My Games"), "{name} shows a folder");
    }
}
