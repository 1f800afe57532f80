//! Signing in with Discord, and linking Steam.

use axum::body::Bytes;
use http::{Response, header::LOCATION};
use standin::Member;

use super::{
    Club,
    browser::{Fields, header, request},
};
use crate::world::{URL, serve};

const CIVILIZATION_V: u64 = 8930;

impl Club {
    /// The site sends a member who is still signed in straight on.
    pub(super) async fn sign_in(&self, member: &Member) {
        let sent_on = self.ask_site(member, "/login", None).await;
        self.consent(member, &sent_on).await;
    }

    pub(super) async fn link_steam(&self, member: &Member, action: &str, fields: &Fields) {
        let number = self.net().history().runs.len();
        let sent_on = self.ask_site(member, action, Some((number, fields))).await;
        self.consent(member, &sent_on).await;
        self.world.discord.enter_lobby(member.id(), CIVILIZATION_V, self.net().roll(1..=2));
    }

    /// Answers at Discord or Steam, if the site leads there, and comes back. A few cancel, and a
    /// few come back twice at once.
    async fn consent(&self, member: &Member, sent_on: &Response<Bytes>) {
        let (net, there) = (self.net(), header(sent_on, LOCATION));
        if !there.starts_with(URL) {
            return;
        }
        let choice = net.chance(0.95).then(|| ("user".to_owned(), member.id().to_string()));
        let answer = request(there, Some(&Vec::from_iter(choice)));
        let sent_back = serve(self.world.discord.router(), answer).await;
        let back = header(&sent_back, LOCATION).strip_prefix(URL).expect("it leads to the site");
        let come_back = || self.visit(member, back, None);
        if net.chance(0.15) {
            futures::join!(come_back(), come_back());
        } else {
            come_back().await;
        }
    }
}
