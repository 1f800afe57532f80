//! What the page can do: `POST /discord/api/{action}`, always with the acting `member`.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use axum::{
    Json,
    extract::{Path, State},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{helpers, id::Id, rejection::Rejection, view};
use crate::{
    Answer, Failure, Guild, Member, Message, Modal,
    json::Json as _,
    permissions::{MANAGE_CHANNELS, MANAGE_THREADS},
    shared::{Shared, lock},
    validate::LOCALES,
    world::BOT,
};

const LONGEST_SKIP: Duration = Duration::from_hours(24 * 366);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Command {
        channel: Id,
        command: String,
        #[serde(default)]
        options: Value,
    },
    Autocomplete {
        channel: Id,
        command: String,
        focused: String,
        #[serde(default)]
        options: Value,
    },
    UserCommand {
        channel: Id,
        command: String,
        target: Id,
    },
    MessageCommand {
        command: String,
        target: Id,
    },
    /// Answers with the `id` to give in a message, an option or a form.
    Upload {
        name: String,
        base64: String,
    },
    Press {
        message: Id,
        button: String,
    },
    Select {
        message: Id,
        menu: Option<String>,
        values: Vec<String>,
    },
    /// For the form that the member opened last. A value is a text, or a list for a menu.
    Submit {
        values: BTreeMap<String, Value>,
    },
    Say {
        channel: Id,
        text: String,
        #[serde(default)]
        files: Vec<Id>,
    },
    DeleteMessage {
        message: Id,
    },
    DeleteChannel {
        channel: Id,
    },
    Locale {
        locale: String,
    },
    GuildLocale {
        locale: String,
    },
    Skip {
        seconds: u64,
    },
    Fill {
        message: Id,
    },
    Pick {
        message: Id,
    },
}

pub async fn act(
    State(shared): State<Arc<Shared>>,
    Path(name): Path<String>,
    Json(body): Json<Value>,
) -> Result<Json<Value>, Rejection> {
    let actor = Actor::find(shared, &body)?;
    let action = serde_json::from_value(json!({ name: body })).map_err(Rejection::new)?;
    // Spawned, so that closing the tab does not abandon an interaction halfway.
    tokio::spawn(async move { actor.perform(action).await })
        .await
        .map_err(Rejection::new)?
        .map(Json)
}

struct Actor {
    shared: Arc<Shared>,
    guild: Guild,
    member: Member,
}

impl Actor {
    fn find(shared: Arc<Shared>, body: &Value) -> Result<Self, Rejection> {
        let found = body["member"].id().filter(|&id| id != BOT).and_then(|id| {
            shared.read(|world| {
                let mut servers =
                    world.servers.values().filter(|server| server.members.contains_key(&id));
                Some((
                    servers.find(|server| body["guild"].id().is_none_or(|it| it == server.id))?.id,
                    id,
                ))
            })
        });
        let (server, id) =
            found.ok_or_else(|| Rejection::new("`member` must be the id of a member"))?;
        Ok(Self {
            guild: Guild::new(&shared, server),
            member: Member::new(&shared, server, id),
            shared,
        })
    }

