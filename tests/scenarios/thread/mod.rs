//! A game's saves in Discord: the ways in, the poll, the refusals and the cards.

mod cdn;
mod game_card;
mod poll;
mod recap;
mod refusals;
mod ways_in;

use civbot::site_link;
use harness::quick;
use ids::ServerId;
use rules::Nation;
use sample_save::Player;
use screens::SiteAddress;
use standin::Answer;

use crate::bot::support::*;

const SITE: &str = "https://civ.example.org";
const ATTACH: &str = "Attach save to game";
const NAME: &str = "turn-20.Civ5Save";
const ACCEPTED: &str = "Save accepted";
const REFUSED: &str = "Save not accepted";
const TOO_MANY: &str = "Too many uploads. Try again a little later.";

/// A running game on the site's server, in which everyone has a nation.
pub struct Table<'a> {
    server: &'a Server,
    pub game: Game,
    players: Vec<Person>,
}

impl<'a> Table<'a> {
    pub async fn duel(server: &'a Server) -> (Self, [Person; 2]) {
        let players = duo(server);
        (Self::on(server, &players).await, players)
    }

    pub async fn on(server: &'a Server, players: &[Person]) -> Self {
        give_site(server).await;
        quick::begin(server, players).await;
        server.bot.work().await;
        Self::of_newest_game(server, players)
    }

    pub fn of_newest_game(server: &'a Server, players: &[Person]) -> Self {
        Self { server, game: server.newest_game(), players: players.to_vec() }
    }

    /// In the order of `players`.
    async fn nations(&self) -> Vec<Nation> {
        let (league, id) = quick::league(self.server);
        let game = league::catalogue::game(&league.begin(id), self.game.number).await.unwrap();
        let slot = |player: &Person| game.slot_of(ids::PlayerId(player.id())).unwrap();
        self.players.iter().map(|player| slot(player).nation.unwrap()).collect()
    }

    /// Nations that are not in the game.
    async fn others(&self) -> Vec<Nation> {
        let own = self.nations().await;
        harness::examples::nations().iter().copied().filter(|it| !own.contains(it)).collect()
    }

    /// Of turn 20, with the players in their order.
    pub async fn save(&self) -> sample_save::Game {
        save_of(&self.nations().await)
    }

    /// Lets the reader read, and the bot notice.
    pub async fn read(&self) {
        let bot = &self.server.bot;
        bot.work().await;
        bot.s3.catch_up().await.unwrap();
        bot.wait(seconds(1)).await;
    }

    /// A minute passes, with the sweep if that is due.
    async fn poll(&self) {
        self.server.bot.sweep().await;
        self.server.bot.wait(minutes(1)).await;
        self.read().await;
    }

    /// `/game save`, with none of its jobs run.
    async fn offer(&self, by: &Person, file: &[u8]) -> Answer {
        let options = json!({ "file": by.member.upload(NAME, file) });
        by.member.command(self.game.thread, "game save", options).await
    }

    /// `/game save`, and the card that answers it.
    pub async fn send(&self, by: &Person, file: &[u8]) -> Message {
        let answer = self.offer(by, file).await;
        self.read().await;
        answer.message().reread().unwrap()
    }

    fn drop_file(&self, by: &Person, name: &str, file: &[u8]) -> Message {
        by.member.say_with(self.game.thread, "", &[by.member.upload(name, file)]).unwrap()
    }

    /// The thread's "Save accepted" and "Save not accepted" cards, oldest first.
    fn answers(&self) -> Vec<Message> {
        let mut messages = self.server.guild.messages(self.game.thread);
        messages.retain(|it| it.text().starts_with(ACCEPTED) || it.text().starts_with(REFUSED));
        messages
    }

    fn recaps(&self) -> Vec<Message> {
        let mut messages = self.server.guild.messages(self.game.thread);
        messages.retain(|message| message.text().starts_with("How game"));
        messages
    }

    fn has_save(&self) -> bool {
        self.game.card().text().contains("Save of turn")
    }
}

pub async fn give_site(server: &Server) {
    let site = SiteAddress { server: ServerId(server.guild.id()), url: SITE.to_owned() };
    let host = &server.bot.host;
    assert!(site_link::set(&host.worker.discord, host.league(), Some(&site)).await.unwrap());
}

fn save_of(nations: &[Nation]) -> sample_save::Game {
    let player = |(index, nation): (usize, &Nation)| {
        Player::new(&format!("nick{index}"), nation.facts().unwrap().save_id)
    };
    let game = sample_save::Game::new(nations.iter().enumerate().map(player));
    game.turn(20).map_size(20, 12).city_states(0)
}

fn english(nation: Nation) -> String {
    let key = nation.key();
    key[..1].to_uppercase() + &key[1..]
}

#[track_caller]
fn assert_says(message: &Message, parts: &[&str]) {
    let text = message.reread().unwrap().text();
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}
