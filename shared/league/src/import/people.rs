//! Who a spreadsheet's players are on the server today.

use std::collections::{BTreeMap, HashMap};

use ids::PlayerId;
use rules::{Player, Profile};
use store::{Page, Txn};

use super::nickname;
use crate::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub placeholder: Player,
    pub member: Player,
}

#[derive(Default)]
pub(super) struct People {
    profiles: BTreeMap<PlayerId, Profile>,
    /// By [`nickname::key`]. One nickname can be stored in several spellings.
    placeholders: HashMap<String, Vec<PlayerId>>,
    /// The keys of the nicknames that were merged into each member.
    merged: HashMap<PlayerId, Vec<String>>,
}

impl People {
    /// As they would be after `links`.
    pub async fn load(txn: &Txn, links: &[Link]) -> Result<Self> {
        let mut people = Self::default();
        for mut profile in txn.list::<Profile>(Page::default()).await? {
            let Player { id, name } = &profile.player;
            if let Some(link) = links.iter().find(|link| link.placeholder.id == *id) {
                profile.merged_into = Some(link.member.id);
                people.profiles.entry(link.member.id).or_insert(Profile::new(link.member.clone()));
            }
            // An erasure takes the nickname out of a placeholder's profile.
            if *id == PlayerId::placeholder(name) {
                let key = nickname::key(name);
                if let Some(member) = profile.merged_into {
                    people.merged.entry(member).or_default().push(key.clone());
                }
                people.placeholders.entry(key).or_default().push(*id);
            }
            people.profiles.insert(*id, profile);
        }
        Ok(people)
    }

    /// After merges, and under the name that the bot knows. `None` for a stranger.
    pub fn known(&self, player: &Player) -> Option<&Player> {
        let respelled = || self.called(&player.name).next().filter(|_| player.id.is_placeholder());
        let profile = self.profiles.get(&player.id).or_else(respelled)?;
        let heir = profile.merged_into.and_then(|member| self.profiles.get(&member));
        Some(&heir.unwrap_or(profile).player)
    }

    pub fn today<'a>(&'a self, player: &'a Player) -> &'a Player {
        self.known(player).unwrap_or(player)
    }

    /// The placeholders of a nickname, merged or not.
    pub fn called(&self, name: &str) -> impl Iterator<Item = &Profile> + use<'_> {
        let ids = self.placeholders.get(&nickname::key(name)).into_iter().flatten();
        ids.map(|id| &self.profiles[id])
    }

    pub fn nicknames(&self, member: PlayerId) -> &[String] {
        self.merged.get(&member).map_or(&[], Vec::as_slice)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.profiles.values().map(|profile| profile.player.name.as_str())
    }
}
