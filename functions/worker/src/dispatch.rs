//! The way from a job to its handler.

use league::{
    catalogue, corrections, erasure, games, gatherings, identities, ledger, players, posts,
};
use rules::GameNumber;
use screens::Post;
use store::{Job, Page, Running};

use crate::{
    OneShot,
    error::{JobError, Result},
    run::{Run, Scene},
};

impl Run<'_> {
    pub async fn carry_out(&self, job: &Job) -> Result {
        let outcome = Box::pin(self.dispatch(job)).await;
        // Discord has several ways of refusing a bot that was removed.
        if let Err(JobError::Fault(_)) = outcome {
            self.must_be_on_server().await?;
        }
        outcome
    }

    async fn dispatch(&self, job: &Job) -> Result {
        let (league, server) = (self.league, self.server);
        match job {
            Job::Draw { posts } => self.draw_all(posts).await,
            Job::DrawLive => self.draw_live().await,
            Job::Present { gathering, token, link, language } => {
                self.present(*gathering, token, *link, *language).await
            }
            Job::Announce { announcement } => self.announce(announcement).await,
            Job::Dismiss { token } => self.dismiss(token).await,
            Job::FollowUp { token, message, until } => self.follow_up(token, message, *until).await,
            Job::DismissFollowUp { token, message } => {
                self.dismiss_follow_up(token, *message).await
            }
            Job::CloseMenu { menu } => self.close_menu(*menu).await,
            Job::ExpireMenu { token } => self.expire_menu(token).await,
            Job::TurnOff { channel, message } => self.turn_off(*channel, *message).await,
            Job::Arm { timer, at } => {
                let armed = self.scheduler.arm(&OneShot::new(server, *timer, *at)).await;
                armed.map_err(|error| JobError::later(format!("{error:#}")))
            }
            Job::Ring { timer } => {
                self.transact(|txn| async move { league::timers::ring(&txn, *timer).await }).await
            }
            Job::SuspendQuitter { game, player, by } => {
                self.suspend_quitter(*game, player, by).await
            }
            Job::SetUp { gathering, history, discord_language, menu } => {
                self.set_up(*gathering, *history, *discord_language, *menu).await
            }
            Job::ReportSetUp { menu } => self.report_set_up(*menu).await,
            Job::ShowSettings { menu } => self.show_settings(*menu).await,
            Job::CloseSettings { menu } => self.close_settings(*menu).await,
            Job::RemoveSuspended { player } => {
                self.transact(
                    |txn| async move { gatherings::remove_suspended(&txn, *player).await },
                )
                .await
            }
            Job::CloseRedraft { game } => self.close_redraft(*game).await,
            Job::RefreshLeaderboard => self.refresh_leaderboard().await,
            Job::WithdrawProposals { game, proposals } => {
                self.transact(|txn| async move {
                    league::proposals::withdraw(&txn, *game, proposals).await
                })
                .await
            }
            Job::NotificationRole { player, give, menu } => {
                self.notification_role(*player, *give, *menu).await
            }
            Job::GiveRankRole { player, retired } => self.give_rank_role(*player, retired).await,
            Job::GiveRankRoles { season, ladder, after, retired } => {
                self.give_rank_roles((*season, *ladder), *after, retired).await
            }
            Job::FollowRatings { ranks, stars } => {
                self.follow_ratings(ranks, stars.as_deref()).await
            }
            Job::Introduce { players } => self.introduce(players).await,
            Job::Rename { player } => {
                self.transact(|txn| async move { players::rename(&txn, player).await }).await
            }
            Job::CheckMember { player } => self.check_member(*player).await,
            Job::Preview { request } => self.preview(*request).await,
            Job::Correct { request } => self.correct(*request).await,
            Job::Reenter { game } => Ok(corrections::reenter(league, server, *game).await?),
            Job::Replay => Ok(corrections::replay(league, server, None).await?),
            Job::Erase { renaming } => Ok(erasure::erase(league, server, renaming).await?),
            Job::EraseFromSaves { player, steam_id, nicknames, after } => {
                self.transact(|txn| async move {
                    identities::erase(&txn, *player, *steam_id, nicknames, *after).await
                })
                .await
            }
            Job::CatchUp => self.catch_up().await,
            Job::RedrawStale => self.redraw_stale().await,
            Job::TouchUp { game } => self.touch_up(*game).await,
            Job::Discard { generations } => Ok(ledger::discard(league, server, generations).await?),
            Job::CloseSeason { season } => self.close_season(*season).await,
            Job::MendFinalTables { seasons } => self.mend_final_tables(seasons).await,
            Job::RememberPairs { game } => {
                self.transact(|txn| async move { identities::remember(&txn, *game).await }).await
            }
            Job::CheckSaves { after } => self.check_saves(*after).await,
            Job::PostRecap { game, hash } => self.post_recap(*game, hash).await,
            Job::MendRecap { game } => self.mend_recap(*game).await,
            Job::FetchBanner => self.fetch_banner().await,
            Job::DeleteSaves { hashes } => self.delete_saves(hashes).await,
            Job::FinishImport => self.finish_import().await,
            Job::ExportGames { menu, part, after } => self.export_games(*menu, *part, *after).await,
            Job::ShowPlaceholders { menu, page } => self.show_placeholders(*menu, *page).await,
            Job::Upgrade { from } => self.upgrade(from).await,
            Job::Poll => self.poll().await,
            Job::FetchSave { sent, url } => self.fetch_save(sent, url).await,
            Job::ReportSave { sent } => self.report_save(sent).await,
            Job::RefuseSave { sent, why } => self.refuse_save(sent, *why).await,
            Job::ShowScreen { menu } => self.show_screen(*menu).await,
            Job::CloseScreen { menu } => self.close_screen(*menu).await,
            Job::ShowGameTimes { menu, force_update } => {
                self.show_game_times(*menu, *force_update).await
            }
        }
    }

    /// Each message gets a job of its own, so that one that is stuck holds up no other.
    async fn draw_live(&self) -> Result {
        let Scene { txn, .. } = self.scene(Vec::new()).await?;
        let mut groups = vec![vec![Post::Panel]];
        let boards = league::standings::leaderboards(&txn).await?;
        groups.extend(boards.iter().map(|board| vec![Post::Leaderboard { mode: board.mode }]));
        for gathering in gatherings::all(&txn).await? {
            let notifications = posts::notifications(&txn, gathering.id).await?;
            groups.push(posts::of_gathering(&gathering).chain(notifications).collect());
        }
        for rules::Cancelled { gathering, .. } in txn.list(Page::default()).await? {
            groups.push(vec![Post::Cancelled { id: gathering.id }]);
        }
        for posts in groups {
            self.enqueue_at(&Job::Draw { posts }, txn.now()).await?;
        }
        for Running { game, .. } in txn.list(Page::default()).await? {
            self.transact(|txn| async move {
                games::redraw(&txn, &catalogue::game(&txn, game).await?).await
            })
            .await?;
        }
        Ok(())
    }

    /// A needless drawing would bring back the thread of an ended game that someone has deleted.
    async fn close_redraft(&self, number: GameNumber) -> Result {
        let game = catalogue::game(&self.league.begin(self.server), number).await?;
        if game.can_redraft(game.started_at) {
            self.draw(Post::Game { number }).await
        } else {
            Ok(())
        }
    }
}
