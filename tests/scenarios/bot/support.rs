//! What the scenarios of this module share: reading messages, and setting scenes.

pub use harness::{Game, Options, Person, Server, hours, minutes, seconds};
use ids::ServerId;
use jiff::SignedDuration;
pub use serde_json::json;
pub use standin::Message;
use standin::{Answer, Failure, Modal};
use store::{InGeneration, LadderRow};

pub const NOT_ALLOWED: &str = "You are not allowed to perform this action.";
pub const NOT_A_MODERATOR: &str = "You must be a moderator to use this command.";
pub const NOT_IN_PROGRESS: &str = "Can't do this command in current lobby state.";
pub const NO_SUCH_SEAT: &str = "That player has no seat in this game. Choose one from the list.";
pub const GONE: &str = "This game has ended or was deleted. Create a new game.";
pub const EXPIRED: &str = "This menu has expired. Open it again.";

pub const JOIN: &str = "Join | Leave";
pub const LOBBY: &str = "steam://joinlobby/8930/109775241058543776/76561198000000001";

pub const BLUE_BUTTON: u64 = 1;
pub const GREY_BUTTON: u64 = 2;
pub const RED_BUTTON: u64 = 4;

/// Reads a message as it is now, however old the copy in hand.
pub trait OnScreen {
    fn now(&self) -> Message;
    fn is_gone(&self) -> bool;

    #[track_caller]
    fn shows(&self, part: &str) {
        let text = self.now().text();
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }

    #[track_caller]
    fn does_not_show(&self, part: &str) {
        let text = self.now().text();
        assert!(!text.contains(part), "{part:?} is in:\n{text}");
    }

    fn title(&self) -> String {
        self.now().raw["embeds"][0]["title"].as_str().unwrap_or_default().to_owned()
    }

    fn labels(&self) -> Vec<String> {
        self.now().buttons().concat().into_iter().map(|button| button.label).collect()
    }

    fn choices(&self) -> Vec<String> {
        self.now().options().into_iter().map(|option| option.label).collect()
    }

    /// The colour bar, as a player would call it.
    fn colour(&self) -> &'static str {
        let [.., r, g, b] = self.now().raw["embeds"][0]["color"].as_u64().unwrap().to_be_bytes();
        match () {
            () if r.max(g).max(b) - r.min(g).min(b) < 32 => "grey",
            () if r.min(g) > 200 && b < 128 => "yellow",
            () if g > r.max(b) => "green",
            () if b > r.max(g) => "blue",
            () => "red",
        }
    }
}

impl OnScreen for Message {
    #[track_caller]
    fn now(&self) -> Message {
        self.reread().expect("the message is gone")
    }

    fn is_gone(&self) -> bool {
        self.reread().is_none()
    }
}

/// The answer is a new private message with exactly these words.
#[track_caller]
pub fn assert_told(answer: Answer, words: &str) {
    assert_eq!(answer.text(), words);
    assert!(answer.kind == 4 && answer.is_private(), "{words:?} is not a private reply");
}

/// Discord's client itself stopped the member, by a limit that the bot had declared.
#[track_caller]
pub fn assert_not_sent(answer: Answer) {
    assert!(matches!(answer.failure, Some(Failure::Refused(_))), "it was sent: {answer:?}");
}

#[track_caller]
pub fn assert_pings(message: &Message, people: &[&Person]) {
    assert_eq!(sorted(message.pinged.users.clone()), sorted(people.iter().map(|p| p.id())));
    assert!(message.pinged.roles.is_empty() && !message.pinged.everyone);
}

/// The message is there a second before `span` has passed, and gone when it has.
pub async fn assert_disappears_after(server: &Server, message: &Message, span: SignedDuration) {
    almost(server, span).await;
    assert!(!message.is_gone(), "{message:?} went early");
    server.bot.wait(seconds(1)).await;
    assert!(message.is_gone(), "{message:?} stayed");
}

/// Waits until a second before `span` has passed.
pub async fn almost(server: &Server, span: SignedDuration) {
    server.bot.wait(span - seconds(1)).await;
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort();
    items
}

/// Discord's markup for the time `span` from now, in this style.
pub fn time_in(server: &Server, span: SignedDuration, style: char) -> String {
    format!("<t:{}:{style}>", (server.bot.now() + span).as_second())
}

pub fn link_to(server: &Server, message: &Message) -> String {
    format!("{}/{}", link_to_channel(server, message.channel), message.id)
}

pub fn link_to_channel(server: &Server, channel: u64) -> String {
    format!("https://discord.com/channels/{}/{channel}", server.guild.id())
}

pub fn last_in(server: &Server, channel: u64) -> Message {
    server.guild.messages(channel).pop().expect("the channel is empty")
}

pub async fn registered_server() -> Server {
    Server::with(Options { registered: true, ..Options::default() }).await
}

pub fn duo(server: &Server) -> [Person; 2] {
    server.members(["Olha", "Taras"])
}

