//! Writing messages, by whichever route they arrive.

use serde_json::{Value, json};

use super::{Attachment, Cause, EPHEMERAL, LOADING, Post, World};
use crate::{
    error::{ApiError, ApiResult},
    json::Json,
    validate,
};

impl World {
    /// Stores a new message. It may be ephemeral only when an interaction is its `cause`.
    pub fn create_post(
        &mut self,
        channel: u64,
        author: u64,
        body: &Value,
        uploads: &[Attachment],
        cause: Option<&Cause>,
    ) -> ApiResult<u64> {
        validate::message(body, &self.app, cause.is_some())?;
        let mut post = self.blank_post(channel, author, body["flags"].id().unwrap_or(0), cause)?;
        self.fill(&mut post, body, uploads)?;
        if post.only_for.is_none() {
            post.pinged = post.mentioned.clone();
        }
        Ok(self.publish(post))
    }

    /// Stores the "thinking…" message of a deferred answer.
    pub fn create_placeholder(
        &mut self,
        channel: u64,
        flags: u64,
        cause: &Cause,
    ) -> ApiResult<u64> {
        let post = self.blank_post(channel, super::BOT, flags | LOADING, Some(cause))?;
        Ok(self.publish(post))
    }

    /// Changes the fields that `body` names. Who sees the message cannot change.
    pub fn edit_post(&mut self, id: u64, body: &Value, uploads: &[Attachment]) -> ApiResult<()> {
        validate::message(body, &self.app, true)?;
        let mut post = self.post(id)?.clone();
        if post.only_for.is_none() {
            self.check_unarchived(self.channel(post.channel)?)?;
        }
        self.fill(&mut post, body, uploads)?;
        if post.flags & LOADING == 0 {
            post.edited = Some(self.now);
        }
        post.flags = body["flags"].id().unwrap_or(post.flags) & !(LOADING | EPHEMERAL)
            | post.flags & EPHEMERAL;
        self.posts.insert(id, post);
        Ok(())
    }

    /// A plain chat message from a person, whose mentions all count.
    pub fn say(&mut self, channel: u64, author: u64, text: &str, files: &[u64]) -> ApiResult<u64> {
        self.check_can_send(channel, author)?;
        // As the parts of a request, which are numbered from 0.
        let mut uploads: Vec<_> = files.iter().filter_map(|id| self.uploads.remove(id)).collect();
        uploads.iter_mut().zip(0..).for_each(|(file, part)| file.id = part);
        let listed: Value = (0..files.len()).map(|part| json!({ "id": part })).collect();
        let mentions = json!({ "parse": ["users", "roles", "everyone"] });
        let body = json!({ "content": text, "attachments": listed, "allowed_mentions": mentions });
        self.create_post(channel, author, &body, &uploads, None)
    }

    fn blank_post(
        &mut self,
        channel: u64,
        author: u64,
        flags: u64,
        cause: Option<&Cause>,
    ) -> ApiResult<Post> {
        Ok(Post {
            server: self.channel(channel)?.server,
            id: self.next_id(),
            channel,
            author,
            created: self.now,
            flags,
            only_for: cause.filter(|_| flags & EPHEMERAL != 0).map(|cause| cause.user),
            cause: cause.cloned(),
            ..Post::default()
        })
    }

    fn fill(&mut self, post: &mut Post, body: &Value, uploads: &[Attachment]) -> ApiResult<()> {
        self.attach(post, body, uploads)?;
        if let Some(content) = body.get("content") {
            post.content = content.text().trim().into();
            post.mentioned = self.effective_mentions(post, &body["allowed_mentions"]);
        }
        if let Some(embeds) = body.get("embeds") {
            post.embeds = shown_embeds(embeds.items());
        }
        if let Some(rows) = body.get("components") {
            post.components = numbered(rows.items());
        }
        if post.content.is_empty()
            && post.embeds.is_empty()
            && post.components.is_empty()
            && post.attachments.is_empty()
        {
            return Err(ApiError::EmptyMessage);
        }
        Ok(())
    }

    fn publish(&mut self, post: Post) -> u64 {
        let id = post.id;
        if let (None, Some(channel)) = (post.only_for, self.channels.get_mut(&post.channel)) {
            channel.last_message = Some(id);
            if let Some(thread) = &mut channel.thread {
                thread.wake(self.now);
                thread.members.extend(post.pinged.users.iter().chain([&post.author]));
            }
        }
        self.posts.insert(id, post);
        id
    }
}

/// Clients fold embeds that share a `url` into the first, so the text of the others is lost.
fn shown_embeds(embeds: &[Value]) -> Vec<Value> {
    let mut shown: Vec<Value> = Vec::new();
    for embed in embeds {
        if embed["url"].is_null() || shown.iter().all(|earlier| earlier["url"] != embed["url"]) {
            shown.push(embed.clone().with(json!({ "type": "rich" })));
        }
    }
    shown
}

/// Gives each row and control the numeric `id` that Discord adds.
fn numbered(rows: &[Value]) -> Vec<Value> {
    let mut count = 0;
    let mut number = |component: &mut Value| {
        count += 1;
        if component["id"].is_null() {
            component["id"] = json!(count);
        }
    };
    let mut rows = rows.to_vec();
    for row in &mut rows {
        number(row);
        row["components"].as_array_mut().into_iter().flatten().for_each(&mut number);
    }
    rows
}
