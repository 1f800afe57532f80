//! "On site", "Results on site" and "Profile on site".

use civbot::site_link;
use ids::ServerId;
use screens::SiteAddress;

use crate::bot::support::*;

const PROFILE: &str = "Profile on site";

async fn link(server: &Server, url: &str) {
    let site = SiteAddress { server: ServerId(server.guild.id()), url: url.to_owned() };
    let host = &server.bot.host;
    assert!(site_link::set(&host.worker.discord, host.league(), Some(&site)).await.unwrap());
}

fn links(message: &Message) -> Vec<(String, String)> {
    message.buttons().concat().into_iter().filter_map(|b| Some((b.label, b.url?))).collect()
}

#[tokio::test]
async fn the_game_card_leads_to_the_games_page_on_the_sites_server_only() {
    let server = Server::new().await;
    let (other, site) = (Server::on(server.bot.clone()).await, server.site().await);
    link(&server, &site.url).await;
    let players @ [olha, _] = &duo(&server);
    let (game, page) = (server.ready_to_finish(players).await, format!("{}/games/1", site.url));
    assert_eq!(links(&game.card()), [("On site".to_owned(), page.clone())]);
    server.report(olha, &game, olha).await;
    assert_eq!(links(&game.card()), [("Results on site".to_owned(), page.clone())]);
    assert!(site.signed_in(olha).await.get(&page).await.text().contains("Winner Olha"));

    assert_eq!(links(&other.start_with_draft(&duo(&other)).await.card()), []);
}

#[tokio::test]
async fn the_apps_menu_privately_links_a_profile_and_moves_with_the_site() {
    let server = Server::new().await;
    let (other, [olha, taras]) = (Server::on(server.bot.clone()).await, duo(&server));
    link(&server, "https://civ.example.org").await;
    let answer = olha.member.user_command(server.general, PROFILE, taras.id()).await;
    let profile = format!("https://civ.example.org/players/{}", taras.id());
    assert!(answer.is_private() && answer.text().contains("Taras"));
    assert_eq!(links(&answer.message()), [(PROFILE.to_owned(), profile)]);
    let bot = server.bot.discord.application_id();
    let of_the_bot = olha.member.user_command(server.general, PROFILE, bot).await;
    assert_told(of_the_bot, "Choose a member, not a bot.");
    assert_not_sent(
        other.admin.member.user_command(other.general, PROFILE, other.admin.id()).await,
    );

    link(&other, "https://civ.example.org").await;
    assert_not_sent(olha.member.user_command(server.general, PROFILE, taras.id()).await);
}
