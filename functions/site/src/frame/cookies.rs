//! The site's three cookies.

use axum::{
    http::{HeaderMap, header},
    response::Response,
};
use cookie::{SameSite, time::Duration};
use jiff::SignedDuration;
use league::sessions;

use crate::Config;

pub struct Cookie {
    name: &'static str,
    life: SignedDuration,
}

pub const SESSION: Cookie = Cookie { name: "session", life: sessions::SESSION_LIFE };
/// Ties a sign-in to the browser that began it.
pub const BROWSER: Cookie = Cookie { name: "sign-in", life: sessions::CONSENT_TIME };
pub const LANGUAGE: Cookie = Cookie { name: "lang", life: SignedDuration::from_hours(365 * 24) };

impl Cookie {
    pub fn read(&self, config: &Config, headers: &HeaderMap) -> Option<String> {
        let name = self.full_name(config);
        // Another program on this host may have set a cookie that is not ASCII.
        let lines = headers.get_all(header::COOKIE).into_iter();
        let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));
        let mut cookies = lines.flat_map(cookie::Cookie::split_parse).flatten();
        cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
    }

    pub fn set(&self, config: &Config, value: &str, response: &mut Response) {
        self.write(config, value, self.life, response);
    }

    pub fn clear(&self, config: &Config, response: &mut Response) {
        self.write(config, "", SignedDuration::ZERO, response);
    }

    fn write(&self, config: &Config, value: &str, life: SignedDuration, response: &mut Response) {
        let cookie = cookie::Cookie::build((self.full_name(config), value))
            .path("/")
            .http_only(true)
            .secure(is_secure(config))
            .same_site(SameSite::Lax)
            .max_age(Duration::seconds(life.as_secs()));
        if let Ok(line) = cookie.to_string().try_into() {
            response.headers_mut().append(header::SET_COOKIE, line);
        }
    }

    /// Browsers let no neighbouring subdomain set a cookie with this prefix.
    fn full_name(&self, config: &Config) -> String {
        format!("{}civbot-{}", if is_secure(config) { "__Host-" } else { "" }, self.name)
    }
}

/// Safari drops a `Secure` cookie that comes over plain HTTP, even from 127.0.0.1.
fn is_secure(config: &Config) -> bool {
    config.url.as_ref().is_some_and(|url| url.starts_with("https://"))
}
