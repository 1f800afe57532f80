//! What lies between the functions and everything they call: time, chance, delays and crashes.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    panic::AssertUnwindSafe,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use futures::FutureExt;
use jiff::{SignedDuration, Timestamp};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use tokio::{
    sync::Notify,
    time::{Instant, sleep},
};

use crate::{
    Fault, Flaw, faults,
    history::{Cause, History, Run, RunId},
};

const SOME_SATURDAY: Timestamp = Timestamp::constant(1_789_236_000, 0);

tokio::task_local! {
    static CALLER: Arc<Caller>;
}

/// The invocation that is making a call.
#[derive(Default)]
pub struct Caller {
    pub run: RunId,
    /// Trouble comes in spells, which outlast the SDK's own retries.
    bad_calls_left: AtomicU32,
    slow_calls_left: AtomicU32,
    death: Notify,
}

pub struct Net {
    pub flaw: Option<Flaw>,
    dice: Mutex<StdRng>,
    rates: BTreeMap<Fault, f64>,
    is_stormy: AtomicBool,
    began: (Timestamp, Instant),
    busy: AtomicUsize,
    history: Mutex<History>,
    is_traced: bool,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `None` for the simulation's own calls, which take no time and meet no faults.
pub fn caller() -> Option<Arc<Caller>> {
    CALLER.try_with(Arc::clone).ok()
}

impl Net {
    pub fn new(seed: u64, flaw: Option<Flaw>, is_traced: bool) -> Arc<Self> {
        let mut dice = StdRng::seed_from_u64(seed);
        let offset = SignedDuration::from_millis(dice.random_range(0..7 * 86_400_000));
        Self::begin(dice, SOME_SATURDAY + offset, flaw, is_traced)
    }

    /// For a second deployment: the same time, but faults and a record of its own.
    pub fn another(&self) -> Arc<Self> {
        let dice = StdRng::seed_from_u64(self.roll(0..=u64::MAX));
        Self::begin(dice, self.now(), None, self.is_traced)
    }

    fn begin(mut dice: StdRng, now: Timestamp, flaw: Option<Flaw>, is_traced: bool) -> Arc<Self> {
        Arc::new(Self {
            flaw,
            rates: faults::rates(&mut dice),
            dice: Mutex::new(dice),
            is_stormy: AtomicBool::new(false),
            began: (now, Instant::now()),
            busy: AtomicUsize::new(0),
            history: Mutex::default(),
            is_traced,
        })
    }

    pub fn now(&self) -> Timestamp {
        self.began.0 + self.began.1.elapsed()
    }

    pub fn until(&self, time: Timestamp) -> Duration {
        time.duration_since(self.now()).try_into().unwrap_or_default()
    }

    pub fn history(&self) -> MutexGuard<'_, History> {
        lock(&self.history)
    }

    pub fn trace(&self, run: Option<RunId>, what: impl FnOnce() -> String) {
        if self.is_traced {
            let run = run.map(|run| format!("#{run}")).unwrap_or_default();
            println!("{} {run:>5} {}", self.now().strftime("%d %T%.3f"), what());
        }
    }

    pub fn roll(&self, range: RangeInclusive<u64>) -> u64 {
        lock(&self.dice).random_range(range)
    }

    pub fn chance(&self, share: f64) -> bool {
        lock(&self.dice).random_bool(share)
    }

    pub fn millis(&self, range: RangeInclusive<u64>) -> Duration {
        Duration::from_millis(self.roll(range))
    }

    pub fn pick<T>(&self, from: impl IntoIterator<Item = T>) -> Option<T> {
        let mut all = Vec::from_iter(from);
        let last = all.len().checked_sub(1)?;
        Some(all.swap_remove(self.roll(0..=last as u64) as usize))
    }

    pub fn some<T>(&self, count: u64, from: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut all = Vec::from_iter(from);
        all.shuffle(&mut *lock(&self.dice));
        all.truncate(count as usize);
        all
    }

