//! Members' files and servers' icons. Their addresses come in messages, so none is trusted.

use std::time::Duration;

use reqwest::{StatusCode, Url};

use crate::{Discord, Error};

const FOLDERS: [&str; 3] = ["attachments", "ephemeral-attachments", "icons"];

#[derive(Debug, thiserror::Error)]
pub enum Unfetched {
    #[error("its address is not that of an attachment on the configured CDN")]
    Foreign,
    #[error("it is larger than allowed")]
    TooLarge,
    /// A redirect too.
    #[error("the CDN answered {0}")]
    Refused(StatusCode),
    /// Worth another try.
    #[error("{0}")]
    Interrupted(String),
}

impl From<reqwest::Error> for Unfetched {
    fn from(error: reqwest::Error) -> Self {
        Self::Interrupted(Error::from(error).to_string())
    }
}

impl Discord {
    /// Fetches an attachment from `cdn` and nowhere else. It sends no token, and the client
    /// follows no redirect.
    pub async fn download(
        &self,
        cdn: &str,
        url: &str,
        (most_bytes, most_time): (usize, Duration),
    ) -> Result<Vec<u8>, Unfetched> {
        // Compared once parsed, when no `..` is left in it.
        let url = Url::parse(url).map_err(|_| Unfetched::Foreign)?;
        let mut folders = FOLDERS.iter().flat_map(|name| Url::parse(&format!("{cdn}/{name}/")));
        if !folders.any(|folder| url.as_str().starts_with(folder.as_str())) {
            return Err(Unfetched::Foreign);
        }
        let response = self.carry(self.http.get(url).timeout(most_time)).await;
        let mut response = response.map_err(|error| Unfetched::Interrupted(error.to_string()))?;
        match response.status() {
            StatusCode::OK => {}
            status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                return Err(Unfetched::Interrupted(format!("the CDN answered {status}")));
            }
            status => return Err(Unfetched::Refused(status)),
        }
        let stated = usize::try_from(response.content_length().unwrap_or(0)).ok();
        let stated = stated.filter(|stated| *stated <= most_bytes).ok_or(Unfetched::TooLarge)?;
        let mut file = Vec::with_capacity(stated);
        while let Some(chunk) = response.chunk().await? {
            if file.len() + chunk.len() > most_bytes {
                return Err(Unfetched::TooLarge);
            }
            file.extend_from_slice(&chunk);
        }
        Ok(file)
    }
}
