//! What people typed, quit marks and suspensions are for members of the Discord server only. If an
//! admin chooses, so is the whole site.

use std::time::Duration;

use axum::http::StatusCode;
use league::members;
use rules::Access;
use tokio::time::{Instant, sleep};

use super::{Error, Result, Visitor};

const LOOK_EVERY: Duration = Duration::from_millis(150);

/// Whom a page or a reply is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Member,
    Outsider,
}

impl Audience {
    /// `None` for an outsider.
    pub fn sees<T>(self, private: T) -> Option<T> {
        (self == Self::Member).then_some(private)
    }
}

impl Visitor {
    /// Every request passes this. Whoever has left the server still has a right to their own data.
    pub(super) async fn must_be_admitted(&self) -> Result<()> {
        let is_open = ["/", "/robots.txt", "/logout"].contains(&self.path())
            || ["/login", "/account/"].iter().any(|start| self.path().starts_with(start));
        if is_open || self.access() != Access::Members {
            return Ok(());
        }
        self.signed_in()?;
        let refusal = || Error::Said(StatusCode::FORBIDDEN, say!(self, "error-members-only"));
        self.audience().await?.sees(()).ok_or_else(refusal)
    }

    /// Anyone whom the bot has not found on the server in time is an outsider.
    pub async fn audience(&self) -> Result<Audience> {
        let Ok(me) = self.signed_in() else { return Ok(Audience::Outsider) };
        let (league, server, player) = (&self.site.league, me.txn.server(), me.player.id);
        let look = |txn| async move {
            Ok((members::keep_fresh(&txn, player).await?, members::is_member(&txn, player).await?))
        };
        let (asked_ago, mut is_member) = league.transact(server, look).await?;
        // While the bot is down, only the page that asked it waits.
        let until =
            Instant::now() + self.site.config.wait_for_bot.saturating_sub(asked_ago.unsigned_abs());
        while is_member.is_none() && Instant::now() < until {
            sleep(LOOK_EVERY).await;
            is_member = members::is_member(&league.begin(server), player).await?;
        }
        Ok(if is_member == Some(true) { Audience::Member } else { Audience::Outsider })
    }
}
