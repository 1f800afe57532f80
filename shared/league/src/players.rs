//! Who has played on a server, and what they are called.

use std::collections::BTreeMap;

use icu_normalizer::DecomposingNormalizer;
use ids::PlayerId;
use rules::{Game, Player, Profile, Refusal, Renaming};
use store::{Job, NameEntry, Page, Record, Txn};

use crate::Result;

/// A name is found from the start of any of its first words.
const WORDS: usize = 3;
/// Keeps a search within DynamoDB's limit for a key.
const SEARCH_CHARS: usize = 64;

/// `None` for someone who has never had a seat.
pub async fn profile(txn: &Txn, player: PlayerId) -> Result<Option<Profile>> {
    Ok(txn.get(player).await?)
}

/// These players under their latest names. One whose name is not known yet goes by their id.
pub async fn named(txn: &Txn, ids: Vec<PlayerId>) -> Result<BTreeMap<PlayerId, Player>> {
    txn.load(ids.iter().copied().map(Profile::key).collect::<Vec<_>>()).await?;
    let mut players = BTreeMap::new();
    for id in ids {
        let known = profile(txn, id).await?.map(|profile| profile.player);
        players.insert(id, known.unwrap_or_else(|| Player { id, name: id.to_string() }));
    }
    Ok(players)
}

/// Members and then placeholders whose name, or a word of it, begins with `typed`.
pub async fn search(txn: &Txn, typed: &str, limit: usize) -> Result<Vec<Player>> {
    let mut found = beginning(txn, false, typed, limit).await?;
    found.extend(placeholders(txn, typed, limit).await?);
    found.truncate(limit);
    Ok(found)
}

/// The placeholders that are still to be merged.
pub async fn placeholders(txn: &Txn, typed: &str, limit: usize) -> Result<Vec<Player>> {
    beginning(txn, true, typed, limit).await
}

/// All that are still to be merged, by name. It reads every profile.
pub async fn all_placeholders(txn: &Txn) -> Result<Vec<Player>> {
    let profiles = txn.list::<Profile>(Page::default()).await?.into_iter();
    let left = profiles.filter(|it| it.player.id.is_placeholder() && it.merged_into.is_none());
    let mut left = Vec::from_iter(left.map(|profile| profile.player));
    left.sort_by_cached_key(|player| (plain(&player.name), player.id));
    Ok(left)
}

/// Those of `members` who may be called `nickname`, the likeliest first.
pub fn likely(nickname: &str, members: impl IntoIterator<Item = Player>) -> Vec<Player> {
    let nickname = plain(nickname);
    // A search also finds the start of a later word, as "Eve" in "Orion @everyone".
    let resembles = |name: String| {
        name.starts_with(&nickname) || format!(" {name} ").contains(&format!(" {nickname} "))
    };
    let members = members.into_iter().filter(|it| it.id.is_discord_user());
    let mut likely = Vec::from_iter(members.filter(|it| resembles(plain(&it.name))));
    likely.sort_by_cached_key(|it| (plain(&it.name) != nickname, it.id));
    likely.dedup_by_key(|it| it.id);
    likely
}

pub async fn placeholder(txn: &Txn, id: PlayerId) -> Result<Profile> {
    let unmerged = profile(txn, id).await?.filter(|profile| profile.merged_into.is_none());
    Ok(unmerged.filter(|_| id.is_placeholder()).ok_or(Refusal::NoSuchPlaceholder)?)
}

/// The placeholders that were merged into this player. It reads every profile.
pub async fn nicknames(txn: &Txn, player: PlayerId) -> Result<Vec<Player>> {
    let profiles = txn.list::<Profile>(Page::default()).await?.into_iter();
    Ok(profiles.filter(|p| p.merged_into == Some(player)).map(|p| p.player).collect())
}

/// Records the player's name. It takes up to seven rows of the transaction.
pub async fn introduce(txn: &Txn, player: &Player) -> Result<()> {
    let known = profile(txn, player.id).await?;
    if known.as_ref().is_some_and(|known| known.player == *player || known.merged_into.is_some()) {
        return Ok(());
    }
    known.iter().for_each(|known| unlist(txn, &known.player));
    let known = known.unwrap_or_else(|| Profile::new(player.clone()));
    txn.put(&Profile { player: player.clone(), ..known });
    names(player).for_each(|entry| txn.overwrite(&entry));
    Ok(())
}

/// Follows a change of name. Someone who has never played, or has erased their data, stays unknown.
pub async fn rename(txn: &Txn, player: &Player) -> Result<()> {
    if is_renamed(txn, player).await? {
        introduce(txn, player).await?;
    }
    Ok(())
}

/// For a member whom Discord has just called by this name.
pub async fn rename_later(txn: &Txn, player: &Player) -> Result<()> {
    if is_renamed(txn, player).await? {
        txn.enqueue(Job::Rename { player: player.clone() });
    }
    Ok(())
}

async fn is_renamed(txn: &Txn, player: &Player) -> Result<bool> {
    Ok(profile(txn, player.id).await?.is_some_and(|known| known.player.name != player.name))
}

