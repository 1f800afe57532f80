//! Signing in elsewhere with an account from here: Discord's OAuth2, and Steam's OpenID and Web API.

mod consent;
pub(crate) mod oauth;
mod state;
pub(crate) mod steam;

pub(crate) use self::state::Accounts;
