//! The time for which one run alone may create a message, a thread or a channel.

use discord_rest::Error;
use ids::ChannelId;
use jiff::{SignedDuration, Timestamp};
use store::Lease;

use crate::run::{CLOCK_SKEW, Run};

/// A call to Discord lands within this, if at all.
pub const LONGEST_CALL: SignedDuration = SignedDuration::from_secs(10);
/// For storing a lease: enough for one attempt that times out and a second.
const TO_STORE: SignedDuration = SignedDuration::from_secs(5);

impl Run<'_> {
    pub fn lease(&self, channel: ChannelId, mark: String) -> Lease {
        let now = self.league.now();
        Lease { channel, mark, since: now - CLOCK_SKEW, until: now + TO_STORE + LONGEST_CALL }
    }

    /// Makes the call only if it cannot outlast the lease. Whoever then looks for what it made
    /// would find nothing, and drop the only trace of it.
    pub async fn before<T>(
        &self,
        lease_ends: Timestamp,
        call: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        if self.league.now() + LONGEST_CALL > lease_ends {
            return Err(Error::Unknown("too little of the lease is left".to_owned()));
        }
        call.await
    }
}
