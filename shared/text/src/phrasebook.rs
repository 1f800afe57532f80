use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use rules::Language;

/// A set of Fluent files in every language. Each language is parsed on first use, so a cold start
/// pays for one.
pub struct Phrasebook {
    sources: fn(Language) -> Vec<&'static str>,
    bundles: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()],
}

impl Phrasebook {
    pub const fn new(sources: fn(Language) -> Vec<&'static str>) -> Self {
        Self { sources, bundles: [const { OnceLock::new() }; _] }
    }

    pub(crate) fn format(
        &self,
        language: Language,
        key: &str,
        args: &FluentArgs,
    ) -> Option<String> {
        let bundle = self.bundle(language);
        let pattern = bundle.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let said = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        if !errors.is_empty() {
            tracing::error!(key, language = language.key(), ?errors, "faulty text");
        }
        Some(said)
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier =
                language.key().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Isolation marks around arguments would break Discord's markup.
            bundle.set_use_isolating(false);
            for source in (self.sources)(language) {
                let parsed = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}
