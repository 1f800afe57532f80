//! Saying no, and saying what to mend.

use discord::{Message, markup, permissions::Permissions as Bit};
use rules::{Purpose, Refusal, Trouble, limits};
use text::{Text, say};

use crate::parts::joined;

pub fn refusal(text: Text, refusal: &Refusal) -> Message {
    use Refusal as R;
    Message::text(match refusal {
        R::NotSetUp => say!(text, "refusal-not-set-up"),
        R::BeingRestored => say!(text, "refusal-being-restored"),
        R::NotAllowed => say!(text, "refusal-not-allowed"),
        R::NotAModerator => say!(text, "refusal-not-a-moderator"),
        R::NotAnAdmin => say!(text, "refusal-not-an-admin"),
        R::MenuExpired => say!(text, "refusal-menu-expired"),
        R::TooLong { limit } => say!(text, "refusal-too-long", limit = *limit),

        R::CreationInProgress => say!(text, "refusal-creation-in-progress"),
        R::GatheringGone => say!(text, "refusal-gathering-gone"),
        R::Full => say!(text, "refusal-full"),
        R::NotInGathering => say!(text, "refusal-not-in-gathering"),
        R::NobodyToKick => say!(text, "refusal-nobody-to-kick"),
        R::NotEveryoneReady => say!(text, "refusal-not-everyone-ready"),
        R::Suspended { until, reason } => {
            say!(
                text,
                "refusal-suspended",
                until = markup::date(*until),
                reason = markup::escape(reason)
            )
        }
        R::AlreadyBanned { by } => say!(text, "refusal-already-banned", player = markup::user(*by)),
        R::BannedOnServer => say!(text, "refusal-banned-on-server"),
        R::BanLimit { limit } => say!(text, "refusal-ban-limit", limit = *limit),
        R::InvalidSteamLink => say!(text, "refusal-steam-link"),
        R::NotificationsOff => say!(text, "refusal-notifications-off"),
        R::NotifiedRecently { again_at } => {
            say!(text, "refusal-notified-recently", when = markup::relative(*again_at))
        }

        R::TooManyGatherings => say!(text, "refusal-gatherings", limit = limits::OWN_GATHERINGS),
        R::TooManyNotifications { again_at } => {
            say!(text, "refusal-notifications", when = markup::relative(*again_at))
        }
        R::GameNotFound => say!(text, "refusal-game-not-found"),
        R::NotInGame => say!(text, "refusal-not-in-game"),
        R::NotInProgress => say!(text, "refusal-not-in-progress"),
        R::NoSuchSeat => say!(text, "refusal-no-such-seat"),
        R::NationsMissing => say!(text, "refusal-nations-missing"),
        R::TurnsOutOfRange => {
            let (min, max) = limits::TURNS.into_inner();
            say!(text, "refusal-turns", min = min, max = max)
        }
        R::UnknownVictory => say!(text, "refusal-unknown-victory"),
        R::UnknownNation => say!(text, "refusal-unknown-nation"),
        R::NationBanned => say!(text, "refusal-nation-banned"),
        R::NotOffered => say!(text, "refusal-not-offered"),
        R::RedraftClosed => say!(text, "refusal-redraft-closed"),
        R::AlreadySeated => say!(text, "refusal-already-seated"),
        R::NewcomerSuspended { until } => {
            say!(text, "refusal-newcomer-suspended", until = markup::date(*until))
        }
        R::NotAPerson => say!(text, "refusal-not-a-person"),
        R::ProposalClosed => say!(text, "refusal-proposal-closed"),
        R::AlreadyAsked => say!(text, "refusal-already-asked"),
        R::ChooseTwoPlayers => say!(text, "refusal-choose-two"),

        R::NotFinished => say!(text, "refusal-not-finished"),
        R::NotEnded => say!(text, "refusal-not-ended"),
        R::ReasonMissing => say!(text, "refusal-reason-missing"),
        R::NothingChanges => say!(text, "refusal-nothing-changes"),
        R::TooManyRulings => say!(text, "refusal-rulings", limit = limits::RULINGS_PER_GAME),
        R::PastSeason => say!(text, "refusal-past-season"),
        R::ChangedSincePreview => say!(text, "refusal-changed"),
        R::ContestClosed => say!(text, "refusal-contest-closed"),
        R::AlreadyContested => say!(text, "refusal-already-contested"),
        R::NotContested => say!(text, "refusal-not-contested"),
        R::NoSuchPlaceholder => say!(text, "refusal-no-such-placeholder"),
        R::PlayedTogether { game } => say!(text, "refusal-played-together", number = *game),
        R::TooManySeasons => say!(text, "refusal-seasons", limit = limits::SEASONS_AT_ONCE),
        R::SeasonNameMissing => say!(text, "refusal-season-name-missing"),
        R::SeasonNameTaken => say!(text, "refusal-season-name-taken"),
        R::NotYourCard => say!(text, "refusal-not-your-card"),
        R::StillPlaying => say!(text, "refusal-still-playing"),

        R::GameClosed => say!(text, "refusal-game-closed"),
        R::NoSuchSave => say!(text, "refusal-no-such-save"),
        R::SaveInDoubt => say!(text, "refusal-save-in-doubt"),
        R::NotYourSave => say!(text, "refusal-not-your-save"),
        R::SeatPairedTwice => say!(text, "refusal-paired-twice"),
        R::TooManyUploads { .. } => say!(text, "refusal-uploads"),

        R::TooManyServerBans => say!(text, "refusal-server-bans", limit = limits::SERVER_BANS),
        R::UnknownTimeZone => say!(text, "refusal-time-zone"),
        R::CooldownOutOfRange => {
            let (min, max) = limits::COOLDOWN_MINUTES.into_inner();
            say!(text, "refusal-cooldown", min = min, max = max)
        }
        R::DaysOutOfRange => {
            let (min, max) = limits::SUSPENSION_DAYS.into_inner();
            say!(text, "refusal-days", min = min, max = max)
        }
        R::NotSuspended => say!(text, "refusal-not-suspended"),
        R::OwnSuspension => say!(text, "refusal-own-suspension"),
        R::ModeratorsSuspension => say!(text, "refusal-moderators-suspension"),
        R::RoleHasTwoUses => say!(text, "refusal-role-two-uses"),
        R::NotATextChannel => say!(text, "refusal-not-a-text-channel"),
        R::UnsuitableRole => say!(text, "refusal-unsuitable-role"),
        R::BotLacks { permissions } => {
            say!(text, "refusal-bot-lacks", permissions = permission_names(text, *permissions))
        }
    })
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
