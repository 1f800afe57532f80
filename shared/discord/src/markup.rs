//! Discord's message markup.

use ids::{ChannelId, MessageId, PlayerId, RoleId, ServerId};
use jiff::Timestamp;

/// Makes a user's text show as typed: no formatting, mention, link, emoji code or new line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut only_digits = true;
    for (at, c) in text.trim().chars().enumerate() {
        let starts_list = (at == 0 && c == '-') || (at > 0 && only_digits && c == '.');
        if starts_list || r"\`|*_~<>[]#@:".contains(c) {
            escaped.push('\\');
        }
        only_digits &= c.is_ascii_digit();
        match c {
            // These would reverse the rest of the line.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            '\u{2028}' | '\u{2029}' => escaped.push(' '),
            _ if c.is_control() => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// As [`escape`], but for words that are plain web addresses, which lead where they say.
pub fn escape_but_links(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/?#=&%+".contains(c);
    let word = |word: &str| match word.starts_with("https://") && word.chars().all(is_plain) {
        true => format!("<{word}>"),
        false => escape(word),
    };
    text.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

/// At most `chars` characters, the last an ellipsis if anything was cut.
pub fn shorten(text: &str, chars: usize) -> String {
    if text.chars().count() <= chars {
        return text.to_owned();
    }
    text.chars().take(chars.saturating_sub(1)).chain(['…']).collect()
}

pub fn user(id: PlayerId) -> String {
    format!("<@{id}>")
}

pub fn users(ids: &[PlayerId]) -> String {
    ids.iter().copied().map(user).collect::<Vec<_>>().join(" ")
}

pub fn role(id: RoleId) -> String {
    format!("<@&{id}>")
}

pub fn channel(id: ChannelId) -> String {
    format!("<#{id}>")
}

/// "in 3 hours"; the client keeps it counting.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// The date and time, in each reader's own zone.
pub fn date(time: Timestamp) -> String {
    format!("<t:{}:f>", time.as_second())
}

/// The date alone, in figures.
pub fn day(time: Timestamp) -> String {
    format!("<t:{}:d>", time.as_second())
}

pub fn url(server: ServerId, channel: ChannelId, message: Option<MessageId>) -> String {
    let message = message.map(|id| format!("/{id}")).unwrap_or_default();
    format!("https://discord.com/channels/{server}/{channel}{message}")
}
