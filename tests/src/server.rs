use std::sync::Arc;

use serde_json::json;
use standin::{Answer, Guild, Message};

use crate::{Bot, Options, Person};

/// A Discord server with the bot set up on it. The shortcuts press English labels.
pub struct Server {
    pub bot: Arc<Bot>,
    pub guild: Guild,
    pub admin: Person,
    pub general: u64,
    pub gathering_channel: u64,
    pub history_channel: u64,
}

/// A started game.
pub struct Game {
    pub number: u32,
    pub thread: u64,
    card: Message,
}

impl Game {
    /// The game card as it is now.
    pub fn card(&self) -> Message {
        self.card.reread().expect("the game card is gone")
    }
}

impl Server {
    pub async fn new() -> Self {
        Self::with(Options::default()).await
    }

    pub async fn with(options: Options) -> Self {
        Self::on(Bot::start(options).await).await
    }

    /// Another server of the same bot.
    pub async fn on(bot: Arc<Bot>) -> Self {
        let guild = bot.discord.add_guild("League");
        let admin = Person { member: guild.add_admin("Admin"), bot: bot.clone() };
        let general = guild.channel("general").unwrap();
        admin.runs(general, "guild setup", json!({})).await;
        let gathering_channel = guild.channel("civ-gathering").unwrap();
        let history_channel = guild.channel("civ-history").unwrap();
        Self { bot, guild, admin, general, gathering_channel, history_channel }
    }

    pub fn member(&self, name: &str) -> Person {
        Person { member: self.guild.add_member(name), bot: self.bot.clone() }
    }

    pub fn members<const N: usize>(&self, names: [&str; N]) -> [Person; N] {
        names.map(|name| self.member(name))
    }

    /// Members called "Player 1" and so on.
    pub fn crowd(&self, size: usize) -> Vec<Person> {
        (1..=size).map(|n| self.member(&format!("Player {n}"))).collect()
    }

    /// The messages in `channel` that have a button or a menu with this action, oldest first.
    pub fn messages_with(&self, channel: u64, action: &str) -> Vec<Message> {
        let prefix = format!("\"1:{action}:");
        let has_it = |message: &Message| message.raw["components"].to_string().contains(&prefix);
        self.guild.messages(channel).into_iter().filter(has_it).collect()
    }

    pub fn panel(&self) -> Message {
        self.messages_with(self.gathering_channel, "mode").pop().expect("there is no panel")
    }

    pub fn gathering_cards(&self) -> Vec<Message> {
        self.messages_with(self.gathering_channel, "join")
    }

    /// Returns the new gathering's card.
    pub async fn open(&self, creator: &Person, mode: &str, game_type: &str) -> Message {
        let types = creator.presses(&self.panel(), mode).await.message();
        creator.presses(&types, game_type).await;
        self.gathering_cards().pop().expect("no card was posted")
    }

    /// A Patch gathering of these players, all ready: a duel for two, else FFA.
    pub async fn gather(&self, players: &[Person]) -> Message {
        let mode = if players.len() == 2 { "Duel" } else { "FFA" };
        let card = self.open(&players[0], mode, "Patch").await;
        for player in &players[1..] {
            player.presses(&card, "Join | Leave").await;
        }
        for player in players {
            player.presses(&card, "Ready").await;
        }
        card.reread().unwrap()
    }

    pub async fn start_with_draft(&self, players: &[Person]) -> Game {
        players[0].presses(&self.gather(players).await, "Start with Draft").await;
        self.newest_game()
    }

    pub async fn start_without_draft(&self, players: &[Person]) -> Game {
        players[0].presses(&self.gather(players).await, "Skip Draft & Start").await;
        self.newest_game()
    }

    pub fn newest_game(&self) -> Game {
        let thread =
            self.guild.threads().into_iter().max_by_key(|t| t.id).expect("there is no thread");
        let number = thread.name.split(' ').next().unwrap().parse().unwrap();
        let card = self.guild.messages(thread.id).into_iter().next().expect("the thread is empty");
        Game { number, thread: thread.id, card }
    }

    /// A draft game in which everyone has taken their first offer.
    pub async fn ready_to_finish(&self, players: &[Person]) -> Game {
        let game = self.start_with_draft(players).await;
        for player in players {
            let offers = player.presses(&game.card(), "Pick nation").await.message();
            player.presses(&offers, &offers.buttons()[0][0].label).await;
        }
        game
    }

    /// Reports a science victory on turn 120.
    pub async fn report(&self, by: &Person, game: &Game, winner: &Person) -> Answer {
        let result =
            json!({ "winner": winner.id().to_string(), "victory": "Science", "turns": 120 });
        by.runs(game.thread, "game finish", result).await
    }

    /// A whole game that the first player wins.
    pub async fn play(&self, players: &[Person]) -> Game {
        let game = self.ready_to_finish(players).await;
        assert_eq!(self.report(&players[0], &game, &players[0]).await.text(), "Done!");
        game
    }

    /// Puts the leaderboard up in #general.
    pub async fn leaderboard(&self) -> Message {
        self.admin.runs(self.general, "leaderboard show", json!({})).await;
        self.guild.messages(self.general).pop().expect("no leaderboard was posted")
    }

    /// Opens `/guild config` as the admin, and returns the picker for this item.
    pub async fn configure(&self, item: &str) -> Message {
        let card = self.admin.runs(self.general, "guild config", json!({})).await.message();
        self.admin.selects(&card, &[item]).await.message()
    }
}