pub fn trio(server: &Server) -> [Person; 3] {
    server.members(["Olha", "Taras", "Iryna"])
}

/// A Patch gathering that the first player opened and the others joined; nobody is ready.
pub async fn gathering_of(server: &Server, mode: &str, players: &[Person]) -> Message {
    let card = server.open(&players[0], mode, "Patch").await;
    for player in &players[1..] {
        player.presses(&card, JOIN).await;
    }
    card.now()
}

/// The lines of a gathering card that name a player or their bans.
pub fn roster(card: &Message) -> Vec<String> {
    let text = card.now().text();
    let is_listed = |line: &&str| line.contains('@') || line.starts_with("Bans:");
    text.lines().filter(is_listed).map(str::to_owned).collect()
}

/// The paragraph of each slot on the game card, slot 1 first.
pub fn slots(game: &Game) -> Vec<String> {
    let text = game.card().text();
    let list = text.split("\nWinner\n").next().unwrap();
    list.split("\n\n").skip(1).map(str::to_owned).collect()
}

/// Where the player sits, counting from 0.
#[track_caller]
pub fn place_of(game: &Game, player: &Person) -> usize {
    let mention = format!("@{} ", player.name());
    let sits_there = |slot: &String| slot.lines().next().unwrap().contains(&mention);
    slots(game).iter().position(sits_there).expect("the player has no slot")
}

#[track_caller]
pub fn slot_of(game: &Game, player: &Person) -> String {
    slots(game).swap_remove(place_of(game, player))
}

#[track_caller]
pub fn assert_slot_shows(game: &Game, player: &Person, part: &str) {
    let slot = slot_of(game, player);
    assert!(slot.contains(part), "no {part:?} in:\n{slot}");
}

pub async fn offers(game: &Game, player: &Person) -> Vec<String> {
    player.presses(&game.card(), "Pick nation").await.message().labels()
}

/// Proposes a substitute as `by`, in the game's thread.
pub async fn propose(by: &Person, game: &Game, out: &Person, newcomer: &Person) -> Answer {
    by.runs(game.thread, "game substitute", json!({ "out": out.name(), "in": newcomer.id() })).await
}

pub async fn substitute(server: &Server, game: &Game, out: &Person, newcomer: &Person) {
    propose(out, game, out, newcomer).await;
    newcomer.presses(&last_in(server, game.thread), "Accept").await;
}

pub async fn suspend(server: &Server, player: &Person, days: u32) -> Answer {
    let options = json!({ "player": player.id(), "days": days, "reason": "left mid-game" });
    server.admin.runs(server.general, "moderator suspend", options).await
}

/// Submits a one-field form with text that Discord's own client would not let through.
pub async fn force_form(person: &Person, form: &Modal, on: &Message, text: &str) -> Answer {
    let name = &form.raw()["components"][0]["component"]["custom_id"];
    let field = json!({ "type": 18, "component": { "type": 4, "custom_id": name, "value": text } });
    let data = json!({ "custom_id": form.custom_id(), "components": [field] });
    person.member.forge(on.channel, 5, data, Some(on)).await
}

/// Gives a member who has not played yet a record that would take dozens of games to earn.
pub async fn seed_record(server: &Server, player: &Person, rating: u32, wins: u32, games: u32) {
    let player = json!({ "id": player.id().to_string(), "name": player.name() });
    let stored = json!({ "season": 1, "mode": "ffa", "player": player, "rating": rating, "wins": wins, "games": games });
    let row: LadderRow = serde_json::from_value(stored).unwrap();
    let txn = server.bot.host.league().begin(ServerId(server.guild.id()));
    let generation = league::seasons::current(&txn).await.unwrap().generation;
    txn.overwrite(&InGeneration { generation, value: row.0.clone() });
    txn.overwrite(&InGeneration { generation, value: row });
    txn.commit().await.unwrap();
}

/// A new member for each rating, called after their place in the list.
pub async fn rated(server: &Server, ratings: &[u32]) -> Vec<Person> {
    let players = server.crowd(ratings.len());
    for (player, &rating) in players.iter().zip(ratings) {
        seed_record(server, player, rating, 0, 1).await;
    }
    players
}

/// A member who holds the server's one moderator role, and that role.
pub async fn moderator(server: &Server) -> (Person, u64) {
    let (judge, role) = (server.member("Judge"), server.guild.add_role("Judges"));
    server.admin.selects(&server.configure("Roles").await, &[role]).await;
    judge.member.give_role(role);
    (judge, role)
}

/// Changes the settings past the rules, to what an earlier release would have stored.
pub async fn stored_before_the_rule(server: &Server, change: impl FnOnce(&mut rules::Settings)) {
    let txn = server.bot.host.league().begin(ServerId(server.guild.id()));
    let mut settings = league::servers::settings(&txn).await.unwrap();
    change(&mut settings);
    txn.put(&settings);
    txn.commit().await.unwrap();
}
