//! The sentence for each refusal, in Discord and on the site.

use ids::PlayerId;
use jiff::Timestamp;
use rules::{Refusal, limits};

use crate::{Text, say};

/// A part of a sentence that Discord and a page write differently.
pub enum Detail<'a> {
    Mention(PlayerId),
    Role(ids::RoleId),
    Time(Timestamp),
    Countdown(Timestamp),
    Typed(&'a str),
    Permissions(u64),
}

pub fn refusal(text: Text, refusal: &Refusal, write: impl Fn(Detail) -> String) -> String {
    use Detail::{Countdown, Mention, Permissions, Time, Typed};
    use Refusal as R;
    match refusal {
        R::TooLong { limit } => say!(text, "refusal-too-long", limit = *limit),
        R::Suspended { until, reason } => {
            let (until, reason) = (write(Time(*until)), write(Typed(reason)));
            say!(text, "refusal-suspended", until = until, reason = reason)
        }
        R::AlreadyBanned { by } => {
            say!(text, "refusal-already-banned", player = write(Mention(*by)))
        }
        R::BanLimit { limit } => say!(text, "refusal-ban-limit", limit = *limit),
        R::NotifiedRecently { again_at } => {
            say!(text, "refusal-notified-recently", when = write(Countdown(*again_at)))
        }
        R::TooManyGatherings => {
            say!(text, "refusal-too-many-gatherings", limit = limits::OWN_GATHERINGS)
        }
        R::TooManyNotifications { again_at } => {
            say!(text, "refusal-too-many-notifications", when = write(Countdown(*again_at)))
        }
        R::TurnsOutOfRange { max } => say!(text, "refusal-turns-out-of-range", min = 1, max = *max),
        R::NewcomerSuspended { until } => {
            say!(text, "refusal-newcomer-suspended", until = write(Time(*until)))
        }
        R::TooManyRulings => {
            say!(text, "refusal-too-many-rulings", limit = limits::RULINGS_PER_GAME)
        }
        R::PlayedTogether { game } => say!(text, "refusal-played-together", number = *game),
        R::TooManySeasons => {
            say!(text, "refusal-too-many-seasons", limit = limits::SEASONS_AT_ONCE)
        }
        R::TooManyServerBans => {
            say!(text, "refusal-too-many-server-bans", limit = limits::SERVER_BANS)
        }
        R::CooldownOutOfRange => {
            let (min, max) = limits::COOLDOWN_MINUTES.into_inner();
            say!(text, "refusal-cooldown-out-of-range", min = min, max = max)
        }
        R::DaysOutOfRange => {
            let (min, max) = limits::SUSPENSION_DAYS.into_inner();
            say!(text, "refusal-days-out-of-range", min = min, max = max)
        }
        R::TooManyNations => say!(text, "refusal-too-many-nations", limit = limits::OWN_NATIONS),
        R::LacksRole { role } => {
            say!(text, "refusal-lacks-role", role = write(Detail::Role(*role)))
        }
        R::TimeAmbiguous { one, other } => say!(
            text,
            "refusal-time-ambiguous",
            one = write(Time(*one)),
            other = write(Time(*other))
        ),
        R::TimePast { read } => say!(text, "refusal-time-past", read = write(Time(*read))),
        R::TimeTooFar { read } => say!(text, "refusal-time-too-far", read = write(Time(*read))),
        R::NobodyCalled { name } => say!(text, "refusal-nobody-called", name = write(Typed(name))),
        R::TooManyModes => say!(text, "refusal-too-many-modes", limit = limits::MODES),
        &R::OptionOutOfRange { option, min, max } => {
            say!(text, "refusal-option-out-of-range", option = option, min = min, max = max)
        }
        &R::MinAboveMax { min, max } => say!(text, "refusal-min-above-max", min = min, max = max),
        &R::UnevenTeams { players, teams } => {
            say!(text, "refusal-uneven-teams", players = players, teams = teams)
        }
        &R::ShortDraft { needed, left } => {
            say!(text, "refusal-short-draft", needed = needed, left = left)
        }
        R::TooFewNations(it) => say!(
            text,
            "refusal-too-few-nations",
            mode = &it.mode.name,
            needed = it.needed,
            kind = text.game_type(it.game_type),
            has = it.has,
            players = it.mode.rules.max_players,
            bans = it.mode.rules.bans,
            offers = it.mode.rules.offers,
            server = it.server_bans
        ),
        R::BotLacks { permissions } => {
            say!(text, "refusal-bot-lacks", permissions = write(Permissions(*permissions)))
        }
        plain => text.of("refusal", plain.into()),
    }
}
