//! Who is on the server, under what name and with what rights.

use ids::PlayerId;
use league::{members, moderation, players};
use rules::{GameNumber, Player, Rights};

use crate::{error::Result, run::Run};

impl Run<'_> {
    pub async fn suspend_quitter(&self, game: GameNumber, player: &Player, by: &Player) -> Result {
        let scene = self.scene(Vec::new()).await?;
        if let Some(member) = self.discord.member(self.server, player.id).await? {
            let is_admin = self.discord.is_admin(self.server, &member).await?;
            if scene.settings.rights_of(is_admin, &member.roles) > Rights::Member {
                return Ok(());
            }
        }
        let reason = &scene.cards().quit_reason(game);
        self.transact(|txn| async move {
            moderation::suspend_quitter(&txn, game, (player, by), reason).await
        })
        .await
    }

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
