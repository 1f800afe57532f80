use super::{Txn, Write};
use crate::{Job, record::partition};

impl Txn {
    /// Takes back the staged jobs that are `needless`: those of a past that nobody watches.
    pub fn drop_jobs(&self, needless: impl Fn(&Job) -> bool) {
        let jobs = partition(self.server, "job");
        self.state().staged.retain(|address, write| match write {
            Write::Put { item, .. } if address.partition == jobs => {
                !item.read().is_ok_and(|job| needless(&job))
            }
            _ => true,
        });
    }
}
