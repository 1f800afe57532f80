//! Making up a past for a server that has no rows yet: many use cases, one after another in one
//! transaction, which is then written in bulk.

use jiff::Timestamp;

use super::{Txn, Write};
use crate::{Job, record::partition};

impl Txn {
    /// The same transaction at another time.
    pub fn at(&self, now: Timestamp) -> Self {
        Self { now, ..self.clone() }
    }

    /// Takes back the `needless` jobs, and the deletions, which would find nothing.
    pub fn drop_passing(&self, needless: impl Fn(&Job) -> bool) {
        let jobs = partition(self.server, "job");
        self.state().staged.retain(|address, write| match write {
            Write::Put { item, .. } => {
                address.partition != jobs || !item.read().is_ok_and(|job| needless(&job))
            }
            Write::Delete { .. } => false,
        });
    }
}
