//! Idle connections must not use up the files that the process may have open. When there are too
//! many, the one that has been quiet for longest makes way for the new one.

use std::{
    io::{self, ErrorKind},
    net::SocketAddr,
    pin::Pin,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    task::{Context, Poll},
    time::Duration,
};

use axum::serve::Listener;
use futures::task::AtomicWaker;
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

/// Half are for connections. That is far more than a league needs, and bounds their memory.
const FILES_WANTED: u64 = 8192;
/// A connection that is being answered may not close at once, and then the next is asked.
const TIME_TO_CLOSE: Duration = Duration::from_millis(20);

/// Counts reads and writes, and so puts them in order.
static TURN: AtomicU64 = AtomicU64::new(0);

pub struct Connections {
    listener: TcpListener,
    places: Arc<Semaphore>,
    open: Vec<Weak<Activity>>,
}

pub struct Connection {
    stream: TcpStream,
    activity: Arc<Activity>,
    _place: OwnedSemaphorePermit,
}

#[derive(Default)]
struct Activity {
    last_turn: AtomicU64,
    must_close: AtomicBool,
    task: AtomicWaker,
}

impl Connections {
    pub fn on(listener: TcpListener) -> io::Result<Self> {
        let files = rlimit::increase_nofile_limit(FILES_WANTED)?.min(FILES_WANTED);
        let places = Arc::new(Semaphore::new(files as usize / 2));
        Ok(Self { listener, places, open: Vec::new() })
    }

    async fn make_room(&mut self) -> OwnedSemaphorePermit {
        loop {
            self.open.retain(|activity| activity.strong_count() > 0);
            if self.places.available_permits() == 0 {
                let open = self.open.iter().filter_map(Weak::upgrade);
                let staying = open.filter(|it| !it.must_close.load(SeqCst));
                if let Some(quietest) = staying.min_by_key(|it| it.last_turn.load(SeqCst)) {
                    quietest.must_close.store(true, SeqCst);
                    quietest.task.wake();
                }
            }
            if let Ok(Ok(place)) = timeout(TIME_TO_CLOSE, self.places.clone().acquire_owned()).await
            {
                return place;
            }
        }
    }
}

impl Listener for Connections {
    type Io = Connection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Connection, SocketAddr) {
        let (stream, address) = Listener::accept(&mut self.listener).await;
        let (place, activity) = (self.make_room().await, Arc::<Activity>::default());
        activity.note();
        self.open.push(Arc::downgrade(&activity));
        (Connection { stream, activity, _place: place }, address)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

impl Activity {
    fn note(&self) {
        self.last_turn.store(TURN.fetch_add(1, SeqCst), SeqCst);
    }
}

impl Connection {
    fn poll<T>(
        &mut self,
        context: &mut Context,
        act: impl FnOnce(Pin<&mut TcpStream>, &mut Context) -> Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        self.activity.task.register(context.waker());
        if self.activity.must_close.load(SeqCst) {
            return Poll::Ready(Err(ErrorKind::ConnectionAborted.into()));
        }
        let polled = act(Pin::new(&mut self.stream), context);
        if polled.is_ready() {
            self.activity.note();
        }
        polled
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        into: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.poll(context, |stream, context| stream.poll_read(context, into))
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll(context, |stream, context| stream.poll_write(context, bytes))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
