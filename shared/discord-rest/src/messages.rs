use discord::{Message, Said};
use ids::{ChannelId, MessageId, Token};
use jiff::Timestamp;
use reqwest::{
    Method, RequestBuilder, Response,
    multipart::{Form, Part},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Discord, Error, code};

const DISCORD_EPOCH_MILLIS: i64 = 1_420_070_400_000;
pub const MESSAGES_PER_PAGE: usize = 100;
/// A lost message is among the first after its attempt began, even in a busy channel.
const PAGES_SEARCHED: usize = 5;

/// A message as Discord holds it.
#[derive(Debug, Deserialize)]
pub struct Sent {
    pub id: MessageId,
    #[serde(flatten)]
    pub body: Value,
}

impl Discord {
    /// A repeat with the same `nonce` within a few minutes returns the first message.
    pub async fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: &str,
    ) -> Result<MessageId, Error> {
        let route = (Method::POST, &*format!("/channels/{channel}/messages"));
        Ok(self.deliver(route, message, Some(nonce)).await?.json::<Sent>().await?.id)
    }

    pub async fn edit(&self, channel: ChannelId, id: MessageId, to: &Message) -> Result<(), Error> {
        let route = (Method::PATCH, &*message_path(channel, id));
        self.deliver(route, &to.clone().silent(), None).await.map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Error> {
        self.call(Method::DELETE, &message_path(channel, id), None).await.map(drop)
    }

    pub async fn turn_off_buttons(&self, channel: ChannelId, id: MessageId) -> Result<(), Error> {
        self.turn_off(&message_path(channel, id), |_| true).await
    }

    /// Turns off all of a reply's buttons and menus, if one has a custom id that `is_due`.
    pub async fn turn_off_reply(
        &self,
        token: &Token,
        is_due: impl Fn(&str) -> bool,
    ) -> Result<(), Error> {
        self.turn_off(&self.reply_path(token), is_due).await
    }

    async fn turn_off(&self, path: &str, is_due: impl Fn(&str) -> bool) -> Result<(), Error> {
        let mut message: Value = self.get(path).await?;
        let rows = message["components"].as_array_mut().into_iter().flatten();
        let controls = Vec::from_iter(
            rows.filter_map(|row| row.get_mut("components")?.as_array_mut()).flatten(),
        );
        if !controls.iter().any(|control| control["custom_id"].as_str().is_some_and(&is_due)) {
            return Ok(());
        }
        for control in controls.into_iter().filter_map(Value::as_object_mut) {
            control.insert("disabled".to_owned(), true.into());
        }
        let body =
            json!({ "components": message["components"], "allowed_mentions": { "parse": [] } });
        self.call(Method::PATCH, path, Some(body)).await.map(drop)
    }

    /// The bot's own messages in a channel from `since` on, oldest first.
    pub async fn own_messages(
        &self,
        channel: ChannelId,
        since: Timestamp,
    ) -> Result<Vec<Sent>, Error> {
        let bot = self.application.to_string();
        let mut after = first_id_at(since);
        let mut own = Vec::new();
        for _ in 0..PAGES_SEARCHED {
            let path =
                format!("/channels/{channel}/messages?after={after}&limit={MESSAGES_PER_PAGE}");
            let mut page: Vec<Sent> = self.get(&path).await?;
            page.sort_by_key(|message| message.id);
            let is_last = page.len() < MESSAGES_PER_PAGE;
            after = page.last().map_or(after, |newest| newest.id.0);
            own.extend(page.into_iter().filter(|message| message.body["author"]["id"] == *bot));
            if is_last {
                break;
            }
        }
        Ok(own)
    }

    /// One page of the messages that follow `after`, oldest first.
    pub async fn history(&self, channel: ChannelId, after: MessageId) -> Result<Vec<Said>, Error> {
        let path = format!("/channels/{channel}/messages?after={after}&limit={MESSAGES_PER_PAGE}");
        let mut page: Vec<Said> = self.get(&path).await?;
        page.sort_by_key(|message| message.id);
        Ok(page)
    }

    /// The newest message with a save, among the last page of them.
    pub async fn last_save(&self, channel: ChannelId) -> Result<Option<MessageId>, Error> {
        let page: Vec<Said> =
            self.get(&format!("/channels/{channel}/messages?limit={MESSAGES_PER_PAGE}")).await?;
        Ok(page
            .iter()
            .filter(|said| said.attachments.iter().any(|file| file.is_save()))
            .map(|said| said.id)
            .max())
    }

    /// Edits the private reply that an interaction's token reaches.
    pub async fn edit_reply(&self, token: &Token, to: &Message) -> Result<(), Error> {
        self.deliver((Method::PATCH, &self.reply_path(token)), to, None).await.map(drop)
    }

    pub async fn channel_of_reply(&self, token: &Token) -> Result<ChannelId, Error> {
        #[derive(Deserialize)]
        struct Reply {
            channel_id: ChannelId,
        }
        Ok(self.get::<Reply>(&self.reply_path(token)).await?.channel_id)
    }

    pub async fn delete_reply(&self, token: &Token) -> Result<(), Error> {
        self.call(Method::DELETE, &self.reply_path(token), None).await.map(drop)
    }

    /// Sends a further reply to an interaction that has had its answer.
    pub async fn follow_up(&self, token: &Token, message: &Value) -> Result<MessageId, Error> {
        let path = format!("/webhooks/{}/{}", self.application, token.expose());
        let request = self.request(Method::POST, &path).json(message);
        Ok(self.attempt(request).await?.json::<Sent>().await?.id)
    }

    pub async fn delete_follow_up(&self, token: &Token, id: MessageId) -> Result<(), Error> {
        let path = format!("/webhooks/{}/{}/messages/{id}", self.application, token.expose());
        self.call(Method::DELETE, &path, None).await.map(drop)
    }

    /// Where Discord has stopped a server's uploads, the message goes without its files.
    async fn deliver(
        &self,
        (method, path): (Method, &str),
        message: &Message,
        nonce: Option<&str>,
    ) -> Result<Response, Error> {
        let request =
            |message: &Message| with_body(self.request(method.clone(), path), message, nonce);
        match self.attempt(request(message)?).await {
            Err(error) if error.is(&[code::UPLOADS_LIMITED]) => {
                self.attempt(request(&message.clone().without_files())?).await
            }
            outcome => outcome,
        }
    }

    fn reply_path(&self, token: &Token) -> String {
        format!("/webhooks/{}/{}/messages/@original", self.application, token.expose())
    }
}

/// JSON, or multipart if files go with the message.
fn with_body(
    request: RequestBuilder,
    message: &Message,
    nonce: Option<&str>,
) -> Result<RequestBuilder, Error> {
    let mut body = json!(message);
    if let Some(nonce) = nonce {
        body["nonce"] = nonce.into();
        body["enforce_nonce"] = true.into();
    }
    if message.files().is_empty() {
        return Ok(request.json(&body));
    }
    let payload = Part::text(body.to_string()).mime_str("application/json")?;
    let mut form = Form::new().percent_encode_noop().part("payload_json", payload);
    for file in message.files() {
        let part = Part::bytes(file.bytes.clone()).file_name(file.filename.clone());
        form = form.part(format!("files[{}]", file.id), part.mime_str(file.media_type)?);
    }
    Ok(request.multipart(form))
}

fn message_path(channel: ChannelId, id: MessageId) -> String {
    format!("/channels/{channel}/messages/{id}")
}

/// Discord's ids begin with their time of creation.
pub fn first_id_at(time: Timestamp) -> u64 {
    u64::try_from(time.as_millisecond() - DISCORD_EPOCH_MILLIS).unwrap_or(0) << 22
}
