//! The site's Fluent files, held against each other and against the code.

use std::{collections::BTreeMap, fs};

use rules::Language;

use crate::looks::catalogue::{self, defined_in, defined_on_site as texts, root};

#[test]
fn the_languages_have_the_same_keys_and_arguments() {
    let english = texts(Language::English);
    for &language in Language::ALL {
        let other = texts(language);
        for key in english.keys().chain(other.keys()) {
            assert_eq!(other.get(key), english.get(key), "{key} in {language}");
        }
    }
}

#[test]
fn every_text_that_the_code_asks_for_exists_with_exactly_its_arguments() {
    let (asked, texts) = (catalogue::said_on_site(), texts(Language::English));
    assert!(asked.iter().any(|(key, _)| key == "sign-in"));
    for (key, arguments) in asked {
        assert_eq!(texts.get(&key), Some(&arguments), "{key}");
    }
}

#[test]
fn no_text_is_unused() {
    let mut files = catalogue::rust_files(&root().join("functions/site/src"));
    files.push(root().join("shared/text/src/refusals.rs"));
    let code: String = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    // A family is asked for as in `format!("month-{number}")`.
    let in_family = |key: &str| {
        key.match_indices('-').any(|(at, _)| code.contains(&format!("\"{}-{{", &key[..at])))
    };
    let mut unused = texts(Language::English);
    unused.retain(|key, _| !code.contains(&format!("\"{key}\"")) && !in_family(key));
    crate::looks::texts::plain_refusals()
        .iter()
        .for_each(|name| _ = unused.remove(&format!("refusal-{name}")));
    assert_eq!(unused, BTreeMap::new());
}

#[test]
fn the_site_rewords_only_refusals_and_needs_no_more_for_them_than_the_bot() {
    let site = texts(Language::English);
    for (key, given) in defined_in("en").into_iter().chain(defined_in("fixed")) {
        let Some(needed) = site.get(&key) else { continue };
        assert!(key.starts_with("refusal-"), "the site's {key} hides the bot's");
        assert!(needed.is_subset(&given), "{key}");
    }
}

#[test]
fn the_site_and_the_bot_have_one_word_for_a_save() {
    for (language, other_word) in
        [(Language::Ukrainian, "збереженн"), (Language::Russian, "сохранени")]
    {
        let site = fs::read_dir(root().join(format!("functions/site/locales/{language}"))).unwrap();
        let bot = root().join(format!("shared/text/locales/{language}.ftl"));
        for file in site.map(|file| file.unwrap().path()).chain([bot]) {
            let texts = fs::read_to_string(&file).unwrap().to_lowercase();
            assert!(!texts.contains(other_word), "{} should say «сейв»", file.display());
        }
    }
}
