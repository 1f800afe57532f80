use std::sync::Arc;

use serde_json::{Value, json};

use crate::{
    APPLICATION_ID, Config, DEMO_GUILD_ID, Fault, Guild, Injected, Recorded,
    accounts::{oauth, steam},
    page, rest,
    shared::{Shared, lock},
    signing,
    world::Application,
};

/// One Discord with one application in it. Clones share everything.
#[derive(Clone)]
pub struct StandIn(Arc<Shared>);

impl StandIn {
    /// # Errors
    /// When the state file exists and cannot be read.
    pub fn new(config: Config) -> anyhow::Result<Self> {
        Shared::open(config).map(Self)
    }

    /// Serves `/api/v10/*`, OAuth2, the CDN, `/channels/*`, the page at `/discord`, and
    /// Steam under `/valve`.
    pub fn router(&self) -> axum::Router {
        let accounts = oauth::routes().merge(steam::routes());
        rest::routes().merge(accounts).merge(page::routes()).with_state(self.0.clone())
    }

    /// Also the id of the bot's user.
    pub fn application_id(&self) -> u64 {
        APPLICATION_ID
    }

    /// In hex, as the developer portal shows it.
    pub fn public_key(&self) -> String {
        signing::public_key()
    }

    pub fn bot_token(&self) -> String {
        rest::BOT_TOKEN.into()
    }

    pub fn client_secret(&self) -> String {
        oauth::CLIENT_SECRET.into()
    }

    /// Registers an address that a sign-in may return to.
    pub fn add_redirect(&self, url: impl Into<String>) {
        lock(&self.0.accounts).redirects.insert(url.into());
    }

    pub fn steam_key(&self) -> String {
        steam::KEY.into()
    }

    pub fn steam_id(&self, user: u64) -> u64 {
        steam::id_of(user)
    }

    /// Steam shows the user in this lobby of the game with this app id.
    pub fn enter_lobby(&self, user: u64, app: u64, lobby: u64) {
        lock(&self.0.accounts).lobbies.insert(steam::id_of(user), (app, lobby));
    }

    /// The values of `X-Signature-Timestamp` and `X-Signature-Ed25519` for this body, now.
    pub fn sign(&self, body: &[u8]) -> (String, String) {
        let signed = self.0.sign(body);
        (signed.timestamp, signed.signature)
    }

    /// Sets where interactions and webhook events go, without probing either.
    pub fn set_endpoints(
        &self,
        interactions_url: impl Into<String>,
        events_url: impl Into<String>,
    ) {
        self.0.change(|world| {
            world.app.interactions_url = Some(interactions_url.into());
            world.app.events_url = Some(events_url.into());
        });
    }

    /// Makes links to members' files lead to `url`, which should be the stand-in's own address.
    pub fn set_cdn_url(&self, url: &str) {
        self.0.change(|world| world.cdn_url = Some(url.to_owned()));
    }

    pub fn behave(&self, quirk: crate::Quirk) {
        self.0.change(|world| world.quirks.push(quirk));
    }

    /// Switches the message content intent, which starts on.
    pub fn set_message_content(&self, granted: bool) {
        self.0.change(|world| world.app.lacks_message_content = !granted);
    }

    /// The demo server, [`DEMO_GUILD_ID`], which is created unless it already exists.
    pub fn seed_demo(&self) -> Guild {
        self.0.change(|world| world.seed_demo());
        Guild::new(&self.0, DEMO_GUILD_ID)
    }

    /// A server with `#general` and the bot, which may also manage channels and roles.
    pub fn add_guild(&self, name: &str) -> Guild {
        self.add_guild_as(self.0.change(|world| world.next_id()), name)
    }

    /// The same, for a server whose id is already in the bot's data.
    pub fn add_guild_as(&self, id: u64, name: &str) -> Guild {
        self.0.change(|world| world.add_server(id, name));
        Guild::new(&self.0, id)
    }

    pub fn guilds(&self) -> Vec<Guild> {
        self.0.read(|world| world.servers.keys().map(|&id| Guild::new(&self.0, id)).collect())
    }

    /// The registered commands.
    pub fn commands(&self) -> Vec<Value> {
        self.0.read(|world| world.app.commands.clone())
    }

    /// Every REST request so far, in the order they took effect.
    pub fn requests(&self) -> Vec<Recorded> {
        lock(&self.0.journal).requests.clone()
    }

    /// Returns the requests and forgets them, for a run that makes many.
    pub fn take_requests(&self) -> Vec<Recorded> {
        std::mem::take(&mut lock(&self.0.journal).requests)
    }

    /// The body of every inline answer so far, valid or not.
    pub fn answers(&self) -> Vec<Value> {
        lock(&self.0.journal).answers.clone()
    }

    /// What the bot did that a correct bot never would. Injected faults, rate limits, missing
    /// permissions and deleted things are not among them.
    pub fn violations(&self) -> Vec<String> {
        lock(&self.0.journal).violations.clone()
    }

    /// Returns the violations and forgets them, for a test that provokes one.
    pub fn take_violations(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.0.journal).violations)
    }

    pub fn inject(&self, fault: Fault) -> Injected {
        lock(&self.0.faults).add(fault)
    }

    /// What the state file would hold.
    pub fn state(&self) -> Value {
        self.0.read(|world| json!(world))
    }

    /// Replaces the servers, messages and emojis with those of another stand-in's [`state`](Self::state).
    ///
    /// # Errors
    /// When it is no such state.
    pub fn take_on(&self, state: Value) -> serde_json::Result<()> {
        let other = serde_json::from_value(state)?;
        self.0.change(|world| {
            let own = std::mem::replace(world, other);
            world.app = Application { emojis: std::mem::take(&mut world.app.emojis), ..own.app };
            (world.limiter, world.cdn_url) = (own.limiter, own.cdn_url);
        });
        Ok(())
    }

    /// Writes the state file now instead of in a moment.
    ///
    /// # Errors
    /// When the file cannot be written.
    pub fn flush(&self) -> anyhow::Result<()> {
        self.0.flush()
    }
}
