//! When two spellings in a spreadsheet mean the same.

use std::collections::{BTreeMap, BTreeSet};

use icu_normalizer::ComposingNormalizer;
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};

/// A blank Braille cell is what people use where spaces are not allowed.
pub fn is_invisible(c: char) -> bool {
    c == '\u{2800}' || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Without the `@` that comes along when a name is copied from Discord.
pub fn bare(name: &str) -> &str {
    Some(name.trim_start_matches(['@', ' '])).filter(|rest| !rest.is_empty()).unwrap_or(name)
}

/// The same for all spellings of one nickname.
pub fn key(name: &str) -> String {
    let visible = name.replace(is_invisible, "");
    bare(&visible).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// What people put in a cell that has nothing to say.
pub fn is_nothing(cell: &str) -> bool {
    cell.chars().all(|c| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−'))
        || ["n/a", "n.a.", "н/д", "нет", "немає"].contains(&cell.to_lowercase().as_str())
}

/// The same for a text in whichever one-byte encoding it was read.
pub(super) fn outline(text: &str) -> String {
    let visible = text.chars().filter(|c| !is_invisible(*c));
    visible.map(|c| if c.is_ascii() { c.to_ascii_lowercase() } else { '?' }).collect()
}

/// Whether these could be the same bytes in two encodings, as `£ukasz` and `Łukasz` are.
pub(super) fn is_garbled(one: &str, other: &str) -> bool {
    const LATIN: std::ops::Range<char> = '\0'..'\u{250}';
    // A wrong encoding turns Latin letters into each other, and others into another alphabet's.
    let may_become =
        |(a, b): (char, char)| a == b || LATIN.contains(&a) || a as u32 >> 8 != b as u32 >> 8;
    let letters = |text| str::chars(text).filter(|c| !is_invisible(*c));
    outline(one) == outline(other) && letters(one).zip(letters(other)).all(may_become)
}

/// Each of `new` with a nickname of `all` that a reader would take for the same.
pub(super) fn look_alikes<'a>(
    new: &BTreeSet<String>,
    all: impl Iterator<Item = &'a str>,
) -> Vec<[String; 2]> {
    let mut by_look = BTreeMap::<_, BTreeMap<_, _>>::new();
    for name in all {
        for look in looks(name) {
            by_look.entry(look).or_default().insert(key(name), name);
        }
    }
    let mut pairs = BTreeMap::new();
    for name in new {
        let alike = looks(name).into_iter().filter_map(|look| by_look.get(&look));
        if let Some((other_key, other)) = alike.flatten().find(|(other, _)| **other != key(name)) {
            let mut keys = [key(name), other_key.clone()];
            keys.sort();
            pairs.entry(keys).or_insert([name.clone(), (*other).to_owned()]);
        }
    }
    pairs.into_values().collect()
}

/// Both in its own case and in small letters: a Cyrillic Т looks like T, but т does not look like t.
/// And without what people add to a name: a clan's tag, a number, punctuation, accents.
fn looks(name: &str) -> [String; 3] {
    const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';
    let name = ComposingNormalizer::new_nfkc().normalize(name);
    let core =
        Some(name.trim_matches(|c: char| c.is_ascii_punctuation())).filter(|it| !it.is_empty());
    let core = core.unwrap_or(&name);
    let untagged =
        name.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(core, |it| it.1);
    let unnumbered = untagged.split_once('#').map_or(untagged, |(name, _)| name);
    let letters = Some(key(unnumbered).replace(|c: char| !c.is_alphanumeric(), ""));
    let letters = letters.filter(|it| it.chars().count() > 2).unwrap_or_else(|| key(core));
    [core, &key(core), &letters].map(|name| {
        key(&String::from_iter(unicode_security::skeleton(name).filter(|c| !ACCENTS.contains(c))))
    })
}
