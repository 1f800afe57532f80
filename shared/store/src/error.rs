use aws_sdk_dynamodb::error::{DisplayErrorContext, ProvideErrorMetadata, SdkError};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Someone else wrote first. Nothing was written; read again and retry.
    #[error("another write got there first")]
    Conflict,
    /// A timeout, throttling or an outage. A write may or may not have landed.
    #[error("the table did not answer: {0}")]
    Unavailable(String),
    /// Only on one machine. Nothing was written, and nothing will be until the operator makes room.
    #[error("the disk is full: free some space on it")]
    DiskFull,
    /// Retrying will not help: the table is missing, access is denied, or the request is wrong.
    #[error("the table refused: {0}")]
    Refused(String),
    #[error("{key} has format {found}, newer than this release reads: upgrade CivBot")]
    NewerFormat { key: String, found: u32 },
    #[error("{key} is damaged: {cause}")]
    Damaged { key: String, cause: String },
}

impl Error {
    /// The error code by which the embedded table says [`Self::DiskFull`].
    pub const DISK_FULL: &str = "DiskFull";

    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Conflict | Self::Unavailable(_) | Self::DiskFull)
    }
}

impl<E: ProvideErrorMetadata + std::error::Error + 'static> From<SdkError<E>> for Error {
    fn from(error: SdkError<E>) -> Self {
        let cause = match (error.code(), error.message()) {
            (Some(code), message) => format!("{code}: {}", message.unwrap_or_default()),
            (None, _) => DisplayErrorContext(&error).to_string(),
        };
        match error.code() {
            Some("ConditionalCheckFailedException" | "TransactionConflictException") => {
                Self::Conflict
            }
            Some("TransactionCanceledException") if !cause.contains("ValidationError") => {
                Self::Conflict
            }
            Some(
                "TransactionCanceledException"
                | "ValidationException"
                | "ResourceNotFoundException"
                | "AccessDeniedException"
                | "UnrecognizedClientException",
            ) => Self::Refused(cause),
            Some(Self::DISK_FULL) => Self::DiskFull,
            _ => Self::Unavailable(cause),
        }
    }
}

impl From<aws_sdk_dynamodb::error::BuildError> for Error {
    fn from(error: aws_sdk_dynamodb::error::BuildError) -> Self {
        Self::Refused(error.to_string())
    }
}
