//! The server of format 1 goes on playing.

use std::collections::BTreeSet;

use civbot::backup::Export;
use store::backup::Restored;

use super::*;
use crate::looks::stage::press;

/// Once the correction that was confirmed last has given game 4 to Taras.
const STANDINGS: [&str; 4] = ["1060 1 1 Iryna", "1018 1 2 Taras", "980 0 1 Marko", "965 0 2 Olha"];

fn frozen() -> Frozen {
    Frozen::format(1)
}

/// The frozen leaderboard's rows, each as "rating wins games name".
fn standings(server: &Server) -> Vec<String> {
    let board = server.guild.messages(server.guild.channel("ratings").unwrap()).remove(0);
    let text = board.text().replace(['`', '⭐'], "");
    let rows = text.lines().filter(|line| line.starts_with('0'));
    rows.map(|row| row.split_whitespace().skip(1).collect::<Vec<_>>().join(" ")).collect()
}

fn card_of(server: &Server, game: u32) -> Message {
    let mut threads = server.guild.threads().into_iter();
    let thread = threads.find(|thread| thread.name.starts_with(&format!("{game} "))).unwrap();
    server.guild.messages(thread.id).remove(0)
}

/// A private message that this person has had open since the freeze.
fn menu(of: &Person, action: &str) -> Message {
    let prefix = format!("1:{action}:");
    let has_it =
        |it: &Message| texts_at(&it.raw, &["custom_id"]).iter().any(|id| id.starts_with(&prefix));
    of.member.private_messages().into_iter().rfind(has_it).expect(action)
}

/// Submits a form that was opened before the freeze, with a value for each field.
async fn submit(server: &Server, action: &str, values: &[&str]) -> String {
    let is_it =
        |it: &Value| it["form"]["custom_id"].as_str().unwrap().split(':').nth(1) == Some(action);
    let open = frozen().lines(FORMS).into_iter().find(is_it).unwrap();
    let field = |(label, value): (&Value, &&str)| {
        let Value::Object(field) = &label["component"] else { panic!("{label}") };
        let mut filled = json!({ "type": field["type"], "custom_id": field["custom_id"] });
        match field["type"].as_u64() {
            Some(4) => filled["value"] = json!(value),
            _ => filled["values"] = json!([value]),
        }
        json!({ "type": 18, "component": filled })
    };
    let fields = open["form"]["components"].as_array().unwrap().iter().zip(values).map(field);
    let data =
        json!({ "custom_id": open["form"]["custom_id"], "components": Vec::from_iter(fields) });
    let [by] = known(server, [open["by"].as_str().unwrap()]);
    let on = everything_shown(server).into_iter().find(|it| it.raw["id"] == open["on"]).unwrap();
    let answer = by.member.forge(on.channel, 5, data, Some(&on)).await;
    server.bot.work().await;
    answer.text()
}

fn everything_shown(server: &Server) -> Vec<Message> {
    let public = server.guild.channels().into_iter().flat_map(|(id, _)| server.guild.messages(id));
    public.chain(server.guild.members().iter().flat_map(|it| it.private_messages())).collect()
}

#[tokio::test]
async fn its_queued_work_is_done_and_its_timers_ring() {
    let server = frozen().thaw().await;
    let (bot, [iryna]) = (&server.bot, known(&server, ["Iryna"]));
    let (bans, question) = (menu(&iryna, "ban"), last_in(&server, card_of(&server, 15).channel));
    assert_eq!(
        standings(&server),
        ["1060 1 1 Iryna", "1018 1 2 Olha", "980 0 1 Marko", "965 0 2 Taras"]
    );
    for ticket in frozen().lines(TICKETS) {
        let ticket: store::Ticket = serde_json::from_value(ticket).unwrap();
        if ticket.due <= bot.now() {
            bot.host.worker.work(&ticket).await.unwrap();
        }
    }
    let [duel, new] = &server.gathering_cards()[..] else { panic!("the new card is not up") };
    new.shows("@Marko");
    bot.work().await;
    assert_eq!(standings(&server), STANDINGS);
    card_of(&server, 4).shows("Culture");

    card_of(&server, 16).shows("Save of turn 10");
    bot.s3.catch_up().await.unwrap();
    bot.wait(minutes(1)).await;
    card_of(&server, 16).shows("Save of turn 11");
    bot.s3.catch_up().await.unwrap();
    bot.wait(minutes(2)).await;
    card_of(&server, 16).shows("Save of turn 12");
    assert!(bans.is_gone() && question.is_gone());

    let notify = || duel.now().button("Notify gathering").unwrap().style;
    assert_eq!(notify(), GREY_BUTTON);
    bot.wait(minutes(12)).await;
    assert_eq!(notify(), BLUE_BUTTON);
    assert!(card_of(&server, 15).button("Redraft").is_none());
    bot.wait(hours(3)).await;
    assert!(duel.is_gone() && new.is_gone());
    assert_eq!(bot.pending_jobs().await, 0);
}

