//! The site's texts, from the Fluent files in `locales/`. Use [`tr!`](crate::tr).

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use rules::Language;
use text::Text;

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

    /// A gap in the texts is logged, and shows as its key.
    pub fn format<const N: usize>(self, key: &str, args: [(&str, Value); N]) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            tracing::error!(key, language = self.0.key(), "no such text");
            return key.to_owned();
        };
        let (args, mut errors) = (FluentArgs::from_iter(args), Vec::new());
        let said = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        if !errors.is_empty() {
            tracing::error!(key, language = self.0.key(), ?errors, "faulty text");
        }
        said
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self.0 as usize].get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier = self.0.key().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            for (_, source) in FILES.iter().filter(|(name, _)| name.starts_with(self.0.key())) {
                let parsed = FluentResource::try_new((*source).to_owned());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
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
