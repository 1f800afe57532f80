use std::{fmt, sync::Arc};

use serde_json::{Value, json};

use super::{Answer, Message, Modal};
use crate::{
    Failure,
    interaction::{self, Ask, command, component, refuse},
    json::Json,
    shared::Shared,
    world::World,
};

/// A person on a server, at their Discord client.
///
/// What that client could not send is not sent, and the answer's failure is
/// [`Failure::Refused`]. The `forge` methods skip those checks. A press acts on the [`Message`] it
/// is given, like a client that has not yet heard of later edits or of the deletion.
#[derive(Clone)]
pub struct Member {
    shared: Arc<Shared>,
    server: u64,
    id: u64,
}

impl Member {
    pub(crate) fn new(shared: &Arc<Shared>, server: u64, id: u64) -> Self {
        Self { shared: shared.clone(), server, id }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// The account's name, whatever the nickname.
    pub fn name(&self) -> String {
        self.shared.read(|world| world.users[&self.id].name.clone())
    }

    pub fn set_nick(&self, nick: &str) {
        self.shared.change(|world| {
            world
                .server_mut(self.server)
                .members
                .entry(self.id)
                .and_modify(|member| member.nick = Some(nick.into()));
        });
    }

    /// Sets the client's language, such as `uk` or `en-US`.
    pub fn set_locale(&self, locale: &str) {
        self.shared.change(|world| {
            world.users.entry(self.id).and_modify(|user| user.locale = locale.into());
        });
    }

    pub fn give_role(&self, role: u64) {
        self.shared.change(|world| world.server_mut(self.server).set_role(self.id, role, true));
    }

    pub fn take_role(&self, role: u64) {
        self.shared.change(|world| world.server_mut(self.server).set_role(self.id, role, false));
    }

    pub fn roles(&self) -> Vec<u64> {
        self.shared.read(|world| {
            world
                .membership(self.server, self.id)
                .iter()
                .flat_map(|member| &member.roles)
                .copied()
                .collect()
        })
    }

    /// The ephemeral messages this member still has on this server, oldest first.
    pub fn private_messages(&self) -> Vec<Message> {
        self.shared.read(|world| {
            let own = world
                .posts
                .values()
                .filter(|post| post.only_for == Some(self.id) && post.server == self.server);
            own.map(|post| Message::new(&self.shared, world, post)).collect()
        })
    }

    /// Dismisses one of this member's ephemeral messages.
    pub fn dismiss(&self, message: &Message) {
        if message.only_for == Some(self.id) {
            self.shared.change(|world| world.posts.remove(&message.id));
        }
    }

    /// Writes a plain chat message.
    ///
    /// # Errors
    /// When the member may not write there, or the text is empty or too long.
    pub fn say(&self, channel: u64, text: &str) -> Result<Message, Failure> {
        self.say_with(channel, text, &[])
    }

    /// Uploads a file, and returns the id to give in a message, an option or a form.
    pub fn upload(&self, name: &str, bytes: &[u8]) -> u64 {
        self.shared.change(|world| world.upload(name, bytes))
    }

    /// Writes a plain chat message with uploaded files, and perhaps no text.
    ///
    /// # Errors
    /// As [`Member::say`].
    pub fn say_with(&self, channel: u64, text: &str, files: &[u64]) -> Result<Message, Failure> {
        let said = self.shared.change(|world| {
            let id = world.say(channel, self.id, text, files)?;
            world.post(id).map(|post| Message::new(&self.shared, world, post))
        });
        said.or_else(|error| refuse(error.explain()))
    }

    /// Runs a slash command such as `"game finish"`. `options` is an object by option name; ids
    /// may be numbers or strings.
    pub async fn command(&self, channel: u64, path: &str, options: Value) -> Answer {
        self.send(|world| command::ask(world, self.id, channel, path, &options, None)).await
    }

    /// Chooses a command from the Apps menu of the member `target`.
    pub async fn user_command(&self, channel: u64, name: &str, target: u64) -> Answer {
        self.send(|world| command::ask_on_user(world, self.id, channel, name, target)).await
    }

    /// Chooses a command from the Apps menu of the message `target`.
    pub async fn message_command(&self, name: &str, target: u64) -> Answer {
        self.send(|world| command::ask_on_message(world, self.id, name, target)).await
    }

    /// Asks for suggestions for the option `focused`. What is typed so far is its entry in
    /// `options`, if there is one.
    pub async fn autocomplete(
        &self,
        channel: u64,
        path: &str,
        focused: &str,
        options: Value,
    ) -> Answer {
        let options = json!({ focused: "" }).with(options);
        self.send(|world| command::ask(world, self.id, channel, path, &options, Some(focused)))
            .await
    }

    /// Presses the button with this label, emoji (a custom one by its name) or custom id.
    pub async fn press(&self, message: &Message, button: &str) -> Answer {
        self.send(|_| component::press(self.on_screen(message)?, button)).await
    }

    /// Chooses in the first menu: options by value or label; users, roles and channels by id.
    /// To choose nothing, pass `&[""; 0]`.
    pub async fn select(&self, message: &Message, values: &[impl ToString]) -> Answer {
        self.choose(message, None, values.iter().map(ToString::to_string).collect()).await
    }

    /// Chooses in the menu with this placeholder or custom id.
    pub async fn select_in(
        &self,
        message: &Message,
        menu: &str,
        values: &[impl ToString],
    ) -> Answer {
        self.choose(message, Some(menu), values.iter().map(ToString::to_string).collect()).await
    }

    /// Submits a form with `(label, value)` pairs. A field left out keeps its prefilled value.
    /// Repeat a menu's label to choose several values, or give `""` to choose none.
    pub async fn submit(&self, modal: &Modal, fields: &[(&str, &str)]) -> Answer {
        self.send(|world| component::submit(world, self.id, &modal.form, fields)).await
    }

    /// Sends a press with any custom id, from any message.
    pub async fn forge_press(&self, message: &Message, custom_id: &str) -> Answer {
        let data = json!({ "component_type": 2, "custom_id": custom_id });
        self.send(|_| Ok(component::on(&message.raw, data))).await
    }

    /// Sends a string selection with any custom id and values, from any message.
    pub async fn forge_select(
        &self,
        message: &Message,
        custom_id: &str,
        values: &[&str],
    ) -> Answer {
        let data = json!({ "component_type": 3, "custom_id": custom_id, "values": values });
        self.send(|_| Ok(component::on(&message.raw, data))).await
    }

    /// Sends an interaction of any type with any `data`, in an honest envelope.
    pub async fn forge(
        &self,
        channel: u64,
        kind: u8,
        data: Value,
        message: Option<&Message>,
    ) -> Answer {
        self.send(|_| {
            Ok(Ask { kind, channel, data, message: message.map(|message| message.raw.clone()) })
        })
        .await
    }

    async fn choose(&self, message: &Message, menu: Option<&str>, values: Vec<String>) -> Answer {
        self.send(|world| {
            component::select(world, self.id, self.on_screen(message)?, menu, &values)
        })
        .await
    }

    fn on_screen<'a>(&self, message: &'a Message) -> Result<&'a Value, Failure> {
        match message.only_for {
            Some(viewer) if viewer != self.id => refuse("only another member can see that message"),
            _ => Ok(&message.raw),
        }
    }

    async fn send(&self, build: impl FnOnce(&World) -> Result<Ask, Failure>) -> Answer {
        let ask = self.shared.read(build);
        Answer::new(&self.shared, interaction::run(&self.shared, self.id, ask).await)
    }
}

impl fmt::Debug for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name(), self.id)
    }
}
