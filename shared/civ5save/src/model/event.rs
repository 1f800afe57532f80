use serde::{Deserialize, Serialize};

/// The game's log, without chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// How many messages the file has, counting chat and others that are not among the events.
    pub count: usize,
    /// How many bytes the mod adds to each.
    pub extra_bytes: u8,
    /// Oldest first.
    pub events: Vec<Event>,
}

/// One message of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// When.
    pub turn: u32,
    /// What.
    pub kind: EventKind,
    /// Who; see [`Save::owner_name`](crate::Save::owner_name).
    pub slot: Option<u8>,
    /// Where, as `(x, y)`.
    pub plots: Vec<(u16, u16)>,
    /// In the language of whoever saved, with names that players typed. Empty for most changes of
    /// territory, captures and razings. See [`Event::plain_text`].
    pub text: String,
}

/// What an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    /// A wonder, war, peace, golden age, capture or victory, told in the text.
    Major,
    /// A city was founded.
    CityFounded,
    /// Plots changed owner. Most events are these.
    Territory,
    /// A city changed hands.
    CityCaptured,
    /// A city was razed.
    CityRazed,
    /// A religion was founded.
    Religion,
    /// A pantheon was founded.
    Pantheon,
}

impl Event {
    /// The text without the game's markup, such as `[ICON_FOOD]`. It is still users' text.
    pub fn plain_text(&self) -> String {
        const MARKUP: [&str; 6] = ["ICON_", "COLOR_", "ENDCOLOR", "NEWLINE", "TAB", "SPACE"];
        let mut pieces = self.text.split('[');
        let mut plain = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once(']') {
                Some((tag, after)) if MARKUP.iter().any(|start| tag.starts_with(start)) => {
                    plain.extend([if tag.contains("COLOR") { "" } else { " " }, after]);
                }
                _ => plain.extend(["[", piece]),
            }
        }
        plain.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
