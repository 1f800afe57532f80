//! The nations that an admin has added to a game type, or retired from it.

use crate::{
    GameType, Language, Nation, NationChanges, Refusal, Settings, limits, mode_editing::plain_name,
};

impl Settings {
    pub fn changes_to(&self, game_type: GameType) -> NationChanges {
        self.nation_changes.get(&game_type).cloned().unwrap_or_default()
    }

    /// Those that a new game of this type has.
    pub fn nations_of(&self, game_type: GameType) -> Vec<Nation> {
        self.changes_to(game_type).applied_to(game_type)
    }

    /// All that its games can have had: the longest list that a mode plays with, then the added.
    pub fn nations(&self) -> Vec<Nation> {
        let lists = self.all_modes().flat_map(|mode| &mode.rules.types).map(|it| it.nations());
        let longest = lists.max_by_key(|list| list.facts().len());
        let mut all = longest.map(|list| list.all()).unwrap_or_default();
        for &added in self.nation_changes.values().flat_map(|it| &it.added) {
            all.extend((!all.contains(&added)).then_some(added));
        }
        all
    }

    /// `None` for one that neither a list nor an admin has named.
    pub fn nation_name(&self, nation: Nation, language: Language) -> Option<&str> {
        let listed = nation.facts().map(|facts| facts.name(language));
        listed.or_else(|| self.nation_names.get(&nation).map(String::as_str))
    }

    /// Those of `among` whose name in any language contains `part`. The best fits come first.
    pub fn nations_like(&self, part: &str, among: &[Nation]) -> Vec<Nation> {
        let part = part.trim().to_lowercase();
        let fit = |nation| {
            let fit = |name: String| Some((name != part, name.find(&part)? > 0));
            self.names_of(nation).filter_map(fit).min()
        };
        let mut found = Vec::from_iter(among.iter().filter_map(|&it| Some((fit(it)?, it))));
        found.sort_by_key(|(fit, _)| *fit);
        found.into_iter().map(|(_, nation)| nation).collect()
    }

    /// The one of `among` with this name, in any language and letter case.
    pub fn nation_called(&self, name: &str, among: &[Nation]) -> Result<Nation, Refusal> {
        let name = name.trim().to_lowercase();
        let is_called = |nation: &Nation| self.names_of(*nation).any(|known| known == name);
        among.iter().copied().find(is_called).ok_or(Refusal::UnknownNation)
    }

    /// It also brings back a retired one, and renames an added one. A nation of CivBot's own lists
    /// keeps its names, and needs no id.
    pub fn add_nation(
        &mut self,
        game_type: GameType,
        name: &str,
        save_id: Option<&str>,
    ) -> Result<Nation, Refusal> {
        let known = crate::Nations::of_all_types().all().into_iter();
        let known = Vec::from_iter(known.chain(self.nation_names.keys().copied()));
        let namesake = self.nation_called(name, &known).ok();
        let nation = save_id.map_or(namesake, Nation::in_save).ok_or(Refusal::NationId)?;
        if namesake.is_some_and(|other| other != nation) {
            return Err(Refusal::NationNameTaken);
        }
        if nation.facts().is_none() {
            if !known.contains(&nation) && self.nation_names.len() >= limits::OWN_NATIONS {
                return Err(Refusal::TooManyNations);
            }
            self.nation_names.insert(nation, plain_name(name)?);
        }
        let changes = self.nation_changes.entry(game_type).or_default();
        changes.retired.retain(|retired| *retired != nation);
        if !changes.applied_to(game_type).contains(&nation) {
            changes.added.push(nation);
        }
        Ok(nation)
    }

    /// Its games keep it.
    pub fn retire_nation(&mut self, game_type: GameType, name: &str) -> Result<Nation, Refusal> {
        let nation = self.nation_called(name, &self.nations_of(game_type))?;
        self.nation_changes.entry(game_type).or_default().retired.push(nation);
        self.modes.iter().try_for_each(|mode| self.must_be_playable(mode))?;
        Ok(nation)
    }

    fn names_of(&self, nation: Nation) -> impl Iterator<Item = String> {
        let names = Language::ALL.iter().filter_map(move |&it| self.nation_name(nation, it));
        names.map(str::to_lowercase)
    }
}
