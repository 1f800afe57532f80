//! A whole game, from the panel to the result, with everyone pressing at once.

use futures::future::join_all;
use standin::{Member, Message};

use super::Club;
use crate::history::{Json, controls};

impl Club {
    pub async fn play(&self) -> Option<()> {
        let net = self.net();
        let mode = net.pick(
            self.modes().into_iter().filter(|it| it["rules"][0].id() <= self.players.len() as u64),
        )?;
        let [least, most, teams] = [0, 1, 7].map(|rule| mode["rules"][rule].id());
        let size = net.pick([least, least, least, least + teams.max(1), most])?.min(most);
        // One too many for a full gathering.
        let crowd = net.some(size + u64::from(size == most), &self.players);
        let card = self.open(crowd[0], mode["key"].text()).await?;
        let (number, ()) = futures::join!(self.gather(&card, &crowd), self.meddle(&card, None));
        let number = number?;
        let card = self.wait_for(30, || self.with_button(&format!("1:finish:{number}"))).await?;
        futures::join!(self.play_out(&card, number), self.meddle(&card, Some(number)));
        Some(())
    }

    async fn open(&self, creator: &Member, mode: &str) -> Option<Message> {
        if self.net().chance(0.2) {
            let plan = serde_json::json!({ "mode": mode, "type": "patch", "when": self.some_time(), "weekly": self.net().chance(0.3) });
            let id =
                creator.command(self.general, "game plan", plan).await.interaction()["id"].id();
            return self.wait_for(30, || self.with_button(&format!("1:ready:{id}"))).await;
        }
        let panel = self.showing("mode").pop()?;
        let types = creator.press(&panel, &format!("1:mode:{mode}")).await.try_message()?;
        let id = controls(&types.raw).next()?["custom_id"].text().split(':').nth(4)?.to_owned();
        self.press(creator, &types, None).await;
        self.wait_for(30, || self.with_button(&format!("1:ready:{id}"))).await
    }

    /// Returns the game's number.
    async fn gather(&self, card: &Message, crowd: &[&Member]) -> Option<u64> {
        let haste = self.net().pick([30, 500, 5_000])?;
        let arrive = async |member: &Member| {
            self.think(haste).await;
            if member.id() != crowd[0].id() {
                let answer = self.press(member, card, Some("join")).await;
                if let Some(refused) = answer.filter(|it| it.is_private()) {
                    self.follow(member, refused).await;
                }
            }
            if self.net().chance(0.25) {
                self.go_through(member, card, "bans").await;
            }
            if self.net().chance(0.3) {
                self.press(member, card, Some("team")).await;
            }
            self.think(haste).await;
            self.press(member, card, Some("ready")).await;
        };
        join_all(crowd.iter().map(|member| arrive(member))).await;
        if self.net().chance(0.15) {
            return None;
        }
        for _ in 0..4 {
            let card = self.wait_for(1, || card.reread()).await?;
            let start = if self.net().chance(0.75) { "draft" } else { "start" };
            let starters = self.net().some(self.net().roll(1..=2), self.mentioned(&card));
            let answers = join_all(starters.iter().map(|it| self.press(it, &card, Some(start))));
            for answer in answers.await.into_iter().flatten().filter(|it| it.kind == 7) {
                let said = answer.raw["data"]["content"].text().to_owned();
                if let Some(number) = said.split(' ').find_map(|word| word.parse().ok()) {
                    return Some(number);
                }
            }
            self.think(12_000).await;
            let card = card.reread()?;
            let list = card.raw["embeds"][0]["description"].text();
            let mend = async |member: &Member| match list
                .lines()
                .find(|line| line.contains(&member.id().to_string()))
            {
                Some(line) if line.contains('✅') => None,
                Some(_) => self.press(member, &card, Some("ready")).await,
                None => self.press(member, &card, Some("join")).await,
            };
            join_all(crowd.iter().map(|member| mend(member))).await;
        }
        None
    }

    async fn play_out(&self, card: &Message, number: u64) {
        let (net, seated) = (self.net(), self.mentioned(card));
        let pick = async |member: &Member| {
            self.think(3_000).await;
            match self.press(member, card, Some("pick")).await {
                Some(offers) => self.follow(member, offers).await,
                None if net.chance(0.8) => self.assign(member, number).await.unwrap_or_default(),
                None => self.run(&self.admin, "game nation", Some(number)).await,
            }
        };
        join_all(seated.iter().map(|member| pick(member))).await;
        let Some(first) = net.pick(&seated) else { return };
        if net.chance(0.25) {
            self.send_save(first, number).await;
        }
        self.interrupt(card, number, &seated).await;
        let report = async |member: &Member| match net.roll(0..=4) {
            0 | 1 => self.go_through(member, card, "finish").await,
            2 if self.has_site() => self.browse(member, Some(number)).await,
            _ => self.run(member, "game finish", Some(number)).await,
        };
        let reporters = net.some(net.roll(0..=3).max(net.roll(0..=1)), &seated);
        let correction = async {
            if net.chance(0.4) {
                self.correct().await;
            }
        };
        let export = async {
            if net.chance(0.2) {
                self.export().await;
            }
        };
        futures::join!(join_all(reporters.iter().map(|member| report(member))), correction, export);
        self.vote(number, &seated).await;
        if net.chance(0.15) {
            self.send_save(first, number).await;
        }
    }

    /// Takes a nation from the "Nation Assignment" messages.
    async fn assign(&self, member: &Member, number: u64) -> Option<()> {
        let prefix = format!("1:assign:{number}:");
        let page = self.wait_for(10, || self.with_button(&prefix)).await?;
        let nation = self.net().pick(controls(&page.raw))?["custom_id"].text();
        let picker = member.press(&page, nation).await.try_message()?;
        member.select(&picker, &[member.id()]).await;
        Some(())
    }

    /// What else happens to a card while its players are at it.
    async fn meddle(&self, card: &Message, game: Option<u64>) {
        let net = self.net();
        let once = async || {
            self.think(20_000).await;
            let latest = card.reread().filter(|_| net.chance(0.8)).unwrap_or_else(|| card.clone());
            match net.roll(0..=9) {
                0 | 1 => self.delete_or_archive(Some(&latest)),
                2 if game.is_some() => self.run(&self.admin, "game substitute", game).await,
                3 if game.is_some() => self.write_in_thread(&latest),
                4 | 5 if game.is_some() => self.delete_or_archive(Some(&latest)),
                _ => self.press_something(Some(latest)).await,
            }
            // Perhaps that has asked someone a question.
            if let Some(question) = self
                .wait_for(2, || {
                    self.showing("decide").pop().or_else(|| self.showing("restore").pop())
                })
                .await
            {
                self.press_something(Some(question)).await;
            }
        };
        join_all((0..net.roll(0..=3)).map(|_| once())).await;
    }

    fn write_in_thread(&self, card: &Message) {
        let _ = self.someone_for(card).say(card.channel, &self.steam_link());
    }

    /// By its whole custom id, or by the beginning of one if that ends in a colon.
    pub(super) fn with_button(&self, id: &str) -> Option<Message> {
        let fits = |own: &str| own == id || (id.ends_with(':') && own.starts_with(id));
        let has_it = |it: &Message| controls(&it.raw).any(|it| fits(it["custom_id"].text()));
        self.messages().into_iter().find(has_it)
    }
}
