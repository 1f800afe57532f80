//! Using whatever buttons, menus and forms a message offers.

use std::collections::BTreeMap;

use serde_json::Value;
use standin::{Answer, Member, Message, Modal};

use super::Club;
use crate::history::{Json, action, controls};

const BUTTON: u64 = 2;
const TEXT_INPUT: u64 = 4;
const USER_MENU: u64 = 5;
const ROLE_MENU: u64 = 6;
const CHANNEL_MENU: u64 = 8;
const FILE_UPLOAD: u64 = 19;

impl Club {
    /// On this message as it was last seen or, without one, on any public message.
    pub(super) async fn press_something(&self, message: Option<Message>) {
        let usable = || self.messages().into_iter().filter(|it| controls(&it.raw).next().is_some());
        let Some(message) = message.or_else(|| self.net().pick(usable())) else { return };
        let member = self.someone_for(&message);
        self.think(1_500).await;
        if let Some(answer) = self.press(member, &message, None).await {
            self.follow(member, answer).await;
        }
    }

    /// Presses the button with this action, and goes on to the end of what it opens.
    pub(super) async fn go_through(&self, member: &Member, message: &Message, name: &str) {
        if let Some(answer) = self.press(member, message, Some(name)).await {
            self.follow(member, answer).await;
        }
    }

    /// Uses a control with this action, or with any.
    pub(super) async fn press(
        &self,
        member: &Member,
        message: &Message,
        wanted: Option<&str>,
    ) -> Option<Answer> {
        let mut by_action = BTreeMap::<_, Vec<_>>::new();
        for control in controls(&message.raw).filter(|it| it["disabled"] != true) {
            by_action.entry(action(&control["custom_id"])).or_default().push(control);
        }
        by_action.retain(|name, _| !name.is_empty() && wanted.is_none_or(|it| it == *name));
        if self.net().chance(0.85) {
            by_action.remove("drop");
        }
        // Mostly among the first few, so that players go for the same nation.
        let reach = if self.net().chance(0.7) { 3 } else { usize::MAX };
        let control = self.net().pick(self.fancy(by_action)?.into_iter().take(reach))?;
        let id = control["custom_id"].text();
        if control["type"] != BUTTON {
            return Some(member.select_in(message, id, &self.choices(control)).await);
        }
        if self.net().chance(0.04) {
            // A double click.
            return Some(futures::join!(member.press(message, id), member.press(message, id)).0);
        }
        Some(member.press(message, id).await)
    }

    /// Fills in the form or uses the menu that an answer has opened, and so on for a few steps.
    pub(super) async fn follow(&self, member: &Member, mut answer: Answer) {
        for _ in 0..self.net().roll(1..=6) {
            self.think(2_000).await;
            let next = match (answer.try_modal(), answer.try_message()) {
                (Some(form), _) => Some(self.fill_in(member, &form).await),
                (_, Some(message)) if message.is_private() || answer.kind == 5 => {
                    let drawn = || message.reread().filter(|it| !it.is_loading());
                    let Some(menu) = self.wait_for(10, drawn).await else { return };
                    self.press(member, &menu, None).await
                }
                _ => None,
            };
            let Some(next) = next else { return };
            answer = next;
        }
    }

    async fn fill_in(&self, member: &Member, form: &Modal) -> Answer {
        let (net, mut fields) = (self.net(), Vec::new());
        let game = form.custom_id().rsplit(':').next().and_then(|game| game.parse().ok());
        for input in form.raw()["components"].items().iter().map(|part| &part["component"]) {
            let name = input["custom_id"].text();
            let values = match (input["type"].id(), action(&form.raw()["custom_id"])) {
                (FILE_UPLOAD, _) => vec![self.upload_save(member, game).to_string()],
                (TEXT_INPUT, "finish-form") => vec![net.roll(0..=335).to_string()],
                (TEXT_INPUT, "steam-form" | "rehost-form") => vec![self.steam_link()],
                (TEXT_INPUT, "move-form") => vec![self.some_time()],
                (TEXT_INPUT, "zone-form") => vec!["Europe/Kyiv".to_owned()],
                (TEXT_INPUT, _) => vec![self.words()],
                _ => self.choices(input),
            };
            fields.extend(values.into_iter().map(|value| (name, value)));
        }
        let fields = Vec::from_iter(fields.iter().map(|(name, value)| (*name, value.as_str())));
        member.submit(form, &fields).await
    }

    pub(super) fn steam_link(&self) -> String {
        format!("steam://joinlobby/8930/{}/76561190000000001", self.net().roll(1..=9))
    }

    fn choices(&self, menu: &Value) -> Vec<String> {
        let offered: Vec<String> = match menu["type"].id() {
            USER_MENU => self.players.iter().map(|player| player.id().to_string()).collect(),
            ROLE_MENU => self.roles.iter().map(u64::to_string).collect(),
            CHANNEL_MENU => self.text_channels().iter().map(u64::to_string).collect(),
            _ => menu["options"].items().iter().map(|it| it["value"].text().to_owned()).collect(),
        };
        let [least, most] = ["min_values", "max_values"].map(|key| menu[key].as_u64().unwrap_or(1));
        self.net().some(self.net().roll(least..=most.min(3)), offered)
    }

    pub(super) fn text_channels(&self) -> Vec<u64> {
        let mut channels = self.guild.channels();
        channels.retain(|(_, name)| !name.contains('—'));
        channels.into_iter().map(|(id, _)| id).collect()
    }
}
