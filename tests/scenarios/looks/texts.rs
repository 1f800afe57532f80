//! The Fluent files, held against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};

use ids::{InteractionId, PlayerId};
use rules::{
    GameType, Language, Period, Player, PlayerStats, Purpose, Refusal, Season, Tally, Victory,
};
use screens::{Screen, Tab, View};
use serde_json::json;

use super::{
    catalogue::{self, Arguments, defined_in},
    stage::plain_cards,
};

fn family_keys() -> BTreeMap<&'static str, Vec<String>> {
    fn keys(values: &[impl ToString]) -> Vec<String> {
        values.iter().map(ToString::to_string).collect()
    }
    let card = json!(plain_cards(Language::English).settings_card(InteractionId(1), &[], true));
    let items = card["components"][0]["components"][0]["options"].as_array().unwrap();
    let items: Vec<_> = items.iter().map(|item| item["value"].as_str().unwrap()).collect();
    BTreeMap::from([
        ("access", keys(rules::Access::ALL)),
        ("access-chosen", keys(rules::Access::ALL)),
        ("language", keys(Language::ALL)),
        ("period", keys(Period::ALL)),
        ("refusal", plain_refusals()),
        ("rating-system", keys(rules::RatingSystem::ALL)),
        ("result-kind", keys(rules::ResultKind::ALL)),
        ("tab", keys(Tab::ALL)),
        ("purpose", keys(Purpose::ALL)),
        ("settings-item", keys(&items)),
        ("type", keys(GameType::ALL)),
        ("victory", keys(Victory::ALL)),
    ])
}

/// Those whose texts take no arguments.
pub fn plain_refusals() -> Vec<String> {
    let said = BTreeSet::from_iter(
        catalogue::said().into_iter().filter(|(_, with)| !with.is_empty()).map(|(key, _)| key),
    );
    let all = <Refusal as strum::VariantNames>::VARIANTS.iter().map(|name| name.to_string());
    all.filter(|name| !said.contains(&format!("refusal-{name}"))).collect()
}

fn asked_for() -> Vec<(String, Arguments)> {
    let mut asked = catalogue::said();
    let known = family_keys();
    for family in catalogue::families() {
        let keys = known.get(&*family).unwrap_or_else(|| panic!("add {family} to `family_keys`"));
        asked.extend(keys.iter().map(|key| (format!("{family}-{key}"), Arguments::new())));
    }
    asked
}

fn available_in(language: Language) -> BTreeMap<String, Arguments> {
    defined_in("fixed").into_iter().chain(defined_in(language.key())).collect()
}

#[test]
fn every_text_that_the_code_asks_for_exists_in_each_language_with_exactly_its_arguments() {
    let asked = asked_for();
    for &language in Language::ALL {
        let texts = available_in(language);
        for (key, arguments) in &asked {
            assert_eq!(texts.get(key), Some(arguments), "{key} in {language}");
        }
    }
}

#[test]
fn the_importer_has_exactly_the_texts_that_it_asks_for_in_each_language() {
    for &language in Language::ALL {
        let [asked, defined] = catalogue::phrases(language);
        let differences = Vec::from_iter(asked.symmetric_difference(&defined));
        assert!(differences.is_empty(), "{language} differs in {differences:?}");
    }
}

#[test]
fn no_text_is_unused() {
    let asked: BTreeSet<_> = asked_for().into_iter().map(|(key, _)| key).collect();
    let mut unused = available_in(Language::English);
    unused.retain(|key, _| !asked.contains(key));
    assert_eq!(unused, BTreeMap::new());
}

#[test]
fn the_languages_have_the_same_keys_and_arguments() {
    let entries = |name| defined_in(name).into_iter().collect::<BTreeSet<_>>();
    for language in Language::ALL {
        let (english, other) = (entries("en"), entries(language.key()));
        let differences: Vec<_> = english.symmetric_difference(&other).collect();
        assert!(differences.is_empty(), "{language} differs in {differences:?}");
    }
}

#[test]
fn no_language_overrides_a_fixed_label() {
    let fixed = defined_in("fixed");
    for language in Language::ALL {
        let mut overridden = defined_in(language.key());
        overridden.retain(|key, _| fixed.contains_key(key));
        assert_eq!(overridden, BTreeMap::new(), "in {language}");
    }
}

#[test]
fn every_translation_is_in_its_own_alphabet() {
    for (language, foreign) in [(Language::Ukrainian, "ёъыэ"), (Language::Russian, "ґєії")]
    {
        for key in defined_in(language.key()).into_keys() {
            let said = plain_cards(language).text.format(&key, Default::default()).to_lowercase();
            let is_cyrillic = said.contains(|c| ('а'..='я').contains(&c));
            assert!(is_cyrillic, "{key} is not translated: {said}");
            assert!(!said.contains(|c| foreign.contains(c)), "{key} in {language}: {said}");
        }
    }
}

#[test]
fn counts_take_the_plural_form_of_their_language() {
    use Language::{English, Russian, Ukrainian};
    let player = Player { id: PlayerId(1), name: "Olha".to_owned() };
    let screen = Screen::new(
        InteractionId(1),
        player.id,
        View::Player { player: player.clone() },
        harness::examples::ffa().key,
    );
    let season = Season::first(jiff::Timestamp::UNIX_EPOCH);
    for (language, games, wins, expected) in [
        (English, 1, 0, "1 game, 0 wins"),
        (English, 21, 1, "21 games, 1 win "),
        (Ukrainian, 1, 0, "1 гра, 0 перемог "),
        (Ukrainian, 11, 3, "11 ігор, 3 перемоги"),
        (Ukrainian, 24, 21, "24 гри, 21 перемога"),
        (Russian, 21, 12, "21 игра, 12 побед "),
        (Russian, 5, 1, "5 игр, 1 победа"),
        (Russian, 102, 22, "102 игры, 22 победы"),
    ] {
        let stats = PlayerStats {
            tally: Tally { games, wins, ..Tally::default() },
            ..PlayerStats::default()
        };
        let card = plain_cards(language).player_stats(
            &screen,
            (&player, &stats),
            (&season, &BTreeMap::new()),
            true,
        );
        let card = json!(card).to_string();
        assert!(card.contains(expected), "no {expected:?} in {card}");
    }
}

#[test]
fn the_ban_limit_is_declined_after_its_number() {
    let said = |language, limit| {
        let refusal = cards::refusal(plain_cards(language).text, &Refusal::BanLimit { limit });
        json!(refusal)["content"].clone()
    };
    assert_eq!(said(Language::Ukrainian, 2), "Не можна забанити більше ніж 2 нації");
    assert_eq!(said(Language::Russian, 3), "Нельзя забанить больше чем 3 нации");
}
