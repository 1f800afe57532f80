//! Nicknames that were imported without a Discord id, and have one now.

use ids::ServerId;
use rules::{Player, Renaming};
use store::Txn;

use super::people::{Link, People};
use crate::{League, Result, ledger, merging, players};

#[derive(Debug, Default)]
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
pub async fn links(txn: &Txn, members: &[Player]) -> Result<Links> {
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

/// As `/moderator merge` does, but it posts nothing.
pub async fn link(league: &League, server: ServerId, link: &Link) -> Result<()> {
    ledger::rewrite(league, server, |rewrite| async move {
        let profile = players::profile(rewrite.txn(), link.placeholder.id).await?;
        if profile.is_none_or(|profile| profile.merged_into.is_some()) {
            return Ok(true);
        }
        let renaming = link.renaming(rewrite.txn());
        merging::switch(league, rewrite, &renaming, |_| async { Ok(true) }).await
    })
    .await
}
