//! The S3 bucket that saves pass through. A browser puts its file there itself, because a request
//! to Lambda may hold only 6 MB.

mod object;
mod summary;

use std::time::Duration;

use aws_sdk_s3::{
    Client,
    error::{DisplayErrorContext, ProvideErrorMetadata},
    presigning::PresigningConfig,
};
use ids::ServerId;
pub use object::{Folder, Object};

/// How long a browser has to begin its upload.
pub const PERMIT_LASTS: Duration = Duration::from_secs(5 * 60);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the bucket failed: {0}")]
    Failed(String),
    #[error("a summary is damaged: {0}")]
    Damaged(String),
    #[error("a summary has format {0}, newer than this release reads: upgrade CivBot")]
    NewerFormat(u32),
}

fn failed(error: impl std::error::Error) -> Error {
    Error::Failed(DisplayErrorContext(error).to_string())
}

#[derive(Clone)]
pub struct Bucket {
    client: Client,
    name: String,
    origin: Option<String>,
}

/// Allows one `PUT` of one length to one key.
pub struct Permit {
    pub url: String,
    /// To be sent with it. They are signed, and so is the `Content-Length`.
    pub headers: Vec<(String, String)>,
}

impl Bucket {
    /// A bucket that browsers reach where the client does. This makes no call.
    pub async fn new(client: Client, name: impl Into<String>) -> Result<Self, Error> {
        let bucket = Self::behind_site(client, name);
        // Only the SDK knows which of S3's many addresses it will sign for.
        let sample = bucket.sign("sample".to_owned(), 1).await?;
        Ok(Self { origin: Some(split_origin(&sample.url).0.to_owned()), ..bucket })
    }

    /// A bucket whose uploads the site's own server passes on, so its permits name no host.
    pub fn behind_site(client: Client, name: impl Into<String>) -> Self {
        Self { client, name: name.into(), origin: None }
    }

    /// What a page must be allowed to connect to, besides its own origin.
    pub fn origin(&self) -> Option<&str> {
        self.origin.as_deref()
    }

    /// It works only while there is nothing at `object`.
    pub async fn permit(&self, object: &Object, length: u32) -> Result<Permit, Error> {
        let mut permit = self.sign(object.to_string(), length).await?;
        if self.origin.is_none() {
            permit.url = split_origin(&permit.url).1.to_owned();
        }
        Ok(permit)
    }

    pub async fn get(&self, object: &Object) -> Result<Option<Vec<u8>>, Error> {
        let get = self.client.get_object().bucket(&self.name).key(object.to_string());
        // The SDK's futures are large, and unboxed they would swell each one that awaits them.
        match Box::pin(get.send()).await {
            Ok(found) => Ok(Some(found.body.collect().await.map_err(failed)?.to_vec())),
            Err(error) if error.code() == Some("NoSuchKey") => Ok(None),
            Err(error) => Err(failed(error)),
        }
    }

    pub async fn put(&self, object: &Object, bytes: Vec<u8>) -> Result<(), Error> {
        let put = self.client.put_object().bucket(&self.name).key(object.to_string());
        Box::pin(put.body(bytes.into()).send()).await.map(drop).map_err(failed)
    }

    pub async fn delete(&self, object: &Object) -> Result<(), Error> {
        let delete = self.client.delete_object().bucket(&self.name).key(object.to_string());
        Box::pin(delete.send()).await.map(drop).map_err(failed)
    }

    /// All that a folder has of one server.
    pub async fn list(&self, folder: Folder, server: ServerId) -> Result<Vec<Object>, Error> {
        let list = self
            .client
            .list_objects_v2()
            .bucket(&self.name)
            .prefix(format!("{}/{server}-", folder.name()));
        let pages = Box::pin(list.into_paginator().send().try_collect()).await.map_err(failed)?;
        let keys = pages.iter().flat_map(|page| page.contents()).filter_map(|object| object.key());
        Ok(keys.filter_map(Object::from_key).collect())
    }

    async fn sign(&self, key: String, length: u32) -> Result<Permit, Error> {
        let put = self.client.put_object().bucket(&self.name).key(key);
        let put = put.content_length(length.into()).if_none_match("*");
        let lasting = PresigningConfig::expires_in(PERMIT_LASTS).map_err(failed)?;
        let signed = Box::pin(put.presigned(lasting)).await.map_err(failed)?;
        // A browser works the length out itself, and refuses to be told it.
        let headers = signed.headers().filter(|(name, _)| *name != "content-length");
        Ok(Permit {
            url: signed.uri().to_owned(),
            headers: headers.map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        })
    }
}

/// A client for these settings. An emulator has no host name for each bucket.
pub fn client(aws: &aws_config::SdkConfig) -> Client {
    let config = aws_sdk_s3::config::Builder::from(aws);
    Client::from_conf(config.force_path_style(aws.endpoint_url().is_some()).build())
}

fn split_origin(url: &str) -> (&str, &str) {
    url.split_at(url.match_indices('/').nth(2).map_or(url.len(), |(at, _)| at))
}
