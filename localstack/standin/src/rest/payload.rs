//! A request's body: JSON alone, or multipart with `payload_json` and `files[n]`.

use axum::{
    body::Bytes,
    extract::{DefaultBodyLimit, FromRequest, Multipart, Request, rejection::BytesRejection},
    http::{HeaderMap, StatusCode, header},
};
use serde_json::Value;

use crate::{
    error::{ApiError, ApiResult},
    world::Attachment,
};

pub const LARGEST_REQUEST: usize = 25 << 20;
const LARGEST_FILE: usize = 10 << 20;

#[derive(Default)]
pub struct Payload {
    /// `Null` when there is none.
    pub body: Value,
    /// Until it is attached, a file's id is the `n` of its part.
    pub uploads: Vec<Attachment>,
}

impl Payload {
    pub async fn read(
        headers: &HeaderMap,
        bytes: Result<Bytes, BytesRejection>,
    ) -> ApiResult<Self> {
        let bytes = bytes.map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => ApiError::TooLarge,
            _ => ApiError::InvalidJson,
        })?;
        let kind = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
        match kind.unwrap_or_default() {
            _ if bytes.is_empty() => Ok(Self::default()),
            kind if kind.starts_with("application/json") => {
                Ok(Self { body: json(&bytes)?, uploads: Vec::new() })
            }
            kind if kind.starts_with("multipart/form-data") => Self::in_parts(headers, bytes).await,
            _ => Err(ApiError::field(
                "",
                "CONTENT_TYPE_INVALID",
                "Expected Content-Type application/json or multipart/form-data",
            )),
        }
    }

    async fn in_parts(headers: &HeaderMap, bytes: Bytes) -> ApiResult<Self> {
        let mut request = Request::new(bytes.into());
        *request.headers_mut() = headers.clone();
        DefaultBodyLimit::disable().apply(&mut request);
        let mut parts = Multipart::from_request(request, &()).await.map_err(malformed)?;
        let (mut body, mut uploads) = (None, Vec::<Attachment>::new());
        while let Some(part) = parts.next_field().await.map_err(malformed)? {
            let name = part.name().unwrap_or_default().to_owned();
            let filename = part.file_name().map(String::from);
            let bytes = part.bytes().await.map_err(malformed)?;
            let number =
                name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok());
            match (number, filename) {
                _ if bytes.len() > LARGEST_FILE => return Err(ApiError::TooLarge),
                (None, None) if name == "payload_json" && body.is_none() => {
                    body = Some(json(&bytes)?)
                }
                (Some(number), Some(filename)) if uploads.iter().all(|it| it.id != number) => {
                    uploads.push(Attachment::new(number, filename, &bytes));
                }
                _ => {
                    let why = "Expected one payload_json, and each files[n] once, with a filename";
                    return Err(ApiError::field(&name, "FIELD_NOT_ALLOWED", why));
                }
            }
        }
        let missing =
            || ApiError::field("payload_json", "BASE_TYPE_REQUIRED", "This field is required");
        Ok(Self { body: body.ok_or_else(missing)?, uploads })
    }
}

fn json(bytes: &[u8]) -> ApiResult {
    serde_json::from_slice(bytes).map_err(|_| ApiError::InvalidJson)
}

fn malformed(cause: impl ToString) -> ApiError {
    ApiError::field("", "MULTIPART_INVALID", cause.to_string())
}