    async fn perform(&self, action: Action) -> Result<Value, Rejection> {
        let Self { shared, guild, member } = self;
        match action {
            Action::Command { channel, command, options } => {
                return self.report(&member.command(channel.0, &command, options).await);
            }
            Action::Autocomplete { channel, command, focused, options } => {
                return self
                    .report(&member.autocomplete(channel.0, &command, &focused, options).await);
            }
            Action::UserCommand { channel, command, target } => {
                return self.report(&member.user_command(channel.0, &command, target.0).await);
            }
            Action::MessageCommand { command, target } => {
                return self.report(&member.message_command(&command, target.0).await);
            }
            Action::Upload { name, base64 } => {
                let bytes = BASE64_STANDARD.decode(base64).map_err(Rejection::new)?;
                return Ok(json!({ "id": member.upload(&name, &bytes).to_string() }));
            }
            Action::Press { message, button } => {
                return self.report(&member.press(&self.message(message)?, &button).await);
            }
            Action::Select { message, menu, values } => {
                let message = self.message(message)?;
                return self.report(&match menu {
                    Some(menu) => member.select_in(&message, &menu, &values).await,
                    None => member.select(&message, &values).await,
                });
            }
            Action::Submit { values } => return self.submit(&values).await,
            Action::Say { channel, text, files } => {
                let files: Vec<_> = files.iter().map(|file| file.0).collect();
                _ = member.say_with(channel.0, &text, &files).map_err(Rejection::new)?
            }
            Action::DeleteMessage { message } => {
                let allowed = shared.read(|world| {
                    world.post(message.0).map(|it| view::may_delete(world, it, member.id()))
                });
                if !allowed.map_err(Rejection::new)? {
                    return Err(Rejection::new("Missing Permissions"));
                }
                guild.delete_message(message.0);
            }
            Action::DeleteChannel { channel } => {
                let allowed = shared.read(|world| {
                    let is_thread = world.channel(channel.0)?.thread.is_some();
                    world
                        .reach(
                            channel.0,
                            member.id(),
                            if is_thread { MANAGE_THREADS } else { MANAGE_CHANNELS },
                        )
                        .map(drop)
                });
                allowed.map_err(Rejection::new)?;
                guild.delete_channel(channel.0);
            }
            Action::Locale { locale } => member.set_locale(known(&locale)?),
            Action::GuildLocale { locale } => guild.set_locale(known(&locale)?),
            Action::Skip { seconds } => self.skip(Duration::from_secs(seconds)).await?,
            Action::Fill { message } => {
                helpers::fill(shared, member, &self.message(message)?).await?
            }
            Action::Pick { message } => {
                helpers::pick(shared, member, &self.message(message)?).await?
            }
        }
        Ok(json!({}))
    }

    async fn submit(&self, values: &BTreeMap<String, Value>) -> Result<Value, Rejection> {
        let form = lock(&self.shared.open_forms).get(&self.member.id()).cloned();
        let modal =
            Modal { form: form.ok_or_else(|| Rejection::new("This member has no form open"))? };
        let mut fields = Vec::new();
        for (name, value) in values {
            match value.items() {
                [] => fields.push((name.as_str(), value.text())),
                chosen => fields.extend(chosen.iter().map(|value| (name.as_str(), value.text()))),
            }
        }
        let answer = self.member.submit(&modal, &fields).await;
        if answer.failure.is_none() {
            lock(&self.shared.open_forms).remove(&self.member.id());
        }
        self.report(&answer)
    }

    async fn skip(&self, by: Duration) -> Result<(), Rejection> {
        let skip_ahead = self
            .shared
            .config
            .skip_ahead
            .as_ref()
            .ok_or_else(|| Rejection::new("This clock cannot be moved"))?;
        if by > LONGEST_SKIP {
            return Err(Rejection::new("Skip a year at most"));
        }
        skip_ahead(by).await;
        // Threads may have been archived, so pages must look again.
        self.shared.change(|_| ());
        Ok(())
    }

    fn message(&self, id: Id) -> Result<Message, Rejection> {
        Message::find(&self.shared, id.0).ok_or_else(|| Rejection::new("Unknown Message"))
    }

    fn report(&self, answer: &Answer) -> Result<Value, Rejection> {
        if let Some(Failure::Refused(why)) = &answer.failure {
            return Err(Rejection::new(why));
        }
        let modal = answer.try_modal();
        if let Some(modal) = &modal {
            lock(&self.shared.open_forms).insert(self.member.id(), modal.form.clone());
        }
        Ok(json!({
            "kind": answer.kind, "text": answer.text(), "failure": answer.failure.as_ref().map(ToString::to_string),
            "message": answer.try_message().map(|message| message.raw), "modal": modal.as_ref().map(Modal::raw),
            "choices": answer.failure.is_none().then(|| &answer.raw["data"]["choices"]),
        }))
    }
}

fn known(locale: &str) -> Result<&str, Rejection> {
    if LOCALES.contains(&locale) {
        Ok(locale)
    } else {
        Err(Rejection::new("Not one of Discord's locales"))
    }
}
