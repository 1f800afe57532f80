//! The site's texts, from the Fluent files in `locales/`. Use [`tr!`](crate::tr).

use rules::Language;
use text::{FluentArgs, Phrasebook, Text};

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// `tr!(visitor, "game-title", number = 248)`. A test checks every use against every language.
#[macro_export]
macro_rules! tr {
    ($visitor:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $visitor.words.format($key, [
            $((stringify!($name), $crate::frame::Value::from($value))),*
        ])
    };
}

pub type Value<'a> = fluent_bundle::FluentValue<'a>;

#[derive(Clone, Copy)]
pub struct Words(pub Language);

impl Words {
    /// The bot's words, for the names of nations, modes, types and victories.
    pub fn bot(self) -> Text {
        Text::new(self.0)
    }

    /// A text whose key is worked out, such as `month-9`.
    pub fn get(self, key: &str) -> String {
        self.format(key, [])
    }

    pub fn format<const N: usize>(self, key: &str, args: [(&str, Value); N]) -> String {
        static PHRASEBOOK: Phrasebook = Phrasebook::new(|language| {
            let own = FILES.iter().filter(|(name, _)| name.starts_with(language.key()));
            own.map(|(_, source)| *source).collect()
        });
        PHRASEBOOK.format(self.0, key, &FluentArgs::from_iter(args))
    }
}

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
