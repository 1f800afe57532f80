use std::{fmt, time::Duration};

use crate::limits::MIB;

/// Why a file gives no [`Save`](crate::Save). The message quotes no text from the file, and reads
/// well after "cannot read this file: ".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The file has no bytes.
    #[error("the file is empty")]
    Empty,
    /// The file is over [`Limits::file_bytes`](crate::Limits::file_bytes).
    #[error("the file is over {}", Size(*limit, "MB"))]
    FileTooLarge {
        /// In bytes.
        limit: usize,
    },
    /// A `.Civ5Replay`.
    #[error("this is a Civilization V replay, not a save: pick a .Civ5Save file")]
    Replay,
    /// A save of another game in the series.
    #[error("this is a save of {0}, not of Civilization V")]
    OtherGame(&'static str),
    /// A zip, RAR, 7z or gzip file.
    #[error("this is a {0} archive: unpack it and pick the .Civ5Save file inside")]
    Archive(&'static str),
    /// Any other file that does not start as a save does.
    #[error("this is not a Civilization V save: it does not start with \"CIV5\"")]
    NotASave,
    /// A save version that the game never wrote.
    #[error("the save has format version {0}, and Civilization V writes versions 4 to 8")]
    UnknownVersion(i32),
    /// The header or the list of players cannot be read whole.
    #[error("the save is damaged at byte {offset}, in {section}: {flaw}")]
    Damaged {
        /// Which of the two.
        section: Section,
        /// From the start of the file.
        offset: usize,
        /// What is wrong there.
        flaw: Flaw,
    },
    /// The body inflates past [`Limits::inflated_bytes`](crate::Limits::inflated_bytes).
    #[error("the save unpacks to more than {}, which no real game does", Size(*limit, "MiB"))]
    BodyTooLarge {
        /// In bytes.
        limit: usize,
    },
    /// The read went on past [`Limits::time`](crate::Limits::time).
    #[error("reading took longer than {} s", limit.as_secs_f32())]
    TooSlow {
        /// The time allowed.
        limit: Duration,
    },
}

/// The parts that a [`Save`](crate::Save) cannot do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// Versions, turn, map, DLC and mods.
    Header,
    /// The slot table.
    Players,
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Header => "the header",
            Self::Players => "the list of players",
        })
    }
}

/// What is wrong with a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// The bytes end before the field does.
    #[error("the file is cut off")]
    CutOff,
    /// A length or count that no save has.
    #[error("a count of {0} is impossible")]
    Count(i32),
    /// A number outside its field's range.
    #[error("a value of {0} is impossible")]
    Value(i32),
    /// Bytes that do not have the field's shape.
    #[error("the field is malformed")]
    Shape,
}

struct Size(usize, &'static str);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(bytes, unit) if bytes.is_multiple_of(MIB) => write!(f, "{} {unit}", bytes / MIB),
            Self(bytes, _) => write!(f, "{bytes} bytes"),
        }
    }
}
