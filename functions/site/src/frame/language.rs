//! The site's texts, from the Fluent files in `locales/`, and the language to show them in.

use include_dir::{Dir, include_dir};
use rules::Language;
use text::Phrasebook;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

pub static TEXTS: Phrasebook = Phrasebook::new(|language| {
    let files = LOCALES.get_dir(language.key()).into_iter().flat_map(Dir::files);
    let files = files.filter(|file| file.path().extension().is_some_and(|kind| kind == "ftl"));
    files.filter_map(|file| file.contents_utf8()).collect()
});

/// The language that the browser likes best among ours.
pub fn preferred(accept_language: &str) -> Option<Language> {
    let offers = accept_language.rsplit(',').filter_map(|offer| {
        let (tag, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        let language = tag.trim().split('-').next()?.parse().ok()?;
        (weight > 0.0).then_some((weight, language))
    });
    offers.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, language)| language)
}
