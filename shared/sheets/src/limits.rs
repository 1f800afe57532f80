use crate::phrase::Phrase;

/// How much one import reads.
#[derive(Clone, Copy)]
pub struct Limits {
    pub megabytes: usize,
    /// Of a workbook.
    pub unpacked_megabytes: usize,
    /// One for each seat, whatever the file's shape.
    pub rows: usize,
    pub games: usize,
}

impl Limits {
    pub const IN_SHELL: Self =
        Self { megabytes: 64, unpacked_megabytes: 400, rows: 600_000, games: 100_000 };
    /// What the worker has the time and the memory for on Lambda.
    pub const IN_DISCORD: Self =
        Self { megabytes: 8, unpacked_megabytes: 48, rows: 60_000, games: 10_000 };
    /// Likewise: the games that a server may have already.
    pub const STORED_GAMES_IN_DISCORD: usize = 20_000;
    /// A season's places are kept in one row.
    pub const PLAYERS: usize = 5_000;

    pub fn too_large_a(self, file: &str) -> Phrase {
        phrase!("cannot-read", file = file, cause = self.too_large())
    }

    pub(crate) fn too_large(self) -> Phrase {
        phrase!("file-too-large", megabytes = self.megabytes)
    }

    pub fn too_long_a_history() -> Phrase {
        phrase!("history-too-long", most = Self::STORED_GAMES_IN_DISCORD)
    }
}
