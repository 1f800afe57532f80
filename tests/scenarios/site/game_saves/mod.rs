//! A game's saves on its page: attaching, matching, verdicts, closing and secrecy.

mod attaching;
mod belonging;
mod closing;
mod matching;

mod secrecy;
mod substitutions;
mod taking_back;
mod withholding;

use harness::{Browser, Reply, Website, examples, quick};
use ids::PlayerId;
use league::{catalogue, games, identities, saves};
use rules::GameSaves;
use sample_save::{Player, Victory};

use crate::bot::support::*;

const NATIONS: [&str; 3] = ["poland", "rome", "inca"];
/// Those of the public hotseat saves.
const HOTSEAT: [&str; 3] = ["greece", "aztec", "byzantium"];
const STEAM_IDS: [u64; 3] = [76561190000000001, 76561190000000002, 76561190000000003];

/// Olha, Taras and Iryna in a game without a draft, and Olha's browser.
struct Stage {
    server: Server,
    site: Website,
    players: Vec<Person>,
    game: Game,
    browser: Browser,
}

impl Stage {
    /// They play Poland, Rome and the Inca.
    async fn new() -> Self {
        Self::with(3, &NATIONS).await
    }

    async fn with(seats: usize, nations: &[&str]) -> Self {
        let server = Server::new().await;
        let (players, site) = (trio(&server)[..seats].to_vec(), server.site().await);
        let game = server.start_without_draft(&players).await;
        let browser = site.signed_in(&players[0]).await;
        let stage = Self { server, site, players, game, browser };
        stage.assign(nations).await;
        stage
    }

    async fn assign(&self, nations: &[&str]) {
        let ((league, id), number) = (quick::league(&self.server), self.game.number);
        for (player, nation) in
            self.players.iter().zip(nations.iter().map(|key| examples::nation(key)))
        {
            let actor = &quick::actor(player);
            let assign =
                |txn| async move { games::assign(&txn, actor, number, actor.id(), nation).await };
            league.transact(id, assign).await.unwrap();
        }
    }

    async fn next_game(&mut self) {
        self.game = self.server.start_without_draft(&self.players).await;
    }

    fn url(&self, route: &str) -> String {
        format!("/games/{}{route}", self.game.number)
    }

    async fn page(&self) -> Reply {
        self.browser.get(&self.url("")).await
    }

    /// Olha reports a science victory on turn 120.
    async fn finish(&self, winner: usize) {
        let answer = self.server.report(&self.players[0], &self.game, &self.players[winner]).await;
        assert_eq!(answer.text(), "Done!");
    }

    async fn ask(&self, browser: &Browser, length: usize) -> Reply {
        let token = browser.get("/").await.token();
        let fields = [("name", "a.Civ5Save"), ("length", &length.to_string()), ("token", &token)];
        let request = browser.request("POST", &self.url("/uploads")).form(&fields);
        browser.send(request.header("Accept", "application/json")).await
    }

    /// Leaves the file in the bucket, unread, and returns its permit.
    async fn deliver(&self, file: &[u8]) -> serde_json::Value {
        let permit = self.ask(&self.browser, file.len()).await.json();
        self.send(&permit, file).await;
        permit
    }

    async fn send(&self, permit: &serde_json::Value, file: &[u8]) {
        let mut put = self.browser.request("PUT", permit["url"].as_str().expect("no permit"));
        for header in permit["headers"].as_array().unwrap() {
            put = put.header(header[0].as_str().unwrap(), header[1].as_str().unwrap());
        }
        assert_eq!(self.browser.send(put.body(file.to_vec())).await.status, 200);
    }

    /// The page that the upload leads to, once the file is read.
    async fn outcome(&self, permit: &serde_json::Value) -> Reply {
        self.server.bot.s3.catch_up().await.unwrap();
        self.server.bot.work().await;
        self.browser.get(permit["page"].as_str().unwrap()).await
    }

