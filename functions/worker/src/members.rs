//! Who is on the server, under what name and with what rights; and what the server is called.

use ids::PlayerId;
use league::{members, moderation, players};
use rules::{GameNumber, Player, Rights};

use crate::{error::Result, run::Run};

const ICON_BYTES: usize = 80 << 10;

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

    pub async fn fetch_banner(&self) -> Result {
        let (name, hash) = self.discord.name_and_icon(self.server).await?;
        let (cdn, mut icon) = (&self.files.cdn_url, None);
        if let Some(hash) = hash {
            let url = format!("{cdn}/icons/{}/{hash}.png?size=128", self.server);
            // The page does without it until the next day.
            icon = self.discord.download(cdn, &url, (ICON_BYTES, self.files.time_limit)).await.ok();
        }
        let banner =
            &store::Banner { name, icon: icon.map(hex::encode), fetched_at: self.league.now() };
        self.transact(|txn| async move {
            txn.overwrite(banner);
            Ok(())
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
