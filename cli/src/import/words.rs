//! The words in a spreadsheet's cells: the bot's own in each language, and others in common use.

use std::{collections::HashMap, sync::LazyLock};

use league::import::nickname;
use rules::{GameType, Language, Victory};
use text::Text;

use super::problems::quoted;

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

pub fn victory(word: &str) -> Result<Victory, String> {
    use Victory::*;
    static WORDS: LazyLock<Words<Victory>> = LazyLock::new(|| {
        let others = [
            (Domination, "Conquest|Military|Військова|Домінування|Доминирование|Доминация"),
            (Science, "Scientific|Наука"),
            (Culture, "Cultural|Культура"),
            (Diplomacy, "Diplomatic|Дипломатія|Дипломатия"),
            (Time, "Score|Час|Время"),
            (Concession, "Concede|Conceded|CC|Surrender|Здача|Сдача"),
        ];
        Words::new(Victory::ALL, Text::victory, &others)
    });
    let folded = fold(word);
    let kind = ["victory", "перемога", "победа"].iter().find_map(|end| folded.strip_suffix(end));
    WORDS.get(kind.unwrap_or(word)).ok_or_else(|| unknown(word, "victory", Victory::ALL))
}

pub fn game_type(word: &str) -> Result<GameType, String> {
    use GameType::*;
    static WORDS: LazyLock<Words<GameType>> = LazyLock::new(|| {
        let others = [
            (Vanilla, "Ваніла|Ванила|Ванилла"),
            (Patch, "Патч"),
            (Kek, "КЕК"),
            (Lek, "Lekmod|ЛЕК"),
        ];
        Words::new(GameType::ALL, Text::game_type, &others)
    });
    WORDS.get(word).ok_or_else(|| unknown(word, "game type", GameType::ALL))
}

pub fn yes_or_no(word: &str) -> Result<bool, String> {
    const YES: &str = "yes y true 1 1.0 + x х ✓ ✔ ✅ win won winner так істина перемога переможець \
        да истина победа победитель";
    const NO: &str = "no n false 0 0.0 loss lost ні хибність поразка нет ложь поражение";
    let plain = word.trim_end_matches(['.', '!', '\u{fe0f}']).to_lowercase();
    match [YES, NO].map(|words| words.split(' ').any(|known| known == plain)) {
        [true, _] => Ok(true),
        [_, true] => Ok(false),
        _ => Err(format!("{} under `winner` is neither yes nor no", quoted(word))),
    }
}

/// Nothing, or nothing that is known.
pub fn is_blank(word: &str) -> bool {
    word == "?" || nickname::is_nothing(word)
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

pub fn unknown<T: ToString>(word: &str, what: &str, all: &[T]) -> String {
    let all: Vec<_> = all.iter().map(T::to_string).collect();
    format!("{} is not a {what}: use one of {}", quoted(word), all.join(", "))
}