    async fn upload(&self, file: &[u8]) -> Reply {
        self.outcome(&self.deliver(file).await).await
    }

    /// Gives the save's slots 0, 1 and so on these values of the form.
    async fn pair(&self, seats: &[&str]) -> Reply {
        let hash = self.saves().await.current().unwrap().facts.hash.clone();
        let names = Vec::from_iter((0..seats.len()).map(|slot| format!("slot-{slot}")));
        let mut fields = vec![("save", &*hash)];
        fields.extend(names.iter().map(String::as_str).zip(seats.iter().copied()));
        self.browser.submit(&self.url("/matching"), &fields).await
    }

    fn seats(&self) -> [String; 3] {
        [0, 1, 2].map(|n| self.players.get(n).map(|p| p.id().to_string()).unwrap_or_default())
    }

    async fn saves(&self) -> GameSaves {
        let (league, id) = quick::league(&self.server);
        catalogue::saves(&league.begin(id), self.game.number).await.unwrap()
    }

    async fn link(&self, person: &Person, steam_id: u64) {
        let ((league, id), player) = (quick::league(&self.server), PlayerId(person.id()));
        let link = |txn| async move { league::steam::link(&txn, player, steam_id).await };
        league.transact(id, link).await.unwrap();
    }

    async fn steam_id_of(&self, player: usize) -> Option<u64> {
        let (league, id) = quick::league(&self.server);
        league::steam::id_of(&league.begin(id), PlayerId(self.players[player].id())).await.unwrap()
    }

    async fn nicknames_of(&self, player: usize) -> Vec<String> {
        let (league, id) = quick::league(&self.server);
        identities::nicknames_of(&league.begin(id), PlayerId(self.players[player].id()))
            .await
            .unwrap()
    }

    async fn finish_with(&self, winner: usize, victory: &str, turns: u32) {
        let result =
            json!({ "winner": self.players[winner].name(), "victory": victory, "turns": turns });
        assert_eq!(
            self.players[0].runs(self.game.thread, "game finish", result).await.text(),
            "Done!"
        );
    }

    async fn detach(&self) {
        let (server, number) = (&self.server, self.game.number);
        server.admin.runs(server.general, "moderator detach", json!({ "number": number })).await;
    }

    async fn next_with_nations(&mut self, nations: &[&str]) {
        self.next_game().await;
        self.assign(nations).await;
    }

    async fn is_closed(&self) -> bool {
        self.page().await.body.contains(">Closed<")
    }
}

/// The three as the save has them, with nicknames that are not their names.
fn cast() -> [Player; 3] {
    [("Lynx", "POLAND", 0), ("Otter", "ROME", 1), ("Wren", "INCA", 2)]
        .map(|(nick, nation, n)| Player::new(nick, nation).steam_id(STEAM_IDS[n]))
}

fn save(players: impl IntoIterator<Item = Player>, turn: i32) -> sample_save::Game {
    sample_save::Game::new(players).turn(turn).city_states(0)
}

fn on_turn(turn: i32) -> Vec<u8> {
    save(cast(), turn).file()
}

fn public(name: &str) -> Option<Vec<u8>> {
    Some(std::fs::read(harness::shared_file(&format!("saves/{name}.Civ5Save"))?).unwrap())
}

/// As [`Stage::finish`] reports it.
fn won_by(slot: i32) -> Vec<u8> {
    save(cast(), 120).won_by(slot, Victory::Science).file()
}

#[track_caller]
fn assert_shows(page: &Reply, parts: &[&str]) {
    let text = page.text();
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in: {text}");
    }
}

#[track_caller]
fn assert_lacks(page: &Reply, parts: &[&str]) {
    for part in parts {
        assert!(!page.body.contains(part), "{part:?} is on {}: {}", page.url, page.text());
    }
}

#[track_caller]
fn assert_refused(reply: &Reply, status: u16, cause: &str) {
    assert!(
        reply.status == status && reply.body.contains(cause),
        "{}: {}",
        reply.status,
        reply.text()
    );
}
