//! What is to be said of a file, before it is known in which language and where.

use std::fmt;

use rules::Language;
use text::{FluentArgs, Phrasebook, Text};

/// `phrase!("empty-cell", column = Column::Date)`. A test checks every use against every language.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::phrase::Phrase::new($key, vec![$((stringify!($name), $crate::phrase::Part::from($value))),*])
    };
}

macro_rules! ensure {
    ($holds:expr, $cause:expr $(,)?) => {
        if !$holds {
            return Err($cause);
        }
    };
}

pub type Result<T, E = Phrase> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Phrase {
    key: &'static str,
    parts: Vec<(&'static str, Part)>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Words(String),
    Number(usize),
    Phrase(Phrase),
    /// Said with commas between.
    List(Vec<Part>),
}

/// A language, and whether choices are named as flags or as a command's options.
#[derive(Clone, Copy)]
pub struct Voice(pub(crate) Text);

impl Voice {
    pub fn in_shell() -> Self {
        static TEXTS: Phrasebook =
            Phrasebook::new(|it| vec![include_str!("../locales/flags.ftl"), source(it)]);
        Self(Text::new(Language::English).with(&TEXTS))
    }

    pub fn in_discord(language: Language) -> Self {
        static TEXTS: Phrasebook =
            Phrasebook::new(|it| vec![include_str!("../locales/options.ftl"), source(it)]);
        Self(Text::new(language).with(&TEXTS))
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let parts = phrase.parts.iter().map(|(name, part)| match part {
            Part::Number(number) => (*name, text::Value::from(*number)),
            part => (*name, self.part(part).into()),
        });
        self.0.format(phrase.key, FluentArgs::from_iter(parts))
    }

    fn part(self, part: &Part) -> String {
        match part {
            Part::Words(words) => words.clone(),
            Part::Number(number) => number.to_string(),
            Part::Phrase(phrase) => self.say(phrase),
            Part::List(parts) => Vec::from_iter(parts.iter().map(|it| self.part(it))).join(", "),
        }
    }
}

fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../locales/en.ftl"),
        Language::Ukrainian => include_str!("../locales/uk.ftl"),
        Language::Russian => include_str!("../locales/ru.ftl"),
    }
}

impl Phrase {
    pub(crate) fn new(key: &'static str, parts: Vec<(&'static str, Part)>) -> Self {
        Self { key, parts }
    }

    /// The same for all that are mended in one way: those with one `cause`, `column` and `command`.
    pub(crate) fn kind(&self) -> Self {
        if let Some((_, Part::Phrase(cause))) = self.parts.iter().find(|it| it.0 == "cause") {
            return cause.kind();
        }
        let telling = self.parts.iter().filter(|it| matches!(it.0, "column" | "command"));
        Self { key: self.key, parts: telling.cloned().collect() }
    }
}

impl Part {
    /// The first `most`, and how many more there are.
    pub fn some<T: Into<Self>>(all: impl IntoIterator<Item = T>, most: usize) -> Self {
        let mut all = all.into_iter();
        let shown = Self::List(all.by_ref().take(most).map(Into::into).collect());
        match all.count() {
            0 => shown,
            more => phrase!("and-more", shown = shown, more = more).into(),
        }
    }
}

impl From<String> for Part {
    fn from(words: String) -> Self {
        Self::Words(words)
    }
}

impl From<&str> for Part {
    fn from(words: &str) -> Self {
        Self::Words(words.to_owned())
    }
}

impl From<usize> for Part {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<Phrase> for Part {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Voice::in_shell().say(self))
    }
}

impl std::error::Error for Phrase {}

/// A cell's text, short and safe to print on a terminal.
pub fn quoted(text: &str) -> String {
    format!("{:?}", discord::markup::shorten(text, 40))
}

/// A game's label, in quotes unless it is a number.
pub fn labelled(label: &str) -> String {
    if label.parse::<u32>().is_ok() { label.to_owned() } else { quoted(label) }
}
