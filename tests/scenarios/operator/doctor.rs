//! `civbot doctor` beside a running `serve`. The checks of a stack are in `localstack/check`.

use discord_rest::Discord;
use harness::Server;
use ids::{ApplicationId, RoleId, ServerId, Token};
use league::{League, servers};
use platform::Clock;
use serde_json::json;
use standin::Fault;
use standin::permissions::EMBED_LINKS;

use super::program::{Ended, Operator, run, until};

/// The one line about this topic.
#[track_caller]
pub fn on<'a>(ended: &'a Ended, topic: &str) -> &'a str {
    let lines: Vec<_> = ended.output.lines().filter(|line| line[8..].starts_with(topic)).collect();
    assert_eq!(lines.len(), 1, "{topic} in:\n{}{}", ended.output, ended.errors);
    lines[0]
}

#[track_caller]
pub fn assert_problem(ended: &Ended, topic: &str, words: &str) {
    let line = on(ended, topic);
    assert!(!ended.succeeded && line.starts_with("PROBLEM") && line.contains(words), "{line}");
}

#[tokio::test]
async fn a_sound_bot_passes_and_a_stopped_one_does_not() {
    let operator = Operator::new().await;
    let (mut serving, guild) = operator.starts_a_league().await;
    let report = operator.runs(&["doctor"]).await.success();
    let report = report.replace(&serving.url, "URL").replace(&guild.id().to_string(), "ID");
    insta::assert_snapshot!(report, @r"
    ok      token        accepted for application 1475915179626164156
    ok      public key   matches the application's
    ok      endpoints    the bot answers at URL
    ok      commands     all are up to date
    ok      emojis       all are uploaded
    ok      intent       the message content intent is on
    ok      servers      ID: channels, permissions and roles are in order
    ok      table        civbot-league is in order
    note    backups      ID: none yet: `civbot serve` makes the first within 10 minutes, or logs why not
    ok      jobs         none is given up or overdue
    ");

    serving.process.kill().await.unwrap();
    assert_problem(&operator.runs(&["doctor"]).await, "endpoints", "start `civbot serve`");
}

#[tokio::test]
async fn an_unregistered_bot_is_told_what_to_run() {
    let operator = Operator::new().await;
    operator.data().await;
    operator.discord.set_message_content(false);
    let ended = operator.runs(&["doctor"]).await;
    assert_eq!(ended.complaint(), "3 problems: their lines above say how to mend them");
    assert_problem(&ended, "endpoints", "set SITE_URL");
    assert_problem(&ended, "commands", "run `civbot register --data civbot-data`");
    assert_problem(&ended, "emojis", "115 are missing");
    assert!(on(&ended, "intent").starts_with("note"));
    assert!(on(&ended, "servers").contains("on no server yet"));
}

#[tokio::test]
async fn wrong_credentials_are_found_and_the_table_is_still_checked() {
    let operator = Operator::new().await;
    operator.data().await;
    let ended = run(operator.civbot(&["doctor"]).env("DISCORD_BOT_TOKEN", "old.token")).await;
    assert_problem(&ended, "token", "put it in DISCORD_BOT_TOKEN");
    assert!(on(&ended, "table").starts_with("ok"));

    let other_key = format!("58{}", "66".repeat(31));
    let ended = run(operator.civbot(&["doctor"]).env("DISCORD_PUBLIC_KEY", other_key)).await;
    assert_problem(&ended, "public key", "set DISCORD_PUBLIC_KEY");
}

#[tokio::test]
async fn changes_made_behind_the_bots_back_are_found() {
    let operator = Operator::new().await;
    let (serving, guild) = operator.starts_a_league().await;
    let discord = &operator.discord;
    discord.set_endpoints(format!("{}/old", serving.url), format!("{}/events", serving.url));
    let mut commands = cards::commands::definitions();
    let game = commands.as_array_mut().unwrap().iter_mut().find(|it| it["name"] == "game");
    game.unwrap()["options"].as_array_mut().unwrap().pop();
    let (application, token) = (ApplicationId(discord.application_id()), discord.bot_token());
    let rest = Discord::new(&operator.discord_url, application, Token::new(token)).unwrap();
    rest.set_commands(commands).await.unwrap();
    let history = guild.channel("civ-history").unwrap();
    guild.deny_bot(history, EMBED_LINKS);

    let ended = operator.runs(&["doctor"]).await;
    assert_problem(&ended, "endpoints", "/old, not");
    assert_problem(&ended, "commands", "out of date (/game)");
    assert_problem(&ended, "servers", "lacks Embed Links in #civ-history");

    guild.allow_bot(history, EMBED_LINKS);
    let role = guild.add_role("Deity");
    guild.raise_above_bot(role);
    let league = League::new(operator.data().await.store(), Clock::system());
    let configured = league.transact(ServerId(guild.id()), |txn| async move {
        servers::configure(&txn, |settings| settings.rank_roles[5] = Some(RoleId(role))).await
    });
    configured.await.unwrap();
    assert_problem(&operator.runs(&["doctor"]).await, "servers", "cannot give \"Deity\"");
}

#[tokio::test]
async fn one_server_can_be_asked_about() {
    let operator = Operator::new().await;
    let (_serving, guild) = operator.starts_a_league().await;
    let new = operator.discord.add_guild("New").id().to_string();
    assert_problem(&operator.runs(&["doctor", "--guild", &new]).await, "servers", "/guild setup");
    assert_problem(&operator.runs(&["doctor", "--guild", "7"]).await, "servers", "check --guild");

    guild.remove_bot();
    let report = operator.runs(&["doctor", "--guild", &guild.id().to_string()]).await.success();
    assert!(report.contains("the bot was removed, and the data is kept"), "{report}");
}

#[tokio::test]
async fn a_failed_job_is_shown_with_its_cause_and_can_be_run_again() {
    let operator = Operator::new().await;
    let (_serving, guild) = operator.starts_a_league().await;
    let (admin, general) = (guild.add_admin("Admin"), guild.channel("general").unwrap());
    let posting = format!("/channels/{general}/messages");
    operator.discord.inject(Fault::error("POST", &posting, 400, 50035));
    admin.command(general, "leaderboard show", json!({})).await;
    let store = operator.data().await.store();
    until("the job to fail", async || !store.failed_jobs().await.unwrap().is_empty()).await;
    assert_problem(&operator.runs(&["doctor"]).await, "jobs", "code 50035");

    operator.runs(&["doctor", "--retry", "--guild", "7"]).await;
    assert_eq!(store.failed_jobs().await.unwrap().len(), 1, "another server's job was retried");
    assert!(operator.runs(&["doctor", "--retry"]).await.success().contains("1 will run again"));
    until("the leaderboard", async || !guild.messages(general).is_empty()).await;
}

#[tokio::test]
async fn a_linked_site_is_checked_as_far_as_the_start_of_a_sign_in() {
    let operator = Operator::new().await;
    let (serving, guild) = operator.starts_a_league().await;
    let link = async |url: &str| {
        let mut command = operator.civbot(&["register", "--url", &serving.url]);
        run(command.env("SITE_GUILD_ID", guild.id().to_string()).env("SITE_URL", url))
            .await
            .success();
    };
    link(&serving.url).await;
    assert_problem(&operator.runs(&["doctor"]).await, "site", "nobody can sign in (status 503");

    let server = Server::new().await;
    let other = server.site_with(|config| config.application = Some(ApplicationId(7))).await;
    link(&other.url).await;
    assert_problem(&operator.runs(&["doctor"]).await, "site", "signs in to application 7");

    let site = server.site().await;
    let back = format!("{}/login/callback", site.url);
    link(&site.url).await;
    assert_problem(&operator.runs(&["doctor"]).await, "site", &format!("add {back} under OAuth2"));
    operator.discord.add_redirect(back);
    let ended = operator.runs(&["doctor"]).await;
    assert!(ended.succeeded && on(&ended, "site").starts_with("ok"), "{}", ended.output);
}
