//! The players, moderators and operator. They act only through Discord and the site, on what they
//! see there, and they carry on whatever the answer.

mod accounts;
mod browser;
mod commands;
mod games;
mod mischief;
mod operator;
mod presses;
mod saves;
mod visits;
mod votes;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::{Value, json};
use standin::{Guild, Member, Message};
use tokio::time::sleep;

use crate::{
    history::{Json, Server, action, controls, records},
    world::{Net, World, lock},
};

/// What would be bold, a ping, a tag or a formula, if it were not kept as text.
pub const MARKUP: &str = "=**B**<b>@everyone";
const WORDS: [&str; 3] = ["alder", "birch", "cedar"];
const PLAYERS: u64 = 7;

/// One server's people.
pub struct Club {
    world: Arc<World>,
    guild: Guild,
    word: &'static str,
    general: u64,
    admin: Member,
    moderator: Member,
    players: Vec<Member>,
    roles: [u64; 3],
    bait: u64,
    /// How keen they are on each button and command, decided when it first comes up.
    interests: Mutex<BTreeMap<String, usize>>,
    /// The cookies in each member's browser.
    cookies: Mutex<BTreeMap<u64, BTreeMap<String, String>>>,
}

impl Club {
    /// Two of the players are on every server.
    pub fn all(world: &Arc<World>) -> Vec<Arc<Self>> {
        let mut clubs = Vec::<Arc<Self>>::new();
        for (guild, word) in world.guilds.iter().zip(WORDS) {
            let bait = guild.add_role("Bait");
            guild.set_mentionable(bait, true);
            let player = |n: u64| {
                let known = clubs.first().filter(|_| n < 2).map(|first| &first.players[n as usize]);
                let member = known.map_or_else(|| guild.add_member("Player"), |it| guild.admit(it));
                member.set_nick(&format!("{}{word}{n}", if n % 3 == 1 { MARKUP } else { "" }));
                member
            };
            world.net.history().servers.push(Server { id: guild.id(), word, bait });
            let club = Self {
                players: (0..PLAYERS).map(player).collect(),
                admin: guild.add_admin("Admin"),
                moderator: guild.add_member("Moderator"),
                roles: ["Moderators", "Civ", "Stars"].map(|name| guild.add_role(name)),
                general: guild.channel("general").expect("a server starts with it"),
                interests: Mutex::default(),
                cookies: Mutex::default(),
                guild: guild.clone(),
                world: world.clone(),
                word,
                bait,
            };
            club.moderator.give_role(club.roles[0]);
            clubs.push(Arc::new(club));
        }
        clubs
    }

    /// Adds the bot, and makes some of the usual settings.
    pub async fn set_up(&self) {
        let (net, general) = (self.net(), self.general);
        while self.showing("mode").is_empty() {
            if net.chance(0.5) {
                self.guild.authorize().await;
            } else {
                self.admin.command(general, "guild setup", json!({})).await;
            }
            self.wait_for(20, || self.showing("mode").pop()).await;
        }
        let log = json!({ "channel": self.guild.add_channel("log") });
        let calls = json!({ "channel": general, "role": self.roles[1], "cooldown_minutes": 3 });
        for (share, command, options) in [
            (0.25, "guild log_channel", log),
            (0.6, "guild notifications configure", calls),
            (0.4, "leaderboard show", json!({})),
            (
                0.4,
                "mode add",
                json!({ "name": "Teams", "min_players": 4, "teams": 2, "result": net.pick(["Winner", "Places"]) }),
            ),
            (
                0.4,
                "mode add",
                json!({ "name": "Places", "max_players": 7, "result": "Places", "types": "Patch, LEK" }),
            ),
            (0.5, "mode edit", self.some_customs("FFA")),
            (0.4, "mode edit", self.some_customs("Duel")),
            (0.4, "mode edit", self.some_customs("Teams")),
            (0.4, "guild quits", json!({ "first": 1, "second": 2 })),
            (0.3, "leaderboard show", json!({ "mode": "Places" })),
        ] {
            if net.chance(share) {
                self.admin.command(general, command, options).await;
            }
        }
        if net.chance(0.7) {
            self.import().await;
        }
    }

