//! Reading the site's pages, and sending the forms that they offer.

use serde_json::Value;
use standin::Member;

use super::{Club, browser::Fields, saves};
use crate::history::Json;

const SIGN_OUT: &str = "/logout";
const LINK_STEAM: &str = "/account/steam/link";

impl Club {
    pub(super) fn has_site(&self) -> bool {
        self.guild.id() == self.world.guilds[0].id()
    }

    /// Opens this game's page, or any page, and sends one of its forms.
    pub(super) async fn browse(&self, member: &Member, game: Option<u64>) {
        if !self.has_site() {
            return;
        }
        let net = self.net();
        let number = game.or_else(|| net.pick(self.games()).map(|it| it["number"].id()));
        let page = format!("/games/{}", number.unwrap_or(1));
        let others = [
            "/overview",
            "/games",
            "/leaderboard",
            "/nations",
            "/records",
            "/games.csv",
            "/api/v1/games",
            "/api/v1/standings",
            "/account/data",
            "/account/erase",
            "/account/erase",
            "/inspector",
        ];
        let profile = |of: &Member| format!("/players/{}", of.id());
        let own = [profile(self.player()), format!("{page}/save"), page.clone()];
        let any = net.pick(others.map(String::from).into_iter().chain(own));
        let path = any.filter(|_| game.is_none()).unwrap_or(page);
        // Their own profile is where they link Steam.
        let path = if net.chance(0.15) { profile(member) } else { path };
        if path == "/inspector" {
            return self.upload_on_site(member, None).await;
        }
        self.sign_in(member).await;
        let page = self.visit(member, &path, None).await;
        if path.ends_with("/save") {
            self.visit(member, &format!("{path}/series.csv"), None).await;
        }
        let Some((action, fields)) = net.pick(self.forms_on(&page)) else { return };
        self.think(2_000).await;
        if action == LINK_STEAM {
            return self.link_steam(member, &action, &fields).await;
        }
        let number = net.history().runs.len();
        let send = || self.visit(member, &action, Some((number, &fields)));
        if net.chance(0.25) {
            futures::join!(send(), send());
        } else {
            send().await;
        }
    }

    /// For this game, or for the inspector.
    pub(super) async fn upload_on_site(&self, member: &Member, game: Option<u64>) {
        if !self.has_site() {
            return;
        }
        self.sign_in(member).await;
        let page = game.map_or("/inspector".to_owned(), |game| format!("/games/{game}"));
        let any = || self.net().pick(self.games()).map(|game| game["number"].id());
        let (file, html) = (self.save_of(game.or_else(any)), self.visit(member, &page, None).await);
        let token = html.split("<input").find(|tag| attribute(tag, "name") == Some("token"));
        let token = token.and_then(|tag| attribute(tag, "value")).unwrap_or_default();
        let fields = [("name", saves::NAME), ("length", &file.len().to_string()), ("token", token)];
        let fields = fields.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec();
        let number = self.net().history().runs.len();
        let permit = self.visit(member, &format!("{page}/uploads"), Some((number, &fields))).await;
        let Ok(permit) = serde_json::from_str::<Value>(&permit) else { return };
        let Some(url) = permit["url"].as_str() else { return };
        self.world.s3.upload(url, file);
        self.think(5_000).await;
        self.visit(member, permit["page"].text(), None).await;
        if game.is_none() {
            self.visit(member, &format!("{}/series.csv", permit["page"].text()), None).await;
        }
    }

    /// Each form that posts, filled in at random.
    fn forms_on(&self, page: &str) -> Vec<(String, Fields)> {
        let forms = page.split("<form").skip(1).filter_map(|rest| rest.split("</form>").next());
        let filled = |form| {
            // Every page offers to sign out, which would crowd out the other forms.
            let is_tempting = |action: &&str| *action != SIGN_OUT || self.net().chance(0.15);
            let action = attribute(form, "action").filter(is_tempting)?;
            let posts = attribute(form, "method") == Some("post") && !action.ends_with("/uploads");
            posts.then(|| (action.to_owned(), self.fill(form)))
        };
        forms.filter_map(filled).collect()
    }

    fn fill(&self, form: &str) -> Fields {
        let (mut offered, mut menu) = (Vec::<(&str, Vec<String>)>::new(), None);
        for tag in form.split('<') {
            let name = if tag.starts_with("option") { menu } else { attribute(tag, "name") };
            let value = match attribute(tag, "type") {
                _ if tag.starts_with("select") => {
                    menu = name;
                    continue;
                }
                Some("number") => Some(self.net().roll(1..=330).to_string()),
                _ => attribute(tag, "value").map(String::from),
            };
            let Some((name, value)) = name.zip(value) else { continue };
            match offered.iter_mut().find(|(known, _)| *known == name) {
                Some((_, values)) => values.push(value),
                None => offered.push((name, vec![value])),
            }
        }
        let choose = |(name, values): (&str, _)| Some((name.to_owned(), self.net().pick(values)?));
        offered.into_iter().filter_map(choose).collect()
    }
}

/// Of the tag that `html` begins in.
fn attribute<'a>(html: &'a str, name: &str) -> Option<&'a str> {
    html.split('>').next()?.split_once(&format!(" {name}=\""))?.1.split('"').next()
}
