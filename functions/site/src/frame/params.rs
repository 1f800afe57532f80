//! Reading and writing an address's query.

use std::{fmt::Display, str::FromStr};

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
};
use text::Text;

use super::{Error, Result, Visitor};

/// The parameters that a handler has yet to take. An empty one counts as none, as forms send them.
pub struct Params {
    pairs: Vec<(String, String)>,
    text: Text,
    /// Whether the same view has a shorter address.
    pub had_blanks: bool,
}

impl Params {
    pub fn take<T: FromStr>(&mut self, name: &str) -> Result<Option<T>> {
        Ok(self.take_up_to(1, name)?.pop())
    }

    pub fn take_up_to<T: FromStr>(&mut self, most: usize, name: &str) -> Result<Vec<T>> {
        let values: Vec<_> = self.pairs.extract_if(.., |(key, _)| key == name).collect();
        if values.len() > most {
            return Err(self.wrong(name));
        }
        values.iter().map(|(_, value)| value.parse().map_err(|_| self.wrong(name))).collect()
    }

    /// One of the server's modes, by its key or its name.
    pub fn mode<'a>(&mut self, visitor: &'a Visitor) -> Result<Option<&'a rules::Mode>> {
        self.text("mode")?
            .map(|typed| visitor.settings.find_mode(&typed).ok_or_else(|| self.wrong("mode")))
            .transpose()
    }

    /// By its key. A list must have it, or an admin have added it.
    pub fn nation(&mut self, visitor: &Visitor, name: &str) -> Result<Option<rules::Nation>> {
        let is_known =
            |it: &_| visitor.settings.nation_name(*it, visitor.text.language()).is_some();
        let nation = self.take(name)?;
        nation.map(|it| Some(it).filter(is_known).ok_or_else(|| self.wrong(name))).transpose()
    }

    pub fn flag(&mut self, name: &str) -> Result<bool> {
        Ok(self.take(name)?.unwrap_or(false))
    }

    /// Something that a visitor has typed.
    pub fn text(&mut self, name: &str) -> Result<Option<String>> {
        const MOST_CHARS: usize = 100;
        match self.take::<String>(name)? {
            Some(text) if text.chars().count() > MOST_CHARS => Err(self.wrong(name)),
            text => Ok(text),
        }
    }

    /// For the API, where a misspelt filter must not pass for one that matches everything. A page
    /// shows its filters, and ignores what is left: other sites add their own marks to links.
    pub fn finish(&self) -> Result<()> {
        self.pairs.first().map_or(Ok(()), |(name, _)| Err(self.wrong(name)))
    }

    pub fn wrong(&self, name: &str) -> Error {
        let name: String = name.chars().take(30).collect();
        Error::Said(StatusCode::BAD_REQUEST, say!(self.text, "error-parameter", name = name))
    }
}

impl<S: Sync> FromRequestParts<S> for Params {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self> {
        let text = Visitor::from_request_parts(request, state).await?.text;
        let query = form_urlencoded::parse(request.uri.query().unwrap_or_default().as_bytes());
        let (blanks, pairs): (Vec<_>, _) = query
            .map(|(name, value)| (name.into_owned(), value.trim().to_owned()))
            .partition(|(_, value)| value.is_empty());
        Ok(Self { pairs, text, had_blanks: !blanks.is_empty() })
    }
}

pub fn param(name: &'static str, value: Option<impl Display>) -> Option<(&'static str, String)> {
    value.map(|value| (name, value.to_string()))
}

/// `path`, with each [`param`] that has a value.
pub fn address(
    path: &str,
    params: impl IntoIterator<Item = Option<(&'static str, String)>>,
) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    match query.extend_pairs(params.into_iter().flatten()).finish() {
        query if query.is_empty() => path.to_owned(),
        query => format!("{path}?{query}"),
    }
}
