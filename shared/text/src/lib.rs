//! Everything the bot says, from the Fluent files in `locales/`, and the way to the site's texts
//! too. Use [`say!`].

mod phrasebook;
mod refusals;

pub use fluent_bundle::FluentArgs;
pub use phrasebook::Phrasebook;
pub use refusals::{Detail, refusal};
use rules::{
    Contradiction, Feat, Game, GameType, Language, Nation, Settings, TurningPoint, Twist, Victory,
};

/// `say!(text, "refusal-ban-limit", limit = 2)`. A test checks every use against every language.
#[macro_export]
macro_rules! say {
    ($text:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($key, $crate::FluentArgs::from_iter::<[(&str, $crate::Value); _]>([
            $((stringify!($name), $crate::Value::from($value))),*
        ]))
    };
}

pub type Value<'a> = fluent_bundle::FluentValue<'a>;

/// The words of one language.
#[derive(Clone, Copy)]
pub struct Text {
    language: Language,
    /// Looked in before the bot's.
    own: Option<&'static Phrasebook>,
}

/// Labels that read the same in every language.
const FIXED: &str = include_str!("../locales/fixed.ftl");

fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../locales/en.ftl"),
        Language::Ukrainian => include_str!("../locales/uk.ftl"),
        Language::Russian => include_str!("../locales/ru.ftl"),
    }
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self { language, own: None }
    }

    /// As one server speaks.
    pub fn on(settings: &Settings, language: Language) -> Self {
        static LABELS: Phrasebook = Phrasebook::new(|language| {
            vec![match language {
                Language::English => include_str!("../locales/labels/en.ftl"),
                Language::Ukrainian => include_str!("../locales/labels/uk.ftl"),
                Language::Russian => include_str!("../locales/labels/ru.ftl"),
            }]
        });
        Self { language, own: settings.translates_labels.then_some(&LABELS) }
    }

    /// With more texts, which take the place of the bot's where they share a key.
    pub fn with(self, own: &'static Phrasebook) -> Self {
        Self { own: Some(own), ..self }
    }

    pub fn language(self) -> Language {
        self.language
    }

    /// A gap in the texts is logged and shows as its key: better than no answer at all.
    pub fn format(self, key: &str, args: FluentArgs) -> String {
        static BOT: Phrasebook = Phrasebook::new(|language| vec![FIXED, source(language)]);
        let mut books = self.own.into_iter().chain([&BOT]);
        books.find_map(|book| book.format(self.language, key, &args)).unwrap_or_else(|| {
            tracing::error!(key, language = self.language.key(), "no such text");
            key.to_owned()
        })
    }

    /// A text whose key is worked out, such as `month-9`.
    pub fn get(self, key: &str) -> String {
        self.format(key, FluentArgs::new())
    }

    /// The text `{family}-{key}`, for families that have one entry for each value of a type.
    pub fn of(self, family: &str, key: &str) -> String {
        self.get(&format!("{family}-{key}"))
    }

    pub fn nation(self, on: &Settings, nation: Nation) -> String {
        on.nation_name(nation, self.language).unwrap_or(nation.key()).to_owned()
    }

    /// From the English name that a save gives it. `None` if that is the only name it has.
    pub fn civ(self, on: &Settings, civ: &str) -> Option<String> {
        on.nation_name(Nation::in_save(civ)?, self.language).map(str::to_owned)
    }

    pub fn game_type(self, game_type: GameType) -> String {
        self.of("type", game_type.key())
    }

    /// "FFA 6 Patch", or "Duel Vanilla".
    pub fn game_kind(self, game: &Game) -> String {
        let size = game.mode.shown_size(game.slots.len()).map(|size| format!(" {size}"));
        format!("{}{} {}", game.mode.name, size.unwrap_or_default(), self.game_type(game.game_type))
    }

    pub fn team(self, side: rules::Side) -> String {
        say!(self, "team", number = side.0 + 1)
    }

    /// Who is kept off the boards, if an admin has chosen that anyone is.
    pub fn board_rules(self, rules: rules::BoardRules) -> Option<String> {
        let games =
            (rules.min_games > 1).then(|| say!(self, "board-games", games = rules.min_games));
        let days = (rules.idle_days > 0).then(|| say!(self, "board-idle", days = rules.idle_days));
        games.into_iter().chain(days).reduce(|games, days| format!("{games} {days}"))
    }

    /// "A, B or C".
    pub fn one_of(self, mut choices: Vec<String>) -> String {
        let last = choices.pop().unwrap_or_default();
        if choices.is_empty() {
            last
        } else {
            say!(self, "list-or", most = choices.join(", "), last = last)
        }
    }

    /// Its name, or "Season 3". The name is a user's text.
    pub fn season(self, season: &rules::Season) -> String {
        // A spreadsheet often only numbers its seasons.
        let is_ordinal = |name: &str| name.len() < 4 && name.bytes().all(|b| b.is_ascii_digit());
        match season.name.clone().unwrap_or_else(|| season.ordinal.to_string()) {
            name if is_ordinal(&name) => say!(self, "season-numbered", number = name),
            name => name,
        }
    }

    /// What a game's save says against its result. `escape` is given the names.
    pub fn contradiction(
        self,
        on: &Settings,
        of: &Game,
        by: &Contradiction,
        escape: fn(&str) -> String,
    ) -> String {
        match by {
            Contradiction::Winner { player, civ } => {
                let nation = self.civ(on, civ).unwrap_or_else(|| escape(civ));
                let winner = match player.and_then(|player| of.slot_of(player)) {
                    Some(slot) => format!("{} ({nation})", escape(&slot.seat.player.name)),
                    None => nation,
                };
                say!(self, "contradiction-winner", winner = winner)
            }
            Contradiction::Victory { victory } => {
                say!(self, "contradiction-victory", victory = self.victory(*victory))
            }
            Contradiction::Turns { turn } => say!(self, "contradiction-turns", turn = *turn),
            Contradiction::WinnerEliminated => say!(self, "contradiction-eliminated"),
        }
    }

    /// `name` says who has a slot of the save.
    pub fn turning_point(self, point: &TurningPoint, name: impl Fn(u8) -> String) -> String {
        let who = name(point.slot);
        match point.twist {
            Twist::Lead => say!(self, "twist-lead", who = who),
            Twist::Comeback { behind } => {
                say!(self, "twist-comeback", who = who, points = behind.points, turn = behind.turn)
            }
            Twist::Capital { of } if of == point.slot => {
                say!(self, "twist-capital-back", who = who)
            }
            Twist::Capital { of } => say!(self, "twist-capital", who = who, of = name(of)),
            Twist::Out => say!(self, "twist-out", who = who),
        }
    }

    /// What the record is called, and what it stands at.
    pub fn record(self, feat: Feat, value: i64) -> (String, String) {
        match feat {
            Feat::Rating => (say!(self, "feat-rating"), value.to_string()),
            Feat::Streak => (say!(self, "feat-streak"), say!(self, "feat-wins", value = value)),
            Feat::Upset => (say!(self, "feat-upset"), say!(self, "feat-gap", value = value)),
            Feat::Comeback => {
                (say!(self, "feat-comeback"), say!(self, "feat-behind", value = value))
            }
            Feat::FastestWin { victory } => (
                say!(self, "feat-fastest", victory = self.victory(victory)),
                say!(self, "feat-turns", value = value),
            ),
        }
    }

    /// Short names, January first.
    pub fn months(self) -> [String; 12] {
        words(&say!(self, "chart-months"))
    }

    /// Short names, Monday first.
    pub fn weekdays(self) -> [String; 7] {
        words(&say!(self, "chart-weekdays"))
    }

    pub fn victory(self, victory: Victory) -> String {
        self.of("victory", victory.key())
    }
}

fn words<const N: usize>(list: &str) -> [String; N] {
    let mut words = list.split_whitespace();
    std::array::from_fn(|_| words.next().unwrap_or_default().to_owned())
}
