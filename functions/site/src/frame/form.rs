//! The way of every write: POST, a session, its CSRF token, and a receipt.

use axum::{
    Form,
    body::{Body, to_bytes},
    extract::{FromRequest, FromRequestParts, Request},
    http::Method,
};
use serde::de::DeserializeOwned;
use store::{FormReceipt, Txn};

use super::{Error, Result, SignedIn, secrets};

const FORM_BYTES: usize = 16 << 10;

/// A form that a signed-in visitor posted with their [token](super::Visitor::token_field).
pub struct Submitted<T = NoFields> {
    pub by: SignedIn,
    pub fields: T,
    receipt: FormReceipt,
}

#[derive(serde::Deserialize)]
pub struct NoFields {}

impl<T> Submitted<T> {
    /// Commits `work` with a receipt. A repeat of this submission finds it, and does nothing.
    pub async fn once<F>(&self, work: impl Fn(Txn) -> F) -> Result<()>
    where
        F: Future<Output = league::Result<()>>,
    {
        let (work, receipt) = (&work, &self.receipt);
        let guarded = |txn: Txn| async move {
            if txn.get::<FormReceipt>(receipt.hash.clone()).await?.is_none() {
                txn.put(receipt);
                work(txn).await?;
            }
            Ok(())
        };
        Ok(self.by.site.league.transact(self.by.txn.server(), guarded).await?)
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Submitted<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let (mut head, body) = request.into_parts();
        let by = SignedIn::from_request_parts(&mut head, state).await?;
        let body = to_bytes(body, FORM_BYTES).await.map_err(|_| Error::Malformed)?;
        let token = form_urlencoded::parse(&body).find(|(name, _)| name == "token");
        let token = token.filter(|_| head.method == Method::POST).ok_or(Error::StaleForm)?.1;
        by.check_token(&token)?;
        // Going back and choosing otherwise sends the same token, and is no repeat.
        let receipt = FormReceipt { hash: secrets::hash([by.here.as_bytes(), &body].join(&b' ')) };
        let form = Form::from_request(Request::from_parts(head, Body::from(body)), state).await;
        let Form(fields) = form.map_err(|_| Error::Malformed)?;
        Ok(Self { by, fields, receipt })
    }
}
