//! Nicknames that were imported without a Discord id, and have one now.

use ids::{PlayerId, ServerId};
use rules::{Player, Profile, Renaming};
use store::{PastImport, Txn, Undoing};

use super::people::{Link, People};
use crate::{Error, League, Result, ledger, merging, players};

#[derive(Clone, Debug, Default)]
pub struct Links {
    pub due: Vec<Link>,
    /// Merges that gave a nickname's games to another member than the file names.
    pub disputed: Vec<Link>,
}

impl Link {
    pub(super) fn renaming(&self, txn: &Txn) -> Renaming {
        let (from, to) = (self.placeholder.id, self.member.clone());
        Renaming { from, to, at: txn.now(), season: None, by: None }
    }
}

/// `members` are Discord ids, each under a nickname of theirs.
pub(super) async fn links(txn: &Txn, members: &[Player]) -> Result<Links> {
    let (people, mut links) = (People::load(txn, &[]).await?, Links::default());
    for member in members {
        for profile in people.called(&member.name) {
            let (list, member) = match profile.merged_into {
                None => (&mut links.due, people.today(member)),
                Some(other) if other != member.id => {
                    (&mut links.disputed, people.today(&profile.player))
                }
                Some(_) => continue,
            };
            list.push(Link { placeholder: profile.player.clone(), member: member.clone() });
        }
    }
    Ok(links)
}

/// Makes one of the import's links, as `/moderator merge` does, but posting nothing.
pub(super) async fn make_next(league: &League, server: ServerId, import: u32) -> Result<()> {
    ledger::rewrite(league, server, |rewrite| async move {
        let txn = rewrite.txn().clone();
        let due = txn.get::<PastImport>(import).await?.and_then(|mut it| it.due.pop_first());
        let is_undone = txn.get::<Undoing>(()).await?.is_some();
        let Some((from, to)) = due.filter(|_| !is_undone) else { return Ok(true) };
        let note = |txn: Txn, is_linked: bool| async move {
            let Some(mut import) = txn.get::<PastImport>(import).await? else { return Ok(false) };
            if import.due.remove(&from).is_some() {
                import.linked.extend(is_linked.then_some(from));
                txn.put(&import);
            }
            Ok(true)
        };
        let link = async {
            let placeholder = players::placeholder(&txn, from).await?.player;
            let known = players::profile(&txn, to).await?.map(|profile| profile.player);
            let member = known.unwrap_or_else(|| Player { id: to, name: placeholder.name.clone() });
            let renaming = Link { placeholder, member }.renaming(&txn);
            merging::switch(league, rewrite, &renaming, |txn| note(txn, true)).await
        };
        match link.await {
            // A moderator has merged it meanwhile, or has seated both in one game.
            Err(Error::Refused(_)) => league.transact(server, |txn| note(txn, false)).await,
            linked => linked,
        }
    })
    .await
}

/// Gives a placeholder back the games that a link took. False if, as `seen`, there are none.
pub(super) async fn take_back(league: &League, seen: &Txn, placeholder: PlayerId) -> Result<bool> {
    let unlinking = |txn: Txn| async move {
        let profile = players::profile(&txn, placeholder).await?;
        Ok::<_, Error>(profile.and_then(|Profile { player: to, merged_into, .. }| {
            // After an erasure, the games stay anonymous.
            let from = merged_into.filter(|id| id.is_discord_user())?;
            Some(Renaming { from, to, at: txn.now(), season: None, by: None })
        }))
    };
    if unlinking(seen.clone()).await?.is_none() {
        return Ok(false);
    }
    let attempt = |rewrite: ledger::Rewrite| async move {
        let Some(renaming) = unlinking(rewrite.txn().clone()).await? else { return Ok(true) };
        merging::switch(league, rewrite, &renaming, |_| async { Ok(true) }).await
    };
    ledger::rewrite(league, seen.server(), attempt).await.map(|()| true)
}
