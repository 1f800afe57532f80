//! A unit of work: consistent reads, staged writes, and one atomic commit.

mod bulk;
mod commit;
mod past;
mod read;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use ids::ServerId;
use jiff::{SignedDuration, Timestamp};
use rand::{Rng, SeedableRng, rngs::StdRng};
pub use read::Page;
use screens::Post;

use crate::{
    Job, JobRef, Posted, Record, Store,
    item::{Address, Item, REVISION},
    table::{DUE, DUTY, TTL},
};

/// An inline answer or an edit can land this long after the ones that followed it.
pub const LANDS_WITHIN: SignedDuration = SignedDuration::from_secs(10);
/// Presses on one message within this many seconds share a later redraw.
const SHARED_FOR_SECS: i64 = 5;

/// Reads see the transaction's own staged writes. Clones share one transaction.
#[derive(Clone)]
pub struct Txn {
    store: Store,
    server: ServerId,
    now: Timestamp,
    state: Arc<Mutex<State>>,
}

struct State {
    /// Each row as first seen, `None` if it did not exist.
    read: BTreeMap<Address, Option<Item>>,
    staged: BTreeMap<Address, Write>,
    kept: BTreeMap<Address, Write>,
    rng: StdRng,
}

#[derive(Clone)]
enum Write {
    Put { item: Item, guarded: bool },
    Delete { guarded: bool },
}

impl Write {
    fn is_guarded(&self) -> bool {
        matches!(self, Self::Put { guarded: true, .. } | Self::Delete { guarded: true })
    }
}

impl Store {
    /// Opens a unit of work on one server's data. `seed` feeds all of its randomness.
    pub fn begin(&self, server: ServerId, now: Timestamp, seed: u64) -> Txn {
        let state = State {
            read: BTreeMap::new(),
            staged: BTreeMap::new(),
            kept: BTreeMap::new(),
            rng: StdRng::seed_from_u64(seed),
        };
        Txn { store: self.clone(), server, now, state: Arc::new(Mutex::new(state)) }
    }
}

impl Txn {
    pub fn server(&self) -> ServerId {
        self.server
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut self.state().rng)
    }

    /// Writes the record if its row is still as this transaction read it, or absent if unread.
    pub fn put<T: Record>(&self, record: &T) {
        self.stage::<T>(record.id(), Write::Put { item: self.item(record), guarded: true });
    }

    /// Writes the record over whatever is there, short of a newer release's row.
    pub fn overwrite<T: Record>(&self, record: &T) {
        self.stage::<T>(record.id(), Write::Put { item: self.item(record), guarded: false });
    }

    /// Deletes the row; if this transaction read it, only while it is still the same.
    pub fn delete<T: Record>(&self, id: T::Id) {
        let address = T::key(id).on(self.server);
        let mut state = self.state();
        let guarded = state.read.contains_key(&address);
        state.staged.insert(address, Write::Delete { guarded });
    }

    pub fn enqueue(&self, job: Job) {
        self.enqueue_at(job, self.now);
    }

    pub fn enqueue_at(&self, job: Job, due: Timestamp) {
        let id = {
            let mut state = self.state();
            // The count keeps one commit's jobs in order wherever they happen to run one by one.
            format!("{:03}-{:016x}", state.staged.len(), state.rng.random::<u64>())
        };
        self.stage_job(id, &job, due);
    }

    /// However often this is called with one `name` and second, the job is stored once.
    pub fn enqueue_once(&self, job: Job, name: &str, due: Timestamp) {
        self.stage_job(job_id(name, due), &job, due);
    }

    /// Takes back what [`Txn::enqueue_once`] stored, unless it has run.
    pub fn cancel(&self, name: &str, due: Timestamp) {
        let job = JobRef { server: self.server, id: job_id(name, due) };
        self.state().staged.insert(job.address(), Write::Delete { guarded: false });
    }

    /// Makes sure that the post is drawn once more after any answer given now has landed.
    pub fn redraw_later(&self, post: Post) {
        let earliest = (self.now + LANDS_WITHIN).as_millisecond();
        let step = SHARED_FOR_SECS * 1000;
        let due = Timestamp::from_millisecond((earliest + step - 1) / step * step);
        let due = due.unwrap_or(self.now);
        self.enqueue_once(Job::draw([post]), &format!("settle#{}", Posted::sort_key(&post)), due);
    }

    /// Keeps what is staged so far through a later [`Txn::roll_back`].
    pub fn keep(&self) {
        let mut state = self.state();
        state.kept = state.staged.clone();
    }

    pub fn roll_back(&self) {
        let mut state = self.state();
        state.staged = state.kept.clone();
    }

    fn item<T: Record>(&self, record: &T) -> Item {
        let revision = format!("{:016x}", self.state().rng.random::<u64>());
        let address = T::key(record.id()).on(self.server);
        let mut item = Item::new(&address, record).with_text(REVISION, revision);
        if let Some(expires) = record.expires(self.now) {
            item = item.with_number(TTL, expires.as_second());
        }
        match record.duty() {
            Some(duty) => item.with_text(DUTY, duty).with_number(DUE, 0),
            None => item,
        }
    }

    fn stage<T: Record>(&self, id: T::Id, write: Write) {
        self.state().staged.insert(T::key(id).on(self.server), write);
    }

    fn stage_job(&self, id: String, job: &Job, due: Timestamp) {
        let name = JobRef { server: self.server, id };
        let write = Write::Put { item: name.item(job, due), guarded: false };
        self.state().staged.insert(name.address(), write);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn job_id(name: &str, due: Timestamp) -> String {
    format!("{name}#{}", due.as_second())
}
