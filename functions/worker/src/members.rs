//! Who is on the server, and under what name.

use ids::PlayerId;
use league::{members, players};
use rules::Player;

use crate::{error::Result, run::Run};

impl Run<'_> {
    pub async fn check_member(&self, id: PlayerId) -> Result {
        let member = self.discord.member(self.server, id).await?;
        let member = &member.map(|member| Player { id, name: member.name().to_owned() });
        self.transact(|txn| async move {
            if let Some(member) = member {
                players::rename(&txn, member).await?;
            }
            members::answer(&txn, id, member.is_some()).await
        })
        .await
    }
}
