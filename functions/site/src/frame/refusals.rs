//! A rule's refusal, as a status and a sentence.

use axum::http::StatusCode;
use rules::{Refusal, limits};
use text::say;

use super::Visitor;
use crate::{parts, tr};

pub fn status(refusal: &Refusal) -> StatusCode {
    use Refusal as R;
    match refusal {
        R::NoSuchSeat | R::TurnsOutOfRange | R::UnknownVictory | R::UnknownNation => {
            StatusCode::BAD_REQUEST
        }
        R::NotAllowed | R::NotYourSave | R::NotInGame | R::NotAModerator => StatusCode::FORBIDDEN,
        R::GameNotFound | R::NotSetUp | R::NoSuchSave => StatusCode::NOT_FOUND,
        R::TooManyUploads { .. } => StatusCode::TOO_MANY_REQUESTS,
        _ => StatusCode::CONFLICT,
    }
}

/// In the bot's words, wherever they fit a page.
pub fn cause(visitor: &Visitor, refusal: &Refusal) -> String {
    let text = visitor.words.bot();
    match refusal {
        Refusal::NotSetUp => tr!(visitor, "error-not-set-up"),
        Refusal::GameNotFound => tr!(visitor, "error-no-such-game"),
        Refusal::NotInGame => tr!(visitor, "error-no-seat"),
        Refusal::NotInProgress => tr!(visitor, "error-game-ended"),
        Refusal::NotOffered => tr!(visitor, "error-not-offered"),
        Refusal::NoSuchSeat => say!(text, "refusal-no-such-seat"),
        Refusal::NationsMissing => say!(text, "refusal-nations-missing"),
        Refusal::NationBanned => say!(text, "refusal-nation-banned"),
        Refusal::UnknownNation => say!(text, "refusal-unknown-nation"),
        Refusal::UnknownVictory => say!(text, "refusal-unknown-victory"),
        Refusal::TurnsOutOfRange => {
            let (min, max) = limits::TURNS.into_inner();
            say!(text, "refusal-turns", min = min, max = max)
        }
        Refusal::GameClosed => say!(text, "refusal-game-closed"),
        Refusal::NoSuchSave => say!(text, "refusal-no-such-save"),
        Refusal::SaveInDoubt => say!(text, "refusal-save-in-doubt"),
        Refusal::NotYourSave => say!(text, "refusal-not-your-save"),
        Refusal::NewcomerSuspended { .. } => tr!(visitor, "substitution-no-seat"),
        Refusal::AlreadySeated => say!(text, "refusal-already-seated"),
        Refusal::ProposalClosed => tr!(visitor, "substitution-gone"),
        Refusal::PastSeason => tr!(visitor, "substitution-past-season"),
        Refusal::TooManyUploads { next_at } => {
            let next = tr!(visitor, "attach-next-at", time = parts::not_before(visitor, *next_at));
            format!("{}. {next}", tr!(visitor, "attach-too-many"))
        }
        _ => say!(text, "refusal-not-allowed"),
    }
}
