//! What can go wrong.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use rules::Refusal;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub enum Error {
    /// 400: a wrong id, cursor, filter or field.
    Malformed,
    /// To Discord and back; 401 for a script or a form.
    SignInFirst,
    /// 403: a write without its token.
    StaleForm,
    NotFound,
    /// A rule said no: 400, 403, 404, 409 or 429.
    Refused(Refusal),
    /// Any status, with the cause in the visitor's language.
    Said(StatusCode, String),
    /// 503: the operator has yet to give these settings.
    Missing(Vec<&'static str>),
    /// 503: worth trying again.
    Busy,
    /// 507: the operator has to make room.
    DiskFull,
    /// 500. The cause is in the log, and never on the page.
    Fault,
}

impl Error {
    pub fn fault(cause: impl std::fmt::Display) -> Self {
        tracing::error!("a page failed: {cause:#}");
        Self::Fault
    }

    pub(super) fn status(&self) -> StatusCode {
        match self {
            Self::Malformed => StatusCode::BAD_REQUEST,
            Self::SignInFirst => StatusCode::UNAUTHORIZED,
            Self::StaleForm => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Refused(refusal) => shown(refusal).0,
            Self::Said(status, _) => *status,
            Self::Missing(_) | Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Self::Fault => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// A refusal's status, and what a visitor is told. Most of the bot's sentences speak of its buttons
/// and commands, or tell what only members may know.
pub(super) fn shown(refusal: &Refusal) -> (StatusCode, &Refusal) {
    use Refusal as R;
    let status = match refusal {
        R::NoSuchSeat
        | R::TurnsOutOfRange { .. }
        | R::UnknownVictory
        | R::UnknownNation
        | R::PlacesUnclear => StatusCode::BAD_REQUEST,
        R::NotAllowed | R::NotYourSave | R::NotInGame => StatusCode::FORBIDDEN,
        R::GameNotFound | R::NotSetUp | R::NoSuchSave => StatusCode::NOT_FOUND,
        R::NotInProgress | R::GameClosed | R::PastSeason | R::SaveInDoubt => StatusCode::CONFLICT,
        R::ResultWaits | R::WinnerQuit | R::NotOffered | R::NationBanned | R::NationsMissing => {
            StatusCode::CONFLICT
        }
        R::ProposalClosed | R::AlreadySeated | R::NewcomerSuspended { .. } => StatusCode::CONFLICT,
        R::TooManyUploads { .. } => StatusCode::TOO_MANY_REQUESTS,
        R::NotAModerator => return (StatusCode::FORBIDDEN, &R::NotAllowed),
        _ => return (StatusCode::CONFLICT, &R::NotAllowed),
    };
    (status, refusal)
}

/// Only the frame knows the visitor, so the error rides out to it in the response.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        if !error.is_passing() {
            return Self::fault(error);
        }
        tracing::warn!("a page gave up: {error}");
        if matches!(error, store::Error::DiskFull) { Self::DiskFull } else { Self::Busy }
    }
}

impl From<league::Error> for Error {
    fn from(error: league::Error) -> Self {
        match error {
            league::Error::Refused(refusal) => refusal.into(),
            league::Error::Store(error) => error.into(),
        }
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::fault(error)
    }
}