    pub fn set_stormy(&self, is_stormy: bool) {
        self.is_stormy.store(is_stormy, Relaxed);
    }

    pub fn strikes(&self, fault: Fault) -> bool {
        let strikes = self.is_stormy.load(Relaxed) && self.chance(self.rates[&fault]);
        if strikes {
            *self.history().struck.entry(fault).or_default() += 1;
            self.trace(caller().map(|caller| caller.run), || format!("FAULT {fault:?}"));
        }
        strikes
    }

    /// Whether no function is running, and no call is on its way.
    pub fn is_still(&self) -> bool {
        self.busy.load(Relaxed) == 0
    }

    /// Keeps a lull from beginning until `work` is done.
    pub async fn busy_with<T>(&self, work: impl Future<Output = T>) -> T {
        self.busy.fetch_add(1, Relaxed);
        let outcome = work.await;
        self.busy.fetch_sub(1, Relaxed);
        outcome
    }

    /// Runs a function as Lambda does. It gives nothing if it dies, or outlasts its time limit.
    pub async fn invoke<T>(
        &self,
        (cause, server): (Cause, Option<u64>),
        limit_secs: u64,
        function: impl Future<Output = T>,
    ) -> (RunId, Option<T>) {
        let run = self.history().runs.len();
        self.trace(Some(run), || format!("{cause:?} on {server:?}"));
        let (calls, seen) = (Vec::new(), BTreeSet::new());
        let record = Run { cause, server, crashed: false, panicked: false, sent: 0, calls, seen };
        self.history().runs.push(record);
        let caller = Arc::new(Caller { run, ..Caller::default() });
        let function = AssertUnwindSafe(CALLER.scope(caller.clone(), Box::pin(function)));
        let life = async {
            tokio::select! {
                biased;
                () = caller.death.notified() => self.history().runs[run].crashed = true,
                () = sleep(Duration::from_secs(limit_secs)) => {}
                outcome = function.catch_unwind() => {
                    self.history().runs[run].panicked = outcome.is_err();
                    return outcome.ok();
                }
            }
            None
        };
        (run, self.busy_with(life).await)
    }

    /// Carries a call there and its reply back, each way within `slowest_millis`. Once it has
    /// left, it lands whatever becomes of its caller.
    pub async fn call<T: Send + 'static>(
        self: &Arc<Self>,
        slowest_millis: u64,
        land: impl Future<Output = T> + Send + 'static,
    ) -> Option<T> {
        let Some(caller) = caller() else { return Some(land.await) };
        self.history().runs[caller.run].sent += 1;
        let [mut there, mut back] = [(); 2].map(|()| self.millis(1..=15));
        if self.strikes(Fault::Stall) {
            caller.slow_calls_left.store(self.roll(3..=10) as u32, Relaxed);
        }
        if count_down(&caller.slow_calls_left) || self.strikes(Fault::SlowCall) {
            let way = if self.chance(0.6) { &mut there } else { &mut back };
            *way = self.millis(100..=slowest_millis);
        }
        let dies = self.strikes(Fault::Crash);
        if dies && self.chance(0.5) {
            return caller.die().await;
        }
        let net = self.clone();
        let landing = tokio::spawn(async move {
            let flight = async {
                sleep(there).await;
                land.await
            };
            net.busy_with(flight).await
        });
        if dies {
            return caller.die().await;
        }
        let reply = landing.await.expect("a simulated service panicked");
        sleep(back).await;
        if !self.strikes(Fault::LostReply) {
            return Some(reply);
        }
        if self.chance(0.4) {
            caller.bad_calls_left.store(2, Relaxed);
        }
        None
    }
}

impl Caller {
    async fn die<T>(&self) -> T {
        self.death.notify_one();
        std::future::pending().await
    }

    pub fn is_in_bad_spell(&self) -> bool {
        count_down(&self.bad_calls_left)
    }
}

/// Whether there was one left.
fn count_down(left: &AtomicU32) -> bool {
    left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok()
}
