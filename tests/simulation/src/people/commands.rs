//! Typing the slash commands, as their registered definitions describe them.

use std::sync::LazyLock;

use serde_json::{Value, json};
use standin::Member;

use super::Club;
use crate::history::Json;

/// Each command's path, with its options.
static COMMANDS: LazyLock<Vec<(String, Value)>> = LazyLock::new(|| {
    fn walk(prefix: &str, command: &Value, found: &mut Vec<(String, Value)>) {
        let path = format!("{prefix}{}", command["name"].text());
        match command["options"].items() {
            parts @ [first, ..] if first["type"].id() <= 2 => {
                parts.iter().for_each(|part| walk(&format!("{path} "), part, found));
            }
            options => found.push((path, options.into())),
        }
    }
    let mut found = Vec::new();
    cards::commands::definitions().items().iter().for_each(|it| walk("", it, &mut found));
    found
});

/// Those that change results, and so race with finishes and with each other.
const CORRECTIONS: [&str; 9] = [
    "moderator purge",
    "mode edit",
    "moderator quit",
    "moderator result",
    "moderator void",
    "moderator reopen",
    "moderator merge",
    "game substitute",
    "season start",
];

impl Club {
    pub(super) async fn run_some_command(&self) {
        let net = self.net();
        let member = net.pick([&self.admin, &self.admin, &self.admin, &self.moderator]);
        let member = member.filter(|_| net.chance(0.85)).unwrap_or_else(|| self.player());
        if net.chance(0.02) {
            let name = cards::site::PROFILE_COMMAND;
            member.user_command(self.general, name, self.player().id()).await;
        } else if let Some(path) = self.fancy(COMMANDS.iter().map(|(path, _)| (&**path, path))) {
            self.run(member, path, None).await;
        }
    }

    pub(super) async fn correct(&self) {
        if let Some(path) = self.fancy(CORRECTIONS.map(|path| (path, path))) {
            self.run(&self.admin, path, None).await;
        }
    }

    /// On this game, or on one that suits the command.
    pub(super) async fn run(&self, member: &Member, path: &str, game: Option<u64>) {
        let net = self.net();
        let wants_running = matches!(
            path,
            "game finish" | "game nation" | "game quit" | "game adjourn" | "game resume"
        );
        let mut games = self.games();
        if net.chance(0.8) {
            games.retain(|game| (game["state"]["is"] == "in_progress") == wants_running);
        }
        let game = game.or_else(|| net.pick(&games).map(|it| it["number"].id())).unwrap_or(1);
        let Some((_, declared)) = COMMANDS.iter().find(|(known, _)| known == path) else { return };
        let number = declared.items().iter().find(|option| option["name"] == "number");
        let thread = self.thread_of(game).filter(|_| number.is_some() && net.chance(0.5));
        let channel = thread.unwrap_or(self.general);

        let mut options = json!({});
        if number.is_some_and(|number| number["required"] == true || thread.is_none()) {
            options["number"] = game.into();
        }
        for option in declared.items().iter().filter(|option| option["name"] != "number") {
            let name = option["name"].text();
            // Many rules at once are nearly always refused.
            let is_rule = path.starts_with("mode") && name != "rating";
            if option["required"] != true
                && net.chance(if is_rule || name == "places" { 0.85 } else { 0.5 })
            {
                continue;
            }
            options[name] = if name == "when" && net.chance(0.8) {
                self.some_time().into()
            } else if option["autocomplete"] == true {
                let offered = member.autocomplete(channel, path, name, options.clone()).await;
                net.pick(offered.choices()).map_or_else(|| self.words().into(), |it| it.value)
            } else {
                self.value_for(option, member, game)
            };
        }
        self.follow(member, member.command(channel, path, options).await).await;
    }

    fn value_for(&self, option: &Value, member: &Member, game: u64) -> Value {
        let net = self.net();
        if let Some(choice) = net.pick(option["choices"].items()) {
            return choice["value"].clone();
        }
        match option["type"].id() {
            3 if option["name"] == "places" => net.pick(["2 > 1", "1 > 3 = 2", "3, 1, 2"]).into(),
            3 if option["name"] == "name" && net.chance(0.7) => {
                net.pick(["FFA", "Duel", "Teams", "Other"]).into()
            }
            4 if option["name"] == "turns" => net.roll(1..=335).into(),
            4 => {
                let least = option["min_value"].as_u64().unwrap_or(0);
                net.roll(least..=option["max_value"].as_u64().unwrap_or(335)).into()
            }
            5 => net.chance(0.5).into(),
            6 => self.player().id().into(),
            7 => net.pick(self.text_channels()).into(),
            8 => net.pick(self.roles).into(),
            11 => self.upload_save(member, Some(game)).into(),
            _ => self.words().into(),
        }
    }
}
