//! Who is asking.

use std::{ops::Deref, sync::Arc};

use axum::{
    extract::{FromRequestParts, Request},
    http::{HeaderMap, Method, header, request::Parts},
    response::Response,
};
use ids::PlayerId;
use jiff::{Timestamp, tz::TimeZone};
use league::sessions;
use maud::{Markup, html};
use rules::{Access, Actor, Language, Player, Rights, Settings};
use store::{Record, Session, Txn};
use text::{FluentArgs, Text};

use super::{Error, Result, cookies, language, outside::with_query, secrets};
use crate::Site;

/// Anyone at all.
#[derive(Clone)]
pub struct Visitor {
    pub site: Arc<Site>,
    pub text: Text,
    pub now: Timestamp,
    /// The server's, for a visitor who may see the league.
    pub zone: TimeZone,
    /// Likewise.
    pub settings: Arc<Settings>,
    /// The path and query that were asked for, without `lang`.
    pub here: String,
    is_reading: bool,
    chose_language: bool,
    account: Option<Account>,
    /// `None` until an admin has chosen.
    chosen_access: Option<Access>,
    /// Of the site's server.
    txn: Option<Txn>,
}

#[derive(Clone)]
struct Account {
    player: Player,
    secret: String,
}

/// A visitor who may see the league. Anyone else is sent to Discord, and then back to this page.
#[derive(Clone)]
pub struct Viewer {
    pub visitor: Visitor,
    /// For reading the site's server. Writes go through [`Submitted`](super::Submitted).
    pub txn: Txn,
}

/// A viewer who has signed in, as they must even if the league is public.
#[derive(Clone)]
pub struct SignedIn {
    pub viewer: Viewer,
    pub player: Player,
}

impl Visitor {
    /// Takes `lang` out of the request's query, so that no handler has to know of it.
    pub(super) fn arriving(site: Arc<Site>, request: &mut Request) -> Self {
        let pairs = request.uri().query().unwrap_or_default().split('&');
        let (chosen, rest): (Vec<_>, Vec<_>) =
            pairs.filter(|pair| !pair.is_empty()).partition(|pair| pair.starts_with("lang="));
        let chosen = chosen.iter().find_map(|pair| pair.strip_prefix("lang=")?.parse().ok());
        let mark = if rest.is_empty() { "" } else { "?" };
        let here = format!("{}{mark}{}", request.uri().path(), rest.join("&"));
        if let Ok(uri) = here.parse() {
            *request.uri_mut() = uri;
        }
        let headers = request.headers();
        let language = chosen
            .or_else(|| cookies::LANGUAGE.read(&site.config, headers)?.parse().ok())
            .or_else(|| language::preferred(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?));
        Self {
            text: Text::new(language.unwrap_or(Language::English)).with(&language::TEXTS),
            now: site.league.now(),
            zone: TimeZone::UTC,
            settings: Arc::new(Settings::new(Language::English)),
            here,
            is_reading: matches!(*request.method(), Method::GET | Method::HEAD),
            chose_language: chosen.is_some(),
            account: None,
            chosen_access: None,
            txn: None,
            site,
        }
    }

    pub(super) async fn recognise(&mut self, headers: &HeaderMap) -> Result<()> {
        let cookie = cookies::SESSION.read(&self.site.config, headers).unwrap_or_default();
        let claim =
            cookie.split_once('.').and_then(|(id, secret)| Some((id.parse().ok()?, secret)));
        let Some(server) = self.site.config.server else { return Ok(()) };
        let (txn, claim) = (
            self.site.league.begin(server),
            claim.map(|(id, secret)| (id, secrets::hash(secret), secret)),
        );
        let session = claim.iter().map(|(id, hash, _)| Session::key((*id, hash.clone())));
        txn.load(Vec::from_iter(session.chain([Settings::key(())]))).await?;
        if let Some((id, hash, secret)) = claim
            && let Some(Session { player, .. }) = sessions::find(&txn, id, hash).await?
        {
            self.account = Some(Account { player, secret: secret.to_owned() });
        }
        if let Some(settings) = txn.get::<Settings>(()).await? {
            self.chosen_access = settings.site_access;
            if self.account.is_some() || self.access() == Access::Public {
                self.adopt(settings);
            }
        }
        self.txn = Some(txn);
        Ok(())
    }

