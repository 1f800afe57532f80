//! Pausing a game, and what its players decide together.

use futures::future::join_all;
use standin::{Member, Message};

use super::Club;

impl Club {
    /// Now and then, before anyone reports a result.
    pub(super) async fn interrupt(
        &self,
        card: &Message,
        number: u64,
        seated: &[&Member],
    ) -> Option<()> {
        let (net, game) = (self.net(), Some(number));
        let someone = || net.pick(seated).copied().unwrap_or(&self.admin);
        match net.roll(0..=9) {
            0 => self.go_through(someone(), card, "scrap").await,
            1 => self.run(someone(), "game quit", game).await,
            2 => {
                self.run(someone(), "game adjourn", game).await;
                let asked =
                    self.wait_for(10, || self.with_button(&format!("1:coming:{number}:"))).await?;
                join_all(seated.iter().map(|it| self.press(it, &asked, Some("coming")))).await;
                self.go_through(someone(), &asked, "call").await;
                let call = self.wait_for(10, || self.showing("take-seat").pop()).await?;
                join_all([self.player(), self.player()].map(|it| self.press(it, &call, None)))
                    .await;
                self.think(130_000).await;
                self.run(someone(), net.pick(["game resume", "game adjourn"])?, game).await;
            }
            _ => return None,
        }
        self.vote(number, seated).await
    }

    /// All at once, while someone contests, is suspended or is replaced.
    pub(super) async fn vote(&self, number: u64, seated: &[&Member]) -> Option<()> {
        let net = self.net();
        let ballot = self.wait_for(5, || self.with_button(&format!("1:vote:{number}:"))).await?;
        let cast = async |member: &Member| {
            self.think(2_000).await;
            match net.roll(0..=11) {
                0 => self.go_through(member, &ballot, "contest").await,
                1 => self.run(&self.admin, "moderator suspend", None).await,
                2 => self.run(member, "game substitute", Some(number)).await,
                3 => self.run(&self.admin, "moderator uphold", Some(number)).await,
                4 | 5 => {}
                _ => self.go_through(member, &ballot, "vote").await,
            }
        };
        join_all(seated.iter().map(|member| cast(member))).await;
        Some(())
    }
}
