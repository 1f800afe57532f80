//! Rank roles and the notification role.

use discord::{Message, markup};
use discord_rest::code;
use ids::{InteractionId, PlayerId, RoleId};
use league::{
    seasons, servers,
    standings::{self, LadderCursor},
};
use rules::{ModeKey, Settings};
use screens::Trouble;
use store::Job;
use text::say;

use crate::{
    checkup::may_give,
    error::{JobError, Result},
    run::Run,
};

/// Each becomes a job, and a transaction holds 100 rows.
const PLAYERS_PER_PAGE: usize = 50;

impl Run<'_> {
    pub async fn give_rank_role(&self, player: PlayerId, retired: &[RoleId]) -> Result {
        let (settings, wanted) = self.rank_role_of(player).await?;
        let Some(member) = self.discord.member(self.server, player).await? else { return Ok(()) };
        for &role in settings.rank_roles.iter().flatten().chain(retired) {
            let should_hold = wanted == Some(role);
            if member.roles.contains(&role) != should_hold {
                self.set_role(&settings, player, role, should_hold).await?;
            }
        }
        let is_current = self.rank_role_of(player).await?.1 == wanted;
        if is_current { Ok(()) } else { Err(JobError::later("the rank has changed")) }
    }

    pub async fn give_rank_roles(
        &self,
        (season, ladder): (Option<u32>, Option<ModeKey>),
        after: Option<LadderCursor>,
        retired: &[RoleId],
    ) -> Result {
        self.transact(|txn| async move {
            let of = season.unwrap_or(seasons::current(&txn).await?.number);
            let Some(of) = seasons::get(&txn, of).await? else { return Ok(()) };
            let mode = ladder.unwrap_or(servers::settings(&txn).await?.rank_ladder());
            let (mut page, after) =
                standings::ladder(&txn, &of, mode, after, PLAYERS_PER_PAGE).await?;
            page.retain(|standing| standing.player.id.is_discord_user());
            for standing in page {
                let (player, retired) = (standing.player.id, retired.to_vec());
                txn.enqueue(Job::GiveRankRole { player, retired });
            }
            if after.is_some() {
                txn.enqueue(Job::GiveRankRoles {
                    season,
                    ladder,
                    after,
                    retired: retired.to_vec(),
                });
            }
            Ok(())
        })
        .await
    }

    pub async fn notification_role(
        &self,
        player: PlayerId,
        give: bool,
        menu: InteractionId,
    ) -> Result {
        let scene = self.scene(Vec::new()).await?;
        let changed = match scene.settings.notifications.and_then(|n| n.role) {
            Some(role) => self.set_role(&scene.settings, player, role, give).await?.then_some(role),
            None => None,
        };
        self.answer(&scene, menu, |cards| {
            Message::text(match changed.map(markup::role) {
                Some(role) if give => say!(cards.text, "role-given", role = role),
                Some(role) => say!(cards.text, "role-taken", role = role),
                None => say!(cards.text, "role-failed"),
            })
        })
        .await
    }

    async fn rank_role_of(&self, player: PlayerId) -> Result<(Settings, Option<RoleId>)> {
        let scene = self.scene(Vec::new()).await?;
        let standing =
            standings::standing(&scene.txn, scene.settings.rank_ladder(), player).await?;
        let role = standing.and_then(|s| scene.settings.rank_roles[s.rating.rank().stars()]);
        Ok((scene.settings, role))
    }

    /// Whether it was done. If the role is the obstacle, the moderators are told.
    async fn set_role(
        &self,
        settings: &Settings,
        player: PlayerId,
        role: RoleId,
        held: bool,
    ) -> Result<bool> {
        if may_give(&self.discord.bot_roles(self.server).await?, settings, role) {
            match self.discord.set_role(self.server, player, role, held).await {
                Ok(()) => return Ok(true),
                Err(error) if error.is(&[code::UNKNOWN_MEMBER]) => return Ok(false),
                Err(error) if error.is(&[code::TWO_FACTOR_REQUIRED]) => {
                    return self.tell(&Trouble::TwoFactor).await.map(|()| false);
                }
                Err(error) if error.is(code::FORBIDDEN) || error.is(&[code::UNKNOWN_ROLE]) => {}
                Err(error) => return Err(error.into()),
            }
        }
        self.tell(&Trouble::CannotGiveRole { role }).await?;
        Ok(false)
    }
}
