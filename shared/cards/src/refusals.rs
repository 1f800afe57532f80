//! Saying no, and saying what to mend.

use discord::{Message, markup, permissions::Permissions as Bit};
use rules::{Purpose, Refusal};
use screens::Trouble;
use text::{Detail, Text, say};

use crate::parts::joined;

pub fn refusal(text: Text, refusal: &Refusal) -> Message {
    Message::text(text::refusal(text, refusal, |detail| match detail {
        Detail::Mention(player) => markup::user(player),
        Detail::Role(role) => markup::role(role),
        Detail::Time(at) => markup::date(at),
        Detail::Countdown(to) => markup::relative(to),
        Detail::Typed(words) => markup::escape(words),
        Detail::Permissions(lacking) => permission_names(text, lacking),
    }))
}

/// What is wrong, and how to mend it.
pub fn trouble(text: Text, trouble: &Trouble) -> String {
    let purpose_name = |purpose: &Purpose| text.of("purpose", purpose.key());
    match trouble {
        Trouble::Lacks { channel, permissions } => say!(
            text,
            "trouble-lacks",
            permissions = permission_names(text, *permissions),
            channel = markup::channel(*channel),
        ),
        Trouble::ChannelGone { purpose } => {
            let command = match purpose {
                Purpose::Gathering | Purpose::History => "`/guild setup`",
                Purpose::Notifications => "`/guild notifications configure`",
                Purpose::Log => "`/guild log_channel`",
            };
            say!(text, "trouble-channel-gone", purpose = purpose_name(purpose), command = command)
        }
        Trouble::PanelGone => say!(text, "trouble-panel-gone"),
        Trouble::LeaderboardGone => say!(text, "trouble-leaderboard-gone"),
        Trouble::ThreadLocked { thread } => {
            say!(text, "trouble-thread-locked", thread = markup::channel(*thread))
        }
        Trouble::TooManyThreads => say!(text, "trouble-too-many-threads"),
        Trouble::TwoFactor => say!(text, "trouble-two-factor"),
        Trouble::Filtered { channel } => {
            say!(text, "trouble-filtered", channel = markup::channel(*channel))
        }
        Trouble::CannotCreateChannel { purpose } => {
            say!(text, "trouble-cannot-create", purpose = purpose_name(purpose))
        }
        Trouble::CannotGiveRole { role } => say!(text, "trouble-role", role = markup::role(*role)),
    }
}

fn permission_names(text: Text, permissions: u64) -> String {
    let names = [
        (Bit::VIEW_CHANNEL, say!(text, "permission-view-channel")),
        (Bit::SEND_MESSAGES, say!(text, "permission-send-messages")),
        (Bit::EMBED_LINKS, say!(text, "permission-embed-links")),
        (Bit::ATTACH_FILES, say!(text, "permission-attach-files")),
        (Bit::READ_MESSAGE_HISTORY, say!(text, "permission-read-message-history")),
        (Bit::MENTION_EVERYONE, say!(text, "permission-mention-everyone")),
        (Bit::MANAGE_THREADS, say!(text, "permission-manage-threads")),
        (Bit::CREATE_PUBLIC_THREADS, say!(text, "permission-create-public-threads")),
        (Bit::SEND_MESSAGES_IN_THREADS, say!(text, "permission-send-messages-in-threads")),
    ];
    let lacking = names.into_iter().filter(|(bit, _)| permissions & bit.bits() != 0);
    joined(lacking.map(|(_, name)| format!("**{name}**")), ", ")
}
