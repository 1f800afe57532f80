//! The sentence for each refusal, in Discord and on the site.

use ids::PlayerId;
use jiff::Timestamp;
use rules::{Refusal, limits};

use crate::{Text, say};

/// A part of a sentence that Discord and a page write differently.
pub enum Detail<'a> {
    Mention(PlayerId),
    Time(Timestamp),
    Countdown(Timestamp),
    Typed(&'a str),
    Permissions(u64),
}

pub fn refusal(text: Text, refusal: &Refusal, write: impl Fn(Detail) -> String) -> String {
    use Detail::{Countdown, Mention, Permissions, Time, Typed};
    use Refusal as R;
    match refusal {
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
            let (until, reason) = (write(Time(*until)), write(Typed(reason)));
            say!(text, "refusal-suspended", until = until, reason = reason)
        }
        R::AlreadyBanned { by } => {
            say!(text, "refusal-already-banned", player = write(Mention(*by)))
        }
        R::BannedOnServer => say!(text, "refusal-banned-on-server"),
        R::BanLimit { limit } => say!(text, "refusal-ban-limit", limit = *limit),
        R::InvalidSteamLink => say!(text, "refusal-steam-link"),
        R::NotificationsOff => say!(text, "refusal-notifications-off"),
        R::NotifiedRecently { again_at } => {
            say!(text, "refusal-notified-recently", when = write(Countdown(*again_at)))
        }

        R::TooManyGatherings => say!(text, "refusal-gatherings", limit = limits::OWN_GATHERINGS),
        R::TooManyNotifications { again_at } => {
            say!(text, "refusal-notifications", when = write(Countdown(*again_at)))
        }
        R::GameNotFound => say!(text, "refusal-game-not-found"),
        R::NotInGame => say!(text, "refusal-not-in-game"),
        R::NotInProgress => say!(text, "refusal-not-in-progress"),
        R::NoSuchSeat => say!(text, "refusal-no-such-seat"),
        R::NationsMissing => say!(text, "refusal-nations-missing"),
        R::TurnsOutOfRange { max } => say!(text, "refusal-turns", min = 1, max = *max),
        R::UnknownVictory => say!(text, "refusal-unknown-victory"),
        R::UnknownNation => say!(text, "refusal-unknown-nation"),
        R::NationBanned => say!(text, "refusal-nation-banned"),
        R::NotOffered => say!(text, "refusal-not-offered"),
        R::RedraftClosed => say!(text, "refusal-redraft-closed"),
        R::AlreadySeated => say!(text, "refusal-already-seated"),
        R::NewcomerSuspended { until } => {
            say!(text, "refusal-newcomer-suspended", until = write(Time(*until)))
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
            say!(text, "refusal-bot-lacks", permissions = write(Permissions(*permissions)))
        }
    }
}
