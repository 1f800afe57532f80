//! `register` tells Discord of the site.

use super::program::{Operator, run};

#[tokio::test]
async fn register_links_the_site_that_the_settings_name_and_keeps_it_until_told_otherwise() {
    let operator = Operator::new().await;
    let (serving, guild) = operator.starts_a_league().await;
    let (olha, general) = (guild.add_member("Olha"), guild.channel("general").unwrap());
    let has_command =
        async || olha.user_command(general, "Profile on site", olha.id()).await.failure.is_none();
    let register = async |server: u64, url: &str| {
        let mut command = operator.civbot(&["register", "--url", &serving.url]);
        run(command.env("SITE_GUILD_ID", server.to_string()).env("SITE_URL", url)).await
    };
    assert!(register(guild.id(), "").await.complaint().starts_with("SITE_URL is not set"));
    assert!(register(7, "https://civ.example.org").await.success().contains("not on server 7 yet"));
    assert!(!has_command().await);

    register(guild.id(), "https://civ.example.org").await.success();
    operator.runs(&["register"]).await.success();
    assert!(has_command().await);
    operator.runs(&["register", "--no-site"]).await.success();
    assert!(!has_command().await);
}
