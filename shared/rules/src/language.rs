crate::keyed! {
    Language {
        #[strum(serialize = "en")] English,
        #[strum(serialize = "uk")] Ukrainian,
        #[strum(serialize = "ru")] Russian,
    }
}

impl Language {
    /// The language for a locale such as `uk` or `en-GB`; English for any we do not speak.
    pub fn of_locale(locale: &str) -> Self {
        locale.split('-').next().and_then(|key| key.parse().ok()).unwrap_or(Self::English)
    }
}