    fn some_customs(&self, mode: &str) -> Value {
        let net = self.net();
        json!({ "mode": mode, "control": net.pick(["Players", "Host"]), "ready_minutes": net.pick([0, 2]), "confirm": net.pick(["Off", "Opponent", "Majority"]), "scrap": net.pick(["Anyone", "Two thirds", "Everyone"]) })
    }

    /// In a minute or two, at the hour of its first reminder, or tomorrow.
    fn some_time(&self) -> String {
        let minutes = self.net().pick([1, 2, 61, 62, 24 * 60]).unwrap_or(1);
        (self.net().now() + jiff::SignedDuration::from_mins(minutes)).to_string()
    }

    /// Any one thing but a whole game.
    pub async fn do_something(&self) {
        match self.net().roll(0..=20) {
            0..=4 => self.press_something(None).await,
            5..=8 => self.correct().await,
            9..=14 => self.run_some_command().await,
            15..=16 => self.browse(self.player(), None).await,
            17 => self.forge_foreign_press().await,
            18 => self.delete_or_archive(None),
            19 => self.export().await,
            _ if self.net().chance(0.4) => self.import().await,
            _ if self.net().chance(0.4) => self.undo_import().await,
            _ => self.come_or_go(),
        }
    }

    fn net(&self) -> &Net {
        &self.world.net
    }

    async fn think(&self, most_millis: u64) {
        sleep(self.net().millis(0..=most_millis)).await;
    }

    async fn wait_for<T>(&self, secs: u32, look: impl Fn() -> Option<T>) -> Option<T> {
        for _ in 0..secs {
            sleep(Duration::from_secs(1)).await;
            if let Some(found) = look() {
                return Some(found);
            }
        }
        None
    }

    fn player(&self) -> &Member {
        &self.players[self.net().roll(0..=PLAYERS - 1) as usize]
    }

    /// Most often someone who is mentioned in it.
    fn someone_for(&self, message: &Message) -> &Member {
        match self.net().roll(0..=9) {
            0 => &self.admin,
            1 => self.player(),
            _ => self.net().pick(self.mentioned(message)).unwrap_or_else(|| self.player()),
        }
    }

    fn mentioned(&self, message: &Message) -> Vec<&Member> {
        let text = format!("{}{}", message.raw["content"], message.raw["embeds"][0]["description"]);
        self.players.iter().filter(|it| text.contains(&format!("<@{}>", it.id()))).collect()
    }

    /// Free text.
    fn words(&self) -> String {
        format!("{MARKUP}<@&{}>{}{}", self.bait, self.word, self.net().roll(0..=99))
    }

    fn messages(&self) -> Vec<Message> {
        let channels = self.guild.channels().into_iter();
        channels.flat_map(|(channel, _)| self.guild.messages(channel)).collect()
    }

    /// The public messages with such a button.
    fn showing(&self, name: &str) -> Vec<Message> {
        let mut messages = self.messages();
        messages.retain(|it| controls(&it.raw).any(|it| action(&it["custom_id"]) == name));
        messages
    }

    /// People know their own games, imported ones too.
    fn games(&self) -> Vec<Value> {
        self.world.table.look(|rows| records(rows, self.guild.id(), "game").cloned().collect())
    }

    fn modes(&self) -> Vec<Value> {
        let modes = |settings: &Value| settings["modes"].items().to_vec();
        self.world
            .table
            .look(|rows| records(rows, self.guild.id(), "settings").flat_map(modes).collect())
    }

    fn game(&self, number: u64) -> Option<Value> {
        self.games().into_iter().find(|game| game["number"].id() == number)
    }

    fn thread_of(&self, number: u64) -> Option<u64> {
        let name = format!("{number} — ");
        self.guild.threads().iter().find(|it| it.name.starts_with(&name)).map(|it| it.id)
    }

    /// Each run has its own favourites, so that rare pairs of actions meet often in some.
    fn fancy<'a, T>(&self, among: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
        let mut interests = lock(&self.interests);
        let mut all = Vec::new();
        let mut tickets = Vec::new();
        for (name, choice) in among {
            let new = || self.net().pick([1, 1, 1, 6]).unwrap_or(1);
            let interest = *interests.entry(name.to_owned()).or_insert_with(new);
            tickets.extend(std::iter::repeat_n(all.len(), interest));
            all.push(choice);
        }
        Some(all.swap_remove(self.net().pick(tickets)?))
    }
}