/// Leaves those who are new to a job, since a start has few rows to spare. The others keep their
/// names, which can be newer than a seat's.
pub(crate) async fn introduce_later(txn: &Txn, seated: Vec<Player>) -> Result<()> {
    txn.load(seated.iter().map(|player| Profile::key(player.id)).collect::<Vec<_>>()).await?;
    let mut players = Vec::new();
    for player in seated {
        if profile(txn, player.id).await?.is_none() {
            players.push(player);
        }
    }
    if !players.is_empty() {
        txn.enqueue(Job::Introduce { players });
    }
    Ok(())
}

/// Keeps the profiles' counts in step with a game's marks.
pub(crate) async fn count_quits(
    txn: &Txn,
    before: Option<&Game>,
    after: Option<&Game>,
) -> Result<()> {
    let only_in = |a: Option<&Game>, b: Option<&Game>, step: i32| -> Vec<_> {
        let is_in_b = |id| b.into_iter().flat_map(Game::quitters).any(|other| other.id == id);
        let marked = a.into_iter().flat_map(Game::quitters).filter(|player| !is_in_b(player.id));
        marked.map(|player| (player.clone(), step)).collect()
    };
    for (player, step) in [only_in(after, before, 1), only_in(before, after, -1)].concat() {
        if profile(txn, player.id).await?.is_none() {
            introduce(txn, &player).await?;
        }
        if let Some(profile) = profile(txn, player.id).await? {
            txn.put(&Profile { quits: profile.quits.saturating_add_signed(step), ..profile });
        }
    }
    Ok(())
}

/// Moves a profile's quits to its heir. A placeholder is remembered, for later imports.
pub(crate) async fn hand_over(txn: &Txn, renaming: &Renaming) -> Result<()> {
    let Renaming { from, to, .. } = renaming;
    if to.id.is_placeholder() {
        txn.overwrite(&Profile::new(to.clone()));
        names(to).for_each(|entry| txn.overwrite(&entry));
        return Ok(());
    }
    let old = if from.is_placeholder() {
        let old = placeholder(txn, *from).await?;
        txn.put(&Profile { merged_into: Some(to.id), quits: 0, ..old.clone() });
        Some(old)
    } else {
        for Player { id, .. } in nicknames(txn, *from).await? {
            let player = Player { id, name: to.name.clone() };
            txn.put(&Profile { merged_into: Some(to.id), ..Profile::new(player) });
        }
        let old = profile(txn, *from).await?;
        match old.clone().filter(|_| from.is_anonymous()) {
            // The seats of earlier seasons stay under this name.
            Some(old) => txn.put(&Profile { quits: 0, ..old }),
            None => txn.delete::<Profile>(*from),
        }
        old
    };
    old.iter().for_each(|old| unlist(txn, &old.player));
    introduce(txn, to).await?;
    if let Some((old, heir)) = old.zip(profile(txn, to.id).await?) {
        txn.put(&Profile { quits: heir.quits + old.quits, ..heir });
    }
    Ok(())
}

/// For someone who has no game any more.
pub(crate) fn forget(txn: &Txn, player: &Player) {
    txn.delete::<Profile>(player.id);
    unlist(txn, player);
}

async fn beginning(
    txn: &Txn,
    placeholders: bool,
    typed: &str,
    limit: usize,
) -> Result<Vec<Player>> {
    let page = Page::of_names(placeholders, &plain(typed), limit * WORDS);
    let mut found = Vec::<Player>::new();
    for NameEntry { player, .. } in txn.list(page).await? {
        if found.len() < limit && found.iter().all(|other| other.id != player.id) {
            found.push(player);
        }
    }
    Ok(found)
}

/// Files a name that an earlier release listed as it is looked for now.
pub(crate) async fn relist(txn: &Txn, entry: &NameEntry) -> Result<()> {
    if plain(&entry.words) != entry.words {
        txn.delete::<NameEntry>(entry.id());
        if let Some(known) =
            profile(txn, entry.player.id).await?.filter(|it| it.merged_into.is_none())
        {
            names(&known.player).for_each(|entry| txn.overwrite(&entry));
        }
    }
    Ok(())
}

fn unlist(txn: &Txn, player: &Player) {
    names(player).for_each(|entry| txn.delete::<NameEntry>(entry.id()));
}

fn names(player: &Player) -> impl Iterator<Item = NameEntry> {
    let name = plain(&player.name);
    let words: Vec<_> = name.split(' ').collect();
    let tails: Vec<_> = (0..words.len().min(WORDS)).map(|from| words[from..].join(" ")).collect();
    let listed = tails.into_iter().filter(|_| !player.id.is_anonymous());
    listed.map(|words| NameEntry { words, player: player.clone() })
}

/// Lower-case words without accents, so that "[KEK] Lucía_K" is found by "lucia". A name with no
/// words stays as it is.
fn plain(name: &str) -> String {
    let name = DecomposingNormalizer::new_nfkd().normalize(name.trim()).to_lowercase();
    let name: String = name.chars().filter_map(without_accent).take(SEARCH_CHARS).collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    if words.is_empty() { name } else { words.join(" ") }
}

/// Unicode does not take strokes apart from their letters, as it does accents.
fn without_accent(letter: char) -> Option<char> {
    match letter {
        '\u{300}'..='\u{36f}' => None,
        'ł' => Some('l'),
        'ø' => Some('o'),
        'đ' => Some('d'),
        'ı' => Some('i'),
        other => Some(other),
    }
}
