//! Who is an admin, who is a moderator, and what each may do.

use standin::permissions::MANAGE_GUILD;

use super::support::*;

const NOT_AN_ADMIN: &str =
    "Only an admin can do this: it takes Administrator or Manage Server. Ask one of them.";

async fn config(server: &Server, by: &Person) -> Message {
    by.runs(server.general, "guild config", json!({})).await.message()
}

#[tokio::test]
async fn the_moderators_commands_refuse_a_member_and_obey_a_moderator_role() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    server.start_without_draft(players).await;
    let (judge, _) = moderator(&server).await;
    for (command, options) in [
        ("guild setup", json!({})),
        ("guild config", json!({})),
        ("guild notifications configure", json!({ "channel": server.general })),
        ("guild notifications disable", json!({})),
        ("guild log_channel", json!({})),
        ("leaderboard show", json!({})),
        ("moderator panel", json!({})),
        ("moderator suspend", json!({ "player": taras.id(), "days": 1, "reason": "rude" })),
        ("moderator unsuspend", json!({ "player": taras.id() })),
        ("moderator quit", json!({ "number": 1, "player": "Taras" })),
        ("game nation", json!({ "number": 1, "player": "Taras", "nation": "Rome" })),
    ] {
        assert_told(olha.runs(server.general, command, options.clone()).await, NOT_A_MODERATOR);
        judge.runs(server.general, command, options).await.message().does_not_show(NOT_A_MODERATOR);
    }
}

#[tokio::test]
async fn rights_are_read_from_each_press_so_they_end_with_the_role() {
    let server = Server::new().await;
    let (judge, role) = moderator(&server).await;
    let card = server.open(&server.member("Olha"), "FFA", "Patch").await;
    let kick = judge.presses(&card, "Kick").await.message();
    let settings = config(&server, &judge).await;
    let bans = judge.selects(&settings, &["Server bans"]).await.message();

    judge.member.take_role(role);
    assert_told(judge.selects(&kick, &["Olha"]).await, NOT_ALLOWED);
    assert_told(judge.selects(&settings, &["Channels"]).await, NOT_A_MODERATOR);
    assert_told(judge.selects(&bans, &["China"]).await, NOT_A_MODERATOR);
}

#[tokio::test]
async fn only_administrator_or_manage_server_changes_the_moderator_roles() {
    let server = Server::new().await;
    let (judge, _) = moderator(&server).await;
    assert_told(judge.selects(&config(&server, &judge).await, &["Roles"]).await, NOT_AN_ADMIN);

    let managers = server.guild.add_role("Managers");
    server.guild.set_role_permissions(managers, MANAGE_GUILD);
    judge.member.give_role(managers);
    let picker = judge.selects(&config(&server, &judge).await, &["Roles"]).await.message();
    judge.member.take_role(managers);
    assert_told(judge.selects(&picker, &[managers]).await, NOT_AN_ADMIN);

    judge.member.give_role(managers);
    judge.selects(&picker, &[""; 0]).await;
    judge.member.take_role(managers);
    config(&server, &judge).await.shows(NOT_A_MODERATOR);
}

#[tokio::test]
async fn everyone_cannot_be_made_a_moderator() {
    let server = Server::new().await;
    let answer = server.admin.selects(&server.configure("Roles").await, &[server.guild.id()]).await;
    assert_told(answer, "Choose a role other than @everyone.");
}