#[tokio::test]
async fn its_games_are_played_out_from_the_old_buttons_and_corrected() {
    let server = frozen().thaw().await;
    let [taras, iryna, marko, danylo] = known(&server, ["Taras", "Iryna", "Marko", "Danylo"]);
    let (draft, gathering) = (card_of(&server, 15), server.gathering_cards().remove(0));
    server.bot.work().await;

    taras.presses(&last_in(&server, draft.channel), "Accept").await;
    press(&iryna, &menu(&iryna, "take"), "take").await;
    let form = iryna.presses(&draft, "Finish game").await.modal();
    let result = [("Winner", "Iryna"), ("Victory", "Science"), ("Turns", "180")];
    assert_eq!(iryna.submits(&form, &result).await.text(), "Done!");
    for change in ["1060 → 1093", "1018 → 998", "965 → 952"] {
        draft.shows(change);
    }
    assert_eq!(
        submit(&server, "finish-form", &[&marko.id().to_string(), "time", "330"]).await,
        "Done!"
    );
    card_of(&server, 16).shows("Winner\n@Marko");
    submit(&server, "contest-form", &["Look again"]).await;
    last_in(&server, card_of(&server, 1).channel).shows("Look again");

    iryna.presses(&menu(&iryna, "ban"), "Arabia").await;
    submit(&server, "steam-form", &["steam://joinlobby/8930/7/8"]).await;
    danylo.presses(&gathering, "Ready").await;
    iryna.presses(&gathering, "Start with Draft").await;
    let next = server.newest_game();
    assert_eq!(next.number, 17);
    assert_slot_shows(&next, &iryna, ":babylon: :arabia:");
    next.card().shows("steam://joinlobby/8930/7/8");

    confirm(&server, "moderator void", json!({ "number": 2, "reason": "Cheating" })).await;
    assert_eq!(standings(&server), ["1033 1 1 Iryna", "1020 1 2 Taras", "967 0 2 Olha"]);
    draft.shows("1000 → 1033");
    card_of(&server, 4).shows("1000 → 1040");
}

#[tokio::test]
async fn its_browser_is_still_signed_in_and_sees_the_past_and_the_save() {
    let server = frozen().thaw().await;
    let browser = server.site().await.visitor();
    let cookies = frozen().json(MOMENT)["cookies"].clone();
    *browser.cookies.lock().unwrap() = serde_json::from_value(cookies).unwrap();
    for (page, words) in [
        ("/games/2", "Misreported"),
        ("/games/3", "taras99"),
        ("/games/4", "Anonymous"),
        ("/games/6", "Danylo"),
        ("/leaderboard?season=1", "1040"),
    ] {
        let text = browser.get(page).await.text();
        assert!(text.contains(words), "no {words:?} on {page}: {text}");
    }
    for object in frozen().lines(BUCKET) {
        let file = bucket::Object::from_key(object["key"].as_str().unwrap()).unwrap();
        if file.folder == bucket::Folder::Summaries {
            let save = server.bot.s3.bucket().summary(&file).await.unwrap().unwrap();
            let mut was = String::new();
            let packed = BASE64_STANDARD.decode(object["base64"].as_str().unwrap()).unwrap();
            std::io::Read::read_to_string(&mut flate2::read::GzDecoder::new(&packed[..]), &mut was)
                .unwrap();
            assert!(keeps(&json!(save), &serde_json::from_str::<Value>(&was).unwrap()["save"]));
        }
    }
}

#[tokio::test]
async fn every_button_and_menu_is_still_understood() {
    let server = frozen().thaw().await;
    let mut pressed = BTreeSet::new();
    for message in everything_shown(&server) {
        for id in texts_at(&message.raw, &["custom_id"]) {
            if pressed.insert(id.split(':').nth(1).unwrap().to_owned()) {
                // Choosing nothing is no answer to some menus, so those get their first choice.
                let first = message.options().into_iter().next().map(|option| option.value);
                let values = Vec::from_iter(first.as_deref());
                let answer = server.admin.member.forge_select(&message, id, &values).await;
                assert!(answer.failure.is_none(), "{id}: {:?}", answer.failure);
                let said = answer.raw.to_string();
                assert!(
                    !said.contains("does not know") && !said.contains("went wrong"),
                    "{id}: {said}"
                );
            }
        }
    }
    assert!(pressed.len() > 40, "{pressed:?}");
    server.bot.wait(minutes(20)).await;
}

/// They all ran before the freeze, and a job is safe to run twice.
#[tokio::test]
async fn each_other_kind_of_job_can_still_be_run() {
    let server = frozen().thaw().await;
    for row in frozen().lines(PASSING_ROWS).iter().filter(|row| kind_of(row) == "job") {
        server.bot.put_row(row).await;
    }
    server.bot.wait(hours(2)).await;
    assert_eq!(server.bot.pending_jobs().await, 0);
    assert_eq!(standings(&server), STANDINGS);
}

#[tokio::test]
async fn its_export_is_restored_and_carries_on() {
    let server = frozen().discord().await;
    let (mut export, checksum) =
        Export::read(frozen().text(EXPORT).as_bytes(), &std::env::temp_dir()).unwrap();
    assert_eq!(export.rows.saves.len(), 2);
    let (store, rows) = (server.bot.host.league().store(), export.rows.read().unwrap());
    let restored = store.restore(export.server, server.bot.now(), (&checksum, rows), &|_| ());
    assert_eq!(restored.await.unwrap(), Restored::Done);
    server.bot.work().await;
    assert_eq!(standings(&server), STANDINGS);

    let [marko] = known(&server, ["Marko"]);
    marko.fills_in(&card_of(&server, 16), "Cancel game", "Out of time").await;
    card_of(&server, 16).shows("Out of time");
}

#[tokio::test]
async fn its_spreadsheet_adds_nothing_when_it_is_imported_again() {
    let again = super::story::import(&frozen().thaw().await).await;
    assert_eq!((again.added(), again.skipped, again.changed.len()), (0, 9, 0));
}
