use std::time::{Duration, Instant};

pub(crate) const MIB: usize = 1 << 20;

/// The largest file that [`read`](crate::read) takes: 16 MB, as Windows counts them.
pub const MAX_FILE_BYTES: usize = 16 * MIB;

/// What one read may cost. Past any of these it ends with an [`Error`](crate::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The size of the file; by default [`MAX_FILE_BYTES`].
    pub file_bytes: usize,
    /// The size of the body once inflated; by default 256 MiB, three times the largest known.
    pub inflated_bytes: usize,
    /// Wall-clock time; by default 10 s.
    pub time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            file_bytes: MAX_FILE_BYTES,
            inflated_bytes: 256 * MIB,
            time: Duration::from_secs(10),
        }
    }
}

/// Looked at after each step of inflating. All other work is in proportion to the bytes inflated.
#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    started: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Self {
        Self { started: Instant::now(), allowed }
    }

    pub fn has_passed(&self) -> bool {
        self.started.elapsed() >= self.allowed
    }
}
