use ids::ServerId;
use jiff::Timestamp;

use crate::{format::Stored, item::Address};

/// Every kind of record has to say whether it is exported.
#[diagnostic::on_unimplemented(message = "add `{Self}` to `kinds!` in shared/store/src/backup.rs")]
pub trait Listed {}

/// Something that the table keeps, one to a row.
pub trait Record: Stored + Listed {
    type Id;
    const KIND: &'static str;
    /// True only of what the operator publishes for all servers.
    const SHARED: bool = false;

    fn id(&self) -> Self::Id;

    /// The row's place among those of its kind. Listings come in this order.
    fn sort_key(id: &Self::Id) -> String;

    fn key(id: Self::Id) -> Key {
        Key { kind: Self::KIND, shared: Self::SHARED, sort: Self::sort_key(&id) }
    }

    /// When a row written at `now` is no longer needed.
    fn expires(&self, _now: Timestamp) -> Option<Timestamp> {
        None
    }

    /// Puts the row in the sweep's index.
    fn duty(&self) -> Option<&'static str> {
        None
    }
}

/// Names a record, but not its server: that comes only from the [`Txn`](crate::Txn).
#[derive(Clone, Debug)]
pub struct Key {
    kind: &'static str,
    shared: bool,
    sort: String,
}

impl Key {
    pub(crate) fn on(self, server: ServerId) -> Address {
        let partition =
            if self.shared { format!("app#{}", self.kind) } else { partition(server, self.kind) };
        Address { partition, sort: self.sort }
    }
}

pub(crate) fn partition(server: ServerId, kind: &str) -> String {
    format!("{server}#{kind}")
}
