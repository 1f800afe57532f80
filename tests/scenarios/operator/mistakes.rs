//! Each mistake of an operator gets one line that says how to mend it.

use std::fs;

use insta::assert_snapshot;

use super::program::{Operator, run};

const SERVE: &[&str] = &["serve", "--port", "0"];

#[tokio::test]
async fn a_missing_or_malformed_setting_is_named_and_its_value_is_not_repeated() {
    let operator = Operator::new().await;
    for name in ["DISCORD_APPLICATION_ID", "DISCORD_PUBLIC_KEY", "DISCORD_BOT_TOKEN"] {
        let ended = run(operator.civbot(SERVE).env_remove(name)).await;
        assert!(ended.complaint().starts_with(&format!("{name} is not set: set it to")));
    }
    for name in [
        "DISCORD_APPLICATION_ID",
        "DISCORD_PUBLIC_KEY",
        "DISCORD_BOT_TOKEN",
        "DISCORD_URL",
        "DISCORD_INVITE_URL",
        "SITE_URL",
    ] {
        let ended = run(operator.civbot(SERVE).env(name, "Bot hunter2")).await;
        assert!(ended.complaint().starts_with(&format!("{name} is malformed: set it to")));
        assert!(!ended.complaint().contains("hunter2"));
    }
}

#[tokio::test]
async fn settings_come_from_a_dot_env_file_and_a_broken_one_is_not_quoted() {
    let operator = Operator::new().await;
    let mut register = operator.civbot(&["register"]);
    register.env_remove("DISCORD_BOT_TOKEN");
    let token = operator.discord.bot_token();

    fs::write(operator.path(".env"), format!("DISCORD_BOT_TOKEN {token}\n")).unwrap();
    assert_snapshot!(run(&mut register).await.complaint(), @"line 1 of .env is not NAME=value: mend or remove it");
    fs::write(operator.path(".env"), format!("DISCORD_BOT_TOKEN={token}\n")).unwrap();
    assert!(run(&mut register).await.success().contains("The endpoint URLs are unchanged"));
}

#[tokio::test]
async fn every_wrong_setting_is_named_in_one_run() {
    let operator = Operator::new().await;
    let of_commands =
        ["DISCORD_APPLICATION_ID", "DISCORD_BOT_TOKEN", "DISCORD_URL", "SITE_URL", "SITE_GUILD_ID"];
    let of_serve = [
        "DISCORD_PUBLIC_KEY",
        "SITE_OPEN_API",
        "DISCORD_CDN_URL",
        "DISCORD_INVITE_URL",
        "STEAM_URL",
        "STEAM_API_URL",
        "DISCORD_CLIENT_SECRET",
        "STEAM_API_KEY",
        "UPLOADS_PER_ADDRESS",
        "ANONYMOUS_UPLOADS",
        "UPLOADS_PER_ACCOUNT",
    ];
    let all = [&of_commands[..], &of_serve].concat();
    for (command, names) in [(SERVE, &all[..]), (&["register"], &of_commands)] {
        let ended = run(operator.civbot(command).envs(all.iter().map(|it| (it, "a b")))).await;
        let named = ended.errors.lines().skip(1).flat_map(|line| line.split_whitespace().next());
        assert!(!ended.succeeded);
        assert_eq!(Vec::from_iter(named), names);
    }
}

#[tokio::test]
async fn each_bad_or_repeated_line_of_a_dot_env_file_is_named_by_its_number() {
    let operator = Operator::new().await;
    let file = "# Ours\nSTEAM_API_KEY=it's\n\nSITE_GUILD_ID=1\nhunter 2\nexport SITE_GUILD_ID=2\n";
    fs::write(operator.path(".env"), file).unwrap();
    assert_snapshot!(operator.runs(SERVE).await.errors, @r"
    civbot: the settings have 3 mistakes:
      line 2 of .env is not NAME=value: mend or remove it
      line 5 of .env is not NAME=value: mend or remove it
      lines 4 and 6 of .env both set SITE_GUILD_ID: remove one of them
    ");
}

#[tokio::test]
async fn a_dot_env_file_from_notepad_is_read_and_the_environment_overrides_it_aloud() {
    let operator = Operator::new().await;
    let token = operator.discord.bot_token();
    let file = format!("\u{feff}DISCORD_APPLICATION_ID=7\r\n\r\nDISCORD_BOT_TOKEN={token} ");
    fs::write(operator.path(".env"), file).unwrap();
    let ended = run(operator.civbot(&["register"]).env_remove("DISCORD_BOT_TOKEN")).await;
    assert_snapshot!(ended.errors, @"Note: DISCORD_APPLICATION_ID in the environment overrides line 1 of .env.");
    ended.success();
}

#[tokio::test]
async fn a_wrong_token_or_application_stops_serve_and_register() {
    let operator = Operator::new().await;
    for command in [SERVE, &["register"]] {
        let ended = run(operator.civbot(command).env("DISCORD_BOT_TOKEN", "old.token")).await;
        assert!(ended.complaint().starts_with("Discord refused the bot token: reset it"));
        let ended = run(operator.civbot(command).env("DISCORD_APPLICATION_ID", "7")).await;
        assert!(ended.complaint().contains("set DISCORD_APPLICATION_ID to that"));
    }
}

#[tokio::test]
async fn a_port_or_folder_in_use_is_refused() {
    let operator = Operator::new().await;
    let serving = operator.serves().await;
    let port = serving.url.rsplit(':').next().unwrap();
    assert_eq!(
        operator.runs(&["serve", "--port", port, "--data", "other"]).await.complaint(),
        format!("port {port} is in use: stop what is on it, or choose another with --port")
    );
    assert!(
        operator.runs(SERVE).await.complaint().starts_with("another civbot is already running")
    );
}

#[tokio::test]
async fn an_unusable_data_folder_is_refused() {
    let operator = Operator::new().await;
    fs::write(operator.path("file"), "").unwrap();
    let ended = operator.runs(&["serve", "--port", "0", "--data", "file"]).await;
    assert!(ended.complaint().starts_with("cannot use file as the data folder: make it"));

    assert!(operator.runs(&["doctor"]).await.complaint().starts_with("there is no league in"));
    fs::create_dir(operator.path("civbot-data")).unwrap();
    fs::write(operator.path("civbot-data/civbot.db"), "not a database, whatever its name").unwrap();
    assert!(operator.runs(SERVE).await.complaint().contains("restore it from a backup"));
}

#[tokio::test]
async fn a_playground_and_a_real_league_never_share_a_folder() {
    let operator = Operator::new().await;
    operator.data().await;
    let ended = operator.runs(&["playground", "--port", "0", "--data", "civbot-data"]).await;
    assert!(ended.complaint().contains("holds a real league"));

    fs::write(operator.path("civbot-data/playground-clock"), "0").unwrap();
    for command in [SERVE, &["register"], &["doctor"]] {
        assert!(operator.runs(command).await.complaint().contains("holds a playground"));
    }
}

#[tokio::test]
async fn an_address_where_the_bot_is_not_is_refused() {
    let operator = Operator::new().await;
    let ended = operator.runs(&["register", "--url", &operator.discord_url]).await;
    assert!(ended.complaint().contains("the bot must be running there"));
}
