//! Who is spoken to in which language.

use harness::{Server, minutes};
use serde_json::{Value, json};

use super::stage::{assert_shows, control, labels, press, server_in, speaker};

/// What the players of one language press and read in a game.
struct Script {
    locale: &'static str,
    gathering: &'static str,
    buttons: [&'static str; 9],
    pick: &'static str,
    finish: [&'static str; 4],
    science: &'static str,
    result: [&'static str; 2],
}

async fn play(script: Script) {
    let server = server_in(script.locale).await;
    let players = ["Olha", "Taras", "Iryna"].map(|name| speaker(&server, name, script.locale));
    let [join, _, _, _, ready, draft, ..] = script.buttons;

    let card = server.open(&players[0], "FFA", "Patch").await;
    assert_shows(&card, &[script.gathering]);
    assert_eq!(labels(&card), script.buttons);
    for player in &players[1..] {
        player.presses(&card, join).await;
    }
    for player in &players {
        player.presses(&card, ready).await;
    }
    players[0].presses(&card, draft).await;

    let game = server.newest_game();
    assert_eq!(server.guild.threads()[0].name, "1 — FFA 3 Patch");
    for player in &players {
        let offers = player.presses(&game.card(), script.pick).await.message();
        let nation = &labels(&offers)[0];
        player.presses(&offers, nation).await;
        assert!(!nation.is_ascii(), "{nation} is not translated");
        assert_shows(&game.card(), &[&format!("{nation}**")]);
    }

    server.bot.wait(minutes(95)).await;
    let [finish, winner, victory, turns] = script.finish;
    let form = players[0].presses(&game.card(), finish).await.modal();
    let report = [(winner, "Taras"), (victory, script.science), (turns, "120")];
    assert_eq!(players[0].submits(&form, &report).await.text(), "Done!");
    assert_shows(&game.card(), &script.result);
    assert_shows(&game.card(), &[script.science, "Taras · 1000 → 1040 (+40)"]);
    assert_shows(&server.leaderboard().await, &["Топ игроков\n", "Rating Wins Games", "1040"]);
}

#[tokio::test]
async fn a_whole_game_is_played_on_a_ukrainian_server() {
    play(Script {
        locale: "uk",
        gathering: "FFA Patch 1 🚦Збір\nАвтовидалення <t:",
        buttons: [
            "Увійти | Вийти",
            "Вигнати",
            "",
            "Бани",
            "Готовий",
            "Старт із драфтом",
            "Старт без драфту",
            "Посилання Steam",
            "Сповістити про збір",
        ],
        pick: "Обрати націю",
        finish: ["Завершити гру", "Переможець", "Тип перемоги", "Ходи"],
        science: "Наукова",
        result: ["🏁 Завершено", "1 год 35 хв"],
    })
    .await;
}

#[tokio::test]
async fn a_whole_game_is_played_on_a_russian_server() {
    play(Script {
        locale: "ru",
        gathering: "FFA Patch 1 🚦Сбор\nАвтоудаление <t:",
        buttons: [
            "Войти | Выйти",
            "Выгнать",
            "",
            "Баны",
            "Готов",
            "Старт с драфтом",
            "Старт без драфта",
            "Ссылка Steam",
            "Оповестить о сборе",
        ],
        pick: "Выбрать нацию",
        finish: ["Завершить игру", "Победитель", "Тип победы", "Ходы"],
        science: "Научная",
        result: ["🏁 Завершена", "1 ч 35 мин"],
    })
    .await;
}

#[tokio::test]
async fn public_text_and_refusals_are_in_the_servers_language() {
    let server = server_in("uk").await;
    let log = server.guild.add_channel("log");
    server.admin.runs(server.general, "guild log_channel", json!({ "channel": log })).await;
    let [ivan, ann] = [speaker(&server, "Ivan", "ru"), speaker(&server, "Ann", "en-US")];

    let card = server.open(&ivan, "FFA", "KEK").await;
    assert_eq!(press(&ann, &card, "ready").await.text(), "У вас немає прав на цю дію.");
    press(&ann, &card, "join").await;
    press(&ivan, &press(&ivan, &card, "bans").await.message(), "ban").await;
    let second_ban = press(&ann, &press(&ann, &card, "bans").await.message(), "ban").await;

    assert_eq!(second_ban.text(), "Ця нація вже в бані у @Ivan.");
    assert_shows(&card, &["🚦Збір", "Бани: :america:"]);
    assert_shows(&server.panel(), &["Ігрова панель"]);
    assert_shows(&server.guild.messages(log)[0], &["[Збір] Гру створено"]);
}

#[tokio::test]
async fn private_menus_are_in_the_clients_language() {
    let server = server_in("uk").await;
    let (ivan, panel) = (speaker(&server, "Ivan", "ru"), server.panel());
    assert_eq!(ivan.presses(&panel, "FFA").await.text(), "Выберите тип игры");
    assert_eq!(press(&ivan, &panel, "stats").await.text(), "Выберите игрока");
    assert_shows(
        &press(&ivan, &panel, "info").await.message(),
        &["Канал истории игр: #civ-history"],
    );

    let card = server.open(&ivan, "FFA", "Patch").await;
    press(&server.admin, &card, "join").await;
    assert_eq!(press(&ivan, &card, "kick").await.text(), "Выберите, кого выгнать");
    let nations = labels(&press(&ivan, &card, "bans").await.message());
    assert_eq!(nations[11..15], ["Дания", "Голландия", "Египет", "Англия"], "the English order");
}

#[tokio::test]
async fn help_names_the_buttons_as_the_reader_sees_them() {
    let server = Server::new().await;
    for (locale, ready) in [("en-US", "**Ready**"), ("uk", "**Готовий**"), ("ru", "**Готов**")]
    {
        let help = speaker(&server, "Olha", locale).runs(server.general, "help", json!({})).await;
        assert_shows(&help.message(), &[ready, "`/guild config`"]);
    }
}

#[tokio::test]
async fn other_locales_fall_back_to_english() {
    let server = server_in("uk").await;
    let kenji = speaker(&server, "Kenji", "ja");
    assert_eq!(kenji.presses(&server.panel(), "Duel").await.text(), "Choose game type");

    server.guild.set_locale("pt-BR");
    assert_shows(&server.open(&kenji, "Duel", "Vanilla").await, &["Duel Vanilla 🚦Gathering"]);
}

#[tokio::test]
async fn the_steam_form_and_its_refusal_are_always_in_english() {
    let server = server_in("ru").await;
    let olha = speaker(&server, "Olha", "uk");
    let card = server.open(&olha, "FFA", "Patch").await;

    let form = press(&olha, &card, "steam").await.modal();
    assert_eq!((form.title(), form.labels()), ("Set Steam Lobby Link", vec!["Steam Lobby Link"]));
    let refusal = olha.submits(&form, &[("Steam Lobby Link", "лобі")]).await;
    assert_eq!(refusal.text(), "Invalid Steam lobby link");
}

#[tokio::test]
async fn the_leaderboard_keeps_its_russian_title_on_an_english_server() {
    let server = Server::new().await;
    assert_shows(&server.leaderboard().await, &["Топ игроков\n", "Updated every hour"]);
}

#[tokio::test]
async fn a_chosen_language_wins_over_discords_until_it_is_given_up() {
    let server = server_in("ru").await;
    let ivan = speaker(&server, "Ivan", "ru");
    let menu = server.configure("language").await;

    server.admin.selects(&menu, &["Українська"]).await;
    let card = server.open(&ivan, "FFA", "Patch").await;
    assert_shows(&card, &["🚦Збір"]);
    assert_eq!(
        press(&ivan, &card, "kick").await.text(),
        "Немає кого виганяти. Щоб вийти, натисніть «Увійти | Вийти»."
    );

    server.admin.selects(&menu, &["Как в настройках Discord"]).await;
    assert_shows(&card, &["🚦Сбор"]);
}

#[tokio::test]
async fn changing_the_language_redraws_the_live_messages() {
    let server = Server::new().await;
    let players = server.crowd(2);
    let game = server.start_without_draft(&players).await;
    let card = server.open(&players[0], "FFA", "Patch").await;
    let leaderboard = server.leaderboard().await;

    let menu = server.configure("language").await;
    server.admin.selects_in(&menu, &control(&menu, "set-language"), &["uk"]).await;
    server.bot.wait(minutes(1)).await;

    assert_shows(&server.panel(), &["Ігрова панель"]);
    assert_shows(&card, &["🚦Збір"]);
    assert_shows(&leaderboard, &["Оновлюється щогодини"]);
    assert_shows(&game.card(), &["Триває"]);
    assert_eq!(labels(&server.messages_with(game.thread, "assign")[0])[1], "Аравія");
}

#[test]
fn only_game_finish_and_game_refresh_have_translated_names() {
    fn translated(path: &str, parts: &Value) -> Vec<(String, Value)> {
        let parts = parts.as_array().into_iter().flatten();
        let found = parts.flat_map(|part| {
            let path = format!("{path}/{}", part["name"].as_str().unwrap());
            let own = part.get("name_localizations").map(|names| (path.clone(), names.clone()));
            own.into_iter().chain(translated(&path, &part["options"]))
        });
        found.collect()
    }
    assert_eq!(
        translated("", &cards::commands::definitions()),
        [
            ("/game/finish".to_owned(), json!({ "uk": "завершити" })),
            ("/game/refresh".to_owned(), json!({ "uk": "оновити" })),
        ]
    );
}

#[tokio::test]
async fn nations_are_found_in_any_language_and_suggested_in_the_clients() {
    let server = Server::new().await;
    let players = server.crowd(2);
    let game = server.start_without_draft(&players).await;
    let admin = &server.admin;

    for (locale, name) in [("en-US", "Germany"), ("uk", "Німеччина"), ("ru", "Германия")]
    {
        admin.member.set_locale(locale);
        for typed in ["GERM", "німеч", " Герм"] {
            let options = json!({ "nation": typed });
            let answer = admin.member.autocomplete(game.thread, "game nation", "nation", options);
            let names: Vec<_> = answer.await.choices().into_iter().map(|it| it.name).collect();
            assert_eq!(names, [name], "{typed} in {locale}");
        }
    }
    for (typed, recorded) in [("польща", "**Poland**"), ("Эфиопия", "**Ethiopia**")] {
        let options = json!({ "player": "Player 1", "nation": typed });
        admin.runs(game.thread, "game nation", options).await;
        assert_shows(&game.card(), &[recorded]);
    }
}