    pub fn access(&self) -> Access {
        self.chosen_access.unwrap_or_default()
    }

    pub(super) fn remember_language(&self, response: &mut Response) {
        if self.chose_language {
            cookies::LANGUAGE.set(&self.site.config, self.text.language().key(), response);
        }
    }

    /// Lets [`text::say!`] take a visitor.
    pub fn format(&self, key: &str, args: FluentArgs) -> String {
        self.text.format(key, args)
    }

    pub fn nation_name(&self, nation: rules::Nation) -> String {
        self.text.nation(&self.settings, nation)
    }

    pub fn adopt(&mut self, settings: Settings) {
        (self.zone, self.settings) = (settings.zone(), Arc::new(settings));
    }

    pub fn player(&self) -> Option<&Player> {
        self.account.as_ref().map(|account| &account.player)
    }

    pub fn is(&self, player: PlayerId) -> bool {
        self.player().is_some_and(|own| own.id == player)
    }

    pub fn viewer(&self) -> Result<Viewer> {
        self.viewer_if(self.account.is_some() || self.access() == Access::Public)
    }

    /// The operator can open the API of a server whose admins have chosen nothing.
    pub fn api_viewer(&self) -> Result<Viewer> {
        self.viewer()
            .or_else(|_| self.viewer_if(self.site.config.open_api && self.chosen_access.is_none()))
    }

    fn viewer_if(&self, may_look: bool) -> Result<Viewer> {
        let txn = self.txn.clone().filter(|_| may_look).ok_or(Error::SignInFirst)?;
        Ok(Viewer { visitor: self.clone(), txn })
    }

    pub fn signed_in(&self) -> Result<SignedIn> {
        Ok(SignedIn {
            player: self.player().cloned().ok_or(Error::SignInFirst)?,
            viewer: self.viewer()?,
        })
    }

    /// Roles count for nothing here: a moderator manages games in Discord.
    pub fn as_actor(&self) -> Option<Actor> {
        self.player().map(|player| Actor::new(player.clone(), Rights::Member))
    }

    /// A fresh CSRF token, if there is a session to guard.
    pub fn token(&self) -> Option<String> {
        self.account.as_ref().map(|account| secrets::form_token(&account.secret))
    }

    pub fn check_token(&self, token: &str) -> Result<()> {
        let account = self.account.as_ref().ok_or(Error::SignInFirst)?;
        secrets::is_form_token(&account.secret, token).then_some(()).ok_or(Error::StaleForm)
    }

    /// Every form that posts needs this in it.
    pub fn token_field(&self) -> Markup {
        html! { input type="hidden" name="token" value=[self.token()]; }
    }

    pub(crate) fn session_hash(&self) -> Option<String> {
        self.account.as_ref().map(|account| secrets::hash(&account.secret))
    }

    pub fn path(&self) -> &str {
        self.here.split('?').next().unwrap_or_default()
    }

    /// Whether asking for this address again would show a page.
    pub(super) fn is_reading(&self) -> bool {
        self.is_reading
    }

    /// The page to come back to after signing in or choosing a language.
    pub(super) fn return_path(&self) -> &str {
        let is_page = self.is_reading && !self.here.starts_with("/login");
        if is_page && !self.here.starts_with("//") && !self.here.contains('\\') {
            &self.here
        } else {
            "/"
        }
    }

    /// At the public address, since Discord sends the browser back there and cookies go by host.
    pub fn sign_in_url(&self) -> String {
        with_query(&self.site.config.address("/login"), &[("next", self.return_path())])
    }
}

impl SignedIn {
    pub fn actor(&self) -> Actor {
        Actor::new(self.player.clone(), Rights::Member)
    }
}

impl Deref for SignedIn {
    type Target = Viewer;

    fn deref(&self) -> &Viewer {
        &self.viewer
    }
}

impl Deref for Viewer {
    type Target = Visitor;

    fn deref(&self) -> &Visitor {
        &self.visitor
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self> {
        request.extensions.get().cloned().ok_or_else(|| Error::fault("a route outside the frame"))
    }
}

impl<S: Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self> {
        Visitor::from_request_parts(request, state).await?.signed_in()
    }
}

impl<S: Sync> FromRequestParts<S> for Viewer {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self> {
        Visitor::from_request_parts(request, state).await?.viewer()
    }
}
