//! Running a use case until its commit lands.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use ids::ServerId;
use jiff::Timestamp;
use platform::Clock;
use rand::{Rng, SeedableRng, rngs::StdRng};
use rules::Refusal;
use store::{Store, Txn};

/// Each round of a race has a winner, so this outlasts far more rivals than a card ever has.
const CONFLICTS: u32 = 100;
/// The SDK has already tried each call three times.
const OUTAGES: u32 = 3;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The store, with the time and the randomness that the rules are given.
#[derive(Clone)]
pub struct League {
    store: Store,
    clock: Clock,
    dice: Arc<Mutex<StdRng>>,
}

impl League {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock, dice: Arc::new(Mutex::new(StdRng::from_os_rng())) }
    }

    /// The same seed gives the same deals, ids and pauses.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { dice: Arc::new(Mutex::new(StdRng::seed_from_u64(seed))), ..self }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// A fresh view of one server.
    pub fn begin(&self, server: ServerId) -> Txn {
        self.store.begin(server, self.now(), self.roll())
    }

    /// Runs `work` and commits what it staged, starting over when another write got there first.
    /// It also starts over after a commit whose reply was lost, so `work` must notice its own
    /// earlier effect: by a receipt, or by being safe to repeat.
    pub async fn transact<T, F>(&self, server: ServerId, work: impl Fn(Txn) -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        let (mut conflicts, mut outages) = (0, 0);
        loop {
            let txn = self.begin(server);
            let outcome = match work(txn.clone()).await {
                Ok(outcome) => txn.commit().await.map(|()| outcome).map_err(Error::from),
                Err(error) => Err(error),
            };
            match outcome {
                Err(Error::Store(store::Error::Conflict)) if conflicts < CONFLICTS => {
                    conflicts += 1
                }
                Err(Error::Store(store::Error::Unavailable(cause))) if outages < OUTAGES => {
                    tracing::warn!(%server, cause, "retrying a transaction");
                    outages += 1;
                }
                outcome => return outcome,
            }
            let longest_millis = 8 << (conflicts + outages).min(4);
            tokio::time::sleep(Duration::from_millis(self.roll() % longest_millis)).await;
        }
    }

    fn roll(&self) -> u64 {
        self.dice.lock().unwrap_or_else(PoisonError::into_inner).random()
    }
}
