//! The words in a spreadsheet's cells: the bot's own in each language, and others in common use.

use std::{collections::HashMap, sync::LazyLock};

use league::import::nickname;
use rules::{GameType, Language, Victory};
use text::Text;

/// A word without what varies between typists: case, spaces and punctuation.
pub fn fold(word: &str) -> String {
    word.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).collect()
}

pub struct Words<T>(HashMap<String, T>);

impl<T: Copy> Words<T> {
    pub fn new(all: &[T], name: impl Fn(Text, T) -> String + Copy, others: &[(T, &str)]) -> Self {
        let own = Language::ALL.iter().flat_map(|&language| {
            all.iter().map(move |&value| (fold(&name(Text::new(language), value)), value))
        });
        let others = (others.iter())
            .flat_map(|&(value, words)| words.split('|').map(move |word| (fold(word), value)));
        Self(others.chain(own).collect())
    }

    pub fn get(&self, word: &str) -> Option<T> {
        self.folded(&fold(word))
    }

    pub fn folded(&self, word: &str) -> Option<T> {
        self.0.get(word).copied()
    }
}

pub fn victory(word: &str) -> Option<Victory> {
    use Victory::*;
    static WORDS: LazyLock<Words<Victory>> = LazyLock::new(|| {
        let others = [
            (Domination, "Dom|Conquest|Military|Військова|Домінування|Доминирование|Доминация"),
            (Science, "Sci|Scientific|Наука"),
            (Culture, "Cultural|Культура"),
            (Diplomacy, "Diplo|Diplomatic|Дипломатія|Дипломатия"),
            (Time, "Score|Час|Время"),
            (Concession, "Concede|Conceded|CC|Surrender|Здача|Сдача"),
        ];
        Words::new(Victory::ALL, Text::victory, &others)
    });
    let folded = fold(word);
    let kind = ["victory", "перемога", "победа"].iter().find_map(|end| folded.strip_suffix(end));
    WORDS.get(kind.unwrap_or(word))
}

pub fn game_type(word: &str) -> Option<GameType> {
    use GameType::*;
    static WORDS: LazyLock<Words<GameType>> = LazyLock::new(|| {
        let others = [
            (Vanilla, "BNW|Unmodded|Ваніла|Ванила|Ванилла"),
            (Patch, "Патч"),
            (Kek, "КЕК"),
            (Lek, "Lekmod|ЛЕК"),
        ];
        Words::new(GameType::ALL, Text::game_type, &others)
    });
    WORDS.get(word)
}

pub fn yes_or_no(word: &str) -> Option<bool> {
    const YES: &str = "yes y true 1 1.0 + x х ✓ ✔ ✅ w win won winner victory так істина перемога переможець \
        да истина победа победитель";
    const NO: &str =
        "no n false 0 0.0 l loss lost lose loser defeat ні хибність поразка нет ложь поражение";
    let plain = word.trim_end_matches(['.', '!', '\u{fe0f}']).to_lowercase();
    match [YES, NO].map(|words| words.split(' ').any(|known| known == plain)) {
        [true, _] => Some(true),
        [_, true] => Some(false),
        _ => None,
    }
}

/// Nothing, or nothing that is known.
pub fn is_blank(word: &str) -> bool {
    matches!(word, "?" | "NULL" | "NaN") || nickname::is_nothing(word)
}

/// What a spreadsheet shows for a formula that failed.
pub fn is_error(cell: &str) -> bool {
    const ERRORS: &str = "#N/A #REF! #NAME? #VALUE! #DIV/0! #NUM! #NULL! #ERROR! #SPILL! \
        #Н/Д #ССЫЛКА! #ИМЯ? #ЗНАЧ! #ДЕЛ/0! #ЧИСЛО!";
    cell.starts_with('#') && ERRORS.split(' ').any(|error| error == cell)
}

/// A whole number, which a spreadsheet may show as `12.0` or `1.2E+01`.
pub fn whole_number(word: &str) -> Option<u32> {
    let (digits, zeros) = word.split_once(['.', ',']).unwrap_or((word, ""));
    if word.contains(['E', 'e']) && (word.contains('+') || !zeros.is_empty()) {
        let number: f64 = word.replace(',', ".").parse().ok()?;
        return number.to_string().parse().ok();
    }
    // With three zeros, "1,000" is a thousand to some and one to others.
    digits.parse().ok().filter(|_| ["", "0", "00"].contains(&zeros))
}

/// "2", "2nd", "=2" or "T2".
pub fn place(cell: &str) -> Option<u32> {
    let number = cell.trim_start_matches(['#', '=', 'T']).trim_end_matches('=').to_lowercase();
    let bare = ["st", "nd", "rd", "th"].iter().find_map(|end| number.strip_suffix(end));
    whole_number(bare.unwrap_or(&number))
}

/// The names in a cell such as "Olha, Taras and Iryna".
pub fn list(cell: &str) -> Vec<&str> {
    let cell = cell.strip_prefix("['").and_then(|it| it.strip_suffix("']")).unwrap_or(cell);
    let separators = ["', '", "\n", ",", ";", "/", " | ", " & ", " + ", " and ", " vs ", " vs. "];
    let mut names = vec![cell];
    names.retain(|cell| !is_blank(cell));
    for separator in separators {
        names = names.iter().flat_map(|part| part.split(separator)).collect();
    }
    names.into_iter().map(str::trim).filter(|name| !nickname::is_nothing(name)).collect()
}

/// Even if a spreadsheet has rounded it.
pub fn may_be_discord_id(cell: &str) -> bool {
    let number = cell.trim_start_matches('\'').replace(',', ".").parse::<f64>();
    // Steam's ids all begin alike, and are of the same length as Discord's oldest.
    cell.starts_with("<@")
        || number.is_ok_and(|it| (1e15..2e20).contains(&it) && !cell.starts_with("7656119"))
}

/// The same for "Team 2" and "2.0".
pub fn team(cell: &str) -> String {
    let word = cell.trim_end_matches(".0").to_lowercase();
    let bare = ["team", "команда"].iter().find_map(|it| word.strip_prefix(it)).map(str::trim);
    bare.filter(|bare| !bare.is_empty()).unwrap_or(&word).to_owned()
}
